"""Stand-ins for what Pyodide lacks."""

import sys
import threading
import time
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from typing import Any

from pnp.faces.budget import BYTES_A_BLOCK
from pnp.portable.pictures.stand_ins import stand_in

# The budgets of time are for Python outside a browser, which is up to this many times as quick.
_SLOWER = 3
# Pyodide ends a shorter sleep with a message, and Chromium takes 200 of those in a row before it does anything else.
_SHORTEST_SLEEP = 0.003


def fill_gaps() -> None:
    _count_time_awake()
    # Python counts no blocks here. The budget of memory goes by how far the heap has grown.
    runtime = import_module("pyodide_js")._module
    sys.getallocatedblocks = lambda: int(runtime.HEAPU8.length) // BYTES_A_BLOCK
    threading.get_native_id = lambda: 1
    # Its __init__ imports a compiled part. The pure `bidi.algorithm`, which is all that we use, needs neither.
    if bidi := find_spec("bidi"):
        sys.modules["bidi"] = module_from_spec(bidi)
    stand_in()


def _count_time_awake() -> None:
    """While one request sleeps others are answered, and their time is no part of its budget."""
    sleep, asleep = time.sleep, 0.0
    lets_others_in = import_module("pyodide.ffi").can_run_sync

    def counted_sleep(seconds: Any) -> None:
        nonlocal asleep
        began = time.monotonic()
        sleep(max(seconds, _SHORTEST_SLEEP) if lets_others_in() else seconds)
        asleep += time.monotonic() - began

    time.sleep = counted_sleep
    time.thread_time = lambda: (time.monotonic() - asleep) / _SLOWER
