"""The apostrophe that stops a spreadsheet from taking a cell's text for a formula, a date or another number."""

import re

from referee.base.patterns import compile_late

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
PLAIN_NUMBER = compile_late(r"0|-?[1-9][0-9]{0,10}")
_AT_RISK = compile_late(
    rf"""[' ]*(
        [=+\-@＝＋－＠].*
        | [($€£]? ?[.,]?[0-9][0-9 .,:/-]*(e[+-]?[0-9]+|[%)€]|[ap]m)?
        | [0-9]{{1,2}}[ /-]?{_MONTH}([ /-]?[0-9]{{2,4}})? | {_MONTH}[ /-]?[0-9]{{1,4}}
        | true | false
    )""".replace(" ?", "[ ]?"),
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_QUOTATION = compile_late(r"'[^' ][^']*'(?!\w)")


def with_apostrophe(text: str) -> str:
    """The text as it is safe to write in a CSV file. `without_apostrophe` gives it back."""
    if not _at_risk(text):
        return text
    return f"' {text}" if _QUOTATION.match(f"'{text}") else f"'{text}"


def without_apostrophe(cell: str) -> str:
    """A cell without its guard. An apostrophe that opens a quotation, as in '-ase' means enzyme, is no guard."""
    if cell.startswith("'") and not _QUOTATION.match(cell) and _at_risk(text := cell[1:].lstrip(" ")):
        return text
    return cell


def _at_risk(text: str) -> bool:
    return bool(_AT_RISK.fullmatch(text)) and not PLAIN_NUMBER.fullmatch(text)
