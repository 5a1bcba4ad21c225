"""Stand-ins for what Pyodide lacks."""

import sys
import threading
import time
from importlib.util import find_spec, module_from_spec


def fill_gaps() -> None:
    time.thread_time = time.monotonic
    threading.get_native_id = lambda: 1
    # Its __init__ imports a compiled part. The pure `bidi.algorithm`, which is all that we use, needs neither.
    if bidi := find_spec("bidi"):
        sys.modules["bidi"] = module_from_spec(bidi)
    if not find_spec("PIL"):  # Until pnp.portable.pictures supplies it.
        for name in ("PIL", "PIL.Image", "PIL.ImageChops", "PIL.ImageDraw"):
            sys.modules[name] = _Absent(name)


class _Absent(type(sys)):  # type: ignore[misc]
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Absent(name) if name not in ("Image", "UnidentifiedImageError") or self.__name__ == "PIL" else Exception

    def __call__(self, *given: object, **named: object) -> None:
        pass
