"""Finding a game's pictures and icons, and reading each once."""

import math
import posixpath
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from hashlib import blake2b

from pnp.faces.budget import Budget
from pnp.faces.low_ink import SMALL_PICTURE, paled
from pnp.faces.svg_file import SvgFile
from pnp.faces.values import DrawingError
from pnp.model.shapes import Bitmap, Face, Group
from referee.base import limits
from referee.base.faults import FaultError, did_you_mean
from referee.kit import Kit

_ENDINGS = (".svg", ".png", ".jpg", ".jpeg")
_PRINT_DPI = 300
_WIDEST = 5000


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def is_svg(data: bytes) -> bool:
    return data[:2000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


class Picture:
    """A picture file, whatever its name says that it is. Raises DrawingError.

    Given `reread`, it does not keep the file: a few hundred photographs would fill the memory.
    """

    def __init__(
        self,
        data: bytes,
        svg: SvgFile | None,
        ink: str,
        budget: Budget | None = None,
        reread: Callable[[], bytes] | None = None,
    ) -> None:
        self._ink, self._budget = ink, budget or Budget()
        self._read = reread or partial(bytes, data)
        self._svg: SvgFile | None = None
        self._bitmap: Bitmap | None = None
        self._failure: tuple[str, str] | None = None
        self._asked = 0
        self._paled: dict[bool, Face] = {}
        self.pixels = math.inf
        if svg and (face := svg.vectors()):
            self.face = face
        else:
            from pnp.faces.bitmaps import pixel_size

            width, height = (svg.width, svg.height) if svg else pixel_size(data)
            self.pixels = math.inf if svg else width
            self._svg, self._bitmap = svg, Bitmap()
            self.face = Face(width, height, [Group([self._bitmap], (width, 0, 0, height, 0, 0))])

    def prepare(self, width: float) -> float:
        """Make it ready to print this many millimetres wide, and tell the dots per inch that it will have."""
        widest = _WIDEST * min(1, self.face.width / self.face.height)
        columns = math.ceil(min(width / 25.4 * _PRINT_DPI, widest, self.pixels)) or 1
        if self._bitmap and columns > self._asked and not self._failure:
            try:
                self._fill(self._bitmap, columns)
            except DrawingError as error:
                self._failure = error.problem, error.remedy
        if self._failure:
            raise DrawingError(*self._failure)
        return self.pixels / width * 25.4 if width else math.inf

    def shown(self, width: float) -> Face:
        """The face to print this many millimetres wide."""
        if self._ink != "low" or self._bitmap:
            return self.face
        small = width < SMALL_PICTURE
        return self._paled.get(small) or self._paled.setdefault(small, paled(self.face, small))

    def _fill(self, bitmap: Bitmap, columns: int) -> None:
        from pnp.faces.bitmaps import fill_bitmap

        self._budget.check()
        started = time.monotonic()
        try:
            data = self._svg.png(columns) if self._svg else self._read()
        finally:
            if self._svg:
                # The budget does not see another process's time. Part of it may have been spent waiting.
                self._budget.allow((started - time.monotonic()) / 2)
        fill_bitmap(bitmap, data, columns, self._ink)
        self._asked = columns
        # It is held here, in the PDF that is being written, and in the finished one.
        self._budget.check(3 * (len(bitmap.data) + len(bitmap.alpha)))


class Pictures:
    """Pictures and icons are looked up in the same folders, the first folder first."""

    def __init__(self, kit: Kit, folders: Sequence[str], ink: str, budget: Budget) -> None:
        self._kit, self._ink, self.budget = kit, ink, budget
        self._folders = [posixpath.join(folder, inner) for folder in folders for inner in ("art", "icons", "")]
        # A picture that cannot be used is remembered too, as its problem and remedy.
        self._by_name: dict[str, Picture | tuple[str, str]] = {}
        self._by_content: dict[tuple[str, str], Picture] = {}

    @cached_property
    def icons(self) -> dict[str, str]:
        """The file of each icon, by the name that a cell calls it."""
        return {
            posixpath.splitext(name)[0].lower(): f"{folder}/{name}"
            for folder in reversed(self._folders)
            if folder.endswith("icons")
            for name in self._kit.names_in(folder)
            if name.lower().endswith(_ENDINGS)
        }

    def get(self, name: str) -> Picture:
        if name not in self._by_name:
            try:
                self._by_name[name] = self._read(self._locate(name))
            except DrawingError as error:
                self._by_name[name] = error.problem, error.remedy
            except FaultError as error:
                if self.budget.fault:
                    raise
                self._by_name[name] = f'The picture "{name}": {error.faults[0].problem}', error.faults[0].remedy
        if isinstance(found := self._by_name[name], tuple):
            raise DrawingError(*found)
        return found

    def _locate(self, name: str) -> str:
        if name.startswith(":") and name.strip(":").lower() in self.icons:
            return self.icons[name.strip(":").lower()]
        if "://" in name:
            raise DrawingError(
                f'The picture "{name}" is a web address.', "Save it in the art folder, and name that file."
            )
        paths = [posixpath.join(folder, name.replace("\\", "/")) for folder in self._folders]
        self._kit.find(name.replace("\\", "/"))  # Refuses a name that leaves the kit, before a folder can hide that.
        for path in (path + ending for ending in ("", *_ENDINGS) for path in paths):
            if self._kit.find(path):
                return path
        # Windows and macOS ignore capitals in file names, so a kit made there must work here too.
        beside = {
            file.lower(): posixpath.join(posixpath.dirname(path), file)
            for path in reversed(paths)
            for file in self._kit.names_in(posixpath.dirname(path))
            if file.lower().endswith(_ENDINGS)
        }
        wanted = posixpath.basename(paths[0]).lower()
        if found := next((beside[wanted + ending] for ending in ("", *_ENDINGS) if wanted + ending in beside), None):
            return found
        remedy = (
            f"{did_you_mean(wanted, beside)}Correct the name, or put the file in a folder named art beside the table."
        )
        raise DrawingError(f'The picture "{name}" is missing.', remedy)

    def _read(self, path: str) -> Picture:
        data = self._kit.read_bytes(path)
        # Icons are small and carry meaning, so they keep their colours when ink is low.
        ink = "colour" if self._ink == "low" and "icons" in path.split("/") else self._ink
        contents = [digest(data)]

        def embed(link: str) -> str:
            address = self._embedded(path, link)
            contents.append(digest(address.encode()))
            self.budget.check(len(address))
            return address

        try:
            svg = SvgFile(data, embed) if is_svg(data) else None
            key = ("".join(contents), ink)
            if key not in self._by_content:
                picture = Picture(data, svg, ink, self.budget, partial(self._kit.read_bytes, path))
                picture.face.digest = key[0]
                self._by_content[key] = picture
                self.budget.allow(limits.PICTURE_SECONDS)
                self.budget.check(len(data) if svg else 0)
        except DrawingError as error:
            raise DrawingError(f'The picture "{path}" cannot be used. {error.problem}', error.remedy) from None
        return self._by_content[key]

    def _embedded(self, path: str, link: str) -> str:
        """Only plain pixels within the limit are passed on: a picture inside a picture could link further."""
        from base64 import b64decode, b64encode
        from urllib.parse import unquote

        data = b""
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link)))
        if link.startswith("data:"):
            with suppress(ValueError):
                data = b64decode(unquote(link.partition(";base64,")[2]))
        elif ":" not in link and not target.startswith(("..", "/")) and self._kit.find(target):
            data = self._kit.read_bytes(target)
        if not data.startswith((b"\x89PNG", b"\xff\xd8")):
            problem = f'It links to "{link[:80]}", which is no PNG or JPEG picture inside the kit.'
            raise DrawingError(problem, "Embed the linked picture in it as PNG or JPEG, or copy it beside it.")
        from pnp.faces.bitmaps import pixel_size

        pixel_size(data)
        return f"data:image/{'png' if data[1:2] == b'P' else 'jpeg'};base64,{b64encode(data).decode()}"
