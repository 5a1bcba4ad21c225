"""Lists of pages as people type them: 1,3,5-9 or 5- or odd or even."""

import re

from referee.base.patterns import compile_late

_ITEM = compile_late(r"(\d{1,6})(?:(-)(\d{1,6})?)?")
_STEPS = {"odd": (1, 2), "even": (2, 2), "all": (1, 1)}
_MOST = 20_000


def page_numbers(text: str, last: int) -> list[int]:
    """In the order given, and perhaps past the last page. Raises ValueError."""
    pages: list[int] = []
    for item in re.split(r"[,;\s]+", re.sub(r"\s*[-–—]\s*", "-", text.lower()).strip(",; ")):
        if item in _STEPS:
            pages += range(_STEPS[item][0], last + 1, _STEPS[item][1])
        elif match := _ITEM.fullmatch(item):
            first = int(match[1])
            end = int(match[3] or (max(first, last) if match[2] else first))
            # One page past the last is enough to tell of.
            first, end = (number if number <= last or first == end else last + 1 for number in (first, end))
            pages += range(first, end + 1) if first <= end else range(first, end - 1, -1)
        if not (item in _STEPS or match) or 0 in pages or len(pages) > _MOST:
            raise ValueError("Pages count from 1, and are written like 2-9, or 1,3,5-, or odd, or even.")
    return pages
