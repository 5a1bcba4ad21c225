import struct
import sys

import pillow_heif
import pytest
from PIL import Image, PngImagePlugin

from pnp.faces.pictures.colour_profiles import rgb_profile
from pnp.web.services.uploads import Upload, checked_picture
from tests.support.kits import build_demo, faults_of, near
from tests.support.pictures import BLUE, GREEN, RED, WHITE, Shown, holding, on_its_side, profile, saved, svg

pillow_heif.register_heif_opener()

SIZE = (600, 400)
LEAF = Image.new("RGB", SIZE, (100, 160, 60))
ADOBE, P3 = rgb_profile("a98-rgb", 563 / 256), rgb_profile("display-p3")
# The leaf's numbers read as Adobe RGB and as Display P3, by the matrices of CSS Color 4.
ADOBE_LEAF, P3_LEAF = (54, 161, 47), (78, 162, 39)
LINEAR_GREY = profile(b"GRAY", b"XYZ ", {b"kTRC": b"curv" + bytes(8)})
# A press on which black prints black, and every other ink the neutral grey of L* 50.
_GRID = bytes([255, 128, 128, 0, 128, 128] + [128, 128, 128, 0, 128, 128] * 7)
_UNIT = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
_TABLE = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + _UNIT + bytes(range(256)) * 4 + _GRID + bytes(range(256)) * 3
GREY_PRESS = profile(b"CMYK", b"Lab ", {b"A2B0": _TABLE})

ROUTES = {
    "file": lambda data: data,
    "upload": lambda data: checked_picture(Upload("a", data)).data,
    "inside an uploaded SVG": lambda data: checked_picture(Upload("a", holding(data))).data,
}
every_route = pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)


def png_chunk(name, content):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(name, content)
    return chunks


def camera_exif():
    exif = Image.Exif()
    exif[0x8769] = {0xA001: 65535, 0xA005: {1: "R03"}}
    return exif


def grey_and_alpha_tiff(order, grey, alpha):
    """Pillow cannot write one."""
    pixels = struct.pack(f"{order}2H", grey, alpha) * (600 * 400)
    tags = {256: [600], 257: [400], 258: [16, 16], 259: [1], 262: [1], 273: [8], 277: [2], 338: [2]}
    entries = [struct.pack(f"{order}HHI2H", tag, 3, len(found), *[*found, 0][:2]) for tag, found in tags.items()]
    entries.insert(7, struct.pack(f"{order}HHII", 279, 4, 1, len(pixels)))
    head = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, 8 + len(pixels))
    return head + pixels + struct.pack(f"{order}H", len(entries)) + b"".join(entries) + bytes(4)


COLOURS = {
    **{f"Adobe {f}": (saved(LEAF, f, icc_profile=ADOBE), ADOBE_LEAF) for f in ("JPEG", "PNG", "TIFF", "WEBP")},
    **{f"P3 {f}": (saved(LEAF, f, icc_profile=P3), P3_LEAF) for f in ("JPEG", "AVIF", "HEIF")},
    "P3 by number": (saved(LEAF, "PNG", pnginfo=png_chunk(b"cICP", bytes([12, 13, 0, 1]))), P3_LEAF),
    "camera's Adobe": (saved(LEAF, "JPEG", exif=camera_exif()), ADOBE_LEAF),
    "palette": (saved(LEAF.quantize(), "PNG", icc_profile=ADOBE), ADOBE_LEAF),
    "clear": (saved(Image.new("RGBA", SIZE, (9, 9, 9, 0)), "PNG", icc_profile=P3), WHITE),
    "grey profile": (saved(Image.new("L", SIZE, 128), "JPEG", icc_profile=LINEAR_GREY), (188,) * 3),
    "gamma": (saved(Image.new("L", SIZE, 128), "PNG", pnginfo=png_chunk(b"gAMA", b"\0\1\x86\xa0")), (188,) * 3),
    "CMYK": (saved(Image.new("CMYK", SIZE, (255, 0, 0, 0)), "JPEG", icc_profile=GREY_PRESS), (119,) * 3),
    "16-bit PNG": (saved(Image.new("I;16", SIZE, 16448), "PNG"), (64,) * 3),
    "16-bit, profile": (saved(Image.new("I;16", SIZE, 32896), "PNG", icc_profile=LINEAR_GREY), (188,) * 3),
    "16-bit, clear": (saved(Image.new("I;16", SIZE, 16448), "PNG", transparency=16448), WHITE),
    "16-bit, nearly clear": (saved(Image.new("I;16", SIZE, 16448), "PNG", transparency=16449), (64,) * 3),
    "16-bit TIFF": (saved(Image.new("I;16", SIZE, 16448), "TIFF", compression="tiff_lzw"), (64,) * 3),
    "big-endian TIFF": (saved(Image.frombytes("I;16B", SIZE, b"\x40\x01" * 240_000), "TIFF"), (64,) * 3),
    **{f"TIFF with alpha {o}": (grey_and_alpha_tiff(o, 0x40FF, 0x8001), (159,) * 3) for o in "<>"},
    "float TIFF": (saved(Image.new("F", SIZE, 0.25), "TIFF"), (64,) * 3),
    **{f: (saved(LEAF.quantize(), f), (100, 160, 60)) for f in ("GIF", "BMP")},
}


