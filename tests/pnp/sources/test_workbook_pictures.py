import io
import re
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from pnp.model.options import TableOptions
from pnp.sources.new_kits.customize import customize
from pnp.sources.source import open_source
from referee.base import limits
from referee.kit import Kit
from tests.support.kits import demo_kit, faults_of, picture
from tests.support.libreoffice import converted
from tests.support.picture_books import BLUE, COLUMN, GREEN, PINK, RED, ROW, colours_in, front_colours, picture_book
from tests.support.prints import build, run_pnp, write_kit
from tests.support.workbooks import ods, with_xml
from tests.support.zips import unzipped, zipped

DRAWING = "xl/drawings/drawing1.xml"
WORDS = [["Word", "Picture"], ["Frog"], ["Newt"]]
BARE = [["Word", "Kind"], ["Frog", "Adult"], ["Newt", "Young"]]
BOTH = [("B2", RED), ("B3", GREEN)]
EMU = 9525


def printed_from(tmp_path, data, name="deck.xlsx", **options):
    return build(write_kit(tmp_path, {name: data}) / name, tmp_path / "out", **options)


def told(printed):
    return [(fault.code, fault.value) for fault in printed.warnings]


def quarters():
    image, file = Image.new("RGB", (1400, 1000), RED), io.BytesIO()
    for colour, box in ((GREEN, (700, 0, 1400, 500)), (BLUE, (0, 500, 700, 1000)), (PINK, (700, 500, 1400, 1000))):
        image.paste(colour, box)
    image.save(file, "PNG")
    return file.getvalue()


def corners(printed):
    """The first card's picture: top left, top right, bottom left, bottom right."""
    image = printed.image_of(printed.fronts()[0])
    points = [(x, y) for x in range(image.width) for y in range(image.height)]
    xs, ys = zip(*(point for point in points if image.getpixel(point) in (RED, GREEN, BLUE, PINK)), strict=True)
    return [image.getpixel((x, y)) for y in (min(ys) + 5, max(ys) - 5) for x in (min(xs) + 5, max(xs) - 5)]


def edited(crop="", frame=""):
    data = picture_book(WORDS[:2], [("B2", quarters(), {"x_scale": 0.04, "y_scale": 0.04, "y_offset": 20})])
    data = with_xml(data, "<a:stretch>", f"<a:srcRect {crop}/><a:stretch>", DRAWING)
    return with_xml(data, "<a:xfrm>", f"<a:xfrm {frame}>", DRAWING)


def anchored(anchors):
    """The two pictures of BOTH, anchored otherwise."""
    data = picture_book(WORDS, BOTH)
    pictures = re.findall("<xdr:pic>.*?</xdr:pic>", unzipped(data)[DRAWING].decode())
    return with_xml(data, "<xdr:twoCellAnchor.*</xdr:twoCellAnchor>", anchors(pictures), DRAWING)


SIZE = f'<xdr:ext cx="{70 * EMU}" cy="{50 * EMU}"/>'


def one_cell(row, content, size=SIZE):
    corner = f"<xdr:col>1</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>{row}</xdr:row><xdr:rowOff>0</xdr:rowOff>"
    return f"<xdr:oneCellAnchor><xdr:from>{corner}</xdr:from>{size}{content}<xdr:clientData/></xdr:oneCellAnchor>"


def absolute(row, content):
    place = f'<xdr:pos x="{COLUMN * EMU}" y="{row * ROW * EMU}"/>'
    return f"<xdr:absoluteAnchor>{place}{SIZE}{content}<xdr:clientData/></xdr:absoluteAnchor>"


def grouped(pictures):
    box = f'x="{COLUMN * EMU}" y="{ROW * EMU}"', f'cx="{70 * EMU}" cy="{(ROW + 50) * EMU}"'
    frame = "<a:xfrm><a:off {0}/><a:ext {1}/><a:chOff {0}/><a:chExt {1}/></a:xfrm>".format(*box)
    names = '<xdr:nvGrpSpPr><xdr:cNvPr id="9" name="Group"/><xdr:cNvGrpSpPr/></xdr:nvGrpSpPr>'
    group = f"<xdr:grpSp>{names}<xdr:grpSpPr>{frame}</xdr:grpSpPr>{''.join(pictures)}</xdr:grpSp>"
    return one_cell(1, group, f"<xdr:ext {box[1]}/>")


