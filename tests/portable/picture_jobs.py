"""Picture files of every kind that the toolkit reads, each with what is to be done with it: see picture_work.py."""

import random
import struct
import zlib
from functools import cache

from PIL import Image, ImageDraw

from tests.pnp.faces import test_picture_formats as formats
from tests.pnp.faces import test_svg_pictures as drawings
from tests.support.fonts import colour_font
from tests.support.pictures import holding, saved, svg

SIZE = (203, 131)


@cache
def scene(mode="RGB", size=SIZE):
    """No turn or flip of it looks like another. It has smooth parts, edges and noise."""
    ramp = Image.linear_gradient("L")
    image = Image.merge("RGB", [ramp.resize(size), ramp.rotate(90).resize(size), Image.new("L", size, 90)])
    ImageDraw.Draw(image).ellipse((20, 10, 90, 60), (250, 30, 20))
    image.paste(Image.frombytes("RGB", (60, 50), random.Random(1).randbytes(9000)), (120, 70))
    if mode == "CMYK":
        return Image.merge(mode, [*image.split(), ramp.rotate(180).resize(size).point(lambda level: level // 2)])
    image = image.convert(mode)
    if mode.endswith("A"):
        image.putalpha(ramp.rotate(270).resize(size).point(lambda level: min(255, 2 * level)))
    return image


def interlaced_png(image):
    """Pillow cannot write one."""
    passes = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
    rows = b"".join(
        bytes([0, *(level for x in range(left, image.width, across) for level in image.getpixel((x, y)))])
        for left, top, across, down in passes
        for y in range(top, image.height, down)
    )
    return png_of(image.size, 8, 2, rows, interlaced=1)


def png_of(size, bits, kind, rows, interlaced=0):
    header = struct.pack(">2I5B", *size, bits, kind, 0, 0, interlaced)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)


def noisy_png(bits, kind, bands):
    """Random bytes, under each of PNG's five filters."""
    noise = random.Random(bits + kind)
    rows = (bytes([y % 5]) + noise.randbytes((37 * bits * bands + 7) // 8) for y in range(20))
    return png_of((37, 20), bits, kind, b"".join(rows))


def turned(format, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(scene(), format, exif=exif.tobytes())


def with_stray_bytes(jpeg):
    """As some cameras and scanners leave them."""
    return jpeg.replace(b"\xff\xda", b"\0\0\0\xff\xda", 1)


def silhouette():
    image = Image.new("RGBA", (500, 450))
    ImageDraw.Draw(image).ellipse((100, 100, 400, 350), (10, 10, 10, 255))
    return saved(image, "PNG")


def files():
    modes = {
        "PNG": "1 L LA P RGB RGBA",
        "JPEG": "L RGB CMYK",
        "GIF": "L P",
        "BMP": "1 L P RGB RGBA",
        "TIFF": "1 L LA P RGB RGBA CMYK LAB",
        "WEBP": "RGB RGBA",
        "AVIF": "RGB RGBA",
    }
    found = {f"{format} {mode}": saved(scene(mode), format) for format in modes for mode in modes[format].split()}
    for way in ("tiff_lzw", "tiff_adobe_deflate", "packbits"):
        found |= {f"TIFF {way} {m}": saved(scene(m), "TIFF", compression=way) for m in ("1", "P", "RGBA", "CMYK")}
    for bits, kind, bands in ((2, 0, 1), (4, 0, 1), (16, 0, 1), (8, 2, 3), (16, 2, 3), (16, 4, 2), (16, 6, 4)):
        found[f"PNG of kind {kind} in {bits} bits"] = noisy_png(bits, kind, bands)
    found |= {f"{format} turn {turn}": turned(format, turn) for format in ("PNG", "AVIF") for turn in range(2, 9)}
    found |= {f"{format} on its side": turned(format, 6) for format in ("JPEG", "TIFF", "WEBP")}
    found |= {f"colours: {name}": data for name, (data, _) in formats.COLOURS.items() if "HEIF" not in name}
    found |= {f"caveat: {name}": data for name, (data, *_) in formats.CAVEATS.items()}
    return found | {
        "PNG interlaced": interlaced_png(scene()),
        "PNG of 16 colours": saved(scene().quantize(16), "PNG", bits=4, transparency=3),
        "PNG with a clear palette": saved(scene("RGBA").quantize(), "PNG"),
        "PNG with a clear colour": saved(scene(), "PNG", transparency=(250, 30, 20)),
        "PNG with a profile": saved(scene("RGBA"), "PNG", icc_profile=formats.P3),
        "GIF with a clear colour": saved(scene("P"), "GIF", transparency=0, interlace=False),
        "JPEG progressive": saved(scene(), "JPEG", progressive=True, subsampling=0),
        **{f"JPEG with stray bytes, {m}": with_stray_bytes(saved(scene(m), "JPEG")) for m in ("L", "RGB")},
        "JPEG with a film after it": saved(scene(), "JPEG") + b"\0\0\0\x18ftypmp42" * 9,
        "TIFF of differences": saved(scene(), "TIFF", compression="tiff_lzw", tiffinfo={317: 2}),
        "WEBP lossless": saved(scene("RGBA"), "WEBP", lossless=True),
    }


def broken_files():
    cut = {format: saved(scene(), format) for format in ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF")}
    # Python in the browser counts a file's bytes in 32 bits.
    far = {"TIFF whose tags lie past 2 GB": b"II*\0\0\0\0\xf0" + bytes(99)}
    return far | {format: data[: len(data) * 2 // 3] for format, data in cut.items()}


def refused_jobs():
    """What the command prints and the portable file does not, each with words of its remedy."""
    gradient = '<radialGradient id="g" fr=".3"><stop/></radialGradient><rect width="9" height="9" fill="url(#g)"/>'
    curve = '<path id="p" d="M5 30Q30 0 55 30" fill="none"/><text><textPath href="#p">Cell wall</textPath></text>'
    ripple = '<filter id="f"><feDisplacementMap scale="9"/></filter><rect width="30" height="30" filter="url(#f)"/>'
    corner = '<style>g{stroke-linejoin:miter-clip}</style><g><path d="M5 5L40 9L5 13" stroke="red"/></g>'
    return {
        "text on a path": (("drawing", svg(curve)), "as PNG"),
        "vertical text": (("drawing", svg('<text x="20" style="writing-mode: vertical-rl">Cell</text>')), "as PNG"),
        "displacement": (("drawing", svg(ripple)), "as PNG"),
        "clipped corners": (("drawing", svg(corner)), "as PNG"),
        "HEIC": (("read", formats.COLOURS["P3 HEIF"][0]), "export it as JPEG"),
        "fax TIFF": (("read", saved(scene("1"), "TIFF", compression="group4")), "save it as JPEG or PNG"),
        "JPEG in a TIFF": (("read", saved(scene(), "TIFF", compression="jpeg")), "save it as JPEG or PNG"),
        "inner radius": (("drawing", svg(gradient)), "as PNG"),
        "Chinese in an SVG": (("drawing", svg('<text y="20">细胞</text>')), "“Add a font”"),
        "far outside an SVG": (("drawing", svg('<g opacity=".5"><rect x="900" width="5" height="5"/></g>')), "as PNG"),
    }


def svg_files():
    box, disc = 'rect width="60" height="40"', 'circle cx="30" cy="20" r="12"'
    tile = 'id="p" width="10" height="10" patternUnits="userSpaceOnUse"><rect width="5" height="5" fill="teal"/'
    head = 'id="m" refX="1" refY="1" orient="auto-start-reverse"><path d="M0 0L3 1L0 2z" fill="context-stroke"/'
    line = 'stroke="red" stroke-width="3"'
    bodies = {
        "blur": f'<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><{disc} filter="url(#f)"/>',
        "pattern": f'<pattern {tile}></pattern><{box} fill="url(#p)"/>',
        "mask": f'<mask id="m"><{disc} fill="white"/></mask><{box} fill="red" mask="url(#m)"/>',
        "text": '<text x="2" y="15" font-size="12">Cell <tspan font-weight="bold">wall</tspan> Ядро</text>',
        "text in a font that is not there": '<text x="2" y="15" font-size="12" font-family="Nowhere">Cell</text>',
        "label": drawings.LABEL,
        "arrows": f'<marker {head}></marker><path d="M12 10L48 30" {line} style="marker:url(#m)"/>',
        "origin": '<rect width="20" height="9" style="transform:rotate(30deg);transform-origin:center top"/>',
        "font shorthand": '<text y="20" style="font:italic 10px sans-serif">Cell</text><text y="38">wall</text>',
        "turned inner drawing": '<svg x="20" width="20" height="20" transform="rotate(20)"><circle r="24"/></svg>',
    }
    found = {name: svg(body) for name, body in (bodies | drawings.LEFT_RED).items()}
    return found | {"a picture": holding(saved(scene(), "WEBP"), "webp")}


def other_jobs():
    photo, clear = saved(scene(size=(1600, 1200)), "JPEG", quality=90), saved(scene("RGBA"), "PNG")
    edits = {
        "crop": {"crop": (0.1, 0.2, 0.05, 0)},
        "flips": {"mirrored": True, "upside_down": True},
        "quarter turn": {"turn": 90},
        "slant": {"turn": 25},
    }
    jobs = {f"workbook {name}": ("in_workbook", saved(scene(), "PNG"), edit) for name, edit in edits.items()}
    jobs |= {f"photo in {ink}": ("printed", photo, 250, ink) for ink in ("colour", "grey", "low")}
    jobs |= {f"clear in {ink}, {n}": ("printed", clear, n, ink) for ink, n in (("colour", 150), ("grey", 25))}
    jobs |= {f"emoji {kind}": ("emoji", colour_font("🙂", kind), "🙂") for kind in ("COLRv1", "sbix")}
    jobs |= {f"preview {kind}": ("preview", kind) for kind in ("", "protanopia")}
    jobs |= {f"cut {cut}": ("cut_out", cut) for cut in ("hexagon", "round")}
    return jobs | {
        "workbook photo": ("in_workbook", turned("JPEG", 1), edits["crop"]),
        "silhouette": ("icon", silhouette()),
        "no silhouette": ("icon", clear),
        "exports": ("exported",),
        "page ink": ("page_ink",),
        "bleed": ("bleed",),
        "named colour": ("colour", "rebeccapurple"),
        "too many pixels": ("read", png_of((20_000, 20_000), 8, 2, b"")),
        "no picture": ("read", b"Dear class,"),
    }
