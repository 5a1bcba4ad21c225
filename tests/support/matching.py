"""Building the games of matching and sorting, and reading their cards as a player would."""

import re

from openpyxl.styles import Font

import pnp
from tests.support.prints import Printed, write_kit
from tests.support.workbooks import xlsx


def sums(count):
    """A table of questions Q0x, Q1x … and their answers A0x, A1x …"""
    return "Question,Answer\n" + "".join(f"Q{n}x,A{n}x\n" for n in range(count))


def build_list(folder, layout, table, **options):
    built = pnp.build(write_kit(folder, {"list.csv": table}) / "list.csv", out=folder, layout=layout, **options)
    return Printed(built.pdf, built.warnings)


def workbook(folder, layout, rows, bold=(1,), formats=None, **options):
    def change(book):
        for cell in (cell for number in bold for cell in book.active[number]):
            cell.font = Font(bold=True)
        for name, shown in (formats or {}).items():
            book.active[name].number_format = shown

    return build_workbook(folder, layout, xlsx({"Sheet1": rows}, change), **options)


def build_workbook(folder, layout, data, **options):
    (folder / "list.xlsx").write_bytes(data)
    built = pnp.build(folder / "list.xlsx", out=folder, layout=layout, **options)
    return Printed(built.pdf, built.warnings)


def card_texts(printed):
    """Without the title that each card has at its foot."""
    return [printed.text_of(piece).removesuffix("list").strip() for piece in printed.fronts("list")]


def key_text(printed):
    pages = dict.fromkeys(range(1, len(printed) + 1)).keys() - {
        piece["page"] for piece in printed.sides("front", "list")
    }
    return " ".join(printed.page_text(page) for page in sorted(pages)).partition("Answer key")[2]


def numbers(letter, text):
    return [int(number) for number in re.findall(rf"{letter}(\d+)x", text)]


def told(printed):
    return [(fault.place.row, fault.place.column, fault.problem) for fault in printed.warnings]