def as_wps():
    parts = unzipped(
        picture_book(
            [WORDS[0], *([word, f'=DISPIMG("Picture {n}",1)'] for n, word in ((1, "Frog"), (2, "Newt")))], BOTH
        )
    )
    parts["xl/cellimages.xml"] = parts.pop(DRAWING)
    parts["xl/_rels/cellimages.xml.rels"] = parts.pop("xl/drawings/_rels/drawing1.xml.rels").replace(b"../", b"")
    return zipped(parts)


FLOATING = {
    "over cells": lambda: picture_book(WORDS, BOTH),
    "one-cell anchors": lambda: anchored(lambda each: one_cell(1, each[0]) + one_cell(2, each[1])),
    "absolute anchors": lambda: anchored(lambda each: absolute(1, each[0]) + absolute(2, each[1])),
    "grouped": lambda: anchored(grouped),
    "dragged roughly": lambda: picture_book(
        WORDS, [("B1", RED, {"y_offset": 65}), ("B2", GREEN, {"y_offset": 60, "x_offset": 90})]
    ),
    "taller than the rows": lambda: picture_book(WORDS, BOTH, row_height=20),
    "blank rows between": lambda: picture_book(
        [*WORDS[:2], [], [], WORDS[2]], [("B2", RED), ("B5", GREEN)], row_height=20
    ),
    "no heading": lambda: picture_book(BARE, [("C2", RED), ("C3", GREEN)]),
    "left of the table": lambda: picture_book([["", *row] for row in BARE], [("A2", RED), ("A3", GREEN)]),
    "unknown heading": lambda: picture_book([["Word", "Snap"], *WORDS[1:]], BOTH),
    "over text": lambda: picture_book(BARE, [("A2", RED), ("B3", GREEN)]),
    "over an empty quantity": lambda: picture_book([["Word", "Qty"], *WORDS[1:]], BOTH),
    "beside words about pictures": lambda: picture_book([WORDS[0], ["Frog", "a red frog"], ["Newt"]], BOTH),
    "no header": lambda: picture_book([["Frog"], ["Newt"]], [("B1", RED), ("B2", GREEN)]),
    "a row with only a picture": lambda: picture_book(WORDS[:2], BOTH),
    "only pictures": lambda: picture_book([], [("A1", RED), ("A2", GREEN)]),
}
IN_CELLS = {
    "in cells": lambda: picture_book(WORDS, inside=BOTH),
    "in cells, alone": lambda: picture_book([], inside=[("A1", RED), ("A2", GREEN)]),
    "one of each": lambda: picture_book(WORDS, BOTH[:1], BOTH[1:]),
    "WPS": as_wps,
}


@pytest.mark.parametrize("kind", [*FLOATING, *IN_CELLS])
def test_each_picture_goes_to_its_rows_card(tmp_path, kind):
    printed = printed_from(tmp_path, (FLOATING | IN_CELLS)[kind]())
    assert front_colours(printed) == [[RED], [GREEN]]
    assert "workbook-picture" not in printed.text
    assert told(printed) == []


EDITS = {
    "cropped": ({"crop": 'l="50000"'}, [GREEN, GREEN, PINK, PINK]),
    "turned": ({"frame": 'rot="5400000"'}, [BLUE, RED, PINK, GREEN]),
    "mirrored": ({"frame": 'flipH="1"'}, [GREEN, RED, PINK, BLUE]),
    "all three": ({"crop": 'b="50000"', "frame": 'rot="5400000" flipH="1"'}, [GREEN, GREEN, RED, RED]),
}


@pytest.mark.parametrize("kind", EDITS)
def test_a_picture_prints_as_the_spreadsheet_shows_it(tmp_path, kind):
    edits, wanted = EDITS[kind]
    assert corners(printed_from(tmp_path, edited(**edits))) == wanted


def furnish(book, sheet):
    sheet.insert_textbox("E2", "Remember", {"width": 50, "height": 30})
    chart = book.add_chart({"type": "pie"})
    chart.add_series({"values": "=Sheet1!$A$2:$A$3"})
    sheet.insert_chart("G3", chart, {"x_scale": 0.2, "y_scale": 0.2})
    sheet.write_formula("B4", '=_xlfn.IMAGE("https://example.org/pike.png")', value="#VALUE!")


