"""Reading each of a game's pictures and icons once."""

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

from pnp.faces.budget import Budget
from pnp.faces.pictures.files import Location, PictureFiles
from pnp.faces.pictures.pdf_picture import PdfPicture, PdfPictures
from pnp.faces.pictures.picture import Picture
from pnp.faces.pictures.picture_file import FileContent, PictureFile, file_in
from pnp.faces.svg.kept_vectors import Vectors, is_svg, read_svg
from pnp.faces.values import DrawingError
from pnp.model.shapes import digest
from pnp.text.markup import ICON
from referee.base import limits
from referee.base.faults import FaultError
from referee.base.picture_names import is_pdf_name, split_framing, split_pages
from referee.kit import Kit

if TYPE_CHECKING:
    from pnp.faces.pictures.decoding import DecodedPicture
    from pnp.faces.pictures.raster import Raster
    from pnp.faces.pictures.read_ahead import ReadAhead
    from pnp.faces.svg.file import Embedded, SvgFile


class Pictures:
    def __init__(self, files: PictureFiles, ink: str, budget: Budget) -> None:
        self.files, self._ink, self.budget = files, ink, budget
        self.icons = files.icons
        # A picture that cannot be used is remembered too, as its problem and remedy.
        self._by_name: dict[str, Picture | PdfPicture | tuple[str, str]] = {}
        self._by_content: dict[tuple[str, str], Picture] = {}
        self.pdfs = PdfPictures(ink, budget)
        # What was done to pictures that the user should know of, and the names of those that it was done to.
        self.remarks: dict[str, dict[str, None]] = {}
        self._expected: Iterable[str] | None = None
        self._ahead: ReadAhead | None = None
        self._located: dict[str, Location] = {}

    @contextmanager
    def expecting(self, names: Iterable[str]) -> Iterator[None]:
        """Meanwhile these are likely to be asked for, in this order, so other cores may start on them."""
        outer = self._expected, self._ahead
        self._expected, self._ahead = (split_framing(name)[0] for name in names), None
        try:
            yield
        finally:
            if self._ahead:
                self._ahead.close()
            self._expected, self._ahead = outer

    def get(self, name: str) -> Picture | PdfPicture:
        name = split_framing(name)[0]
        if name not in self._by_name:
            try:
                file, page = split_pages(name)
                kit, path = self._locate(file)
                is_pdf = is_pdf_name(path)
                self._by_name[name] = self.pdfs.picture(kit, path, page) if is_pdf else self._read(name, kit, path)
            except DrawingError as error:
                self._by_name[name] = error.problem, error.remedy
            except FaultError as error:
                if self.budget.fault:
                    raise
                self._by_name[name] = f'The picture "{name}": {error.faults[0].problem}', error.faults[0].remedy
        if isinstance(found := self._by_name[name], tuple):
            raise DrawingError(*found)
        return found

    @property
    def any_read(self) -> bool:
        return bool(self._by_content)

    def warnings(self, name: str) -> list[DrawingError]:
        """How the picture prints otherwise than its maker meant. Raises DrawingError."""
        caveats = dict.fromkeys(self.get(name).caveats)
        file = self.files.locate(name)[1] if caveats and name.startswith(":") else split_framing(name)[0]
        return [DrawingError(f'The picture "{file}" {problem}', remedy) for problem, remedy in caveats]

    def icon_warnings(self, text: str) -> list[DrawingError]:
        """Those of each icon in a text. One that cannot be used at all is told when the text is set."""
        found = []
        for name in ICON.findall(text):
            with suppress(DrawingError):
                found += self.warnings(f":{name}:") if name.lower() in self.icons else []
        return found

    def from_png(self, data: bytes) -> Picture:
        """A picture that is no file, such as an emoji."""
        from pnp.faces.pictures.raster import raster_of

        if (key := (digest(data), self._ink)) not in self._by_content:
            self._by_content[key] = Picture(raster_of(data), self._ink, self.budget)
            self.budget.allow(limits.PICTURE_SECONDS / 2)
        return self._by_content[key]

    def page_count(self, name: str) -> int:
        """Of a PDF. Raises DrawingError or FaultError."""
        return len(self.pdfs.pages(*self.files.locate(name)))

    def _locate(self, name: str) -> Location:
        if name not in self._located:
            self._located[name] = self.files.locate(name)
        return self._located[name]

    def _file_of_pixels(self, name: str) -> PictureFile | None:
        with suppress(DrawingError, FaultError):
            kit, path = self._locate(name)
            return None if is_pdf_name(path) or path.lower().endswith(".svg") else file_in(kit, path)
        return None

    def _read(self, name: str, kit: Kit, path: str) -> Picture:
        # Icons are small and carry meaning, so they keep their colours when ink is low.
        ink = "colour" if self._ink == "low" and "icons" in path.split("/") else self._ink
        raster = self._ahead and self._ahead.examined(name)
        try:
            if not raster:
                content = (file := file_in(kit, path)).content()
                if is_svg(content.stored):
                    return self._read_svg(content.stored, kit, path, ink)
                raster = self._examined(file, content)
            raster.decode = partial(self._decoded, name, raster.file)
            if self._ahead:
                self._ahead.examine_after(name, raster, self._by_name)
            return self._once(raster, raster.digest, ink)
        except DrawingError as error:
            raise DrawingError(f'The picture "{path}" cannot be used. {error.problem}', error.remedy) from None

    def _examined(self, file: PictureFile, content: FileContent) -> "Raster":
        """Most decks have no picture of pixels, so what those need is started by the first."""
        from pnp.faces.pictures.raster import Raster
        from pnp.faces.pictures.read_ahead import ReadAhead

        if self._expected is not None and not self._ahead:
            self._ahead = ReadAhead(self._expected, self._file_of_pixels, self.budget)
        return Raster(file, content)

    def _decoded(self, name: str, file: PictureFile, use: str, pixels: int) -> "DecodedPicture":
        from pnp.faces.pictures.decoding import decode

        return self._ahead.decoded(name, file, use, pixels) if self._ahead else decode(file.content(), [pixels])

    def _read_svg(self, data: bytes, kit: Kit, path: str, ink: str) -> Picture:
        contents = [digest(data)]

        def embed(link: str) -> "Embedded":
            from pnp.faces.svg.links import embedded

            found = embedded(link, partial(_linked_file, kit, path))
            contents.append(digest(found.address.encode()))
            self.budget.check(len(found.address))
            return found

        # Spelling out the styles of a large drawing takes up to a second a megabyte.
        self.budget.allow(len(data) / limits.MEGABYTE)
        svg = read_svg(data, embed)
        return self._once(svg, "".join(contents), ink, len(data))

    def _once(self, source: "Raster | Vectors | SvgFile", content: str, ink: str, held_bytes: int = 0) -> Picture:
        if (content, ink) not in self._by_content:
            self._by_content[content, ink] = picture = Picture(source, ink, self.budget)
            picture.face.digest = content
            self.budget.allow(limits.PICTURE_SECONDS / 2)
            self.budget.check(held_bytes)
        return self._by_content[content, ink]


def _linked_file(kit: Kit, path: str, link: str) -> bytes:
    """What the SVG file at `path` links to; nothing unless that is inside the kit."""
    from urllib.parse import unquote

    target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link)))
    inside = ":" not in link and not target.startswith(("..", "/")) and kit.find(target)
    return kit.read_bytes(target) if inside else b""
