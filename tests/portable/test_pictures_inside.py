"""The toolkit's work on pictures, done inside the portable file and compared with real Pillow's and resvg's."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import sync_playwright

from tests.portable import picture_jobs
from tests.portable.picture_work import endless_drawing, results
from tests.support.portable_browsers import Chromium, Firefox
from tests.support.python_inside import call_inside, with_a_way_in

# Of 255 levels: the most that any one level may be out, and the most that they may be out on average.
EXACT, ROUNDING = (0, 0), (2, 1)
# resvg smooths an edge in quarters of a pixel.
EDGES = (64, 0.1)
# A JPEG that is made from levels that were rounded otherwise, or scaled as it was decoded.
JPEG_AGAIN = (16, 1.5)


@pytest.fixture(scope="module", params=["Chromium", "Firefox"])
def shared_browser(request, portable_file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    address = with_a_way_in(portable_file, folder).as_uri()
    with sync_playwright() as playwright:
        opened = Chromium(folder, playwright) if request.param == "Chromium" else Firefox(folder)
        try:
            opened.open(address)
            yield opened, address
        finally:
            opened.close()


@pytest.fixture
def browser(shared_browser):
    """So that a test that hangs fails alone."""
    opened, address = shared_browser
    if opened.is_stuck:
        opened.restart()
        opened.open(address)
    return opened


def picture(result):
    if "file" in result:
        return Image.open(io.BytesIO(result["file"]))
    return Image.frombytes(result["mode"], result["size"], result["pixels"])


def differences(wanted, got, tolerance):
    if isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        return [found for pair in zip(wanted, got, strict=True) for found in differences(*pair, tolerance)]
    if not all(isinstance(each, dict) and "problem" not in each for each in (wanted, got)):
        return [] if wanted == got else [f"{got!s:.200} for {wanted!s:.200}"]
    wanted, got = picture(wanted), picture(got)
    if (got.format, got.mode, got.size) != (wanted.format, wanted.mode, wanted.size):
        return [f"{got} for {wanted}"]
    # A colour counts for as much as it shows.
    apart = ImageChops.difference(*(each.convert("RGBa") if each.mode == "RGBA" else each for each in (wanted, got)))
    levels = ImageStat.Stat(apart)
    most, mean = max(high for _, high in levels.extrema), max(levels.mean)
    return [f"out by {most}, and {mean:.2f} on average"] if most > tolerance[0] or mean > tolerance[1] else []


def unlike(browser, jobs, tolerance, waits=True):
    wanted, got = results(jobs), call_inside(browser, results, jobs, waits=waits)
    return {name: found for name in jobs if (found := differences(wanted[name], got[name], tolerance(name)))}


def test_every_kind_of_file_gives_the_pixels_and_the_warnings_of_the_command(browser):
    jobs = {name: ("read", data) for name, data in picture_jobs.files().items()}
    assert unlike(browser, jobs, lambda name: ROUNDING if "AVIF" in name else EXACT) == {}


def test_scaling_cropping_icons_emoji_previews_and_exports_are_as_the_commands(browser):
    assert unlike(browser, picture_jobs.other_jobs(), lambda name: JPEG_AGAIN if "photo" in name else ROUNDING) == {}


@pytest.mark.parametrize("waits", [True, False], ids=["in a worker of its own", "in an older browser"])
def test_an_svg_is_drawn_as_by_the_command(browser, waits):
    jobs = {name: ("drawing", data) for name, data in picture_jobs.svg_files().items()}
    assert unlike(browser, jobs, lambda name: EDGES, waits) == {}


def test_an_svg_that_would_take_for_ever_is_stopped_and_the_next_is_drawn(browser):
    assert call_inside(browser, endless_drawing) == "it takes more than 2 seconds"
    assert unlike(browser, {"next": ("drawing", picture_jobs.svg_files()["blur"])}, lambda name: EDGES) == {}


@pytest.mark.parametrize("waits", [True, False], ids=["in a worker of its own", "in an older browser"])
def test_an_svg_that_cannot_be_drawn_leaves_the_next_as_it_was(browser, waits):
    good, (bad, _) = ("drawing", picture_jobs.svg_files()["text"]), picture_jobs.refused_jobs()["far outside an SVG"]
    got = call_inside(browser, results, {"before": good, "bad": bad, "after": good}, waits=waits)
    assert "far outside" in got["bad"]["problem"]
    assert got["after"]["file"] == got["before"]["file"]


def test_a_file_that_is_cut_short_is_a_fault(browser):
    got = call_inside(browser, results, {name: ("read", data) for name, data in picture_jobs.broken_files().items()})
    assert [name for name, result in got.items() if "It is damaged" not in str(result)] == []


def test_what_only_the_command_can_print_has_a_remedy_that_needs_no_terminal(browser):
    refused = picture_jobs.refused_jobs()
    got = call_inside(browser, results, {name: job for name, (job, _) in refused.items()})
    assert {name: got[name] for name, (_, words) in refused.items() if words not in got[name]["remedy"]} == {}
