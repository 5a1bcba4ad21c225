"""What this computer offers: the user's own folders, and its cores."""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path, user_config_path


def settings_folder() -> Path:
    return _folder(os.environ.get("PNP_SETTINGS"), user_config_path)


def cache_folder() -> Path:
    return _folder(os.environ.get("PNP_SETTINGS"), user_cache_path)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _folder(chosen: str | None, usual: Callable[..., Path]) -> Path:
    return Path(chosen or usual("pnp-toolkit", appauthor=False))
