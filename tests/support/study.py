"""Building a table of rows, for the tests of the layouts that are chosen by default."""

import csv

from PIL import Image

import pnp
from pnp.model.options import Options
from pnp.sources.source import open_source
from tests.support.prints import Printed

RED, BLUE = (220, 20, 20), (20, 20, 220)


def write_rows(folder, rows):
    """As list.csv, beside red.png and blue.png."""
    with (path := folder / "list.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(row.split("|") if isinstance(row, str) else row for row in rows)
    for name, colour in ("red", RED), ("blue", BLUE):
        Image.new("RGB", (900, 700), colour).save(folder / f"{name}.png")
    return path


def build_rows(folder, rows, **options):
    built = pnp.build(write_rows(folder, rows), out=folder, **options)
    return Printed(built.pdf, built.warnings)


def chosen_layout(folder, backs="duplex"):
    return open_source(folder / "list.csv", options=Options(backs=backs)).game.settings["table-layout"]


def side_texts(printed, side):
    """In the order of the fronts."""
    return [printed.text_of(printed.sides(side, id=front["id"])[0]) for front in printed.fronts("list")]


def shows_colour(printed, piece, colour):
    image = printed.image_of(piece)
    counts = image.getcolors(image.width * image.height)
    return sum(count for count, seen in counts if max(abs(a - b) for a, b in zip(seen, colour, strict=True)) < 12) > 200


def warned_rows(printed):
    return sorted(fault.place.row for fault in printed.warnings)
