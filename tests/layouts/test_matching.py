"""What pairs, loop, dominoes and sort have in common."""

import re
from pathlib import Path

import pytest
from PIL import ImageChops
from pypdf import PdfReader

import pnp
from pnp.model.options import TableOptions
from pnp.sources.table_game import table_game
from referee.kit import Kit
from tests.support.kits import faults_of, picture
from tests.support.matching import build_list, card_texts, key_text, sums, told
from tests.support.prints import run_pnp, write_kit

SAMPLES = Path(pnp.__file__).parent.parent / "docs/samples"
two_sided = pytest.mark.parametrize("layout", ["pairs", "loop", "dominoes"])
every = pytest.mark.parametrize("layout", ["pairs", "loop", "dominoes", "sort"])


def sample(layout):
    return (SAMPLES / f"{layout}.csv").read_text("utf-8")


@two_sided
def test_rows_that_print_alike_are_both_named(tmp_path, layout):
    answer, question = sorted(told(build_list(tmp_path, layout, sums(4) + "New,**a1X**\nq2x,Other\n")))
    assert (answer[:2], question[:2]) == ((3, "Answer"), (4, "Question"))
    assert answer[2].startswith("Rows 3 and 6 ")
    assert question[2].startswith("Rows 4 and 7 ")


@two_sided
def test_a_row_with_one_side_is_told_and_on_no_card(tmp_path, layout):
    printed = build_list(tmp_path, layout, sums(4) + "Lonely,\n,Lost\n")
    assert sorted(fault[:2] for fault in told(printed)) == [(6, "Answer"), (7, "Question")]
    assert not any("Lonely" in text or "Lost" in text for text in card_texts(printed))
    assert "Lonely" in key_text(printed).partition("Not in the game")[2]


@two_sided
def test_a_quantity_is_told_and_makes_no_second_match(tmp_path, layout):
    printed = build_list(tmp_path, layout, "Question,Answer,Qty\nQ0x,A0x,1\nQ1x,A1x,3\nQ2x,A2x,\n")
    assert [fault[:2] for fault in told(printed)] == [(3, "Qty")]
    assert " ".join(card_texts(printed)).count("A1x") == 1


@every
def test_a_list_that_is_too_short_is_refused(tmp_path, layout):
    [fault] = faults_of(build_list, tmp_path, layout, sums(1))
    assert "only row 2" in fault


@two_sided
def test_long_cells_fit_on_both_sides(tmp_path, layout):
    long = ("Green plants use sunlight to make sugar from air and water. " * 5)[:296]
    printed = build_list(
        tmp_path, layout, "Question,Answer\n" + "".join(f"Q{n}x {long},A{n}x {long}\n" for n in range(3))
    )
    assert " ".join(card_texts(printed)).count(long.strip()) == 6


@every
@pytest.mark.parametrize("size", ["mini", "index", "45x30"])
def test_the_sample_prints_at_other_sizes(tmp_path, layout, size):
    assert not build_list(tmp_path, layout, sample(layout), size=size, paper="letter", bleed=2).warnings


@every
def test_low_ink_saves_most_of_it(tmp_path, layout):
    full, low = (build_list(tmp_path, layout, sample(layout), ink=ink) for ink in ("colour", "low"))
    full, low = (sum(map(printed.ink, range(1, len(printed) + 1))) for printed in (full, low))
    assert low <= 0.4 * full


@pytest.mark.parametrize(("layout", "sets"), [("pairs", 3), ("dominoes", 6), ("sort", 4)])
def test_a_class_gets_marked_sets_and_one_key(tmp_path, layout, sets):
    printed = build_list(tmp_path, layout, sample(layout), pupils=12)
    assert {text.rpartition("SET ")[2] for text in card_texts(printed)} == {str(n + 1) for n in range(sets)}
    assert printed.text.count("How to play") == 1


@every
def test_the_sample_has_nothing_to_mend(tmp_path, layout):
    assert "Nothing to mend" in run_pnp("check", SAMPLES / f"{layout}.csv", "--as", layout, cwd=tmp_path).stdout


def summary(table, **options):
    return table_game(table.encode(), "list.csv", TableOptions(**options), Kit()).summary


@pytest.mark.parametrize(
    ("more", "suggested"),
    [
        ("", "bingo dominoes loop pairs sort triangles"),
        ("Other,A1x\n", "sort"),
        ("A1x,Other\n", "bingo dominoes loop pairs sort"),
    ],
)
def test_a_puzzle_is_suggested_only_if_it_would_come_out(more, suggested):
    told = summary(sums(12) + more)
    assert [
        name for name in ("bingo", "dominoes", "loop", "pairs", "sort", "triangles") if name in told
    ] == suggested.split()


