"""Tables with several pictures in a row, or with pictures that belong to the answer."""

import io

import pytest
from PIL import Image

from pnp.model.options import TableOptions
from tests.support.kits import picture
from tests.support.picture_books import BLUE, GREEN, PINK, RED, colours_in, front_colours, picture_book
from tests.support.prints import build, write_kit

FILES = {"cow.png": picture(RED), "dog.png": picture(GREEN), "owl.png": picture(BLUE), "bee.png": picture(PINK)}
LAYOUTS = ["cards", "flashcards", "pairs", "dominoes", "loop", "triangles", "sort"]


def printed_from(folder, table, files=FILES, layout="", **options):
    name = "list.csv" if isinstance(table, str) else "list.xlsx"
    return build(
        write_kit(folder, {name: table, **files}) / name, folder / "out", table=TableOptions(layout=layout), **options
    )


def back_colours(printed):
    return [colours_in(printed.image_of(back)) for back in printed.backs()]


def problems(printed):
    return [(fault.place.row, fault.problem) for fault in printed.warnings]


def clip_art(colour, outline=None):
    image, file = Image.new("RGBA", (900, 900), (0, 0, 0, 0)), io.BytesIO()
    image.paste((*(outline or colour), 255), (190, 190, 710, 710))
    image.paste((*colour, 255), (200, 200, 700, 700))
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_third_picture_in_a_row_is_told_of_and_no_files_name_prints(tmp_path, layout):
    table = "Picture 1,Picture 2,Picture 3\ncow.png,dog.png,owl.png\ndog.png,owl.png,bee.png\nowl.png,bee.png,cow.png\n"
    printed = printed_from(tmp_path, table, layout=layout)
    assert ".png" not in printed.text
    remedies = {fault.place.column: fault.remedy for fault in printed.warnings if fault.code == "unprinted-cell"}
    assert layout == "sort" or remedies["Picture 3"].startswith("Each side of a card has one picture.")
    assert all("headings" not in problem for _, problem in problems(printed))


def test_pictures_pasted_over_the_meanings_print_with_the_meanings(tmp_path):
    rows = [["Word", "Meaning"], ["la vache", "cow"], ["le chien", "dog"]]
    printed = printed_from(tmp_path, picture_book(rows, [("B2", RED), ("B3", GREEN)]), layout="flashcards")
    assert (front_colours(printed), back_colours(printed)) == ([[], []], [[RED], [GREEN]])
    assert not printed.warnings


def test_pictures_over_both_columns_stay_on_their_own_sides_whichever_has_more(tmp_path):
    rows = [["Word", "Meaning"], ["la vache", "cow"], ["le chien", "dog"], ["la chouette", "owl"]]
    over = [("A2", PINK), ("A3", PINK), ("B2", RED), ("B3", GREEN), ("B4", BLUE)]
    printed = printed_from(tmp_path, picture_book(rows, over), layout="flashcards")
    assert (front_colours(printed), back_colours(printed)) == ([[PINK], [PINK], []], [[RED], [GREEN], [BLUE]])


def test_answers_that_are_pictures_fill_bingos_squares(tmp_path):
    rows = [["Question", "Answer"], *([f"Riddle {number}"] for number in range(9))]
    over = [(f"B{number + 2}", picture((255, 0, 0) if number == 0 else (number * 20, 90, 90))) for number in range(9)]
    printed = printed_from(tmp_path, picture_book(rows, over), layout="bingo", pupils=1)
    (grid,) = printed.fronts("list")
    assert "Riddle" not in printed.text_of(grid)
    assert colours_in(printed.image_of(grid)) == [RED]
    assert not printed.warnings


