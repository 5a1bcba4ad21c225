"""Where a sheet's rows or columns lie."""

from bisect import bisect_right
from math import inf

from referee.tables.pictures.objects import Overlap

_MOST_OVERLAPS = 200


class Axis:
    """Lines count from `first`. Their sizes are given in order, and one that is not given has the usual size."""

    def __init__(self, first: int, usual: float) -> None:
        self.usual = usual
        # Each run of equal lines: its first line, where that starts, and their size. The last run has no end.
        self._lines, self._starts, self._sizes = [first], [0.0], [usual]

    def set_usual(self, size: float) -> None:
        if size > 0:
            self.usual = self._sizes[-1] = size

    def set_size(self, line: int, count: int, size: float) -> None:
        if line >= self._lines[-1] and count > 0 and size >= 0:
            start = self.position(line)
            self._lines += [line, line + count]
            self._starts += [start, start + count * size]
            self._sizes += [size, self.usual]

    def size(self, line: int) -> float:
        return self._sizes[self._run(line)]

    def first_hidden(self) -> float:
        """The first line that has no size; infinity if all have one."""
        return next((line for line, size in zip(self._lines, self._sizes, strict=True) if not size), inf)

    def position(self, line: int) -> float:
        run = self._run(line)
        return self._starts[run] + (line - self._lines[run]) * self._sizes[run]

    def overlaps(self, start: float, end: float) -> tuple[Overlap, ...]:
        """Never empty. Hidden lines, which have no size, hold nothing."""
        start = max(start, 0)
        end = max(end, start + self.usual / 100)
        found: list[Overlap] = []
        line = self._line_at(start)
        for _ in range(_MOST_OVERLAPS):
            top, size = self.position(line), self.size(line)
            if (shared := min(end, top + size) - max(start, top)) > 0:
                found.append(Overlap(line, shared / (end - start), shared / size))
            if top + size >= end:
                break
            line = max(line + 1, self._line_at(top + size))
        return tuple(found) or (Overlap(line),)

    def _run(self, line: int) -> int:
        return max(bisect_right(self._lines, line) - 1, 0)

    def _line_at(self, position: float) -> int:
        run = bisect_right(self._starts, position) - 1
        return self._lines[run] + int((position - self._starts[run]) // (self._sizes[run] or 1))
