"""Text is written as strings of bytes, which every viewer must read alike."""

from string import ascii_letters, digits

import pytest
from pypdf import PdfReader

from tests.support.kits import build_demo

BOX = '<textbox x="5" y="5" width="50" height="70" font-size="10pt">{{ card.name }}</textbox>'


def test_letters_whose_codes_are_brackets_or_line_ends_are_printed(tmp_path):
    letters = " ".join(f"{ascii_letters}{digits}абвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζηθ")
    printed = build_demo(tmp_path, BOX, f"id,name\na,{letters}\n")
    [card] = printed.fronts()
    assert printed.text_of(card).split() == letters.split()
    assert letters.replace(" ", "") in "".join(PdfReader(printed.path).pages[card["page"] - 1].extract_text().split())


def test_a_spaced_word_keeps_its_last_gap_before_another_font(tmp_path):
    def gap(folder, name):
        box = BOX.replace("<textbox", '<textbox letter-spacing="2"')
        printed = build_demo(tmp_path / folder, box, f"id,name\na,{name}\n")
        page = printed.text_page(printed.fronts()[0]["page"])
        first, second = (page.get_charbox(page.search(letter, match_case=True).get_next()[0]) for letter in "HE")
        return second[0] - first[2]

    assert gap("mixed", "**H**E") == pytest.approx(gap("plain", "HE"), abs=0.7)
