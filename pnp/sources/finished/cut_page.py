"""A page of a PDF, once it is known where to cut it."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from pnp.model.paper import Area
from pnp.sources.finished.page_ink import PageInk
from referee.base.prose import some_of


class CutPage(NamedTuple):
    """`filled` tells, for each cell, whether anything is in it."""

    cells: list[Area]
    filled: list[bool]

    @classmethod
    def of(cls, ink: PageInk, cells: list[Area]) -> "CutPage":
        return cls(cells, [not ink.is_empty(cell) for cell in cells])


def named_pages(pages: Iterable[int]) -> str:
    numbers = [str(page) for page in pages]
    return f"page{'s' * (len(numbers) > 1)} {some_of(numbers)}"


def page_list(pages: list[int]) -> str:
    """As --pages takes it."""
    runs = [[page for _, page in run] for _, run in groupby(enumerate(pages), key=lambda each: each[1] - each[0])]
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