def test_a_picture_named_after_the_answer_beside_the_question_is_warned_of(tmp_path):
    rows = "Which says moo?,A cow,cow.png\nWhich barks?,A dog,dog.png\n"
    told = "Each picture prints with its question, but seems to show the answer."
    assert problems(printed_from(tmp_path, f"Question,Answer,Picture\n{rows}")) == [(2, told)]
    assert not printed_from(tmp_path, f"Question,Answer,Front picture\n{rows}").warnings
    assert back_colours(printed_from(tmp_path, f"Question,Answer,Back picture\n{rows}")) == [[RED], [GREEN]]
    about_it = "Question,Answer,Picture\nWhat is this?,A cow,cow.png\nName this pet.,A dog,dog.png\n"
    assert not printed_from(tmp_path, about_it).warnings


def test_a_credit_is_not_the_answer_to_its_picture(tmp_path):
    table = "Word,Picture,Photo credit\ncow,cow.png,Ana Ruiz at the farm\ndog,dog.png,Ben Ito at the park\n"
    printed = printed_from(tmp_path, table, layout="flashcards")
    assert "cow" not in printed.text_of(printed.fronts()[0])
    assert "Photo credit: Ana Ruiz at the farm cow" in printed.text_of(printed.backs()[0])


def test_numbered_pictures_are_a_questions_choices_and_a_picture_may_be_its_answer(tmp_path):
    table = "Question,Picture 1,Picture 2,Picture 3,Answer\nWhich flies?,cow.png,dog.png,owl.png,owl.png\n"
    printed = printed_from(tmp_path, table)
    assert (front_colours(printed), back_colours(printed)) == ([[RED, GREEN, BLUE]], [[BLUE]])
    assert "C" in printed.text_of(printed.backs()[0]).split()
    assert not printed.warnings


def test_a_mistyped_picture_among_choices_is_told_but_a_lesson_on_files_is_not(tmp_path):
    printed = printed_from(tmp_path, "Question,A,B,C,Answer\nWhich flies?,cow.png,dgo.png,owl.png,C\n")
    assert problems(printed) == [(2, 'The picture "dgo.png" is missing. Its name is printed instead.')]
    lesson = "Question,A,B,Answer,Picture\nWhich is sharp at any size?,logo.svg,logo.jpg,A,cow.png\n"
    assert not printed_from(tmp_path, lesson).warnings


def test_captions_with_pictures_over_them_are_sorted_under_their_headings(tmp_path):
    rows = [["Mammals", "Fliers"], ["cow", "owl"], ["dog", "bee"], ["fox", "gull"]]
    over = [("A2", RED), ("A3", GREEN), ("B2", BLUE), ("B3", PINK)]
    printed = printed_from(tmp_path, picture_book(rows, over), layout="sort")
    cards = {printed.text_of(front).split()[0]: colours_in(printed.image_of(front)) for front in printed.fronts()}
    assert [cards[word] for word in ("cow", "dog", "owl", "bee", "fox")] == [[RED], [GREEN], [BLUE], [PINK], []]
    assert not printed.warnings


def test_pictures_that_all_hang_into_the_next_row_are_warned_of(tmp_path):
    over = [(cell, colour, {"y_offset": 65}) for cell, colour in (("B2", RED), ("B3", GREEN))]
    printed = printed_from(tmp_path, picture_book([["Word", "Picture"], ["cow"], ["dog"]], over))
    assert [(fault.code, fault.value) for fault in printed.warnings] == [("unprinted-all-low", "B3")]


def test_pictures_above_their_words_are_warned_of(tmp_path):
    printed = printed_from(tmp_path, "Name,Picture\n,cow.png\ncow,\n,dog.png\ndog,\n")
    assert problems(printed)[0][1].startswith("Pictures and words seem to stand one above the other")


@pytest.mark.parametrize("ink", ["colour", "grey", "low"])
def test_white_clip_art_is_warned_of_unless_it_has_an_outline(tmp_path, ink):
    white = (255, 255, 255)
    star = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="#fff"/></svg>'
    files = {"a.png": clip_art(white), "b.png": clip_art(white, (0, 0, 0)), "c.png": clip_art(RED), "d.svg": star}
    printed = printed_from(tmp_path, "Name,Picture\nA,a.png\nB,b.png\nC,c.png\nD,d.svg\n", files, ink=ink)
    told = "A picture that is white on a clear ground will hardly show on paper, in rows 2 and 5."
    assert problems(printed) == [(2, told)]


