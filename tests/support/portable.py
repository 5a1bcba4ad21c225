"""What the tests of the portable file, and its benchmark, share."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest
from platformdirs import user_cache_path


def keep_downloads():
    """Between runs too, though the tests' other caches are not: they are 50 MB, and checked on every use."""
    os.environ.setdefault("PNP_PORTABLE_CACHE", str(user_cache_path("pnp-toolkit", appauthor=False) / "portable"))


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@contextmanager
def alone(path):
    """A lock between processes, on any system."""
    with closing(sqlite3.connect(path, timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
