"""Words are as large as their printed length allows, and signs are never specks."""

import pytest

from tests.support.study import build_rows, side_texts
from tests.support.type_sizes import points_of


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
