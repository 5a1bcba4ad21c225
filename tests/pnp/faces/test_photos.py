"""Photographs are decoded on other cores and kept between builds, and neither changes what prints."""

import os
import threading
import warnings

import pytest
from PIL import Image

from pnp.faces.pictures import bitmaps, work_ahead
from pnp.faces.pictures.colour_profiles import rgb_profile
from pnp.faces.pictures.picture_file import PictureFile
from pnp.faces.pictures.raster import Raster, raster_of
from referee.base import cache, limits
from referee.base.faults import FaultError
from tests.support.picture_books import front_colours, picture_book
from tests.support.pictures import BLUE, GREEN, RED, on_its_side, saved
from tests.support.prints import build, write_kit
from tests.support.workbooks import with_xml

COUNT = 10


def photo(number, size=(1200, 900)):
    image = Image.merge("RGB", [Image.linear_gradient("L").rotate(number * 9 + turn) for turn in (0, 90, 200)])
    profile = {"icc_profile": rgb_profile("display-p3")} if number % 2 else {}
    return saved(image.resize(size), "JPEG", **profile)


def deck(folder, pictures, header="name,art,text", text="Seen here"):
    rows = "".join(f"Find {at},{name},{text} {at}\n" for at, name in enumerate(pictures))
    return write_kit(folder, {**pictures, "deck.csv": f"{header}\n{rows}"}) / "deck.csv"


def pdf(table, **options):
    return build(table, table.parent / "output", **options).path.read_bytes()


@pytest.fixture(scope="module")
def photos():
    return {f"{number}.jpg": photo(number) for number in range(COUNT)}


@pytest.fixture(autouse=True)
def kept(tmp_path, monkeypatch):
    """The folder of scaled pictures, empty. Fonts and templates stay where other tests left them."""
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr("pnp.faces.pictures.picture_cache._CACHE", cache.Cache(str(tmp_path / "cache"), 10**8))
    monkeypatch.setattr(work_ahead, "threads", lambda: 3)
    return tmp_path / "cache"


@pytest.fixture
def decodings(monkeypatch):
    """For each, whether another thread did it."""
    found, real = [], bitmaps.decoded

    def decoded(*arguments, **options):
        found.append(threading.current_thread() is not threading.main_thread())
        return real(*arguments, **options)

    monkeypatch.setattr(bitmaps, "decoded", decoded)
    return found


def empty(folder):
    for path in folder.iterdir():
        path.unlink()


@pytest.mark.parametrize("header", ["name,art,text", "hint,front,back"])
def test_each_is_decoded_once_and_on_other_cores_and_not_again_after_an_edit(tmp_path, photos, decodings, header):
    threads, filters = threading.active_count(), list(warnings.filters)
    pdf(deck(tmp_path, photos, header))
    assert decodings == [False] * 2 + [True] * (COUNT - 2)
    assert (threading.active_count(), warnings.filters) == (threads, filters)
    pdf(deck(tmp_path, photos, header, "Seen there"))
    assert len(decodings) == COUNT


def test_the_print_is_the_same_however_its_pictures_were_come_by(tmp_path, photos, kept, monkeypatch):
    clear = saved(Image.radial_gradient("L").convert("RGBA").rotate(30), "PNG")
    odd = {"a.jpg": on_its_side("JPEG"), "b.png": clear, "c.jpg": photo(3, (3600, 900)), "d.jpg": photos["2.jpg"]}
    table = deck(tmp_path, dict(list(photos.items())[:5]) | odd)
    first = pdf(table)
    for other in ({"ink": "grey"}, {"ink": "low"}, {"large": True}):
        assert pdf(table, **other) != first
    after_others = pdf(table, ink="grey")
    assert pdf(table) == first
    for path in kept.iterdir():
        path.write_bytes(path.read_bytes()[:-1])
    assert pdf(table) == first
    monkeypatch.setattr(work_ahead, "threads", lambda: 0)
    empty(kept)
    assert pdf(table, ink="grey") == after_others
    assert pdf(table) == first


def test_where_no_thread_can_be_started(tmp_path, photos, decodings, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    pdf(deck(tmp_path, photos))
    assert decodings == [False] * COUNT


def test_pictures_that_would_fill_the_memory_are_decoded_one_at_a_time(tmp_path, photos, decodings, monkeypatch):
    monkeypatch.setattr(limits, "READ_AHEAD_BYTES", 40 * limits.MEGABYTE)
    huge = {f"{number}.png": saved(Image.new("L", (2400, 1800), number), "PNG") for number in range(3)}
    pdf(deck(tmp_path, dict(list(photos.items())[:3]) | huge))
    assert decodings == [False, False, True, False, False, False]


def test_a_damaged_photo_is_told_by_its_row_each_time(tmp_path, photos):
    table = deck(tmp_path, photos | {"5.jpg": photos["5.jpg"][:5000], "7.jpg": b"Not a picture"})
    for _ in range(2):
        with pytest.raises(FaultError) as caught:
            pdf(table)
        damaged, unreadable = caught.value.faults
        assert (damaged.place.row, damaged.place.column, unreadable.place.row) == (7, "art", 9)
        assert "damaged" in damaged.problem


def test_a_warning_comes_from_the_cache_too(tmp_path):
    table = deck(tmp_path, {"a.jpg": saved(Image.new("CMYK", (600, 400)), "JPEG")})
    first, second = (build(table, tmp_path / "output").warnings for _ in range(2))
    assert first == second
    assert "CMYK" in first[0].problem


def test_a_picture_replaced_under_the_same_name_size_and_date(tmp_path):
    for colour in (RED, BLUE):
        table = deck(tmp_path, {"a.bmp": saved(Image.new("RGB", (600, 400), colour), "BMP")})
        os.utime(tmp_path / "a.bmp", (1e9, 1e9))
        assert front_colours(build(table, tmp_path / "output")) == [[colour]]


def test_a_picture_replaced_during_a_build_is_not_kept_as_the_old_one():
    red, blue = (saved(Image.new("RGB", (60, 40), colour), "PNG") for colour in (RED, BLUE))
    file = PictureFile(iter([red, blue]).__next__)
    mixed = Raster(file, file.content()).bitmap(30, "colour")
    assert raster_of(red).bitmap(30, "colour").data != mixed.data


def test_a_workbooks_picture_is_kept_with_its_edits(tmp_path, decodings):
    book = picture_book([["name", "art"], ["Flag"]], over=[("B2", on_its_side("PNG"))])

    found = []
    for side in ("l", "r", "r"):
        crop = f'<a:srcRect {side}="60000"/><a:stretch>'
        table = write_kit(tmp_path, {"a.xlsx": with_xml(book, "<a:stretch>", crop, "xl/drawings/drawing1.xml")})
        decodings.clear()
        found += front_colours(build(table / "a.xlsx", tmp_path / "output"))
    assert (found, decodings) == ([[GREEN], [RED], [RED]], [])


@pytest.mark.parametrize(("columns", "printed"), [(900, 900), (1050, 1008), (1100, 1100)])
def test_a_phones_photo_keeps_285_of_300_dots(columns, printed):
    assert raster_of(saved(Image.new("L", (4032, 3024)), "JPEG")).bitmap(columns, "colour").columns == printed
