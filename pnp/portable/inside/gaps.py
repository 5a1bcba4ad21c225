"""Stand-ins for what Pyodide lacks."""

import sys
import threading
import time
from importlib.util import find_spec, module_from_spec

from pnp.portable.pictures.stand_ins import stand_in


def fill_gaps() -> None:
    time.thread_time = time.monotonic
    threading.get_native_id = lambda: 1
    # Its __init__ imports a compiled part. The pure `bidi.algorithm`, which is all that we use, needs neither.
    if bidi := find_spec("bidi"):
        sys.modules["bidi"] = module_from_spec(bidi)
    stand_in()