def test_one_picture_under_two_names_spoils_only_a_game_of_matching(tmp_path):
    table = "Picture,Word\ncow.png,cow\ncow (1).png,calf\ndog.png,dog\n"
    files = {**FILES, "cow (1).png": FILES["cow.png"]}
    told = '"cow (1).png" is the same picture as "cow.png" in row 2.'
    assert problems(printed_from(tmp_path, table, files, layout="dominoes")) == [(3, told)]
    assert not printed_from(tmp_path, table, files).warnings


def test_a_name_that_fits_two_files_is_warned_of(tmp_path):
    printed = printed_from(
        tmp_path, "Name,Picture\nBat,bat\nCow,cow\n", {**FILES, "bat.png": picture(PINK), "bat.jpg": b"-"}
    )
    assert problems(printed) == [(2, '"bat" could be bat.png or bat.jpg. The first is printed.')]


def test_a_macs_screenshot_is_found_by_its_name_as_typed(tmp_path):
    files = {"Screenshot at 9.14\u202fAM.png": picture(RED)}
    assert front_colours(printed_from(tmp_path, "Name,Picture\nMap,Screenshot at 9.14 AM.png\n", files)) == [[RED]]


def test_a_few_pictures_in_a_sort_stay_with_their_own_words(tmp_path):
    rows = [["Farm", "Pets"], ["cow", "dog"], ["pig", "cat"], ["hen", "rat"]]
    printed = printed_from(tmp_path, picture_book(rows, [("A2", RED), ("B3", GREEN)]), layout="sort")
    cards = {printed.text_of(front).split()[0]: colours_in(printed.image_of(front)) for front in printed.fronts()}
    assert [cards[word] for word in ("cow", "dog", "pig", "cat")] == [[RED], [], [], [GREEN]]


@pytest.mark.parametrize("headings", [[["Question", "Answer"]], []])
def test_pictures_over_some_questions_and_other_answers_keep_their_sides(tmp_path, headings):
    rows = [*headings, ["What is this?", "a cow"], ["Who has a puppy?", "a dog"], ["Who hoots at night?", "an owl"]]
    over = [
        (f"{column}{row + len(headings)}", colour)
        for column, row, colour in (("A", 1, RED), ("B", 2, GREEN), ("B", 3, BLUE))
    ]
    book = picture_book(rows, over)
    printed = printed_from(tmp_path, book, layout="flashcards")
    assert (front_colours(printed), back_colours(printed)) == ([[RED], [], []], [[], [GREEN], [BLUE]])
    plain = printed_from(tmp_path, book, layout="cards")
    assert front_colours(plain) == [[RED], [GREEN], [BLUE]]
    assert not printed.warnings
    assert not plain.warnings


def test_a_picture_that_slipped_over_its_neighbour_fills_the_gap_that_it_left(tmp_path):
    rows = [["Word", "Meaning"], ["la vache", "cow"], ["le chien", "dog"]]
    over = [("A2", RED), ("B2", GREEN), ("A3", BLUE), ("A3", PINK, {"x_offset": 65})]
    printed = printed_from(tmp_path, picture_book(rows, over), layout="flashcards")
    assert (front_colours(printed), back_colours(printed)) == ([[RED], [BLUE]], [[GREEN], [PINK]])


def test_pictures_pasted_as_some_rows_choices_are_those_choices(tmp_path):
    rows = [
        ["Question", "Option A", "Option B", "Answer"],
        ["Which moos?", "", "", "B"],
        ["What is it?", "cat", "owl", "B"],
    ]
    printed = printed_from(tmp_path, picture_book(rows, [("B2", GREEN), ("C2", RED), ("A3", BLUE)]))
    assert (front_colours(printed), back_colours(printed)) == ([[RED, GREEN], [BLUE]], [[RED], []])
    assert not printed.warnings