def cluttered():
    return picture_book([*WORDS, ["Pike"]], [("D1", BLUE), ("B2", PINK, {"x_offset": 9}), *BOTH], change=furnish)


CLUTTER = {
    ("unprinted-no-row", "D1"),
    ("unprinted-surplus", "B2"),
    ("unprinted-text-box", "E2"),
    ("unprinted-chart", "G3"),
    ("unprinted-formula", "B4"),
}


def test_what_is_not_printed_is_told_with_its_cell(tmp_path):
    printed = printed_from(tmp_path, cluttered())
    assert front_colours(printed) == [[RED], [GREEN], []]
    assert set(told(printed)) == CLUTTER
    assert all(fault.value in fault.problem for fault in printed.warnings)


@pytest.mark.parametrize(
    ("cell", "options"),
    [("G2", {}), ("A6", {}), ("C2", {"y_scale": 0.35}), ("A1", {})],
    ids=["far right", "below", "beside several rows", "in the header"],
)
def test_a_logo_is_on_no_card(tmp_path, cell, options):
    printed = printed_from(tmp_path, picture_book(BARE, [(cell, BLUE, options)]))
    assert front_colours(printed) == [[], []]
    assert told(printed) == [("unprinted-no-row", cell)]


def test_a_picture_that_cannot_be_used_stops_nothing(tmp_path):
    data = picture_book([*WORDS, ["Pike"]], [*BOTH, ("B4", BLUE)])
    links = "xl/drawings/_rels/drawing1.xml.rels"
    parts = unzipped(with_xml(with_xml(data, "image1.png", "image1.emf", links), "image3.png", "image3.tmp", links))
    parts |= {"xl/media/image1.emf": b"\1\0\0\0", "xl/media/image2.png": b"?", "xl/media/image3.tmp": picture(BLUE)}
    printed = printed_from(tmp_path, zipped(parts))
    assert front_colours(printed) == [[], [], [BLUE]]
    assert sorted(fault.place.row for fault in printed.warnings) == [2, 3]


def test_a_damaged_drawing_stops_nothing(tmp_path):
    printed = printed_from(tmp_path, with_xml(picture_book(WORDS, BOTH), "<xdr:row>1", "<xdr:row>x", DRAWING))
    assert (len(printed.fronts()), told(printed)) == (2, [("bad-drawing", "")])


def test_a_filtered_row_keeps_its_picture(tmp_path):
    data = with_xml(picture_book(WORDS, BOTH), '<row r="2"', '<row r="2" hidden="1"')
    assert front_colours(printed_from(tmp_path, data)) == [[RED], [GREEN]]


def test_pictures_under_an_answer_are_the_backs(tmp_path):
    rows = [["Question", "Answer"], ["Frog?"], ["", "Newt"]]
    data = picture_book(rows, [("B2", RED)], [("A3", GREEN)])
    cards = open_source(write_kit(tmp_path, {"a.xlsx": data}) / "a.xlsx").cards
    columns = [{card.place(key).column for key, cell in card.cells.items() if cell.endswith(".png")} for card in cards]
    assert columns == [{"Answer picture"}, {"Question picture"}]


def test_a_second_column_of_pictures_is_told_and_may_be_chosen(tmp_path):
    data = picture_book([["Word", "Picture", "Map"], *WORDS[1:]], [*BOTH, ("C2", BLUE), ("C3", PINK)])
    assert [fault.place.column for fault in printed_from(tmp_path, data).warnings] == ["Map"]
    assert front_colours(printed_from(tmp_path, data, table=TableOptions(art_column="Map"))) == [[BLUE], [PINK]]


def test_only_a_changed_picture_is_printed_again(tmp_path):
    printed_from(tmp_path, picture_book(WORDS, BOTH))
    moved = picture_book([WORDS[0], [], *WORDS[1:]], [("B4", BLUE), ("B3", RED)])
    assert front_colours(printed_from(tmp_path, moved, changed=True)) == [[BLUE]]


@pytest.mark.parametrize(("limit", "figure"), [("WORKBOOK_PICTURES", 1), ("WORKBOOK_PICTURE_BYTES", 3000)])
def test_too_many_pictures_are_refused(tmp_path, monkeypatch, limit, figure):
    monkeypatch.setattr(limits, limit, figure)
    [fault] = faults_of(printed_from, tmp_path, picture_book(WORDS, BOTH))
    assert "goes past the limit" in fault