@every_route
@pytest.mark.parametrize("case", COLOURS)
def test_a_picture_prints_in_the_colours_that_its_file_means(tmp_path, case, route):
    data, wanted = COLOURS[case]
    shown = Shown(tmp_path, route(data))
    assert near(shown.at(), wanted, 6), shown.at()
    assert shown.warnings == []


@every_route
@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "HEIF"])
def test_a_turned_picture_prints_upright_and_in_its_shape(tmp_path, format, route):
    shown = Shown(tmp_path, route(on_its_side(format)))
    assert near(shown.at(3, 37), RED)
    assert near(shown.at(57, 3), GREEN)


def frames(format):
    return saved(Image.new("RGB", SIZE, RED), format, save_all=True, append_images=[Image.new("RGB", SIZE, BLUE)])


def measurements():
    image = Image.new("F", SIZE, 3000)
    image.putpixel((0, 0), 1000), image.putpixel((1, 0), 9000)
    return saved(image, "TIFF")


CAVEATS = {
    **{f: (frames(f), RED, "first frame") for f in ("GIF", "WEBP", "PNG", "AVIF")},
    "pages": (frames("TIFF"), RED, "several pages"),
    "broken profile": (saved(LEAF, "JPEG", icc_profile=ADOBE[:150]), (100, 160, 60), "profile that cannot be used"),
    "profile for grey": (saved(LEAF, "PNG", icc_profile=LINEAR_GREY), (100, 160, 60), "profile that cannot be used"),
    "bare CMYK": (saved(Image.new("CMYK", SIZE, (0, 255, 255, 0)), "JPEG"), RED, "CMYK"),
    "measurements": (measurements(), (64,) * 3, "lowest value prints black"),
}


@every_route
@pytest.mark.parametrize("case", CAVEATS)
def test_what_cannot_print_as_it_was_meant_is_told_with_its_row(tmp_path, case, route):
    data, wanted, told = CAVEATS[case]
    shown = Shown(tmp_path, route(data))
    assert near(shown.at(), wanted)
    [warning] = shown.warnings
    assert all(words in warning for words in ("row 2", "column art", '"own.png"', told))


def test_a_cameras_second_picture_is_no_animation(tmp_path):
    assert Shown(tmp_path, frames("MPO")).warnings == []


def test_an_icon_is_told_at_the_cell_that_uses_it(tmp_path):
    front = '<textbox width="60" height="40">{{ card.text }}</textbox>'
    printed = build_demo(tmp_path, front, "id,text\na,Pay :coin:\n", files={"icons/coin.png": frames("PNG")})
    [warning] = map(str, printed.warnings)
    assert all(words in warning for words in ("row 2", "column text", "icons/coin.png", "first frame"))


def test_an_svg_may_link_to_any_format(tmp_path):
    linking = svg('<image href="leaf.tif" width="60" height="40"/>')
    assert near(Shown(tmp_path, linking, files={"art/leaf.tif": COLOURS["Adobe TIFF"][0]}).at(), ADOBE_LEAF)


def test_heic_without_the_extra_names_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    [fault] = faults_of(Shown, tmp_path, COLOURS["P3 HEIF"][0])
    assert 'pip install ".[heic]"' in fault


@pytest.mark.parametrize("case", ["P3 AVIF", "P3 HEIF", "Adobe WEBP", "16-bit TIFF", "GIF", "BMP"])
def test_a_file_that_is_cut_short_is_a_fault(tmp_path, case):
    data = COLOURS[case][0]
    [fault] = faults_of(Shown, tmp_path, data[: len(data) * 9 // 10])
    assert "row 2" in fault
    assert "damaged" in fault or "not a picture" in fault


@pytest.mark.parametrize("ending", ["webp", "avif", "gif", "tiff", "bmp", "heic"])
def test_every_format_serves_as_an_icon_and_as_a_booklets_figure(tmp_path, ending):
    format = "HEIF" if ending == "heic" else ending
    files = {
        f"icons/coin.{ending}": saved(Image.new("RGB", SIZE, RED), format),
        f"art/map.{ending}": saved(Image.new("RGB", (1800, 600), BLUE), format),
        "templates/demo/rules.md.j2": f"# Pay :coin:\n\n![Map](map.{ending})\n",
    }
    part = '[[part]]\nname = "rules"\nkind = "booklet"'
    printed = build_demo(tmp_path, part=part, files=files, options={"parts": ("rules",)})
    colours = [colour for _, colour in printed.image(1).getcolors(99_999)]
    assert [any(near(colour, wanted) for colour in colours) for wanted in (RED, BLUE)] == [True, True]


def test_a_booklet_tells_of_its_figures_and_icons(tmp_path):
    files = {"icons/coin.gif": frames("GIF"), "art/map.tif": frames("TIFF")}
    files["templates/demo/rules.md.j2"] = "Pay :coin:\n\n![Map](map.tif)\n"
    part = '[[part]]\nname = "rules"\nkind = "booklet"'
    warnings = str(build_demo(tmp_path, part=part, files=files, options={"parts": ("rules",)}).warnings)
    assert "first frame" in warnings
    assert "several pages" in warnings
