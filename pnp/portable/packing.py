"""The form of a bundle, which static/bundles.js unpacks."""

import gzip
import json
import lzma
import pickle
from base64 import b85encode

from pnp.portable.packages import Files

_PYTHONS_DIGITS = bytes(b85encode(digit.to_bytes(4))[-1] for digit in range(85))
# In order, for a quick reader, and without "<", which could end the element that holds them.
_DIGITS = bytes(range(35, 120)).replace(b"<", b"x")


def packed(files: Files) -> bytes:
    """In base 85, which makes the file 2 MB smaller than base 64 would."""
    return b85encode(gzip.compress(joined(files), 9, mtime=0)).translate(bytes.maketrans(_PYTHONS_DIGITS, _DIGITS))


def packed_tightly(files: Files) -> bytes:
    """For inside/late_packages.py. A browser cannot read xz, but Python can."""
    return lzma.compress(pickle.dumps(files, 4))


def joined(files: Files) -> bytes:
    """A line of JSON with each path and size, and then the files."""
    paths = sorted(files)
    sizes = json.dumps([(path, len(files[path])) for path in paths])
    return b"".join([sizes.encode(), b"\n", *(files[path] for path in paths)])
