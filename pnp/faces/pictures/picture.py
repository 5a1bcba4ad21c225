"""One picture, as vectors or as pixels at the size that it prints."""

import math
import time
from collections.abc import Callable
from copy import copy
from dataclasses import fields
from functools import cached_property
from typing import TYPE_CHECKING

from pnp.faces.budget import Budget
from pnp.faces.svg.kept_vectors import Vectors
from pnp.faces.values import Caveat, DrawingError
from pnp.model.shapes import Bitmap, Colour, Face, Group
from referee.base import limits

if TYPE_CHECKING:
    from pnp.faces.pictures.raster import Raster
    from pnp.faces.svg.file import SvgFile

_PRINT_DPI = 300
_WIDEST = 5000


class Picture:
    """Raises DrawingError."""

    def __init__(self, source: "Raster | Vectors | SvgFile", ink: str, budget: Budget | None = None) -> None:
        self._ink, self._budget = ink, budget or Budget()
        self._raster: Raster | None = None
        self._svg: SvgFile | None = None
        self._bitmap: Bitmap | None = None
        self._failure: tuple[str, str] | None = None
        self._asked = 0
        self._paled: dict[bool, Face] = {}
        self._plain: dict[tuple[float, float], bool] = {}
        self._svg_in_colour: Callable[[str], Vectors | SvgFile] | None = None
        self._coloured: dict[Colour, Picture] = {}
        self.pixels = math.inf
        self.caveats: list[Caveat] = source.caveats
        if isinstance(source, Vectors):
            self.face, self._svg_in_colour = source.face, source.in_colour
        else:
            self.face = self._face_of(source)

    def _face_of(self, source: "Raster | SvgFile") -> Face:
        from pnp.faces.pictures.raster import Raster

        width: float
        height: float
        if isinstance(source, Raster):
            self._raster, self.pixels, width, height = source, source.columns, source.columns, source.rows
        else:
            self._svg_in_colour = source.in_colour
            if source.vectors:
                return source.vectors
            self._svg, width, height = source, source.width, source.height
        self._bitmap = Bitmap()
        return Face(width, height, [Group([self._bitmap], (width, 0, 0, height, 0, 0))])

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
        from pnp.faces.pictures.low_ink import SMALL_PICTURE, paled

        small = width < SMALL_PICTURE
        return self._paled.get(small) or self._paled.setdefault(small, paled(self.face, small))

    def in_colour(self, colour: Colour, whatever_its_own: bool = False) -> "Picture | None":
        """With this colour for currentColor, or else for its only colour if that is black. None if it has neither."""
        from pnp.faces.pictures.repainting import follows_text, repainted, repainted_pixels

        if not (
            self._svg_in_colour or ((own := self._only_colour) and (whatever_its_own or follows_text(own, colour)))
        ):
            return None
        if colour not in self._coloured:
            self._budget.check()
            if self._svg_in_colour:
                other = Picture(self._svg_in_colour("#{:02x}{:02x}{:02x}".format(*colour)), self._ink, self._budget)
            elif self._raster:
                from pnp.faces.pictures.raster import raster_of

                pixels = repainted_pixels(self._raster.file.content().shown(), colour)
                other = Picture(raster_of(pixels), self._ink, self._budget)
            else:
                other = copy(self)
                other.face, other._paled = repainted(self.face, colour), {}
            other.face.digest = self.face.digest
            self._coloured[colour] = other
        return self._coloured[colour]

    @cached_property
    def _only_colour(self) -> Colour | None:
        from pnp.faces.pictures.repainting import only_colour, silhouette_colour

        return silhouette_colour(self._raster.file.content().shown()) if self._raster else only_colour(self.face)

    @cached_property
    def is_white(self) -> bool:
        """Whether all of it is white or clear. It must have been prepared."""
        from pnp.faces.pictures.repainting import are_white_pixels, are_white_shapes

        return are_white_pixels(self._bitmap) if self._bitmap else are_white_shapes(self.face)

    def has_plain_edges(self, kept: tuple[float, float]) -> bool:
        """Whether all but this share of its width and height is bare ground. Raises DrawingError."""
        if kept not in self._plain:
            from pnp.faces.pictures.plain_edges import shapes_are_plain

            raster = self._raster
            self._plain[kept] = raster.has_plain_edges(kept) if raster else shapes_are_plain(self.face, kept)
        return self._plain[kept]

    def _fill(self, bitmap: Bitmap, columns: int) -> None:
        self._budget.check()
        # A layout may look at all of its pictures before it draws one, and time cannot be saved up for so long.
        self._budget.allow(0 if self._asked else limits.PICTURE_SECONDS / 2)
        made = self._raster.bitmap(columns, self._ink) if self._raster else self._drawn(columns)
        # Faces that were drawn earlier show this one.
        for field in fields(Bitmap):
            setattr(bitmap, field.name, getattr(made, field.name))
        self._asked = columns
        # It is held here, in the PDF that is being written, and in the finished one.
        self._budget.check(3 * (len(bitmap.data) + len(bitmap.alpha)))

    def _drawn(self, columns: int) -> Bitmap:
        from pnp.faces.pictures.bitmaps import decoded, packed

        assert self._svg
        started = time.monotonic()
        try:
            data = self._svg.png(columns)
        finally:
            # The budget does not see another process's time. Part of it may have been spent waiting.
            self._budget.allow((started - time.monotonic()) / 2)
        return packed(*decoded(data), columns, self._ink)
