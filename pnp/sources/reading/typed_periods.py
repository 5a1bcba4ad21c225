"""A timeline's periods, whose own dash is not the one that divides a line: "1939 - 1945 - Second World War"."""

import re
from collections.abc import Sequence

from referee.base.patterns import compile_late

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_DAY = rf"(?:\d\d?(?:st|nd|rd|th)? )?{_MONTH}"
_DATE = rf"(?:c\. ?)?(?:{_DAY} )?(?:AD ?)?\d{{1,4}}(?: ?(?:BCE?|AD|CE))?"
_PERIOD = compile_late(rf"({_DATE}|{_DAY}) ([-–—]) ({_DATE}|[Pp]resent)(?= \2 .*[^\W\d]{{3}})")
# Not "100 - 45 - fifty-five", nor "2000 - 1500 - five hundred".
_YEARS = compile_late(r"(\d{3,4}) . (\d{4})")


def with_periods_closed_up(lines: Sequence[str]) -> list[str]:
    """Unless the first line heads a column for each end."""
    first = next((line for line in lines if re.search(" [-–—] ", line)), "")
    if len(re.split(" [-–—] ", first)) > 2 and not any(map(str.isdecimal, first)):
        return list(lines)
    return [_closed_up(line) for line in lines]


def _closed_up(line: str) -> str:
    if not (found := _PERIOD.match(line.replace("\xa0", " "))):
        return line
    years = _YEARS.fullmatch(found[0])
    is_dated = int(years[1]) < int(years[2]) if years else any(map(str.isalpha, found[0]))
    return f"{found[1]}–{found[3]}{line[found.end() :]}" if is_dated else line
