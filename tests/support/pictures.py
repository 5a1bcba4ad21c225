"""Picture files made by code, and one of them printed on a card."""

import io
import struct
from base64 import b64encode

from PIL import Image

from tests.support.kits import build_demo, pixel

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def on_its_side(format, **options):
    """Upright it is 600 by 400, red on the left and green on the right."""
    image, exif = Image.new("RGB", (400, 600), RED), Image.Exif()
    image.paste(GREEN, (0, 0, 400, 300))
    exif[0x0112] = 6
    return saved(image, format, exif=exif.tobytes(), **options)


def svg(body, root='viewBox="0 0 60 40"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'.encode()


def holding(data, kind="png"):
    return svg(f'<image width="60" height="40" href="data:image/{kind};base64,{b64encode(data).decode()}"/>')


def profile(space, connection, tags):
    start, table, body = 132 + 12 * len(tags), b"", b""
    for name, content in tags.items():
        table += name + struct.pack(">II", start + len(body), len(content))
        body += content + bytes(-len(content) % 4)
    kind = b"prtr" + space + connection
    header = struct.pack(">I4xI12s12x4s28x3I48x", start + len(body), 0x02100000, kind, b"acsp", 63190, 65536, 54061)
    return header + struct.pack(">I", len(tags)) + table + body


class Shown:
    """A picture in a box of 60 by 40 mm at a card's top left."""

    def __init__(self, folder, data, name="own.png", files=None):
        front = '<image href="{{ card.art }}" width="60" height="40"/>'
        self.printed = build_demo(folder, front, f"id,art\na,{name}\n", files={f"art/{name}": data, **(files or {})})
        self.warnings = [str(warning) for warning in self.printed.warnings]

    def at(self, x=30, y=20):
        return pixel(self.printed, self.printed.fronts()[0], x, y)

    def count(self, wanted):
        colours = self.printed.image_of(self.printed.fronts()[0], 150).getcolors(99_999)
        return sum(number for number, colour in colours if colour == wanted)
