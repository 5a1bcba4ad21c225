"""A picture's file, known by its content and read again when it is needed: hundreds would fill the memory."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from pnp.faces.pictures.workbook_pictures import WorkbookKit, edited
from referee.kit import Kit

if TYPE_CHECKING:
    from referee.tables.pictures.objects import Edits


class FileContent(NamedTuple):
    """A file's bytes at one moment, and how a spreadsheet crops or turns them, if it does. `key` stands for both."""

    stored: bytes
    edits: "Edits | None"
    key: str

    def shown(self) -> bytes:
        """Raises DrawingError."""
        return edited(self.stored, self.edits) if self.edits else self.stored


class PictureFile(NamedTuple):
    read: Callable[[], bytes]
    edits: "Edits | None" = None

    def content(self) -> FileContent:
        """Raises FaultError."""
        # Most processors have instructions for this hash, which is all the work that a known photograph takes.
        stored = self.read()
        return FileContent(stored, self.edits, f"{sha256(stored).hexdigest()} {self.edits}")


def file_in(kit: Kit, path: str) -> PictureFile:
    if isinstance(kit, WorkbookKit):
        picture = kit.pictures[path]
        return PictureFile(picture.read, picture.edits if picture.edits.change_it else None)
    return PictureFile(partial(kit.read_bytes, path))


def held(data: bytes) -> PictureFile:
    return PictureFile(lambda: data)
