"""Which texts are likely to follow a card's text in the same box."""

from collections.abc import Mapping, Sequence

_ROWS = 100


class TextsAhead:
    """New words are shaped twice as fast in one go as a few at a time, between a card's other work."""

    def __init__(self) -> None:
        self._after: dict[str, list[str]] = {}

    def expect(self, rows: Sequence[Mapping[str, str]]) -> None:
        """The cells of the rows that are about to be drawn, in order."""
        self._after = {
            cell: [row.get(column, "") for row in rows[start + 1 : start + _ROWS]]
            for start in range(0, len(rows), _ROWS)
            for column, cell in rows[start].items()
        }

    def after(self, text: str) -> list[str] | None:
        """For one cell in every so many rows, and only once: the cells below it."""
        return self._after.pop(text, None)