@two_sided
def test_a_column_that_only_the_key_shows_is_said_to_be_there(tmp_path, layout):
    table = "Question,Answer,Hint\n2+2,4,fingers\n3+3,6,double\n4+4,8,spider\n"
    assert '"Hint" as a note in the key' in summary(table, layout=layout)
    assert "Hint: spider" in key_text(build_list(tmp_path, layout, table))


@pytest.mark.parametrize("layout", ["flashcards", "pairs", "loop", "dominoes", "sort"])
def test_a_column_has_one_weight_throughout_a_deck(tmp_path, layout):
    table = "Term,Definition\nQa,Xylem\nQb,Xerox of a much longer meaning that runs on and on\nQc,Xenon gas\n"
    printed = build_list(tmp_path, layout, table)
    fonts = {"Q": set(), "X": set()}

    def note(text, _, __, font, ___):
        for letter in fonts.keys() & {*text} if font else ():
            fonts[letter].add(font["/BaseFont"])

    pages = PdfReader(tmp_path / "list.pdf").pages
    for page in {piece["page"] for piece in printed.pieces if piece["part"] == "list"}:
        pages[page - 1].extract_text(visitor_text=note)
    assert ["Bold" in font for letter in "QX" for font in fonts[letter]] == [True, False]


@pytest.mark.parametrize("layout", ["flashcards", "pairs", "bingo", "triangles"])
def test_a_fraction_that_stands_alone_is_at_full_size(tmp_path, layout):
    def pages(cell):
        # In a deck of short cells, both kinds of fraction would be enlarged to fill the card.
        printed = build_list(tmp_path, layout, sums(8) + f"Which share is still left?,{cell}\n", pupils=1)
        return [
            printed.image(page, 100)
            for page in sorted({piece["page"] for piece in printed.pieces if piece["part"] == "list"})
        ]

    def area_of_digits(command):
        one, other = (pages(f"$\\{command}{digits}$") for digits in ("{3}{4}", "{7}{5}"))
        return sum(
            sum(ImageChops.difference(*pair).convert("L").histogram()[40:]) for pair in zip(one, other, strict=True)
        )

    assert area_of_digits("frac") > 1.4 * area_of_digits("tfrac") > 0


RED = (255, 0, 0)


def pictured(layout, first):
    """A list whose first row has that picture."""
    heading, answers = ("Group", 2) if layout == "sort" else ("Answer", 12)
    rows = (f"Q{n}x,A{n % answers}x,{first * (n == 0)}\n" for n in range(12))
    return f"Question,{heading},Picture\n{''.join(rows)}"


@every
@pytest.mark.parametrize("cell", ["frog.png", "frog", "Frog @ zoom 2"])
def test_the_key_shows_a_picture_however_its_cell_names_it(tmp_path, layout, cell):
    write_kit(tmp_path, {"frog.png": picture(RED, (1400, 1000))})
    printed = build_list(tmp_path, layout, pictured(layout, cell), backs="none")
    assert "Answer key" in printed.page_text(len(printed))
    assert RED in {colour for _, colour in printed.image(len(printed)).getcolors(1 << 20)}


def test_the_key_shows_icons(tmp_path):
    def key(icon):
        printed = build_list(tmp_path, "sort", f"Picture,Group\n{icon},Wet\n:shell:,Wet\n:sun:,Dry\n")
        return printed.image(len(printed))

    assert ImageChops.difference(key(":fish:"), key(":ship:")).getbbox()


@pytest.mark.parametrize("layout", ["pairs", "loop", "dominoes", "sort", "bingo", "triangles"])
def test_a_blurred_picture_is_told_once_at_its_row_with_a_width_that_is_enough(tmp_path, layout):
    def warnings(width):
        write_kit(tmp_path, {"frog.png": picture(RED, (width, width))})
        return build_list(tmp_path, layout, pictured(layout, "frog.png")).warnings

    [blurred] = warnings(20)
    assert (blurred.place.file, blurred.place.row, blurred.place.column) == ("list.csv", 2, "Picture")
    assert not warnings(int(blurred.remedy.split()[4]) + 1)


@every
def test_a_missing_picture_is_told_once_though_the_key_shows_it_too(tmp_path, layout):
    [fault] = faults_of(build_list, tmp_path, layout, pictured(layout, "frog.png"))
    assert fault.startswith('list.csv, row 2, card "Q0x", column Picture: The picture "frog.png" is missing.')


