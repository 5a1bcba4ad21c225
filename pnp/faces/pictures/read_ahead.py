"""Examining and decoding the next rows' pictures on other cores, while one row is drawn."""

from collections.abc import Callable, Container, Iterable
from functools import partial

from pnp.faces.budget import Budget
from pnp.faces.pictures.decoding import DecodedPicture, decode
from pnp.faces.pictures.picture_file import PictureFile
from pnp.faces.pictures.raster import Raster
from pnp.faces.pictures.work_ahead import WorkAhead
from pnp.faces.svg.kept_vectors import is_svg

# Pictures further apart than this are single new ones, among others that are in the cache.
_A_RUN = 4


class ReadAhead:
    """`names` come in the order of drawing, and `file_of` gives the file of one that may be pixels.

    The next pictures are taken to be needed as large as the last. One that is not is decoded again when it is drawn.
    """

    def __init__(self, names: Iterable[str], file_of: Callable[[str], PictureFile | None], budget: Budget) -> None:
        self._names, self._file_of = list(dict.fromkeys(names)), file_of
        self._places = {name: place for place, name in enumerate(self._names)}
        self._examining = WorkAhead[Raster | None](lambda seconds: budget.allow(-seconds))
        self._decoding = WorkAhead[DecodedPicture](lambda seconds: budget.allow(-seconds))
        self._needs: dict[str, int] = {}
        self._last_place: int | None = None
        self._last: tuple[str, DecodedPicture] | None = None

    def examined(self, name: str) -> Raster | None:
        return self._examining.take(name)

    def examine_after(self, name: str, raster: Raster, known: Container[str]) -> None:
        def job_for(other: str) -> Callable[[int], Raster | None] | None:
            file = None if other in known else self._file_of(other)
            return partial(_examine, file) if file else None

        if name in self._places:
            self._examining.want(self._after(name, 2 * self._examining.reach), job_for, raster.memory)

    def decoded(self, name: str, file: PictureFile, use: str, pixels: int) -> DecodedPicture:
        """Raises DrawingError or FaultError."""
        self._needs[use] = pixels
        last, self._last = self._last, None
        found = last[1] if last and last[0] == name else self._decoding.take(name)
        del last
        if not (found and found.image(pixels)):
            found = decode(file.content(), [pixels])
        self._decode_after(name, found.memory)
        # Its edges are looked at first, and the print is the last use.
        self._last = None if use == "print" else (name, found)
        return found

    def close(self) -> None:
        self._examining.close()
        self._decoding.close()

    def _decode_after(self, name: str, memory: int) -> None:
        needs = tuple(self._needs.values())

        def job_for(other: str) -> Callable[[int], DecodedPicture] | None:
            file = self._file_of(other)
            return (lambda room: decode(file.content(), needs, room)) if file else None

        if (place := self._places.get(name)) is not None:
            if self._last_place is not None and 0 < place - self._last_place <= _A_RUN:
                self._decoding.want(self._after(name, self._decoding.reach), job_for, memory)
            self._last_place = place

    def _after(self, name: str, count: int) -> list[str]:
        return self._names[self._places[name] + 1 : self._places[name] + 1 + count]


def _examine(file: PictureFile, room: int) -> Raster | None:
    content = file.content()
    return None if is_svg(content.stored) else Raster(file, content, room)
