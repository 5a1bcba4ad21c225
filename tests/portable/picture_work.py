"""The toolkit's work on pictures, as plain data. It runs here with Pillow, and inside the portable file without."""

import io
import zlib
from types import SimpleNamespace

from PIL import Image

from pnp.faces.values import DrawingError


def results(jobs):
    """`jobs` gives each name a function of this module and its arguments."""
    return {name: _result(globals()[function], arguments) for name, (function, *arguments) in jobs.items()}


def _result(function, arguments):
    try:
        return _plain(function(*arguments))
    except DrawingError as error:
        return {"problem": error.problem, "remedy": error.remedy}


def _plain(value):
    if isinstance(value, Image.Image):
        return {"mode": value.mode, "size": value.size, "pixels": value.tobytes()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


def read(data, columns=0):
    from pnp.faces.pictures.bitmaps import decoded, examined

    return examined(data), decoded(data, columns)


def printed(data, columns, ink):
    from pnp.faces.pictures.bitmaps import decoded, packed

    bitmap = packed(*decoded(data, columns), columns, ink)
    size, mode = (bitmap.columns, bitmap.rows), "L" if bitmap.grey else "RGB"
    colours = {"file": bitmap.data} if bitmap.jpeg else Image.frombytes(mode, size, zlib.decompress(bitmap.data))
    return size, colours, bitmap.alpha and Image.frombytes("L", size, zlib.decompress(bitmap.alpha))


def in_workbook(data, edits):
    from pnp.faces.pictures.workbook_pictures import edited
    from referee.tables.pictures.objects import Edits

    return {"file": edited(data, Edits(**edits))}


def icon(data):
    from pnp.faces.pictures.bitmaps import decoded
    from pnp.faces.pictures.plain_edges import pixels_are_plain
    from pnp.faces.pictures.repainting import repainted_pixels, silhouette_colour

    plain = [pixels_are_plain(decoded(data)[0], (kept, kept)) for kept in (0.9, 0.3)]
    return plain, (colour := silhouette_colour(data)), colour and {"file": repainted_pixels(data, (200, 30, 0))}


def drawing(data):
    from pnp.faces.svg.file import SvgFile
    from pnp.faces.svg.links import embedded

    return {"file": SvgFile(data, lambda link: embedded(link, lambda name: b"")).png(240)}


def endless_drawing():
    from pnp.faces.svg.pixels import svg_to_png

    body = '<filter id="f"><feMorphology radius="400"/></filter><circle r="900" filter="url(#f)"/>'
    try:
        return svg_to_png(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 900">{body}</svg>', [], 2)
    except ValueError as error:
        return str(error)


def emoji(font, sequence):
    from pnp.text.emoji import emoji_picture
    from pnp.text.fonts import Family, read_font

    return {"file": emoji_picture(sequence, Family(fallbacks=[read_font(font)]))}


def _card():
    from pnp.model.shapes import Face, Paint, Shape, rectangle

    boxes = {(0, 0, 40, 30): (20, 90, 200), (5, 5, 12, 9): (220, 40, 30), (22, 12, 18, 10): (30, 160, 60)}
    return Face(40, 30, [Shape(rectangle(*box), Paint(colour)) for box, colour in boxes.items()])


def preview(kind):
    from pnp.faces.colour_vision import as_seen
    from pnp.render.png import face_images

    (image,) = face_images([_card()], 150)
    (as_seen(image, kind) if kind else image).save(file := io.BytesIO(), "PNG", compress_level=1)
    return image.getpixel((40, 40)), {"file": file.getvalue()}


def exported():
    from pathlib import Path

    from pnp.exports.pictures import _bled, png_bytes
    from pnp.exports.tabletop.files import Files
    from pnp.render.png import face_images

    files = Files(Path("/"), lambda *progress: None)
    files.add_grid("deck", [_card()] * 3, 2, 2)
    return {"file": png_bytes(_bled(face_images([_card()], 100)[0], 8))}, {"file": files.written["deck.png"]}


def cut_out(cut):
    from pnp.exports.pictures import _inside_cut

    return _inside_cut(SimpleNamespace(cut=cut, width=20, height=15), (236, 177))


def page_ink():
    from pnp.model.paper import Area
    from pnp.sources.finished.page_ink import PageInk

    cells = [Area(x, 5, 15, 20) for x in (5, 20)]
    ink = PageInk(_card(), cells)
    return ink.pixels, [ink.is_empty(cell) for cell in cells], ink.miscut(cells)


def bleed():
    from pnp.model.shapes import CarriedEdges
    from pnp.render.edges import carried_edges
    from pnp.render.pdf import faces_pdf

    strips = carried_edges(CarriedEdges(face=_card(), x=0, y=0, bleed=3), lambda face: faces_pdf([face]), False)
    return [zlib.decompress(strip.children[0].data) for strip in strips]


def colour(name):
    from pnp.faces import values

    return values.colour(name)
