"""Words are as large as their printed length allows, and signs are never specks."""

import pytest

from pnp.text.emoji import emoji_picture
from pnp.text.fonts import Family
from tests.support.study import build_rows, side_texts
from tests.support.type_sizes import letters_on, points_of


@pytest.mark.parametrize("layout", ["pairs", "dominoes", "loop", "flashcards"])
def test_markup_does_not_make_short_words_smaller(tmp_path, layout):
    rows = ["Front|Back", "phosphate|PO<sub>4</sub><sup>3-</sup>", "potash|KOH", "salt|NaCl"]
    printed = build_rows(tmp_path, rows, layout=layout)
    marked, bare = (
        next(points_of(printed, side, words) for side in printed.pieces if words in printed.text_of(side))
        for words in ("PO", "KOH")
    )
    assert marked == bare


def test_a_column_of_signs_prints_large_and_clefs_need_no_font(tmp_path):
    rows = ["Front|Back|Sign", "Treble|High|𝄞", "Bass|Low|𝄢", "Sharp|Up|♯", "Forte|Loud|ff"]
    printed = build_rows(tmp_path, rows)
    assert (side_texts(printed, "back")[2], printed.warnings) == ("♯ Sign Up", [])
    assert "𝄞" in printed.text
    assert points_of(printed, printed.backs(id="forte")[0], "ff") == 28


def test_a_column_of_ticks_stays_small_print(tmp_path):
    printed = build_rows(tmp_path, ["Front|Back|Flies", "Owl|Bird|✓", "Bat|Mammal|✓", "Cod|Fish|-", "Eel|Fish|-"])
    assert side_texts(printed, "back")[0] == "Flies: ✓ Bird"


def test_a_sign_that_no_font_has_is_not_blamed_on_the_cards_size(tmp_path):
    (warning,) = build_rows(tmp_path, ["Front|Back|Mark", "Logo|Our own|\U000f0001"]).warnings
    assert ("Noto" in warning.remedy, "--font" in warning.remedy) == (True, True)
    assert "larger size" not in warning.remedy
    assert "game.toml" not in warning.remedy


def sizes(printed, pieces, words):
    """The largest type on each piece that shows one of the words."""
    shown = ((piece, word) for piece in pieces for word in words if word in printed.text_of(piece).split())
    return {round(max(letter.points for letter in letters_on(printed, piece))) for piece, _ in shown}


@pytest.mark.parametrize(
    ("layout", "size", "points"),
    [
        ("cards", "a6", 100),
        ("cards", "poker", 60),
        ("cards", "35x35", 30),
        ("pairs", "62x62", 50),
    ],
)
def test_a_deck_of_short_words_prints_large_and_at_one_size(tmp_path, layout, size, points):
    words = ["a", "the", "said", "I", "was", "go"]
    printed = build_rows(tmp_path, ["Word", *words], layout=layout, size=size)
    assert (sizes(printed, printed.fronts("list"), words), printed.warnings) == ({points}, [])


@pytest.mark.parametrize(("layout", "points"), [("pairs", 60), ("dominoes", 50), ("loop", 42), ("flashcards", 85)])
@pytest.mark.parametrize("options", [{}, {"lean": True}, {"large": True}])
def test_capitals_and_small_letters_are_of_one_size(tmp_path, layout, points, options):
    printed = build_rows(tmp_path, ["Front|Back", "W|w", "J|j", "M|m"], layout=layout, **options)
    (found,) = sizes(printed, printed.fronts("list"), "WwJjMm")
    assert (found if options else points, printed.warnings) == (found, [])


def test_one_long_word_does_not_make_the_others_small(tmp_path):
    words = ["cat", "dog", "pig", "hen", "fox"]
    printed = build_rows(tmp_path, ["Word", *words, "elephant"])
    assert (sizes(printed, printed.fronts(), words), printed.warnings) == ({60}, [])
    assert 30 < min(sizes(printed, printed.fronts(), ["elephant"])) < 40


def test_a_deck_with_longer_text_keeps_its_usual_size(tmp_path):
    rows = ["Front|Back", "ion|an atom that has lost or gained electrons", "gas|air"]
    for layout in ("pairs", "flashcards"):
        printed = build_rows(tmp_path, rows, layout=layout)
        assert sizes(printed, printed.fronts("list"), ["ion", "gas", "air"]) <= {28, 29}


def test_a_word_grows_opposite_a_picture_but_not_under_one(tmp_path):
    rows = ["Word|Picture", "red|red.png", "blue|blue.png"]
    for layout, points in ("pairs", 42), ("cards", 14):
        printed = build_rows(tmp_path, rows, layout=layout)
        assert sizes(printed, printed.fronts("list"), ["red", "blue"]) == {points}


def dark_height(printed, piece):
    """In millimetres, of what is drawn in the middle of a piece."""
    image = printed.image_of(piece).convert("L")
    middle = image.crop((image.width // 5, image.height // 8, image.width * 4 // 5, image.height * 7 // 10))
    _, top, _, bottom = middle.point(lambda level: 255 * (level < 100)).getbbox()
    return (bottom - top) * piece["height"] / image.height


def test_musical_notes_print_large(tmp_path):
    printed = build_rows(tmp_path, ["Front|Back|Beats", "Minim|\U0001d157\U0001d165|2", "Crotchet|♩|1"])
    assert min(dark_height(printed, piece) for piece in printed.backs()) > 15


def test_letters_fill_the_squares_of_bingo(tmp_path):
    printed = build_rows(tmp_path, ["Word", *"abcdefghijkm"], layout="bingo", pupils=2)
    assert {points_of(printed, grid, "m") for grid in printed.fronts("list") if " m" in printed.text_of(grid)} == {42}


@pytest.mark.parametrize("clue", ["face {}", "How you feel when you are given face number {}"])
def test_an_emoji_fills_its_square_of_bingo(tmp_path, clue):
    if not emoji_picture("😀", Family()):
        pytest.skip("no emoji font")
    rows = ["Clue|Answer", *(f"{clue.format(n)}|{chr(0x1F600 + n)}" for n in range(11))]
    printed = build_rows(tmp_path, rows, layout="bingo", pupils=1)
    image = printed.image_of(printed.fronts("list")[0]).convert("RGB")
    yellow = sum(count for count, (r, g, b) in image.getcolors(10**6) if r > 220 and g > 150 and b < 120)
    assert yellow > 0.12 * image.width * image.height


def test_short_headings_are_as_large_as_the_short_words_under_them(tmp_path):
    printed = build_rows(tmp_path, ["Name|Kind", "rain|ai", "snail|ai", "play|ay", "tray|ay"], layout="sort")
    heading, card = (printed.fronts(id=id_)[0] for id_ in ("heading--1", "rain"))
    assert points_of(printed, heading, "ai") == points_of(printed, card, "rain") > 30
