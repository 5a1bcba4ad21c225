"""Pages and pieces of a real build as pictures, and saving them small."""

import io
import json
from pathlib import Path

import pymupdf_fonts
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

import pnp

HERE = Path(__file__).parent
TABLE, INK = "#e9e6df", "#1d2747"


def built(game, folder, backs="none", **options):
    result = pnp.build(game, out=folder, backs=backs, **options)
    return pypdfium2.PdfDocument(result.pdf.read_bytes()), json.loads(result.piece_list.read_text())["pieces"]


def page(document, number, dpi):
    return document[number - 1].render(scale=dpi / 72).to_pil().convert("RGB")


def cut_out(document, piece, dpi):
    box = (piece["x"], piece["y"], piece["x"] + piece["width"], piece["y"] + piece["height"])
    return page(document, piece["page"], dpi).crop([round(side * dpi / 25.4) for side in box])


def font(size, bold=False):
    return ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont("figbo" if bold else "figo")), size)


def save(image, name):
    image.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2, dither=Image.Dither.NONE).save(HERE / name, optimize=True)


def save_row(images, name, gap, radius):
    size = (sum(image.width + gap for image in images) + gap, max(image.height for image in images) + 2 * gap)
    row, x = Image.new("RGB", size, TABLE), gap
    for image in images:
        mask = Image.new("L", image.size)
        ImageDraw.Draw(mask).rounded_rectangle((1, 1, image.width - 2, image.height - 2), radius, fill=255)
        row.paste(image, (x, (size[1] - image.height) // 2), mask)
        x += image.width + gap
    save(row, name)
