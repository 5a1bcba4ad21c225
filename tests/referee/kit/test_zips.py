"""A kit as a zip: what is read, what is refused, and what is written."""

import io
import struct
import unicodedata
import zipfile
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee import FaultError, open_kit
from referee.base import limits
from referee.base.files import write_files
from referee.kit.zip_reader import unpack
from referee.kit.zip_writer import files_to_zip, zip_bytes
from tests.support.prints import write_kit
from tests.support.zips import POND, RawName, inside, unzipped, zipped

APART = unicodedata.normalize("NFD", "art/café.png")


def names_in(data, folder):
    return sorted(unpack(io.BytesIO(data), "mine.zip", folder))


def refusal(data, tmp_path):
    with pytest.raises(FaultError) as raised:
        names_in(data, tmp_path / "a/b/kit")
    return str(raised.value)


def with_unicode_name():
    entry = RawName(b"art/caf?.png")
    field = b"\x01" + struct.pack("<I", zlib.crc32(entry.raw)) + "art/café.png".encode()
    entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    return entry


@pytest.mark.parametrize(
    "files",
    [
        {**POND, "art/café.png": "x"},
        {
            "My kit/": "",
            **inside("My kit", {**POND, "Thumbs.db": "", "~$cards.csv": ""}),
            b"My kit/art/caf\x82.png": "x",
        },
        {**inside("k", {**POND, ".DS_Store": ""}), f"k/{APART}".encode(): "x", "__MACOSX/k/._cards.csv": ""},
        {name.replace("/", "\\"): data for name, data in {**POND, "art/café.png": "x"}.items()},
        inside("./twice/twice", {**POND, "art/café.png": "x", ".git/hooks/pre-commit": ""}),
        inside("art", {**POND, "art/café.png": "x"}),
        {**POND, with_unicode_name(): "x"},
    ],
    ids=["plain", "Explorer", "Finder", "PowerShell", "wrapped twice", "a kit called art", "7-Zip"],
)
def test_zips_of_other_programs_give_the_same_kit(files, tmp_path):
    assert names_in(zipped(files), tmp_path) == ["art/café.png", *POND]
    assert (tmp_path / "cards.csv").read_text() == POND["cards.csv"]


@pytest.mark.parametrize("name", ["templates/art/game.toml", "art/cards.png", "boards/pond.csv"])
def test_a_kits_only_folder_is_not_taken_for_a_wrapper(name, tmp_path):
    assert names_in(zipped({name: "x"}), tmp_path) == [name]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        *((name, "leads outside") for name in ("../x", "art/../../x", "..\\x", "/tmp/x", "C:/x", "c:x", "\\\\host\\x")),
        ("art/.. /x", "leads outside"),
        *((name, "allows this name") for name in ("art/x:y", "art/nul.png", "art./x", b"art/a\x00b", "x" * 300)),
        *((name, "one and the same") for name in ("Cards.CSV", "cards.csv", "cards.csv/x", "Templates/x", APART)),
        ("a/" * 30 + "x", "folders deep"),
    ],
)
def test_a_bad_name_is_refused_before_anything_is_written(name, told, tmp_path):
    said = refusal(zipped([*POND.items(), ("art/café.png", ""), (name, "x")]), tmp_path)
    assert told in said
    assert said.startswith("mine.zip/")
    assert list(tmp_path.iterdir()) == []


def test_a_link_is_refused(tmp_path):
    link = zipfile.ZipInfo("art")
    link.external_attr = 0o120777 << 16
    assert refusal(zipped({**POND, link: "../.."}), tmp_path).startswith("mine.zip/art: This is a link")


