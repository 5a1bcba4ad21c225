"""A kit whose table is a formatted workbook, through the editor's drafts and saves, and in print."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation
from pypdf import PdfReader

import pnp
from pnp.sources.new_kits.customize import customize
from pnp.web.services.draft import draft_source
from pnp.web.services.kit_store import KitStore
from referee.base.faults import FaultError
from referee.kit import Kit
from referee.tables.workbooks.emphasis import markup
from tests.support.workbooks import SHEET, with_xml, xlsx
from tests.support.zips import unzipped, zipped

ITALIC = '<r><rPr><i/></rPr><t>Escherichia</t></r><r><t xml:space="preserve"> </t></r><r><rPr><i/></rPr><t>coli</t></r>'
DROP_DOWN = (
    '<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}" xmlns:x14="urn:x14">'
    '<x14:dataValidations xmlns:xm="urn:xm">'
    '<x14:dataValidation type="list" xr:uid="{1}"><x14:formula1><xm:f>lists!$A$1:$A$2</xm:f></x14:formula1>'
    "<xm:sqref>F2:F9</xm:sqref></x14:dataValidation></x14:dataValidations></ext></extLst></worksheet>"
)


def workbook():
    def change(book):
        sheet = book["cards"]
        for cell in (*sheet[1], *sheet[3]):
            cell.font = Font(b=True)
        for number in (2, 3):
            sheet[f"C{number}"].number_format, sheet[f"E{number}"].number_format = '0" copies"', '"£"0.00'

    rows = [
        ["game", "id", "qty", "name", "value", "text"],
        ["g", None, 2, "x", 3.5, "one"],
        ["g", "b", 1, "B", 2, "two"],
    ]
    data = with_xml(xlsx({"cards": rows, "lists": [["one"], ["two"]]}, change), "<t>x</t>", ITALIC)
    return with_xml(with_xml(data, "<worksheet ", '<worksheet xmlns:xr="urn:xr" '), "</worksheet>", DROP_DOWN)


def store_with(folder, data, name="cards.xlsx"):
    (folder / "templates/g").mkdir(parents=True, exist_ok=True)
    (folder / "templates/g/game.toml").write_text('title = "G"\n[[part]]\nname = "cards"\nkind = "deck"\n')
    (folder / name).write_bytes(data)
    return KitStore(folder)


def save(store, **changes):
    rows, version = store.read("g")
    return store.save("g", [rows[0], {**rows[1], **changes}], version).rows


def for_the_rules(cards):
    return [(card.id, card.qty, card.name, card.value) for card in cards]


def test_a_save_keeps_rich_text_formats_and_drop_down_lists(tmp_path):
    store = store_with(tmp_path, workbook())
    rows = save(store, text="three", qty="4")
    assert (rows[0]["name"], rows[0]["value"], rows[1]["text"]) == ("<i>Escherichia</i> <i>coli</i>", "£3.50", "three")
    assert for_the_rules(store.kit.cards("g")) == [
        ("escherichia-coli", 2, "Escherichia coli", "3.5"),
        ("b", 4, "B", "2"),
    ]
    sheet = unzipped((tmp_path / "cards.xlsx").read_bytes())[SHEET].decode()
    assert '<t xml:space="preserve"> </t>' in sheet and "<xm:sqref>F2:F9</xm:sqref>" in sheet
    with pytest.warns(UserWarning, match="Data Validation"):
        cells = load_workbook(tmp_path / "cards.xlsx")["cards"]
    assert (cells["B2"].value, cells["C2"].number_format, cells["C3"].font.b) == (None, '0" copies"', True)


@pytest.mark.parametrize(
    ("typed", "number"),
    [("<b>£2.00</b>", "2"), ("£4.25", "4.25"), ("£3.50", "3.5"), ("<i>7</i>", "7"), ("free", "free")],
)
def test_the_rules_read_the_same_number_in_a_draft_and_after_saving(tmp_path, typed, number):
    store = store_with(tmp_path, workbook())
    first, second = store.read("g").rows
    drafted = for_the_rules(draft_source(store.kit, "g", [first, {**second, "value": typed}]).cards)
    assert save(store, value=typed)[1]["value"] == typed
    assert drafted == for_the_rules(store.kit.cards("g"))
    assert [value for *_, value in drafted] == ["3.5", number]


RUNS = st.lists(st.tuples(st.text("a1 =\n", min_size=1), st.frozensets(st.sampled_from(["b", "i", "u", "s", "sup"]))))
TYPED = st.lists(st.sampled_from(["<b>", "</b>", "<sub>", "</sub>", "a", " ", "2", "*", "_x0041_"]), max_size=6).map(
    "".join
)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(RUNS.map(markup) | TYPED)
def test_an_edited_cell_reads_back_as_typed(tmp_path_factory, text):
    assert save(store_with(tmp_path_factory.mktemp("kit"), workbook()), text=text)[1]["text"] == text.strip()


def test_an_empty_drawing_is_no_reason_not_to_save(tmp_path):
    def with_drawing(shapes):
        return zipped(
            {**unzipped(workbook()), "xl/drawings/drawing1.xml": f'<x:wsDr xmlns:x="urn:x">{shapes}</x:wsDr>'}
        )

    assert save(store_with(tmp_path, with_drawing("")), text="three")[1]["text"] == "three"
    with pytest.raises(FaultError, match="pictures"):
        save(store_with(tmp_path, with_drawing("<x:twoCellAnchor/>")), text="three")


@pytest.mark.parametrize(
    ("ending", "kind"),
    [("xlsm", "vnd.ms-excel.sheet.macroEnabled"), ("xltx", "vnd.openxmlformats-officedocument.spreadsheetml.template")],
)
def test_other_kinds_of_excel_file_open_and_stay_their_kind(tmp_path, ending, kind):
    data = with_xml(workbook(), r"vnd[\w.-]+(?=\.main\+xml)", kind, "[Content_Types].xml")
    assert save(store_with(tmp_path, data, f"cards.{ending}"), text="three")[1]["text"] == "three"
    assert f"{kind}.main+xml" in unzipped((tmp_path / f"cards.{ending}").read_bytes())["[Content_Types].xml"].decode()


@pytest.mark.parametrize("game", ["micro-combat", "evolution"])
def test_a_shipped_game_in_bold_plays_and_reads_the_same(tmp_path, game):
    def words(name):
        built = pnp.build(game, kit=tmp_path / "kit", out=tmp_path / name)
        return "".join("".join(page.extract_text().split()) for page in PdfReader(built.pdf).pages), built.warnings

    customize(Kit(), game, tmp_path / "kit", xlsx=True)
    before = words("before")
    book = load_workbook(io.BytesIO((tmp_path / "kit/cards.xlsx").read_bytes()))
    for row in book.active.iter_rows():
        for cell in row:
            cell.font = Font(b=True)
    book.save(tmp_path / "kit/cards.xlsx")
    assert Kit(tmp_path / "kit").cards(game) == Kit().cards(game)
    assert words("after") == before


def test_a_boards_warnings_reach_the_build(tmp_path):
    def hide(book):
        book["S"].row_dimensions[2].hidden = True

    store_with(tmp_path, workbook())
    with (tmp_path / "templates/g/game.toml").open("a") as settings_file:
        settings_file.write('[[part]]\nname = "board"\nkind = "board"\n')
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/g.xlsx").write_bytes(xlsx({"S": [[1, 2], [3, 4]]}, hide))
    assert "row 2 is hidden" in " ".join(map(str, pnp.build("g", kit=tmp_path, out=tmp_path / "out").warnings))


@pytest.mark.parametrize(
    ("order", "whole", "of_second", "formula", "beyond"),
    [
        ("0+12", "B2:B5", "B4", '$B4="x"', "F2:F10"),
        ("012+", "B2:B5", "B3", '$B3="x"', "F2:F10"),
        ("12", "B2:B3", "B2", '$B2="x"', "F2:F8"),
        ("02", "B2:B3", None, None, "F2:F8"),
    ],
)
@pytest.mark.filterwarnings("ignore:Data Validation")
def test_lists_and_conditional_formats_follow_their_cards(tmp_path, order, whole, of_second, formula, beyond):
    def change(book):
        sheet = book["cards"]
        for area in ("B2:B4", "C1:C1048576"):
            sheet.add_data_validation(DataValidation(type="list", formula1='"a,b"', sqref=area))
        sheet.conditional_formatting.add("B3", FormulaRule(formula=['$B3="x"'], font=Font(b=True)))
        sheet.print_area = "B2:B4"

    table = [["game", "name", "text", "kind", "fact", "value"], *(["g", name] for name in "abc")]
    data = with_xml(xlsx({"cards": table}, change), "</worksheet>", DROP_DOWN.replace(' xr:uid="{1}"', ""))
    store = store_with(tmp_path, data)
    rows, version = store.read("g")
    store.save("g", [{"name": "new"} if at == "+" else rows[int(at)] for at in order], version)
    sheet = load_workbook(tmp_path / "cards.xlsx")["cards"]
    assert [str(rule.sqref) for rule in sheet.data_validations.dataValidation] == [whole, "C1:C1048576"]
    assert sheet.print_area.replace("$", "").endswith(whole)
    looks = [(str(each.sqref), *each.rules[0].formula) for each in sheet.conditional_formatting]
    assert looks == [(of_second, formula)] * bool(formula)
    assert f"<xm:sqref>{beyond}<" in unzipped((tmp_path / "cards.xlsx").read_bytes())[SHEET].decode()


def test_a_prints_faults_name_the_workbook_and_its_own_cards(editor):
    table = [["game", "name"], ["other", "x"], ["g", "cat"], ["other", "y"], ["g", "dog"]]
    store_with(editor.kit, xlsx({"cards": table}))
    (editor.kit / "templates/g/game.toml").write_text('title = "G"\ntable-layout = "bingo"\n')
    faults = editor.post("g", "plan", rows=[*editor.open("g")["rows"], {"name": "eel"}]).json["faults"]
    (fault,) = (each for each in faults if "Bingo needs" in each["problem"])
    assert (fault["where"].startswith("cards.xlsx"), fault["index"]) == (True, 0)
    assert '"cat", "dog" and "eel"' in fault["problem"]