def kit_with(tmp_path, data, ending="xlsx"):
    kit = demo_kit(tmp_path, files={f"cards.{ending}": data})
    (kit / "cards.csv").unlink()
    return kit


@pytest.mark.parametrize("header", [["name", "art"], ["name", "fact"], ["name"]])
def test_a_kits_pictures_are_its_art_and_a_new_kit_keeps_them(tmp_path, header):
    kit = kit_with(tmp_path, picture_book([header, ["Frog"], ["Newt"]], BOTH[:1], BOTH[1:]))
    customize(Kit(kit), "demo", tmp_path / "new")
    for folder in (kit, tmp_path / "new"):
        printed = build("demo", tmp_path / "out", folder, parts=("main",))
        assert (front_colours(printed), told(printed)) == ([[RED], [GREEN]], [])


def test_a_new_kit_keeps_a_picture_that_was_searched_for(tmp_path):
    kit = demo_kit(tmp_path, cards="name,art\nFrog,C:\\frog.png\n", files={"photos/frog.png": picture(RED)})
    customize(Kit(kit), "demo", tmp_path / "new")
    assert front_colours(build("demo", tmp_path / "out", tmp_path / "new", parts=("main",))) == [[RED]]


def test_reading_cards_for_the_referee_touches_no_picture(tmp_path):
    kit = kit_with(tmp_path, picture_book([["name", "art"], ["Frog"]], inside=BOTH))
    code = """if True:
        import sys, zipfile, pathlib, referee.kit
        opened, real = [], zipfile.ZipFile.open
        zipfile.ZipFile.open = lambda book, part, *a, **k: opened.append(str(part)) or real(book, part, *a, **k)
        cards = referee.kit.Kit(pathlib.Path(sys.argv[1])).cards("demo")
        print(len(cards), "PIL" in sys.modules, any("media" in part for part in opened))"""
    assert subprocess.check_output([sys.executable, "-c", code, kit], text=True).split() == ["2", "False", "False"]


def test_check_and_export_see_the_pictures(tmp_path):
    write_kit(tmp_path, {"deck.xlsx": picture_book(WORDS, [*BOTH, ("F1", BLUE)])})
    checked = run_pnp("check", "deck.xlsx", cwd=tmp_path)
    assert "The picture at F1" in checked.stdout + checked.stderr
    assert run_pnp("export", "deck.xlsx", "--to", "png", cwd=tmp_path).returncode == 0
    exported = [colour for path in tmp_path.glob("output/**/*.png") for colour in colours_in(Image.open(path))]
    assert set(exported) == {RED, GREEN}


def test_pictures_with_one_checksum_are_told_apart(tmp_path):
    # Any bytes that are followed by their own checksum have the same one.
    files = [picture(colour).ljust(5000, b"\0") for colour in (RED, GREEN)]
    files = [file + zlib.crc32(file).to_bytes(4, "little") for file in files]
    assert zlib.crc32(files[0]) == zlib.crc32(files[1])
    data = picture_book(WORDS, [("B2", files[0]), ("B3", files[1])])
    assert front_colours(printed_from(tmp_path, data)) == [[RED], [GREEN]]


def test_a_logo_beside_the_title_of_a_list_is_told(tmp_path):
    rows = [["Pond life"], [], ["Frog", "Adult", 1], ["Newt", "Young", 2]]
    printed = printed_from(tmp_path, picture_book(rows, [("D1", BLUE), ("D3", RED), ("D4", GREEN)]))
    assert front_colours(printed) == [[RED], [GREEN]]
    assert ("unprinted-no-row", "D1") in told(printed)


def test_a_picture_that_is_anchored_to_the_page(tmp_path):
    frames = "".join(
        f'<draw:frame svg:x="2.4cm" svg:y="{y}cm" svg:width="1cm" svg:height="0.4cm">'
        f'<draw:image xlink:href="Pictures/{name}.png"/></draw:frame>'
        for y, name in ((0.92, "green"), (0.4, "red"))
    )
    data = with_xml(ods(WORDS), '"Sheet1">', f'"Sheet1"><table:shapes>{frames}</table:shapes>', "content.xml")
    data = zipped({**unzipped(data), "Pictures/red.png": picture(RED), "Pictures/green.png": picture(GREEN)})
    assert front_colours(printed_from(tmp_path, data, "deck.ods")) == [[RED], [GREEN]]


