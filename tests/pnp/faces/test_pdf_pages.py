"""A page of another PDF prints as a viewer shows it, and brings nothing else along."""

import io
import random
import subprocess
import sys
import zlib

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter
from pypdf import PdfReader, PdfWriter

import pnp
from pnp import FaultError
from pnp.faces.pdfs.pages import PdfPages
from pnp.faces.values import DrawingError
from pnp.render.pdf import faces_pdf
from pnp.render.png import face_images
from referee.base import limits
from tests.support.pdfs import BLUE, card_pdf, colour_at, is_near, raw_pdf, stream
from tests.support.prints import Printed, write_kit

DRAWING = "1 0 0 rg 20 30 60 40 re f 0 0 1 rg 100 180 50 50 re f"
FONT = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
FORM = "/Type/XObject/Subtype/Form/BBox[0 0 180 252]"
SQUARE = stream("0 .6 0 rg 0 0 10 5 re f", "/Type/XObject/Subtype/Form/BBox[0 0 10 10]/Matrix[0 1 -1 0 5 5]")
PAGES = {
    **{
        f"turned {n}": raw_pdf(f"/Contents 4 0 R/Rotate {n}/CropBox[10 20 160 240]", stream(DRAWING))
        for n in (0, 90, 180, -90)
    },
    "origin": raw_pdf("/Contents 4 0 R", stream(DRAWING), tree="/MediaBox[200 250 -20 -30]/Rotate 90"),
    "inherited, in pieces": raw_pdf(
        "/Contents[4 0 R 5 0 R]",
        stream("BT /A 40 Tf 20 100 Td"),
        stream("(Hello) Tj ET q"),
        tree=f"/MediaBox[0 0 180 252]/Resources<</Font<</A{FONT}>>>>",
    ),
    "odd names": raw_pdf(
        "/Contents 4 0 R/Resources<</XObject<</a#20#E9 5 0 R>>>>", stream("/a#20#E9 Do"), stream(DRAWING, FORM)
    ),
    "a form with no resources": raw_pdf(
        f"/Contents 4 0 R/Resources<</XObject<</X 5 0 R>>/Font<</F{FONT}>>>>",
        stream("/X Do"),
        stream("BT /F 60 Tf 20 100 Td (Hi) Tj ET", FORM),
    ),
    "a group": raw_pdf(
        "/Contents 4 0 R/Group<</S/Transparency/CS/DeviceRGB>>"
        "/Resources<</ExtGState<</G<</ca .5>>>>/XObject<</X 5 0 R>>>>",
        stream("0 1 0 rg 0 0 90 252 re f /G gs /X Do"),
        stream(DRAWING, FORM + "/Group<</S/Transparency>>"),
    ),
    "a hidden layer": raw_pdf(
        "/Contents 4 0 R/Resources<</Properties<</L 5 0 R>>>>",
        stream(f"{DRAWING} /OC /L BDC 0 0 180 150 re f EMC"),
        "<</Type/OCG/Name(Answers)>>",
        catalog="/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>",
    ),
    "annotations": raw_pdf(
        "/Contents 4 0 R/Rotate 90/Annots[<</Subtype/Stamp/F 4/Rect[20 100 100 160]/AP<</N 5 0 R>>>>"
        "<</Subtype/Stamp/F 6/Rect[0 0 180 252]/AP<</N 5 0 R>>>>]",
        stream(DRAWING),
        SQUARE,
    ),
}


def encrypted(user, algorithm):
    writer, file = PdfWriter(clone_from=io.BytesIO(card_pdf("secret"))), io.BytesIO()
    writer.encrypt(user, "owner", algorithm=algorithm)
    writer.write(file)
    return file.getvalue()


def calling(depth, times):
    forms = [stream("/X Do " * times, f"{FORM}/Resources<</XObject<</X {n + 6} 0 R>>>>") for n in range(depth)]
    return raw_pdf("/Contents 4 0 R/Resources<</XObject<</X 5 0 R>>>>", stream("/X Do"), *forms, stream(DRAWING, FORM))


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_does_in_a_viewer(name):
    theirs = pypdfium2.PdfDocument(PAGES[name])[0].render(scale=1).to_pil().convert("RGB")
    (ours,) = face_images([PdfPages(PAGES[name]).page(1).face], 72)
    assert ours.size == theirs.size
    # An edge may fall on either side of a pixel.
    assert max(ImageChops.difference(ours, theirs).filter(ImageFilter.MinFilter(3)).tobytes()) < 3
    assert min(theirs.tobytes()) < 50