def patched(data, offset, value):
    """With other bytes in the first entry of the zip's listing."""
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"", "mine.zip: This is damaged"),
        (zipped(POND)[:-30], "mine.zip: This is damaged"),
        (zipped(POND, zipfile.ZIP_STORED).replace(b"Frog", b"Frag"), "mine.zip/cards.csv: This is damaged"),
        (patched(zipped(POND), 24, struct.pack("<I", 5)), "mine.zip/cards.csv: This is damaged"),
        (patched(zipped(POND), 20, struct.pack("<I", 10**6)), "mine.zip: This is damaged"),
        (patched(zipped(POND), 24, struct.pack("<I", limits.ZIP_BYTES)), "more than 300 MB"),
        (patched(zipped(POND), 8, b"\x01"), "locked with a password"),
        (zipped(POND, zipfile.ZIP_BZIP2), "packed in an unusual way"),
        (zipped({"holiday/beach.jpg": ""}), "no kit in this zip"),
        (zipped({**inside("one", POND), **inside("two", POND)}), "no kit in this zip"),
        (zipped({}), "no kit in this zip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_that_cannot_be_used_says_why(data, told, tmp_path):
    assert told in refusal(data, tmp_path)


def test_folders_count_towards_the_limit(tmp_path):
    files = {f"art/{number}/{'a/' * 15}x": "" for number in range(limits.ZIP_ENTRIES // 15)}
    assert "more than 10,000 files and folders" in refusal(zipped(files), tmp_path)


def test_a_very_long_listing_is_not_even_read(tmp_path):
    size = 9_000_000
    data = bytes(size) + struct.pack("<4s4H2IH", b"PK\x05\x06", 0, 0, 1, 1, size, 0, 0)
    assert "more than 10,000 files and folders" in refusal(data, tmp_path)


@given(st.lists(st.tuples(st.integers(0, len(zipped(POND)) - 1), st.integers(0, 255)), min_size=1, max_size=4))
def test_damage_gives_a_fault_or_the_very_same_contents(tmp_path_factory, changes):
    data, folder = bytearray(zipped(POND)), tmp_path_factory.mktemp("damaged")
    for at, byte in changes:
        data[at] = byte
    with suppress(FaultError):
        assert {(folder / name).read_text() for name in names_in(bytes(data), folder)} <= set(POND.values())


def test_a_written_zip_holds_the_kit_and_no_history(tmp_path):
    kept = {**POND, ".printed/pond.json": "{}", "templates/pond/.import.json": "{}", "art/output/蛙.png": "x"}
    write_kit(kit := tmp_path / "kit", {**kept, ".earlier/cards.csv/1.csv": "", "output/pond.pdf": "", ".git/x": ""})
    data = zip_bytes(files_to_zip(kit))
    assert names_in(data, tmp_path / "again") == sorted(kept) == sorted(unzipped(data))
    assert zip_bytes(files_to_zip(tmp_path / "again")) == data
    assert ".printed/pond.json" not in files_to_zip(kit, prints=False)


def test_nothing_from_outside_is_packed_nor_what_could_not_be_opened(tmp_path):
    write_kit(tmp_path, {"private.txt": "", "kit/art/what?.png": ""})
    with pytest.raises(FaultError, match=r"art/what\?\.png: Not every computer allows"):
        zip_bytes(files_to_zip(tmp_path / "kit"))
    (tmp_path / "kit/link").symlink_to(tmp_path / "private.txt")
    with pytest.raises(FaultError, match="link that leads outside"):
        files_to_zip(tmp_path / "kit")


def test_a_zip_opens_as_a_kit_that_cannot_be_written_to(tmp_path):
    (path := tmp_path / "Mine.ZIP").write_bytes(zipped(POND))
    kit = open_kit(path)
    assert [card.name for card in kit.cards("pond")] == ["Frog", "Newt"]
    with pytest.raises(FaultError, match=r"Mine\.ZIP: A zipped kit can only be read"):
        write_files({kit.folder / "art/new.png": b""})
    path.write_bytes(zipped({**POND, "cards.csv": "game,name\npond,Heron\n"}))
    assert [card.name for card in open_kit(path).cards("pond")] == ["Heron"]
