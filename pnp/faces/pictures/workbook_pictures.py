"""A workbook's pictures as files, cropped and turned as the spreadsheet shows them."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pnp.faces.values import DrawingError
from referee.kit import Kit
from referee.kit.card_table import read_card_table

if TYPE_CHECKING:
    from referee.tables.pictures.objects import Edits, WorkbookPicture


_SCREEN_DPI = 96


@dataclass(frozen=True)
class WorkbookKit(Kit):
    """A kit whose files are the pictures of one workbook."""

    pictures: "Mapping[str, WorkbookPicture]" = field(default_factory=dict)

    def read_bytes(self, name: str) -> bytes:
        """Raises DrawingError or FaultError."""
        picture = self.pictures[name]
        return edited(picture.read(), picture.edits) if picture.edits.change_it else picture.read()


def card_table_pictures(kit: Kit) -> "Mapping[str, WorkbookPicture]":
    table = kit.card_table()
    return read_card_table(kit.read_bytes(table.name), table.name).pictures if table else {}


def edited(data: bytes, edits: "Edits") -> bytes:
    from PIL import Image, ImageOps

    from pnp.faces.pictures.bitmaps import decoded

    # Excel ignores what the camera says of a photograph's turn, and writes that turn as its own.
    image, is_photograph = decoded(data, upright=not edits.turn)
    image = image.crop(_kept_box(image.size, image.info.get("dpi"), edits))
    if edits.mirrored:
        image = ImageOps.mirror(image)
    if edits.upside_down:
        image = ImageOps.flip(image)
    if edits.turn % 90:
        image = image.convert("RGBA")
    image = image.rotate(-edits.turn, Image.Resampling.BICUBIC, expand=True)
    file = io.BytesIO()
    image.save(file, "JPEG" if is_photograph and image.mode == "RGB" else "PNG", quality=95, compress_level=1)
    return file.getvalue()


def _kept_box(size: tuple[int, int], dpi: tuple[float, float] | None, edits: "Edits") -> tuple[int, int, int, int]:
    scales = size
    if edits.crop_in_inches:
        scales = (round(dpi[0]), round(dpi[1])) if dpi and min(dpi) > 1 else (_SCREEN_DPI, _SCREEN_DPI)
    left, top, right, bottom = (round(side * scale) for side, scale in zip(edits.crop, scales * 2, strict=True))
    if left + right >= size[0] or top + bottom >= size[1]:
        raise DrawingError("All of the picture is cropped away.", "Reset its crop in the spreadsheet.")
    return left, top, size[0] - right, size[1] - bottom