def test_a_picture_over_a_choices_words_never_passes_for_the_questions(tmp_path):
    rows = [["Question", "A", "B", "Answer"], ["Which moos?", "dog", "cow", "B"]]
    printed = printed_from(tmp_path, picture_book(rows, [("B2", GREEN), ("C2", RED)]))
    assert (front_colours(printed), back_colours(printed)) == ([[]], [[]])
    assert problems(printed) == [(2, "A choice is words or a picture, so the pictures in row 2 are left out.")]


def test_two_words_each_before_its_picture_are_the_two_halves(tmp_path):
    table = "Animal,Picture,Young,Picture 2\ncow,cow.png,calf,dog.png\nowl,owl.png,owlet,bee.png\n"
    printed = printed_from(tmp_path, table, layout="flashcards")
    assert (printed.text_of(printed.backs()[0]), back_colours(printed)) == ("calf", [[GREEN], [PINK]])


def test_bingo_calls_no_credit_and_keeps_pictures_with_the_words_that_they_lie_over(tmp_path):
    rows = "".join(f"word{number},cow.png,Ana Ruiz {number}\n" for number in range(9))
    assert "Ruiz" not in printed_from(tmp_path, f"Word,Picture,Credit\n{rows}", layout="bingo", pupils=1).text
    clued = [["Word", "Clue"], *([f"word{number}", f"It comes after {number}"] for number in range(9))]
    printed = printed_from(tmp_path, picture_book(clued, [("B2", RED), ("B3", GREEN)]), layout="bingo", pupils=1)
    (grid,) = printed.fronts("list")
    assert ("word0" in printed.text_of(grid), colours_in(printed.image_of(grid))) == (True, [])
    assert any(colours_in(printed.image_of(call)) == [RED] for call in printed.fronts("calling-cards"))
    asked = [["Question", "Answer"], *([f"What comes after {number}?", f"word{number}"] for number in range(9))]
    printed = printed_from(tmp_path, picture_book(asked, [("B2", RED), ("B3", GREEN)]), layout="bingo", pupils=1)
    (grid,) = printed.fronts("list")
    assert ("word0" in printed.text_of(grid), colours_in(printed.image_of(grid))) == (True, [RED, GREEN])
    assert not printed.warnings


@pytest.mark.parametrize(("headings", "in_squares"), [("Animal,Shadow", RED), ("Question,Answer", GREEN)])
def test_bingo_of_two_pictures_calls_one_and_has_the_other_in_its_squares(tmp_path, headings, in_squares):
    files = {
        f"{side}{number}.png": picture((number * 20, level, 90))
        for side, level in (("a", 90), ("b", 160))
        for number in range(9)
    }
    files |= {"a0.png": picture(RED), "b0.png": picture(GREEN)}
    rows = "".join(f"a{number}.png,b{number}.png\n" for number in range(9))
    printed = printed_from(tmp_path, f"{headings}\n{rows}", files, layout="bingo", pupils=1)
    assert ".png" not in printed.text
    assert "…" not in printed.text
    assert colours_in(printed.image_of(printed.fronts("list")[0])) == [in_squares]
    over = [(f"{name[0].upper()}{int(name[1]) + 2}", file) for name, file in files.items()]
    pasted = printed_from(tmp_path, picture_book([headings.split(","), *[[]] * 9], over), layout="bingo", pupils=1)
    assert colours_in(pasted.image_of(pasted.fronts("list")[0])) == [in_squares]


def test_a_pictures_name_that_is_printed_as_words_is_told(tmp_path):
    printed = printed_from(tmp_path, "Name,Picture\ncow.png,dog.png\nOwl,owl.png\n")
    assert problems(printed) == [(2, "A picture's name is printed in place of the picture.")]
