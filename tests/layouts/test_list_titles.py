"""A title in the first row of a plain list."""

import pytest
from openpyxl.styles import Font

from tests.layouts.test_old_lists import build, fronts
from tests.support.matching import card_texts, key_text, told
from tests.support.workbooks import xlsx

WORDS = "Cow\nPig\nSheep\nHorse\nGoat\n"
GLOSSARY = "Delta - flat land at a mouth\nMeander - a wide bend\nSource - where it begins\nBank - its side\n"


def titles_doubted(printed):
    return [row for row, _, problem in told(printed) if "reads like a title" in problem]


@pytest.mark.parametrize(
    "text",
    [
        f"Farm Animals\n{WORDS}",
        f"Down on the farm\n{WORDS}",
        f"Year 3 Spellings\n{WORDS}",
        f"FARMYARD\n{WORDS}",
        f"Farmyard\n{WORDS.lower()}",
        f"Farmyard\n\n{WORDS}",
        f"Animal\n{WORDS}",
        "Task\nWash your hands\nGet an apron\nWeigh the flour\n",
    ],
)
def test_a_title_that_prints_as_a_card_is_warned_of(tmp_path, text):
    printed = build(tmp_path, "cards", text)
    assert (len(card_texts(printed)), titles_doubted(printed)) == (len(list(filter(None, text.split("\n")))), [1])


@pytest.mark.parametrize("sheet", ["Farmyard", "Sheet1"])
def test_so_is_one_that_is_the_sheets_name_or_is_underlined(tmp_path, sheet):
    def underline(book):
        book[sheet]["A1"].font = Font(underline="single" if sheet == "Sheet1" else None)

    data = xlsx({sheet: [[word] for word in ("Farmyard", *WORDS.split())]}, underline)
    assert titles_doubted(build(tmp_path, "cards", data)) == [1]


@pytest.mark.parametrize(("remedy", "first"), [({"header_row": 1}, "Cow"), ({"no_header": True}, "Farm Animals")])
def test_either_remedy_ends_the_warning(tmp_path, remedy, first):
    printed = build(tmp_path, "cards", f"Farm Animals\n{WORDS}", **remedy)
    assert (card_texts(printed)[0], told(printed)) == (first, [])


@pytest.mark.parametrize(
    "text",
    [
        WORDS,
        f"Guinea pig\n{WORDS}",
        "New York\nParis\nRome\nOslo\nLima\n",
        "DNA\nCell\nGene\nAllele\nBase\n",
        "Nouns\nVerbs\nAdverbs\nCommas\nClauses\n",
        "French\nMaths\nEnglish\nArt\nMusic\n",
        "Year 1\nYear 2\nYear 3\nYear 4\n",
        "spellings\nhappiness\nkindness\nfitness\n",
        "1. Farm Animals\n2. Cow\n3. Pig\n4. Hen\n5. Goat\n",
        "Animals - les animaux\nCow - la vache\nPig - le cochon\nHen - la poule\n",
        "Cow\n\nPig\n\nHen\n\nGoat\n\nDuck\n",
    ],
)
def test_a_first_card_like_the_others_is_not(tmp_path, text):
    assert told(build(tmp_path, "cards", text)) == []


@pytest.mark.parametrize("headings", ["", "Term - Definition\n"])
@pytest.mark.parametrize(
    "title", ["Geography - Key Words", "Rivers - Year 5", "Key words – Rivers", "French - Vocabulary"]
)
def test_a_title_with_a_dash_heads_no_columns(tmp_path, title, headings):
    printed = build(tmp_path, "flashcards", f"{title}\n{headings}{GLOSSARY}")
    assert fronts(printed) == ["Delta", "Meander", "Source", "Bank"]
    assert [row for row, *_ in told(printed)] == [1] * bool(headings)


@pytest.mark.parametrize("headings", ["Key words - Meanings", "Vocabulary - English", "Definitions - Terms"])
def test_headings_with_a_dash_still_do(tmp_path, headings):
    key = key_text(build(tmp_path, "pairs", f"{headings}\n{GLOSSARY}"))
    assert [heading in key for heading in headings.split(" - ")] == [True, True]


def test_a_title_that_a_sort_passes_over_is_not_said_to_print(tmp_path):
    text = "Year 4 Science\nSolid: ice, sand, wood\nLiquid: milk, oil, rain\nGas: air, steam, neon\n"
    printed = build(tmp_path, "sort", text)
    assert (len(card_texts(printed)), told(printed)) == (12, [])
