"""Remembering the SVG files that ran out of time, so that the editor does not wait for one on every page."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pnp.model.shapes import digest

# A busy computer may have been to blame, so it is tried again later.
_REMEMBERED_SECONDS = 300


class _Failure(NamedTuple):
    columns: int
    reason: str
    when: float


_failures: dict[str, _Failure] = {}


@contextmanager
def given_up_once(source: str, columns: int) -> Iterator[None]:
    """Raises the earlier ValueError at once, if this file lately ran out of time at this width or less."""
    key, started = digest(source.encode()), time.monotonic()
    if (failed := _failures.get(key)) and columns >= failed.columns and started < failed.when + _REMEMBERED_SECONDS:
        raise ValueError(failed.reason)
    try:
        yield
    except ValueError as error:
        if str(error).startswith("it takes more than"):
            _failures[key] = _Failure(columns, str(error), time.monotonic())
        raise
