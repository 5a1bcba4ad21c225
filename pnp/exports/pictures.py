"""A PNG for each design, and the list of how many of each."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from pnp.model.cuts import corners
from pnp.model.piece import Piece
from pnp.model.shapes import Face
from pnp.pipeline.drawing import Progress
from pnp.render.png import face_images
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.kit.card import Ids
from referee.tables.write import table_bytes

DPI = 300
QUANTITIES = "quantities.csv"
# The bleed that each service wants on each side of a poker card, in pixels.
SERVICES = {"gamecrafter": 37.5, "mpc": 36}
_BATCH = 20
# In square millimetres: a batch of larger faces would fill the memory.
_LARGE = 40_000
_LONGEST = 8000


def picture_files(pieces: Sequence[Piece], bleed: float, progress: Progress) -> dict[str, bytes]:
    names: dict[Face, str] = {}
    ids = Ids(set())
    for piece in pieces:
        names[piece.front] = f"{ids.make(f'{piece.part} {piece.id}', 0)}.png"
    sharing = Counter(piece.back for piece in pieces)
    designs = Counter(piece.part for piece in pieces)
    for piece in pieces:
        if piece.back and piece.back not in names:
            # An answer is named after its question, so that both sort alike for uploading.
            is_own = sharing[piece.back] == 1 < designs[piece.part]
            owner = names[piece.front].removesuffix(".png") if is_own else piece.part
            names[piece.back] = f"{ids.make(f'{owner} back', 0)}.png"
    files = {}
    for face, image in rendered(list(names), progress):
        if face.cut:
            image.putalpha(_inside_cut(face, image.size))
        files[names[face]] = png_bytes(_bled(image, round(bleed + 0.5)) if bleed else image, _dpi(face))
        check_bytes(files)
    rows = [
        {
            "part": p.part,
            "id": p.id,
            "qty": str(p.qty),
            "front": names[p.front],
            "back": names[p.back] if p.back else "",
        }
        for p in pieces
    ]
    return {**files, QUANTITIES: table_bytes(Path(QUANTITIES), list(rows[0]), rows)}


def check_bytes(files: dict[str, bytes]) -> None:
    if sum(map(len, files.values())) > limits.BUILD_BYTES:
        problem = f"The pictures come to more than the limit of {limits.BUILD_BYTES // limits.MEGABYTE:,} MB."
        raise FaultError(Fault(Place(), problem, "Split the table."))


def rendered(faces: list[Face], progress: Progress, dpi: float = 0) -> Iterator[tuple[Face, Image.Image]]:
    size = _BATCH if all(face.width * face.height < _LARGE for face in faces) else 1
    for start in range(0, len(faces), size):
        batch = faces[start : start + size]
        for wanted in dict.fromkeys(dpi or _dpi(face) for face in batch):
            alike = [face for face in batch if (dpi or _dpi(face)) == wanted]
            yield from zip(alike, face_images(alike, wanted), strict=True)
        progress("Exporting", start + len(batch), len(faces))


def png_bytes(image: Image.Image, dpi: float = DPI) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()


def _dpi(face: Face) -> float:
    return min(DPI, _LONGEST * 25.4 / max(face.width, face.height))


def _inside_cut(face: Face, pixels: tuple[int, int]) -> Image.Image:
    """Drawn larger and then reduced, for a smooth edge."""
    finer = 4 if max(pixels) < 2000 else 1
    mask, scale = Image.new("L", (pixels[0] * finer, pixels[1] * finer)), _dpi(face) / 25.4 * finer
    ImageDraw.Draw(mask).polygon([(x * scale, y * scale) for x, y in corners(face.cut, (face.width, face.height))], 255)
    return mask.reduce(finer)


def _bled(image: Image.Image, bleed: int) -> Image.Image:
    """Wherever the template left the bleed empty, the colour at the card's edge is carried outwards."""
    width, height = image.size
    inset = bleed + 1
    carried = image.copy()
    for edge, band in (
        ((inset, 0, inset + 1, height), (0, 0, inset, height)),
        ((width - inset - 1, 0, width - inset, height), (width - inset, 0, width, height)),
        ((0, inset, width, inset + 1), (0, 0, width, inset)),
        ((0, height - inset - 1, width, height - inset), (0, height - inset, width, height)),
    ):
        carried.paste(carried.crop(edge).resize((band[2] - band[0], band[3] - band[1]), Image.Resampling.NEAREST), band)
    drawn = ImageChops.invert(image).convert("L").point([0] + [255] * 255)
    # The pixels that the trim line passes through are part white, and would leave a pale frame.
    drawn.paste(0, (bleed - 2, bleed - 2, width - bleed + 2, height - bleed + 2))
    return Image.composite(image, carried, drawn)
