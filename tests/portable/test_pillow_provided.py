"""The portable file has only part of Pillow. To use more, provide it in pnp/portable/pictures, try it in
picture_work.py, and then name it here.
"""

import ast
import inspect
import re
from pathlib import Path

from PIL import Image, ImageDraw

import pnp

PROVIDED = """
.alpha_composite .close .convert .convert:F .convert:I .convert:L .convert:RGB .convert:RGBA .convert:RGBa
.copy .crop .draft .filter .frombytes .getbbox .getchannel .getexif .getextrema .getpixel .histogram .load .paste
.point .polygon .putalpha .reduce .resize .rotate .save .save:JPEG .save:PNG .save:RGB .seek .split .thumbnail
.tobytes .transpose Color3DLUT ExifTags Image Image.DecompressionBombError Image.Image Image.Resampling
Image.Resampling.BICUBIC Image.Resampling.BOX Image.Resampling.LANCZOS Image.Resampling.NEAREST Image.Transpose
Image.composite Image.frombytes Image.merge Image.new Image.open ImageChops ImageChops.difference ImageChops.invert
ImageChops.lighter ImageCms ImageCms.Flags ImageCms.ImageCmsProfile ImageCms.ImageCmsTransform ImageCms.PyCMSError
ImageCms.buildTransform ImageCms.createProfile ImageColor ImageColor.getrgb ImageDraw ImageDraw.Draw ImageOps
ImageOps.flip ImageOps.mirror TiffImagePlugin UnidentifiedImageError
"""
_METHODS = {
    name
    for kind in (Image.Image, ImageDraw.ImageDraw)
    for name, member in vars(kind).items()
    if inspect.isfunction(member) and not name.startswith("_")
} - {"bitmap", "shape"}  # The toolkit and HarfBuzz have their own of these names.
_MODULE = re.compile(
    r"Image(Chops|Cms|Color|Draw|Enhance|File|Filter|Font|Math|Ops|Sequence|Stat|Transform|\.Resampling)?"
)
# What hands on a picture to a module that does not import Pillow itself.
_SOURCES = re.compile(r"\b(PIL|decoded|opened|face_images|page_images?)\b")
_NAMED = re.compile(r"1|[A-Z][A-Za-z0-9;]*")


def pieces_of_pillow(source):
    """What is imported, what is taken from its modules, the methods called, and the modes and formats asked for."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and (node.module or "").split(".")[0] == "PIL":
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.Attribute) and _MODULE.fullmatch(ast.unparse(node.value)):
            yield ast.unparse(node)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in _METHODS:
            yield f".{node.func.attr}"
            if node.func.attr in ("convert", "save"):
                named = (each.value for one in node.args for each in ast.walk(one) if isinstance(each, ast.Constant))
                yield from (f".{node.func.attr}:{name}" for name in named if _NAMED.fullmatch(repr(name)[1:-1]))


def test_the_toolkit_uses_only_what_the_portable_file_has_of_pillow():
    folder = Path(pnp.__file__).parent
    sources = {
        path: path.read_text("utf-8") for path in folder.rglob("*.py") if folder / "portable" not in path.parents
    }
    used = {
        (piece, path.name)
        for path, source in sources.items()
        if _SOURCES.search(source)
        for piece in pieces_of_pillow(source)
    }
    assert sorted(each for each in used if each[0] not in PROVIDED.split()) == []


def test_a_new_piece_is_noticed():
    source = 'from PIL import ImageStat\nImage.blend(a, b).quantize().convert("HSV").save(file, "WEBP")'
    new = {"ImageStat", "Image.blend", ".quantize", ".convert:HSV", ".save:WEBP"}
    assert set(pieces_of_pillow(source)) - set(PROVIDED.split()) == new
