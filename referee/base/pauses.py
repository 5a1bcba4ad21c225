"""Letting other requests in during long work. A browser has no threads, and there only a sleep does that."""

import time

_SECONDS_BETWEEN = 0.04

_paused_at = 0.0


def pause_now_and_then() -> None:
    """Call it holding no lock that a short request needs."""
    global _paused_at
    if time.monotonic() - _paused_at > _SECONDS_BETWEEN:
        time.sleep(0)
        _paused_at = time.monotonic()
