"""`pnp new NAME --from TABLE`."""

import pytest

import pnp
from pnp.model.options import TableOptions
from pnp.pipeline.table_kit import keep_table
from referee.base.faults import FaultError
from tests.support.fonts import variable_font
from tests.support.kits import faults_of, picture
from tests.support.layout_samples import LAYOUTS, sample_table
from tests.support.picture_books import BLUE, RED, picture_book
from tests.support.pictures import svg
from tests.support.prints import build, run_pnp, write_kit

WORDS = "Name,Text,Habitat\nOwl,Hoots,Woods\nEel,Slips,Rivers\n"
OWN_LAYOUT = """print-first-page = false
[layout]
needs = ["name"]
places = ["text"]
[[part]]
name = "cards"
kind = "deck"
front = "copy.svg.j2"
back = ""
"""


def pages(printed):
    return [(printed.page_text(n), printed.image(n, 40).tobytes()) for n in range(1, len(printed) + 1)]


def kept_alike(tmp_path, table, kit=None, options=None, **flags):
    """Keeps the table, and checks that the kit prints the same pages, without a warning."""
    direct = build(table, tmp_path / "direct", kit, TableOptions(**flags), **options or {})
    assert not keep_table(tmp_path / "mine", table, TableOptions(**flags), kit).faults
    kept = build("mine", tmp_path / "out", tmp_path / "mine", **options or {})
    assert kept.warnings == direct.warnings == []
    assert kept.text == direct.text
    assert pages(kept) == pages(direct)
    return kept


def change(file, old, new):
    text = file.read_text("utf-8-sig")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def words(tmp_path):
    return write_kit(tmp_path / "lists", {"words.csv": WORDS}) / "words.csv"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_prints_the_same_when_kept_and_follows_its_rows(tmp_path, layout):
    kept_alike(tmp_path, sample_table(layout, tmp_path / "lists"), layout=layout, options={"sets": 2, "seed": 3})
    assert pnp.check("mine", kit=tmp_path / "mine") == []
    assert len((tmp_path / "mine/templates/mine/game.toml").read_text("utf-8").splitlines()) < 45
    table = tmp_path / "mine/cards.csv"
    header, first, *rest = table.read_text("utf-8-sig").splitlines()
    if layout == "pictures":
        table.write_text("\n".join([header, first]), "utf-8")
        assert len({piece["id"] for piece in build("mine", tmp_path / "out", table.parent).fronts()}) == 1
    else:
        assert header.startswith("game,name,")
        edited = first.replace(',"', ',"Zog ', 1) if first.startswith('mine,"') else first.replace(",", ",Zog ", 1)
        table.write_text("\n".join([header, edited, *rest]), "utf-8")
        assert "Zog" in build("mine", tmp_path / "out", table.parent).text


@pytest.mark.parametrize(
    "text",
    [
        "Name,Text,Symbol,Values,Group,Deck,Game\nIron,A metal,Fe,2 or 3,Eight,Top,Snap\nTin,Soft,Sn,4,Ten,Low,Go\n",
        "Name,Value,Text\nTea,2.00,=hot\nJam,3.0,'tis {value}\n",
        "Name,Text,Qty,Copies sold\nTea,Hot,2,many\nJam,Sweet,0,few\nJam,Sticky,1,some\n",
        'Name;Text;Kind;Notes\nÉté;"Two\nlines, <b>bold</b>";Time of year;mine\nשלום;x;Word;\n',
    ],
)
def test_cells_and_headings_mean_in_the_kit_what_they_meant_in_the_table(tmp_path, text):
    kept_alike(tmp_path, write_kit(tmp_path / "lists", {"t.csv": text}) / "t.csv", layout="cards")


def test_columns_without_headings_are_kept(tmp_path, words):
    assert "Rivers" in kept_alike(tmp_path, words, no_header=True).text


def test_title_size_columns_and_font_are_kept(tmp_path, words):
    (font := tmp_path / "bars.ttf").write_bytes(variable_font("Owl"))
    kept = kept_alike(tmp_path, words, title='My "zoo"', size="tarot", text_column="Habitat", font=font)
    assert kept.fronts()[0]["height"] > 100


def test_pictures_come_along_from_any_folder(tmp_path):
    files = {
        "lists/t.csv": "Name,Picture,Back picture\nA :dot:,a/x.png,far\nB,b/x.png,\nC,frame.svg,a/x.png\n",
        "lists/a/x.png": picture("red"),
        "lists/b/x.png": picture("blue"),
        "lists/unused.png": picture("black"),
        "lists/icons/dot.svg": svg('<circle cx="30" cy="20" r="20" fill="red"/>'),
        "lists/c/frame.svg": svg('<image href="../d/in.png" width="60" height="40"/>'),
        "lists/d/in.png": picture("green"),
        "photos/far.png": picture("yellow"),
    }
    kept_alike(write_kit(tmp_path, files), tmp_path / "lists/t.csv", layout="cards", pictures=tmp_path / "photos")
    assert not list((tmp_path / "mine").rglob("unused.png"))


