"""A cell that a workbook formats, as a template sees it."""

from collections.abc import Mapping

from referee.tables.emphasis import without_emphasis


class ShownCell(str):
    """Written out, it is as the workbook shows it. Compared, looked up or taken as a number, it is its plain text."""

    _plain: str

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True or self._plain == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._plain)

    def __len__(self) -> int:
        return len(without_emphasis(str(self)))

    def __float__(self) -> float:
        return float(self._plain)


def shown_cells(cells: Mapping[str, str], unformatted: Mapping[str, str]) -> dict[str, str]:
    """Those of the cells that differ from their plain text."""
    shown: dict[str, str] = {}
    for column, plain in unformatted.items():
        if cells.get(column, plain) != plain:
            shown[column] = cell = ShownCell(cells[column])
            cell._plain = plain
    return shown