def test_a_card_without_a_name_is_told_by_its_row_alone(tmp_path):
    [fault] = faults_of(build_list, tmp_path, "sort", "Picture,Group\nfrog.png,Wet\n:shell:,Wet\n:sun:,Dry\n")
    assert fault.startswith("list.csv, row 2, column Picture: ")


def test_in_large_print_the_keys_pictures_share_rows(tmp_path):
    write_kit(tmp_path, {f"{n}.png": picture((20 * n, 0, 0)) for n in range(4)})
    table = "Picture\n" + "".join(f"{n}.png\n" for n in range(4))
    printed = build_list(tmp_path, "sort", table, large=True)
    assert "Answer key" in printed.page_text(len(printed))


@pytest.mark.parametrize("layout", ["loop", "dominoes"])
@pytest.mark.parametrize(
    ("table", "is_chained"),
    [
        ("I have,Who has\n56,6 x 9\n54,3 x 4\n12,7 x 8\n", True),
        ("Top,Bottom\nJ’ai 56,Qui a 6 x 9 ?\nJ’ai 54,Qui a 3 x 4 ?\nJ’ai 12,Qui a 7 x 8 ?\n", True),
        ("START,7 x 8\n56,6 x 9\n54,3 x 4\n12,Finish!\n", True),
        ("Who has,I have\n7 x 8,56\n6 x 9,54\n3 x 4,12\n", False),
        ("English,French\nstart,commencer\nrun,courir\nfinish,finir\n", False),
    ],
)
def test_a_list_of_finished_cards_is_not_taken_for_pairs_in_silence(tmp_path, layout, table, is_chained):
    problems = [problem for _, _, problem in told(build_list(tmp_path, layout, table))]
    assert any("look like finished cards" in problem for problem in problems) == is_chained


@pytest.mark.parametrize("layout", ["loop", "dominoes"])
@pytest.mark.parametrize("wrong", range(4))
def test_the_card_to_take_out_is_named_by_what_it_says(tmp_path, layout, wrong):
    before = card_texts(build_list(tmp_path, layout, sums(4).replace(f"A{wrong}x", "A9x")))
    file = write_kit(tmp_path, {"list.csv": sums(4)}) / "list.csv"
    [named] = pnp.build(file, out=tmp_path, layout=layout, changed=True).take_out
    [card] = [text for text in before if "A9x" in text]
    assert named == "1 × " + " / ".join(re.findall(r"[QA]\dx", card))


@pytest.mark.parametrize(
    "pasted",
    [
        "owl - hunts\nelk – browses\nbee — hums\ncod - swims\n",
        "owl - hunts\nelk - browses\nbee - hums\ncod – swims\neel - slides\n",
    ],
)
def test_a_list_from_a_word_processor_gives_its_pairs(tmp_path, pasted):
    assert "1 owl hunts 2 elk browses 3 bee hums 4 cod swims" in key_text(build_list(tmp_path, "pairs", pasted))


@pytest.mark.parametrize(
    ("pasted", "cards"),
    [
        ("Spellings to learn\n1. queue\n2. Yacht\n3. rhythm\n", {"1. queue", "2. Yacht", "3. rhythm"}),
        ("Autumn\n• Queue\n• Yacht\n• Rhythm\n", {"• Queue", "• Yacht", "• Rhythm"}),
        ("Autumn\n•\tQueue\n•\tYacht\n•\tRhythm\n", {"Queue", "Yacht", "Rhythm"}),
        ("\uf0b7\towl - hunts\n\uf0b7\telk – browses\n", {"owl", "hunts", "elk", "browses"}),
        ("Week 4\nQueue\nYacht\nRhythm\n", {"Queue", "Yacht", "Rhythm"}),
        ("Queue\n2. Yacht\n3. Rhythm\n", {"Queue", "2. Yacht", "3. Rhythm"}),
        ("Week 4\nWeek 5\nWeek 6\n", {"Week 4", "Week 5", "Week 6"}),
    ],
)
def test_the_title_of_a_pasted_list_is_no_card(tmp_path, pasted, cards):
    assert set(card_texts(build_list(tmp_path, "pairs", pasted))) == cards


def test_words_over_a_column_of_fractions_are_headings(tmp_path):
    printed = build_list(tmp_path, "pairs", "Note,Beats\nMinim,2\nQuaver,½\nDotted,1 1/2\n")
    assert "Note Beats 1 Minim 2 2 Quaver ½ 3 Dotted 1 1/2" in key_text(printed)
