"""What selectattr and its like give: Jinja's own can be gone through only once, and is true even if it is empty."""

import functools
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

SELECTING = ("select", "reject", "selectattr", "rejectattr", "map", "unique")


class Selection:
    """A list that is worked out only as far as it is read."""

    __slots__ = ("_items", "_rest")

    def __init__(self, rest: Iterator[Any]) -> None:
        self._items: list[Any] = []
        self._rest = rest

    def __iter__(self) -> Iterator[Any]:
        for index in count():
            if index == len(self._items):
                try:
                    self._items.append(next(self._rest))
                except StopIteration:
                    return
            yield self._items[index]

    def __bool__(self) -> bool:
        return any(True for _ in self)

    def __len__(self) -> int:
        self._items += self._rest
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        len(self)
        return self._items[index]

    def __repr__(self) -> str:
        return "a list"


def length_read(selection: Selection) -> int:
    return len(selection._items)


def selecting(function: Callable[..., Iterator[Any]]) -> Callable[..., Selection]:
    @functools.wraps(function)
    def selected(*arguments: Any, **named: Any) -> Selection:
        return Selection(function(*arguments, **named))

    return selected
