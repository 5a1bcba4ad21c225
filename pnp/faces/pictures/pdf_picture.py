"""A page of a PDF as a picture."""

import math
import posixpath
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.faces.budget import Budget
from pnp.faces.values import Caveat, DrawingError
from pnp.model.shapes import Face, Group
from referee.base import limits
from referee.kit import Kit

if TYPE_CHECKING:
    from pnp.faces.pdfs.pages import PdfPage, PdfPages

# As pale as a photograph is made.
_LOW_INK = 0.3


class PdfPicture:
    """It stands in for a Picture, and its face's size is its true one."""

    pixels = math.inf

    def __init__(self, page: "PdfPage", ink: str, caveats: list[Caveat]) -> None:
        self.face, self.trim, self.bleed = face, _, _ = page.face, page.trim, page.bleed
        self.caveats = [*page.caveats, *caveats]
        pale = Face(face.width, face.height, [Group(face.nodes, opacity=_LOW_INK)], face.digest)
        self._shown = pale if ink == "low" else face

    def prepare(self, width: float) -> float:
        return math.inf

    def shown(self, width: float) -> Face:
        return self._shown


class PdfPictures:
    """Reads each PDF once, however many of its pages are used. Raises DrawingError or FaultError."""

    def __init__(self, ink: str, budget: Budget) -> None:
        self._ink, self._budget = ink, budget
        self._files: dict[Path | str, PdfPages | tuple[str, str]] = {}

    @property
    def paths(self) -> list[Path]:
        return [path for path in self._files if isinstance(path, Path)]

    def pages(self, kit: Kit, path: str) -> "PdfPages":
        from pnp.faces.pdfs.pages import PdfPages

        if (key := kit.find(path) or path) not in self._files:
            self._budget.check()
            self._budget.allow(limits.PDF_SECONDS)
            try:
                from pnp.faces.pictures.given_files import GivenFiles

                self._files[key] = (isinstance(kit, GivenFiles) and kit.opened) or PdfPages(kit.read_bytes(path))
            except DrawingError as error:
                self._files[key] = f'The picture "{path}" cannot be used. {error.problem}', error.remedy
        if isinstance(found := self._files[key], tuple):
            raise DrawingError(*found)
        return found

    def picture(self, kit: Kit, path: str, number: str) -> PdfPicture:
        """`number` is what follows the # in its name, if anything does."""
        pages, file = self.pages(kit, path), posixpath.basename(path)
        if number and not (number.isdecimal() and len(number) < 10):
            raise DrawingError(f'"{file}#{number}" names no one page.', f"Write it like {file}#2.")
        self._budget.check()
        self._budget.allow(limits.PICTURE_SECONDS)
        try:
            page = pages.page(int(number or 1))
        except DrawingError as error:
            raise DrawingError(f'The picture "{path}" cannot be used. {error.problem}', error.remedy) from None
        more = Caveat(f"has {len(pages)} pages, and only the first prints.", f"Name the page, like {file}#1.")
        return PdfPicture(page, self._ink, [more] * (len(pages) > 1 and not number))
