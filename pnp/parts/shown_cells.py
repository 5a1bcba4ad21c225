"""A cell that a workbook formats, as a template sees it."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

from referee.tables.workbooks.emphasis import markup, runs_of, without_emphasis


class ShownCell(str):
    """Written out, it is as the workbook shows it. Compared, looked up or taken as a number, it is its plain text.

    So making a row bold changes how it prints, but not what a template decides from it.
    """

    _plain: str

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True or self._plain == plain_of(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: str) -> bool:
        return bool(self._plain < plain_of(other))

    def __gt__(self, other: str) -> bool:
        return bool(self._plain > plain_of(other))

    def __hash__(self) -> int:
        return hash(self._plain)

    def __len__(self) -> int:
        return len(without_emphasis(str(self)))

    def __float__(self) -> float:
        return float(self._plain)

    def startswith(self, *arguments: Any) -> bool:
        return without_emphasis(str(self)).startswith(*arguments)

    def endswith(self, *arguments: Any) -> bool:
        return without_emphasis(str(self)).endswith(*arguments)

    def lower(self) -> str:
        return _shown_cell(super().lower(), self._plain.lower())

    def strip(self, chars: str | None = None) -> str:
        return _shown_cell(super().strip(chars), self._plain.strip(chars))

    def split(self, sep: str | None = None, maxsplit: SupportsIndex = -1) -> list[str]:
        """Each piece has its own tags."""
        runs, whole = runs_of(str(self)), without_emphasis(str(self))
        emphases = [emphasis for text, emphasis in runs for _ in text]
        pieces, end = [], 0
        for piece in whole.split(sep, maxsplit):
            start = whole.index(piece, end)
            end = start + len(piece) + len(sep or "")
            letters = list(zip(piece, emphases[start:end], strict=False))
            pieces.append(_shown_cell(markup(letters), piece) if any(tags for _, tags in letters) else piece)
        return pieces


def shown_cells(cells: Mapping[str, str], unformatted: Mapping[str, str]) -> dict[str, str]:
    """Those of the cells that differ from their plain text."""
    return {key: _shown_cell(cells[key], plain) for key, plain in unformatted.items() if cells.get(key, plain) != plain}


def _shown_cell(shown: str, plain: str) -> str:
    cell = ShownCell(shown)
    cell._plain = plain
    return cell


def plain_of(value: Any) -> Any:
    return value._plain if isinstance(value, ShownCell) else value
