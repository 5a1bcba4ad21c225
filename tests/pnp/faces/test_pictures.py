import io

import pypdf
import pytest
from PIL import Image

from referee.base import limits
from tests.support.kits import build_demo, faults_of, near, picture, pixel

FRONT = (
    '<rect width="63.5" height="50" fill="#00f"/><image href="{{ card.art }}" width="60" height="40" fit="stretch"/>'
)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="60mm" height="40mm" viewBox="0 0 60 40" version="1.1" inkscape:version="1.3"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns="http://www.w3.org/2000/svg">
<sodipodi:namedview id="view"/><defs>{}</defs><g inkscape:label="Layer 1" inkscape:groupmode="layer">{}</g></svg>"""


def show(tmp_path, data, name="own.svg", **files):
    return build_demo(tmp_path, FRONT, f"id,art\na,{name}\n", files={f"art/{name}": data, **files})


def images(printed):
    reader = pypdf.PdfReader(printed.path)
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    return [found for found in objects if isinstance(found, dict) and found.get("/Subtype") == "/Image"]


def colour_at(printed, x, y):
    return pixel(printed, printed.fronts()[0], x, y)


def test_each_picture_is_embedded_once_and_at_300_dpi(tmp_path):
    files = {"a.jpg": picture("red", (4000, 3000), "JPEG"), "copy.jpg": picture("red", (4000, 3000), "JPEG")}
    cards = "id,art\n" + "".join(f"card{n},{'a.jpg' if n % 2 else 'copy.jpg'}\n" for n in range(30))
    [image] = images(build_demo(tmp_path, FRONT, cards, files=files))
    assert image["/Width"] == pytest.approx(60 / 25.4 * 300, abs=1)


def test_rows_that_differ_only_in_picture_print_differently(tmp_path):
    files = {"a.png": picture(RED), "art/B.PNG": picture(GREEN)}
    printed = build_demo(tmp_path, FRONT, "id,art\na,a.png\nb,b\n", files=files)
    assert [pixel(printed, card, 20, 20) for card in printed.fronts()] == [RED, GREEN]


def test_a_photograph_is_turned_as_its_camera_says(tmp_path):
    image = Image.new("RGB", (800, 800), RED)
    image.paste(GREEN, (0, 0, 400, 800))
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    image.save(file, "JPEG", exif=exif)
    printed = show(tmp_path, file.getvalue(), "photo.jpg")
    assert near(colour_at(printed, 50, 5), GREEN)
    assert near(colour_at(printed, 5, 35), RED)


@pytest.mark.parametrize(
    ("data", "wanted"),
    [
        (picture((255, 0, 0, 0), mode="RGBA"), BLUE),
        (picture((0, 255, 255, 0), mode="CMYK", format="JPEG"), RED),
        (picture(32768, mode="I;16"), (128, 128, 128)),
    ],
    ids=["transparent", "cmyk", "16-bit"],
)
def test_a_picture_is_read_by_its_content_not_its_name(tmp_path, data, wanted):
    assert near(colour_at(show(tmp_path, data), 20, 20), wanted)


def test_plain_inkscape_shapes_stay_vectors(tmp_path):
    shape = '<rect style="fill:#ff0000;stroke:none;-inkscape-stroke:none;display:inline" width="30" height="40"/>'
    printed = show(tmp_path, INKSCAPE.format("", shape))
    assert [colour_at(printed, 10, 20), colour_at(printed, 50, 20)] == [RED, BLUE]
    assert images(printed) == []


def test_gradients_and_hidden_layers_are_drawn_as_inkscape_shows_them(tmp_path):
    gradient = '<linearGradient id="g"><stop stop-color="#f00"/><stop offset="1" stop-color="#0f0"/></linearGradient>'
    shapes = '<rect style="fill:url(#g)" width="60" height="40"/><rect style="display:none" width="60" height="40"/>'
    printed = show(tmp_path, INKSCAPE.format(gradient, shapes))
    assert near(colour_at(printed, 1, 20), RED)
    assert near(colour_at(printed, 59, 20), GREEN)


def test_text_in_a_picture_shows_even_without_its_font(tmp_path):
    printed = show(
        tmp_path, INKSCAPE.format("", '<text y="35" font-size="45" font-family="Nowhere" fill="red">HH</text>')
    )
    assert any(near(colour, RED) for _, colour in printed.image_of(printed.fronts()[0]).getcolors(9999))


def test_an_svg_may_link_to_a_picture_in_the_kit_but_not_outside(tmp_path):
    link = '<image xlink:href="{}" width="60" height="40" preserveAspectRatio="none"/>'
    inside = show(tmp_path, INKSCAPE.format("", link.format("red.png")), **{"art/red.png": picture(RED)})
    assert colour_at(inside, 20, 20) == RED
    (tmp_path / "outside.png").write_bytes(picture(GREEN))
    for address in ("../../outside.png", tmp_path / "outside.png", (tmp_path / "outside.png").as_uri()):
        [fault] = faults_of(show, tmp_path, INKSCAPE.format("", link.format(address)))
        assert "inside the kit" in fault


def test_an_svg_inside_an_svg_cannot_reach_outside_either(tmp_path):
    (tmp_path / "outside.png").write_bytes(picture(GREEN))
    link = f"<image href='{tmp_path}/outside.png' width='1' height='1'/>"
    inner = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>{link}</svg>"
    address = "data:image/svg+xml," + inner.replace("<", "%3C")
    [fault] = faults_of(show, tmp_path, INKSCAPE.format("", f'<image href="{address}" width="60" height="40"/>'))
    assert "PNG or JPEG" in fault


@pytest.mark.parametrize(
    ("data", "told"),
    [(b"", "not a picture"), (picture(RED)[:200], "damaged"), (b"<svg", "not a picture"), (b"<a/>", "not an SVG")],
)
def test_a_broken_picture_is_told_with_its_row(tmp_path, data, told):
    [fault] = faults_of(show, tmp_path, data)
    assert fault.startswith('cards.csv, row 2, card "a", column art')
    assert told in fault


def test_a_missing_picture_gets_the_nearest_name(tmp_path):
    [fault] = faults_of(build_demo, tmp_path, FRONT, "id,art\na,frgo.png\n", files={"frog.png": picture(RED)})
    assert 'Did you mean "frog.png"?' in fault


def test_a_name_that_shares_only_its_ending_is_not_offered(tmp_path):
    [fault] = faults_of(build_demo, tmp_path, FRONT, "id,art\na,elk.png\n", files={"ox.png": picture(RED)})
    assert "is missing. Correct the name" in fault


def test_too_many_pixels_are_refused(tmp_path):
    [fault] = faults_of(show, tmp_path, picture(0, (10_000, 9_000), mode="1"))
    assert f"{limits.PICTURE_PIXELS:,} pixels" in fault


@pytest.mark.parametrize(("side", "wanted"), [(20, (0, 0, 0)), (50, (115, 115, 115))])
def test_low_ink_pales_outlines_only_on_a_picture_that_prints_large(tmp_path, side, wanted):
    shape = '<rect x="2" y="2" width="6" height="6" fill="red" stroke="#000"/>'
    files = {"own.svg": f'<svg viewBox="0 0 10 10">{shape}</svg>'}
    front = f'<image href="own.svg" width="{side}" height="{side}"/>'
    printed = build_demo(tmp_path, front, files=files, options={"ink": "low"})
    assert near(colour_at(printed, side * 0.2, side / 2), wanted)