@pytest.mark.parametrize("ending", ["ods", "xlsx"])
def test_workbooks_that_libreoffice_saved(tmp_path, ending):
    placed = ("over cells", "grouped", "dragged roughly", "taller than the rows", "only pictures")
    books = {kind: FLOATING[kind]() for kind in placed} | {kind: edited(**EDITS[kind][0]) for kind in EDITS}
    books |= {"cluttered": cluttered(), "cards": picture_book([["name", "art"], *WORDS[1:]], BOTH)}
    folder = write_kit(tmp_path / "made", {f"{kind}.xlsx": data for kind, data in books.items()})
    saved = {file.stem: file for file in converted(list(folder.iterdir()), ending, tmp_path)}
    for kind in placed:
        printed = build(saved[kind], tmp_path / "out")
        assert (front_colours(printed), told(printed)) == ([[RED], [GREEN]], []), kind
    for kind, (_, wanted) in EDITS.items():
        assert corners(build(saved[kind], tmp_path / "out")) == wanted, kind
    assert set(told(build(saved["cluttered"], tmp_path / "out"))) == CLUTTER
    kit = kit_with(tmp_path, saved["cards"].read_bytes(), ending)
    assert front_colours(build("demo", tmp_path / "out", kit, parts=("main",))) == [[RED], [GREEN]]


def test_a_tilted_picture_keeps_its_deep_greys_and_its_warning(tmp_path):
    file = io.BytesIO()
    Image.new("I;16", (1400, 1000), 100 * 257).save(file, "PNG", icc_profile=b"no profile")
    data = picture_book(WORDS[:2], [("B2", file.getvalue(), {"x_scale": 0.04, "y_scale": 0.04, "y_offset": 20})])
    printed = printed_from(tmp_path, with_xml(data, "<a:xfrm>", '<a:xfrm rot="600000">', DRAWING))
    colours = {colour: count for count, colour in printed.image_of(printed.fronts()[0]).getcolors(9999)}
    assert colours[100, 100, 100] > 1000
    [warning] = printed.warnings
    assert "colour profile" in warning.problem


def with_heights(*heights, hidden=()):
    def change(book, sheet):
        for number, height in enumerate(heights, 1):
            sheet.set_row_pixels(number, height, None, {"hidden": number + 1 in hidden})

    return change


def test_a_picture_stays_with_its_card_when_sorting_leaves_its_row_too_short(tmp_path):
    data = picture_book([*WORDS, ["Pike"]], [("B2", RED, {"y_offset": 2})], change=with_heights(20, 38, 38))
    printed = printed_from(tmp_path, data)
    assert (front_colours(printed), told(printed)) == ([[RED], [], []], [])


def test_a_picture_that_starts_in_one_cards_row_and_fits_the_next_is_told(tmp_path):
    printed = printed_from(tmp_path, picture_book(WORDS, [("B2", RED)], change=with_heights(20, 80)))
    assert (front_colours(printed), told(printed)) == ([[], [RED]], [("unprinted-two-rows", "B3")])


def test_pictures_below_hidden_rows_are_told_once_unless_excel_saved_them(tmp_path):
    rows, pictures = [*WORDS, ["Pike"], ["Eel"]], [("B2", RED), ("B4", GREEN), ("B5", BLUE)]
    data = picture_book(rows, pictures, change=with_heights(80, 80, hidden=[3]))
    printed = printed_from(tmp_path, data)
    assert front_colours(printed) == [[RED], [], [GREEN], [BLUE]]
    assert not any("wrong card" in fault.problem for fault in printed.warnings)
    [saved] = converted([tmp_path / "deck.xlsx"], "xlsx", tmp_path)
    printed = build(saved, tmp_path / "out")
    (warning,) = (fault for fault in printed.warnings if "wrong card" in fault.problem)
    assert "at B4" in warning.problem
    assert "1 more, down to B5" in warning.problem


def test_a_warning_names_a_workbooks_pictures_by_their_rows(tmp_path):
    printed = printed_from(tmp_path, picture_book(WORDS, BOTH), table=TableOptions(layout="pictures", size="50x120"))
    (cut,) = (fault for fault in printed.warnings if "cut off" in fault.problem)
    assert cut.place.row == 2
    assert re.fullmatch(r"This picture has .* The same goes for the picture in row 3\.", cut.problem)
