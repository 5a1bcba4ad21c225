"""The release's kits print what they printed then."""

import pypdf
import pytest
from PIL import Image, ImageChops

import pnp
from tests.released.support import DATA, expected, lost_words
from tests.support.prints import Printed

PRINTS = expected("prints")


@pytest.fixture(scope="module")
def print_of(tmp_path_factory):
    made = {}

    def print_of(name):
        if name not in made:
            case = PRINTS[name]
            source, kit = (case["game"], DATA / case["kit"]) if "kit" in case else (DATA / case["table"], None)
            built = pnp.build(source, kit=kit, out=tmp_path_factory.mktemp("print"), **case.get("options", {}))
            made[name] = Printed(built.pdf)
        return made[name]

    return print_of


@pytest.mark.parametrize("name", PRINTS)
def test_every_piece_has_its_count_size_and_text(print_of, name):
    printed = print_of(name)
    for key, (count, width, height, text) in PRINTS[name]["pieces"].items():
        pieces = printed.sides(*key.split())
        assert len(pieces) == count, key
        assert [(p["width"], p["height"]) for p in pieces] == [pytest.approx((width, height), abs=0.06)] * count, key
        assert lost_words(printed.text_of(pieces[0]), text) == [], key


@pytest.mark.parametrize("name", [name for name in PRINTS if "pages" in PRINTS[name]])
def test_booklets_and_sheets_of_the_kits_own_have_their_text(print_of, name):
    printed = print_of(name)
    pages = [printed.page_text(page) for page in range(1, len(printed) + 1)]
    for text in PRINTS[name]["pages"]:
        assert min((lost_words(page, text) for page in pages), key=len) == []


def test_the_first_page_tells_the_games_settings(print_of):
    told = ["Marsh Life", "Eat, hide, multiply.", "Made by Year 8.", "8+", "20 minutes", "a pencil for each group"]
    page = print_of("features").page_text(1)
    assert [text for text in [*told, "Animal cards", "Shuffle the beasts well."] if text not in page] == []
    assert "Made over by Year 9." in print_of("templates").page_text(1)


@pytest.mark.parametrize(
    ("part", "id", "x", "y", "colour"),
    [
        ("beasts", "frog", 16, 25, (0x1F, 0x7A, 0x4D)),  # an SVG file
        ("beasts", "newt", 16, 25, (0, 0xA0, 0)),  # a PNG file
        ("stock", "pike", 30, 35, (0, 0, 0xC0)),  # a JPEG file
        ("beasts", "frog", 37, 22, (0, 0, 0)),  # an icon
        ("beasts", "frog", 2, 45, (222, 232, 244)),  # tint
        ("beasts", "frog", 8, 9, (27, 77, 134)),  # shade
    ],
)
def test_pictures_and_colours_are_where_the_template_put_them(print_of, part, id, x, y, colour):
    printed = print_of("features")
    image = printed.image_of(printed.fronts(part, id)[0], dpi=50.8)
    assert image.getpixel((2 * x, 2 * y)) == pytest.approx(colour, abs=4)


def test_every_svg_element_is_drawn(print_of):
    printed = print_of("features")
    [page] = [page for page in range(1, len(printed) + 1) if "Slot Frog" in printed.page_text(page)]
    image = printed.image(page, 101.6)
    # Wherever the sheet lies on the paper, its only dark red is a dot of radius 3 at (10, 10).
    unlike = ImageChops.difference(image, Image.new("RGB", image.size, "#8c1428")).convert("L")
    x, y, _, _ = unlike.point(lambda level: level < 2).getbbox()
    left, top = x / 4 - 7, y / 4 - 7
    spots = {
        "use": (10, 10, (0x8C, 0x14, 0x28)),
        "half-clear ellipse": (30, 10, (145, 179, 217)),
        "what clipPath cuts off": (30, 17, (255, 255, 255)),
        "line": (50, 10, (0, 0, 0)),
        "polygon": (80, 12, (0xE0, 0x7B, 0x12)),
        "path": (95, 12, (0x1F, 0x7A, 0x4D)),
        "marks.shape": (185, 10, (0xE0, 0x7B, 0x12)),
        "beside a contained image": (15, 21, (255, 255, 255)),
        "covering image": (40, 21, (0, 0xA0, 0)),
        "stretched image": (65, 21, (0, 0xA0, 0)),
        "piece": (203, 43, (0, 0xA0, 0)),
    }
    for name, (x, y, colour) in spots.items():
        assert image.getpixel((round(4 * (left + x)), round(4 * (top + y)))) == pytest.approx(colour, abs=4), name
    polyline = image.crop([round(4 * side) for side in (left + 59, top + 4, left + 71, top + 16)])
    assert polyline.convert("L").getextrema()[0] < 100


def test_a_kits_fonts_are_used(print_of):
    printed = print_of("fonts")
    page = pypdf.PdfReader(printed.path).pages[printed.fronts()[0]["page"] - 1]
    used = set()
    page.extract_text(visitor_text=lambda text, at, on, font, size: font and used.add(font["/BaseFont"].split("+")[-1]))
    assert used >= {"Blocks", "BlocksBold", "BlocksItalic", "BlocksBoth", "Extra"}
