"""Picking rows by which of their cells are filled. A column that the table lacks counts as empty."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

Row = TypeVar("Row", bound=Mapping[str, Any])


def having(seed: int, rows: Iterable[Row], *columns: str) -> tuple[Row, ...]:
    return tuple(row for row in rows if any(map(row.get, columns)))


def lacking(seed: int, rows: Iterable[Row], *columns: str) -> tuple[Row, ...]:
    return tuple(row for row in rows if not any(map(row.get, columns)))