def test_user_units_and_trim_boxes_give_the_cards_size(tmp_path):
    page = "/Contents 4 0 R/UserUnit 2/MediaBox[0 0 99 135]/TrimBox[4.5 4.5 94.5 130.5]"
    (tmp_path / "a.pdf").write_bytes(raw_pdf(page, stream("0 0 1 rg 0 0 99 135 re f 1 0 0 rg 4.5 4.5 90 126 re f")))
    printed = Printed(pnp.build(tmp_path / "a.pdf", out=tmp_path / "out", bleed=3).pdf)
    (piece,) = printed.fronts()
    assert (piece["width"], piece["height"]) == (63.5, 88.9)
    assert [colour_at(printed, piece, x, 40) for x in (-2.5, -0.4, 0.4)] == [(0, 0, 255), (0, 0, 255), (255, 0, 0)]


def test_an_annotation_with_no_drawing_is_warned_of(tmp_path):
    notes = "/Annots[<</Subtype/FreeText/F 4/Rect[0 0 90 20]/Contents(Hi)>>]"
    (tmp_path / "a.pdf").write_bytes(raw_pdf("/Contents 4 0 R" + notes, stream(DRAWING)))
    (fault,) = pnp.check(tmp_path / "a.pdf")
    assert fault.warning
    assert "only a viewer can draw" in fault.problem


def test_no_script_action_attachment_or_unused_picture_comes_along():
    script = "<</S/JavaScript/JS(evil)>>"
    data = raw_pdf(
        f"/Contents 4 0 R/AA<</O{script}>>/Annots[<</Subtype/Link/F 4/Rect[0 0 9 9]/A{script}>>]"
        "/Resources<</XObject<</X 5 0 R/Unused 6 0 R>>>>",
        stream("/X Do"),
        stream(DRAWING, f"{FORM}/AA<</O{script}>>/AF[7 0 R]/Other[7 0 R 3 0 R{script}]/Metadata 6 0 R"),
        stream("evil", "/Subtype/Image/Width 2/Height 2"),
        "<</Type/Filespec/EF<</F 6 0 R>>>>",
        catalog=f"/OpenAction{script}",
    )
    written = faces_pdf([PdfPages(data).page(1).face])
    assert [
        word for word in (b"evil", b"evil".hex().encode(), b"JavaScript", b"Filespec", b"Annot") if word in written
    ] == []
    assert len(PdfReader(io.BytesIO(written), strict=True).pages) == 1


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_only_a_password_to_open_it_locks_a_pdf(tmp_path, algorithm):
    (tmp_path / "a.pdf").write_bytes(encrypted("", algorithm))
    assert "secret" in Printed(pnp.build(tmp_path / "a.pdf", out=tmp_path / "out").pdf).text
    (tmp_path / "a.pdf").write_bytes(encrypted("user", algorithm))
    (fault,) = pnp.check(tmp_path / "a.pdf")
    assert (fault.place.file, "locked" in fault.problem, fault.warning) == ("a.pdf", True, False)


