"""A dial, put together from its printed layers."""

import math

import pytest
from PIL import Image, ImageChops, ImageDraw

from referee.base.faults import FaultError
from tests.support.prints import POINTS, build, write_kit

DPI = 254  # ten pixels to a millimetre


def printed_dial(folder, settings):
    toml = f'title = "Pond"\n[[part]]\nname = "health"\nkind = "dial"\n{settings}'
    return build("pond", folder / "out", write_kit(folder, {"templates/pond/game.toml": toml}))


def dark(image):
    return image.convert("L").point(lambda value: 255 * (value < 130))


def window_of(printed, cover):
    """The slot's inner end and half its height, in pixels from the pin: where the cover's tint gives way to paper."""
    image = printed.image_of(cover, DPI)
    x, middle = image.width - 8, image.height // 2
    assert image.getpixel((x, middle)) == (255, 255, 255)
    start = next(left for left in range(x, 0, -1) if image.getpixel((left, middle)) != (255, 255, 255))
    half = next(down for down in range(middle) if image.getpixel((start + 5, middle + down)) != (255, 255, 255))
    return start - middle + 1, half


@pytest.mark.parametrize(
    ("settings", "count"),
    [("range = [0, 30]", 31), ("range = [1, 2]", 2), ("range = [-50, 100]\nstep = 10\nsize = 80", 16)],
)
def test_the_window_shows_each_number_whole_and_alone(tmp_path, settings, count):
    printed = printed_dial(tmp_path, settings)
    (wheel,), (cover,) = printed.fronts(id="health-wheel"), printed.fronts(id="health-cover")
    assert wheel["width"] - cover["width"] >= 6
    start, half = window_of(printed, cover)
    numbers = dark(printed.image_of(wheel, DPI))
    pin, rim = numbers.width / 2, cover["width"] * 5 - 3
    ring = Image.new("L", numbers.size)
    ImageDraw.Draw(ring).circle((pin, pin), rim, fill=255)
    ImageDraw.Draw(ring).circle((pin, pin), start - 4, fill=0)
    numbers = ImageChops.darker(numbers, ring)
    shown = 0
    for place in range(count):
        view = numbers.rotate(360 * place / count).crop((pin + start, pin - half, pin + rim, pin + half))
        left, top, right, bottom = view.getbbox()
        assert min(left, top, view.width - right, view.height - bottom) > 0, "ink touches the window's edge"
        shown += view.histogram()[255]
    assert shown == pytest.approx(numbers.histogram()[255], rel=0.03)


def test_the_numbers_run_in_order_round_the_pin(tmp_path):
    printed = printed_dial(tmp_path, "range = [1, 9]")
    (wheel,) = printed.fronts(id="health-wheel")
    page = printed.text_page(wheel["page"])
    pin_x, pin_y = wheel["x"] + wheel["width"] / 2, wheel["y"] + wheel["height"] / 2
    angles = {}
    for index in range(page.count_chars()):
        left, bottom, right, top = (side / POINTS for side in page.get_charbox(index))
        x, y = (left + right) / 2 - pin_x, printed.page_size(wheel["page"])[1] - (top + bottom) / 2 - pin_y
        if (digit := page.get_text_range(index, 1)).isdigit() and math.hypot(x, y) < wheel["width"] / 2:
            angles[int(digit)] = round(math.degrees(math.atan2(y, x)) / 40) % 9
    assert angles == {number: number - 1 for number in range(1, 10)}


def test_each_item_gets_both_layers(tmp_path):
    printed = printed_dial(tmp_path, 'items = [{ id = "fox", name = "Fox", qty = 2 }, { id = "owl" }]')
    assert sorted(piece["id"] for piece in printed.fronts()) == [
        "fox-cover",
        "fox-cover",
        "fox-wheel",
        "fox-wheel",
        "owl-cover",
        "owl-wheel",
    ]
    assert "Fox" in printed.text_of(printed.fronts(id="fox-cover")[0])
    assert not printed.warnings


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("range = 30", "range = [0, 30]"),
        ("range = [9, 1]", "lowest and highest"),
        ("range = [0, 10]\nstep = 3", "miss 10"),
        ("range = [0, 5000]", "give a step"),
        ("range = [0, 60]", "Set size = "),
    ],
)
def test_a_dial_that_cannot_work_is_refused_with_the_remedy(tmp_path, settings, words):
    with pytest.raises(FaultError) as error:
        printed_dial(tmp_path, settings)
    assert words in str(error.value)


def test_the_size_that_a_refusal_asks_for_is_enough(tmp_path):
    with pytest.raises(FaultError) as error:
        printed_dial(tmp_path, "range = [0, 60]")
    size = int(str(error.value).split("size = ")[1].split()[0])
    assert printed_dial(tmp_path, f"range = [0, 60]\nsize = {size}").fronts(id="health-wheel")[0]["width"] == size
