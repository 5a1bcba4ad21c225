"""What a number shows, and what the rules and their fingerprints make of it."""

import os
from types import SimpleNamespace

import pytest

from referee.base.faults import FaultError
from referee.kit.card_table import cards_from, read_card_table
from referee.record.fingerprint import fingerprint
from referee.tables.spreadsheet import OLD_OFFICE_MARK
from referee.tables.workbooks import xls
from referee.tables.workbooks.number_format import shown_number
from tests.support.workbooks import ods, xlsx


def cards(data):
    table = read_card_table(data, "cards")
    return cards_from(table, table.rows)[0]


@pytest.mark.parametrize(
    ("number", "shown", "value"),
    [
        (1 / 3, "0.333333333", "0.333333333333333"),
        (-200 / 3, "-66.66666667", "-66.6666666666667"),
        (6.022e23, "6.022E+23", "6.022e+23"),
        (1e20, "1E+20", "1e+20"),
        (1.6e-19, "1.6E-19", "1.6e-19"),
        (0.00001, "0.00001", "1e-05"),
        (1 / 81000, "1.23457E-05", "1.23456790123457e-05"),
        (9780123456786, "9780123456786", "9780123456786"),
        (2.5, "2.5", "2.5"),
    ],
)
def test_a_number_with_no_format_shows_as_in_the_spreadsheet(number, shown, value):
    [row] = read_card_table(xlsx({"S": [["name", "value"], ["Owl", number]]}), "cards").rows
    assert (row.cells["value"], row.plain["value"]) == (shown, value)


def test_general_is_the_same_inside_a_format():
    assert shown_number(1 / 3, 'General" m"') == "0.333333333 m"


def test_currency_in_an_ods_file_has_the_id_and_fingerprint_of_its_text():
    money = (
        '<table:table-cell office:value-type="currency" office:value="3.5"><text:p>£3.50</text:p></table:table-cell>'
    )
    kept, typed = cards(ods([["name", "value"], [money, money]])), cards("name,value\n£3.50,£3.50".encode())
    assert (kept[0].id, kept[0].value) == ("3-50", "3.5")
    assert len({fingerprint(SimpleNamespace(cards=each, board_data=tuple)) for each in (kept, typed)}) == 1


def test_a_panic_over_a_damaged_xls_file_is_not_shown(monkeypatch, capfd):
    def panic(_):
        os.write(2, b"thread panicked")
        raise BaseException

    monkeypatch.setattr(xls, "CalamineWorkbook", SimpleNamespace(from_filelike=panic))
    with pytest.raises(FaultError, match="damaged"):
        read_card_table(OLD_OFFICE_MARK + bytes(600), "cards.xls")
    os.write(2, b"heard again")
    assert capfd.readouterr().err == "heard again"