REFUSED = {
    "empty": (b"", "not a PDF"),
    "a web page": (b"<html>Sign in</html>", "not a PDF"),
    "half": (card_pdf("a")[:600], "damaged"),
    "lost content": (raw_pdf("/Contents 9 0 R"), "damaged"),
    "lost picture": (raw_pdf("/Contents 4 0 R/Resources<</XObject<</X 9 0 R>>>>", stream("/X Do")), "damaged"),
    "cut stream": (
        raw_pdf("/Contents 4 0 R", stream(zlib.compress(DRAWING.encode())[:30], "/Filter/FlateDecode")),
        "damaged",
    ),
    "a form in itself": (
        raw_pdf("/Contents 4 0 R/Resources<</XObject<</X 5 0 R>>>>", stream("/X Do"), stream("/X Do", FORM)),
        "itself",
    ),
    "a tree in itself": (raw_pdf("/Kids[2 0 R]"), "nested"),
    "deep": (calling(150, 1), "nested"),
    "endless": (calling(12, 10), "limit"),
    "long": (raw_pdf("/Kids[" + "4 0 R " * (limits.PDF_PAGES + 1) + "]", "<</Type/Page>>"), "2,000 pages"),
    "vast": (raw_pdf("/UserUnit 75000"), "mm a side"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_broken_or_boundless_pdf_is_refused(tmp_path, name, capfd):
    data, words = REFUSED[name]
    (tmp_path / "a.pdf").write_bytes(data)
    with pytest.raises(FaultError) as error:
        pnp.build(tmp_path / "a.pdf", out=tmp_path / "out")
    (fault,) = error.value.faults
    assert words in fault.problem
    assert not (tmp_path / "out").exists()
    assert capfd.readouterr() == ("", "")


def test_a_page_that_takes_minutes_to_draw_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PDF_DRAWING_SECONDS", 0.5)
    (tmp_path / "a.pdf").write_bytes(raw_pdf("/Contents 4 0 R", stream("0 0 180 252 re f\n" * 500_000)))
    (fault,) = pnp.check(tmp_path / "a.pdf", grid="1x1")
    assert "Page 1 cannot be drawn" in fault.problem


def test_a_pdf_with_bytes_changed_is_printed_or_refused():
    chance, outcomes = random.Random(1), set()
    for _ in range(300):
        data = bytearray(chance.choice(list(PAGES.values())))
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.choice(b"0123456789 /[]<>()-.R\xff")
        try:
            written = faces_pdf([PdfPages(bytes(data)).page(1).face])
            outcomes.add(len(PdfReader(io.BytesIO(written), strict=True).pages))
        except DrawingError:
            outcomes.add("refused")
    assert outcomes == {1, "refused"}


def test_a_page_is_a_cards_picture(tmp_path):
    table = "Name,Picture\nOne,art.pdf\nTwo,art.pdf#2\nDeep,deep.pdf\n"
    write_kit(tmp_path, {"t.csv": table, "art/art.pdf": card_pdf("first", "second"), "a/b/deep.pdf": card_pdf("down")})
    built = pnp.build(tmp_path / "t.csv", out=tmp_path / "out")
    printed = Printed(built.pdf)
    assert [printed.text_of(piece).split()[0] for piece in printed.fronts()] == ["first", "second", "down"]
    assert [(fault.place.row, "only the first" in fault.problem) for fault in built.warnings] == [(2, True)]
    write_kit(tmp_path, {"t.csv": "Name,Picture\nOne,art.pdf#3\nTwo,art.pdf#two\n"})
    assert [(fault.place.row, fault.warning) for fault in pnp.check(tmp_path / "t.csv")] == [(2, False), (3, False)]


def test_a_column_that_only_names_documents_is_text(tmp_path):
    write_kit(tmp_path, {"t.csv": "Name,Text,Handout\nFox,It hunts at night.,foxes.pdf\n"})
    assert "foxes.pdf" in Printed(pnp.build(tmp_path / "t.csv", out=tmp_path / "out").pdf).text


def test_a_print_is_not_written_over_its_picture(tmp_path):
    write_kit(tmp_path, {"t.csv": "Name,Picture\nOne,t.pdf\n", "t.pdf": card_pdf("mine")})
    with pytest.raises(FaultError) as error:
        pnp.build(tmp_path / "t.csv", out=tmp_path)
    assert error.value.faults[0].code == "output-is-input"
    assert (tmp_path / "t.pdf").read_bytes() == card_pdf("mine")


@pytest.mark.parametrize(
    ("settings", "pages"),
    [
        ('front = "work.pdf"', ["one", "two", "three"]),
        ('front = "work.pdf#2"\ncopies = 2', ["two", "two"]),
        ('front = "work.pdf#1-2"\nback = "work.pdf#3"', ["one", "three", "two", "three"]),
    ],
)
def test_a_pdf_is_a_games_sheet_and_a_templates_image(tmp_path, settings, pages):
    parts = f'[[part]]\nname = "work"\nkind = "sheet"\n{settings}\n[[part]]\nkind = "deck"\nfront = "f.svg.j2"\n'
    files = {
        "cards.csv": "game,id,name\nown,a,A\n",
        "templates/own/game.toml": f"print-first-page = false\n{parts}",
        "templates/own/f.svg.j2": '<image href="logo.pdf" width="63.5" height="88.9"/>',
        "templates/own/work.pdf": card_pdf("one", "two", "three", size=(210, 297)),
        "templates/own/logo.pdf": card_pdf("logo"),
    }
    built = pnp.build("own", kit=write_kit(tmp_path / "kit", files), out=tmp_path / "out")
    printed = Printed(built.pdf)
    assert [word for word in printed.text.split() if word in ("one", "two", "three")] == pages
    assert is_near(colour_at(printed, printed.fronts("deck")[0], 8, 8), BLUE)
    assert not built.warnings


def test_pypdf_is_loaded_only_for_a_pdf(tmp_path):
    write_kit(tmp_path, {"t.csv": "Name\nFox\n"})
    code = "import sys, pnp; pnp.build('t.csv'); sys.exit('pypdf' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=False).returncode == 0
