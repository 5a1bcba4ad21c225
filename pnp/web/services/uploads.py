"""Taking a picture into the kit."""

import os
import re
from itertools import count
from pathlib import PureWindowsPath
from typing import NamedTuple

from pnp.faces.pictures.bitmaps import examined, plain_file
from pnp.faces.pictures.picture import Picture
from pnp.faces.pictures.raster import raster_of
from pnp.faces.svg.file import Embedded, SvgFile
from pnp.faces.svg.kept_vectors import is_svg
from pnp.faces.svg.links import embedded
from pnp.faces.values import DrawingError
from pnp.web.services.choices import picture_names
from pnp.web.services.kit_store import KitStore
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.kit.card import id_from

_KEPT = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg"}
_ENDINGS = {**_KEPT, "GIF": ".gif", "WEBP": ".webp", "BMP": ".bmp", "TIFF": ".tiff", "AVIF": ".avif", "HEIF": ".heic"}
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
# They follow an emoji, and cannot be seen or typed.
_SELECTORS = re.compile("[\ufe00-\ufe0f]")
_LONGEST_STEM = 40
_TRIAL_WIDTH = 10


class Upload(NamedTuple):
    """`name` is whatever the browser said, and is never used as a path."""

    name: str
    data: bytes

    @property
    def file(self) -> PureWindowsPath:
        """A Windows path parts at either kind of slash."""
        return PureWindowsPath(PureWindowsPath(self.name).name)

    def stem(self, otherwise: str) -> str:
        return safe_stem(self.file.stem, otherwise)


def safe_stem(name: str, otherwise: str) -> str:
    """A name as a word that every system takes. A long one ends after a whole word."""
    stem = id_from(_SELECTORS.sub("", name))
    if len(stem) > _LONGEST_STEM:
        stem = stem[: _LONGEST_STEM + 1].rpartition("-")[0] or stem[:_LONGEST_STEM]
    return f"{stem}-{otherwise}" if _DEVICES.fullmatch(stem) else stem or otherwise


def checked_picture(upload: Upload) -> Upload:
    """The picture under a safe name, with the ending of what it really is. Raises FaultError."""
    data = upload.data
    try:
        Picture(SvgFile(data, _embed) if is_svg(data) else raster_of(data), "colour").prepare(_TRIAL_WIDTH)
        data, ending = (data, ".svg") if is_svg(data) else _as_stored(data)
    except DrawingError as error:
        problem = f"This picture cannot be used. {error.problem}"
        raise FaultError(Fault(Place(upload.file.name), problem, error.remedy)) from None
    return Upload(upload.stem("picture") + ending, data)


def store_picture(store: KitStore, picture: Upload) -> str:
    """Write a checked picture into art/, and tell its name there. It neither replaces nor hides another."""
    with store.writing:
        taken = {name.lower() for game in store.kit.games() for name in picture_names(store.kit, game)}
        for number in count(1):
            name = f"{picture.file.stem}{f'-{number}' * (number > 1)}{picture.file.suffix}"
            if store.kit.find(f"art/{name}") and store.kit.read_bytes(f"art/{name}") == picture.data:
                return name
            if name not in taken and not os.path.lexists(store.folder / "art" / name):
                break
        write_files({store.folder / "art" / name: picture.data})
        return name


def _as_stored(data: bytes) -> tuple[bytes, str]:
    """PNG or JPEG, which every program opens. A file with a caveat stays as it is, so that its warning is given."""
    file = examined(data)
    if file.format not in _KEPT and not file.caveats:
        converted, format = plain_file(data)
        if len(converted) <= limits.FILE_BYTES:
            return converted, _ENDINGS[format]
    return data, _ENDINGS[file.format]


def _embed(link: str) -> Embedded:
    return embedded(link, _refuse_link)


def _refuse_link(link: str) -> bytes:
    raise DrawingError(f'It links to "{link[:80]}".', "Embed the linked picture in it, or save it as PNG.")
