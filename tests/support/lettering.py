"""One card with one text box, and the ink in it."""

import csv
import io

from PIL import ImageChops

from tests.support.kits import build_demo

BOX = '<textbox x="5" y="5" width="50" height="70" font-size="5" fill="#000">{{ card.text }}</textbox>'


def print_text(folder, text, box=BOX, columns=None, **named):
    row, table = {"id": "a", "text": text, **(columns or {})}, io.StringIO()
    csv.writer(table).writerows([row, row.values()])
    return build_demo(folder, box, table.getvalue(), **named)


def card_image(printed):
    """Ten pixels to the millimetre, from 2 mm inside the card's top left."""
    return printed.image_of(printed.fronts()[0], 254).crop((20, 20, 610, 860))


def ink_box(printed):
    """Left, top, right and bottom, in millimetres on the card."""
    dark = ImageChops.invert(card_image(printed).convert("L")).point(lambda level: 255 * (level > 128))
    return tuple(side / 10 + 2 for side in dark.getbbox())


def card_text(printed):
    return printed.text_of(printed.fronts()[0])
