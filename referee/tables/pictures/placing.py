"""Making each picture on a sheet an ordinary cell that names it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from referee.base.picture_names import is_picture_name
from referee.tables.grid import Grid
from referee.tables.pictures.messages import unprinted_warnings
from referee.tables.pictures.objects import SheetObject, Unprinted, most_of
from referee.tables.pictures.rows import are_all_low, is_in_doubt, rows_of

ART = "art"


class _InRow(NamedTuple):
    row: int
    name: str
    found: SheetObject


def place_pictures(grid: Grid, header_row: int, uses: Sequence[str], art_only: bool = False) -> Grid:
    """The grid with its pictures as cells, and a warning for each thing on the sheet that is left out.

    `uses` tells what each header stands for: ART for pictures, any other word for another use, or "" if unknown.
    A picture stays in its column if that holds nothing else. If not, it joins the table's column of pictures, or gets a
    new one, headed "Answer picture" if it lies under "Answer". With `art_only`, the only new column is ART.
    """
    if not grid.objects:
        return grid
    pictures = [each for each in grid.objects if each.picture]
    left_out = [
        (each.unprinted, most_of(each.rows).line, each.column)
        for each in grid.objects
        if each.unprinted and not each.picture
    ]
    by_column: dict[int, list[_InRow]] = {}
    for each, row in zip(pictures, rows_of(grid, header_row, pictures), strict=True):
        if row and each.picture:
            by_column.setdefault(each.column, []).append(_InRow(row, each.picture.name, each))
            if is_in_doubt(each, row, grid, header_row):
                left_out.append((Unprinted.TWO_ROWS, row, each.column))
        if reason := each.unprinted if row else Unprinted.NO_ROW:
            left_out.append((reason, row or most_of(each.rows).line, each.column))
    _part_crowded(by_column)
    for column, found in by_column.items():
        if are_all_low(rows := {each.row for each in found}, grid, header_row):
            left_out.append((Unprinted.ALL_LOW, min(rows), column))

    cells = _PictureCells(grid, header_row, uses, art_only, by_column)
    left_out += [(Unprinted.SURPLUS, each.row, each.found.column) for each in cells.surplus]
    return grid._replace(
        rows=dict(sorted(cells.rows.items())),
        warnings=(*grid.warnings, *unprinted_warnings(grid.file, left_out)),
        objects=(),
        pasted_over=cells.pasted_over,
        pictures={each.picture.name: each.picture for each in pictures if each.picture},
    )


def _part_crowded(by_column: dict[int, list[_InRow]]) -> None:
    """Of two pictures in a cell, one that lies partly in another column of pictures fills the gap there."""
    counts = Counter((each.row, column) for column, found in by_column.items() for each in found)
    for column, found in by_column.items():
        for each in [each for each in found if counts[each.row, column] > 1]:
            gaps = (line for line in _partly_over(each) if line in by_column and not counts[each.row, line])
            if counts[each.row, column] > 1 and (gap := next(gaps, None)) is not None:
                found.remove(each)
                by_column[gap].append(each)
                counts.update({(each.row, column): -1, (each.row, gap): 1})


def _partly_over(picture: _InRow) -> list[int]:
    """The columns other than its own that hold a fair part of it."""
    return [each.line for each in picture.found.columns if each.of_object > 0.2 and each.line != picture.found.column]


class _PictureCells:
    def __init__(
        self, grid: Grid, header_row: int, uses: Sequence[str], art_only: bool, by_column: dict[int, list[_InRow]]
    ) -> None:
        self.rows = {number: list(cells) for number, cells in grid.rows.items()}
        self.surplus: list[_InRow] = []
        self.pasted_over: dict[int, int] = {}
        self._grid, self._header_row, self._art_only = grid, header_row, art_only
        self._width = max([*map(len, grid.rows.values()), *(column + 1 for column in by_column), 0])
        header = grid.rows.get(header_row, ())
        self._headers = [*header, *[""] * (self._width - len(header))]
        self._uses = [*uses, *[""] * (self._width - len(uses))]
        self._with_words = {
            index
            for number, cells in grid.rows.items()
            if number > header_row
            for index, cell in enumerate(cells)
            if cell and not is_picture_name(cell)
        }
        # The columns that stray pictures may join.
        self._targets = [index for index, use in enumerate(self._uses) if use == ART]
        for column in sorted(by_column, key=lambda at: (not self._is_for_pictures(at), -len(by_column[at]), at)):
            self._place(column, by_column[column])

    def _is_for_pictures(self, column: int) -> bool:
        is_free = not self._uses[column] and column not in self._with_words
        return self._uses[column] == ART or (is_free and bool(self._headers[column]))

    def _place(self, column: int, pictures: list[_InRow]) -> None:
        if self._is_for_pictures(column):
            self._targets += [column] * (column not in self._targets)
            over_text = [each for each in pictures if self._was_written(each.row, column)]
            self._fill(column, [each for each in pictures if not self._was_written(each.row, column)])
            if over_text and not self._art_only:
                self._fill(self._new_column(f"{self._headers[column]} 2"), over_text)
            else:
                # In a kit, the cell names the picture that this one is pasted in place of.
                for each in over_text:
                    self._put(each.row, column, "")
                self._fill(column, over_text)
        elif self._art_only:
            if ART not in self._uses:
                self._new_column(ART)
            self._fill(self._uses.index(ART), pictures)
        elif self._targets and {*self._targets} == {*self.pasted_over.values()} and self._is_worded(column):
            for each in pictures:
                self._fill(self._beside_its_row(each) or self._over(column), [each])
        elif self._targets and not self._is_a_column_of_its_own(column, pictures):
            for each in pictures:
                free = [target for target in self._targets if not self._cell(each.row, target)]
                self._fill(min(free or self._targets, key=lambda target: abs(target - column)), [each])
        elif self._is_worded(column):
            self._fill(self._over(column), pictures)
        else:
            self._targets.append(column)
            self._fill(column, pictures)

    def _is_worded(self, column: int) -> bool:
        return bool(self._headers[column]) or column in self._with_words

    def _over(self, column: int) -> int:
        if column not in self.pasted_over:
            self.pasted_over[column] = self._new_column(f"{self._headers[column]} picture".strip())
        return self.pasted_over[column]

    def _beside_its_row(self, picture: _InRow) -> int:
        """The column of the pictures over the next words, if it lies partly over those and they have none. Else 0."""
        targets = (self.pasted_over[line] for line in _partly_over(picture) if line in self.pasted_over)
        return next((target for target in targets if not self._cell(picture.row, target)), 0)

    def _is_a_column_of_its_own(self, column: int, pictures: list[_InRow]) -> bool:
        """Either they are their rows' second pictures, or each was put squarely in an empty cell under a heading."""
        seconds = sum(all(self._cell(each.row, target) for target in self._targets) for each in pictures)
        square = all(
            most_of(each.found.columns).of_object > 0.9 and not self._was_written(each.row, column) for each in pictures
        )
        return seconds > max(1, len(pictures) / 2) or (square and bool(self._uses[column]))

    def _new_column(self, header: str) -> int:
        self._width += 1
        self._uses.append(ART)
        self._targets.append(self._width - 1)
        if self._header_row in self._grid.rows:
            self._put(self._header_row, self._width - 1, header)
        return self._width - 1

    def _fill(self, column: int, pictures: list[_InRow]) -> None:
        # A cell's own picture comes first, and then the one that lies on top.
        for each in reversed(sorted(pictures, key=lambda each: each.found.in_cell)):  # noqa: C413 (ties must turn round too)
            if self._cell(each.row, column) in ("", each.name):
                self._put(each.row, column, each.name)
            else:
                self.surplus.append(each)

    def _was_written(self, row: int, column: int) -> bool:
        return any(self._grid.rows.get(row, ())[column : column + 1])

    def _cell(self, row: int, column: int) -> str:
        return "".join(self.rows.get(row, ())[column : column + 1])

    def _put(self, row: int, column: int, text: str) -> None:
        cells = self.rows.setdefault(row, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