def test_a_workbooks_pictures_become_files(tmp_path):
    book = picture_book([("Name", "Picture"), ("Owl",), ("Eel",)], over=[("B2", RED)], inside=[("B3", BLUE)])
    kept_alike(tmp_path, write_kit(tmp_path, {"lists/zoo.xlsx": book}) / "lists/zoo.xlsx")
    assert sorted(path.name for path in (tmp_path / "mine/art").iterdir()) == ["eel.png", "owl.png"]


def test_a_missing_picture_is_told_with_its_row(tmp_path):
    write_kit(tmp_path, {"t.csv": "Name,Picture\nOwl,owl.png\n"})
    (fault,) = keep_table(tmp_path / "mine", tmp_path / "t.csv", TableOptions()).faults
    assert (fault.place.row, fault.value, fault.warning) == (2, "owl.png", True)
    write_kit(tmp_path, {"mine/art/owl.png": picture("red")})
    assert build("mine", tmp_path / "out", tmp_path / "mine").warnings == []


def test_a_kits_own_layout_is_carried_along_and_its_later_changes_come_through(tmp_path, words):
    front = '<image href="logo.png" width="20" height="20"/><text x="5" y="40" font-size="4">{{ card.name }} '
    front += "{{ card.text }} {{ card.habitat }}</text>"
    files = {"templates/layouts/copy/layout.toml": OWN_LAYOUT, "templates/layouts/copy/copy.svg.j2": front}
    kit = write_kit(tmp_path / "kit", {**files, "art/logo.png": picture("red")})
    kept_alike(tmp_path, words, kit, layout="copy")
    change(tmp_path / "mine/templates/layouts/copy/layout.toml", 'back = ""', 'back = ""\nsize = [90, 50]')
    assert build("mine", tmp_path / "out", tmp_path / "mine").fronts()[0]["width"] == 90


def test_its_settings_change_a_part_and_add_one(tmp_path, words):
    keep_table(tmp_path / "mine", words, TableOptions())
    settings = tmp_path / "mine/templates/mine/game.toml"
    change(
        settings, "[layout-parts.cards]", '[[part]]\nkind = "tokens"\nitems = [{ name = "1" }]\n[layout-parts.cards]'
    )
    change(settings, "[layout-parts.cards]", "[layout-parts.cards]\nsize = [70, 70]")
    printed = build("mine", tmp_path / "out", tmp_path / "mine")
    assert printed.fronts("cards")[0]["width"] == 70
    assert printed.fronts("tokens")
    change(settings, "layout-parts.cards", "layout-parts.crads")
    assert 'no part "crads"' in str(faults_of(build, "mine", tmp_path / "out", tmp_path / "mine"))
    change(settings, 'table-layout = "cards"', 'table-layout = "crads"')
    assert 'no layout "crads"' in str(faults_of(build, "mine", tmp_path / "out", tmp_path / "mine"))


def test_the_command_never_overwrites_and_a_failure_leaves_nothing(tmp_path, words):
    made = run_pnp("new", "zoo", "--from", words, "--as", "cards", cwd=tmp_path)
    assert "pnp build zoo" in made.stdout
    change(tmp_path / "zoo/cards.csv", "Owl", "Bat")
    assert run_pnp("new", "zoo", "--from", words, cwd=tmp_path).returncode == 1
    assert "Bat" in (tmp_path / "zoo/cards.csv").read_text("utf-8")
    for flags in (["--from", "no.csv"], ["--from", words, "--as", "nothing"], ["--title", "Zoo"]):
        failed = run_pnp("new", "other", *flags, cwd=tmp_path)
        assert failed.returncode
        assert "Traceback" not in failed.stderr
    assert not (tmp_path / "other").exists()


def test_a_full_disk_leaves_nothing(tmp_path, words, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(FaultError, match="disk is full"):
        keep_table(tmp_path / "deep/mine", words, TableOptions())
    assert not (tmp_path / "deep").exists()


def test_a_pdf_or_a_folder_is_refused_with_what_to_do_instead(tmp_path):
    write_kit(tmp_path, {"theirs.pdf": b"%PDF", "photos/owl.png": picture("red")})
    for name, cells in (("theirs.pdf", "theirs.pdf#1"), ("photos", "file names")):
        (fault,) = faults_of(keep_table, tmp_path / "mine", tmp_path / name, TableOptions())
        assert f'pnp build "{tmp_path / name}"' in fault
        assert cells in fault
