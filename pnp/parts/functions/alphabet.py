"""Putting rows in the order in which a person looks for them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from pnp.text.markup import plain

Row = TypeVar("Row", bound=Mapping[str, Any])

_NUMBER = re.compile(r"((?:^-)?[0-9]+(?:\.[0-9]+)?)")


def alphabetical(seed: int, rows: Iterable[Row], column: str) -> tuple[Row, ...]:
    """By the alphabet, with case, accents and markup aside, and numbers by their size."""
    return tuple(sorted(rows, key=lambda row: _key(str(row.get(column, "")))))


def _key(cell: str) -> list[str | float]:
    letters = unicodedata.normalize("NFKD", plain(cell).casefold().replace("−", "-"))
    parts = _NUMBER.split("".join(letter for letter in letters if not unicodedata.combining(letter)))
    return [float(part) if at % 2 else part for at, part in enumerate(parts)]
