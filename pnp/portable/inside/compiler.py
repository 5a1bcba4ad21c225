"""A script that turns the sources in given.zip into the bytecode in made.zip: see ../bytecode.py."""

import marshal
import pickle
import re
import sys
import warnings
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from types import CodeType

# `pnp.faces` makes keys for its caches from these sources, and python-bidi's licence asks for its source.
_WITH_SOURCE = re.compile(r"/site-packages/(pnp/faces/|pnp/model/shapes|referee/base/limits|bidi/)")
_LOCALE = re.compile(r"/babel/locale-data/.*\.dat$")
# Of all that Babel knows of a language, the toolkit asks only how it writes dates.
_FOR_DATES = ("locale_id", "months", "days", "eras", "date_formats", "week_data")
# By this mark Python uses the bytecode without looking at the source's date.
_UNCHECKED = (1).to_bytes(4, "little")
_HAS_DOCSTRING = 0x4000000


def _made_from(path: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    if _LOCALE.search(path):
        yield path, pickle.dumps({key: value for key, value in pickle.loads(data).items() if key in _FOR_DATES})
    elif path.endswith(".dist-info/METADATA"):
        yield path, data.partition(b"\n\n")[0]  # without the description
    elif not path.endswith(".py"):
        yield path, data
    elif _WITH_SOURCE.search(path):
        yield path, data
        yield cache_from_source(path), _bytecode(path, data)
    else:
        yield f"{path}c", _bytecode(path, data)


def _bytecode(path: str, source: bytes) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(_without_prose(code))


def _without_prose(code: CodeType) -> CodeType:
    """Functions lose their docstrings. Python's own way to do that would drop each `assert` too."""
    constants = [_without_prose(each) if isinstance(each, CodeType) else each for each in code.co_consts]
    if code.co_flags & _HAS_DOCSTRING:
        constants[0] = ""
    return code.replace(co_consts=tuple(constants))


def main() -> None:
    warnings.simplefilter("ignore")
    with zipfile.ZipFile("given.zip") as given, zipfile.ZipFile("made.zip", "w") as made:
        # Babel's data is made of its own classes.
        sys.path.append(f"given.zip/lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages")
        for name in given.namelist():
            for path, data in _made_from(f"/{name}", given.read(name)):
                made.writestr(path[1:], data)


if __name__ == "__main__":
    main()
