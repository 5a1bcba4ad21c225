"""What a viewer shows about the file, and what its print window starts with."""

import io

import pytest
from pypdf import PdfReader

import pnp
from pnp.render.pdf import Bookmark, write_pdf
from pnp.sheets.pages import Page
from tests.support.prints import Printed, write_kit


@pytest.fixture
def pond(tmp_path):
    table = write_kit(tmp_path, {"pond.csv": "name,text\nFrog,Hops\n"}) / "pond.csv"
    return lambda **options: PdfReader(pnp.build(table, out=tmp_path, **options).pdf, strict=True)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("backs", ["duplex", "manual", "fold", "none"])
def test_printing_starts_at_actual_size_and_two_sided_only_for_duplex(pond, backs, flip):
    preferences = pond(backs=backs, flip=flip).root_object["/ViewerPreferences"]
    two_sided = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}[flip]
    assert preferences["/Duplex"] == (two_sided if backs == "duplex" else "/Simplex")
    assert preferences["/PrintScaling"] == "/None"


def test_the_file_has_a_title_and_a_language_but_no_date_or_author(pond):
    reader = pond(lang="pt_br")
    assert reader.metadata == {"/Title": "pond", "/Producer": "pnp-toolkit"}
    assert reader.root_object["/ViewerPreferences"]["/DisplayDocTitle"].value is True
    assert reader.root_object["/Lang"] == "pt-br"
    # The first version to have the Duplex preference.
    assert reader.pdf_header == "%PDF-1.7"


@pytest.mark.parametrize(
    "title", ["Frogs :) (and \\toads", "Étang\u00a0№ 5 €", "池の生き物 🐸", "בריכה", "þÿ", "不 上 尩"]
)
def test_any_title_is_kept_as_written(title):
    data = write_pdf([Page(50, 50)], title=title, bookmarks=[Bookmark(title, 0)])
    reader = PdfReader(io.BytesIO(data), strict=True)
    assert (reader.metadata.title, reader.outline[0].title) == (title, title)


def test_bookmarks_may_share_a_title_or_a_page():
    marks = [Bookmark(f"Set {n + 1}", 2 * n, [Bookmark("Rules", 2 * n), Bookmark("Cards", 2 * n + 1)]) for n in (0, 1)]
    reader = PdfReader(io.BytesIO(write_pdf([Page(50, 50)] * 4, bookmarks=marks)), strict=True)

    def listed(item):
        if isinstance(item, list):
            return list(map(listed, item))
        return item.title, reader.get_destination_page_number(item), item.get("/Count", 0)

    # A negative count is that of a bookmark's children, folded away.
    assert listed(reader.outline) == [
        ("Set 1", 0, -2),
        [("Rules", 0, 0), ("Cards", 1, 0)],
        ("Set 2", 2, -2),
        [("Rules", 2, 0), ("Cards", 3, 0)],
    ]
    assert reader.page_mode == "/UseOutlines"


def test_a_games_bookmarks_lead_to_the_start_of_each_set(tmp_path):
    printed = Printed(pnp.build("evolution", out=tmp_path, sets=2).pdf)
    marks = printed.bookmarks()
    assert marks["Start here"] == 1
    for piece in printed.pieces:
        if piece["set"]:
            assert piece["set"] == sum(piece["page"] >= marks[name] for name in ("Set 1", "Set 2"))
    assert "set 1" in printed.page_text(marks["Set 1"]).lower()
    assert "set 2" in printed.page_text(marks["Set 2"]).lower()
    assert "set 2" not in printed.page_text(marks["Set 2"] - 1).lower()
