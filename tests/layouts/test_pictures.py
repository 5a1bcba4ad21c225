"""Finished card pictures print at their true size, with or without bleed."""

import io

import pytest
from PIL import Image, ImageChops, ImageDraw

import pnp
from pnp import FaultError
from tests.support.pdfs import BLUE, RED, card_pdf, colour_at, is_near
from tests.support.prints import Printed, run_pnp, write_kit

GREEN = (20, 160, 60)


def picture(size=(750, 1050), bleed=0, colour=RED):
    """Green in its bleed, with a blue square from 60 to 180 pixels inside its top left corner."""
    image, file = Image.new("RGB", size, GREEN), io.BytesIO()
    ImageDraw.Draw(image).rectangle((bleed, bleed, size[0] - bleed - 1, size[1] - bleed - 1), colour)
    ImageDraw.Draw(image).rectangle((bleed + 60, bleed + 60, bleed + 179, bleed + 179), BLUE)
    image.save(file, "PNG")
    return file.getvalue()


def shade(number):
    return picture(colour=(number * 20,) * 3)


@pytest.fixture
def build(tmp_path):
    def build(files, source="", **options):
        built = pnp.build(write_kit(tmp_path / "Deck", files) / source, out=tmp_path / "out", **options)
        printed = Printed(built.pdf, built.warnings)
        printed.remarks = " ".join(built.remarks)
        return printed

    return build


def shades(printed, pieces):
    return [round(colour_at(printed, piece, 30, 30)[0] / 20) for piece in pieces]


@pytest.mark.parametrize("bleed", [0, 2, 3, 5])
@pytest.mark.parametrize(("size", "own"), [((750, 1050), 0), ((825, 1125), 37), ((822, 1122), 36), ((816, 1110), 36)])
def test_the_trim_is_the_same_whatever_the_bleed(build, size, own, bleed):
    printed = build({"a.png": picture(size, own)}, bleed=bleed)
    (piece,) = printed.fronts("Deck")
    assert (piece["width"], piece["height"]) == (63.5, 88.9)
    inside = [(0.7, 40), (62.8, 40), (30, 0.7), (30, 88.2), (4.6, 10), (15.8, 10), (10, 4.6), (10, 15.8)]
    assert all(is_near(colour_at(printed, piece, *at), RED) for at in inside)
    assert all(is_near(colour_at(printed, piece, *at), BLUE) for at in ((5.6, 5.6), (14.7, 14.7)))
    out = bleed - 0.4
    for at in ((-out, 40), (63.5 + out, 40), (30, -out), (30, 88.9 + out), (-out, -out)) if bleed else ():
        assert is_near(colour_at(printed, piece, *at), GREEN if own else RED)
    assert is_near(colour_at(printed, piece, -bleed - 0.6, 40), (255, 255, 255))
    assert ("Trimmed off" in printed.remarks) == bool(own)
    assert not printed.warnings


@pytest.mark.parametrize(
    ("card", "pixels", "trimmed"),
    [
        ("poker", (550, 750), True),
        ("square", (825, 825), True),
        ("square", (900, 900), False),
        ("poker", (900, 1200), False),
        ("bridge", (750, 1125), True),
        ("bridge", (800, 1200), False),
        ("tarot", (900, 1500), True),
    ],
)
def test_bleed_is_known_by_proportions_but_a_photographs_are_not_taken_for_it(build, card, pixels, trimmed):
    assert ("Trimmed off" in build({"a.png": picture(pixels)}, size=card).remarks) == trimmed


def test_landscape_pictures_are_turned_so_that_both_tops_share_an_edge(build):
    printed = build({"a.png": picture((1050, 750)), "back.png": picture((1050, 750))})
    assert is_near(colour_at(printed, printed.fronts()[0], 53.5, 10), BLUE)
    assert is_near(colour_at(printed, printed.backs()[0], 10, 78.9), BLUE)
    assert not printed.warnings


def test_a_picture_that_loses_much_is_warned_of(build):
    (fault,) = build({"a.png": picture((1000, 1000)), "b.png": picture((744, 1039))}).warnings
    assert '"a.png"' in fault.problem
    assert "29%" in fault.problem
    assert "89x89" in fault.remedy


def test_pictures_of_one_shape_share_a_warning(build):
    files = {f"{name}.png": picture((1000, 1000)) for name in "abc"} | {"d.png": picture((700, 1400))}
    square, tall = build(files).warnings
    assert square.problem.endswith('The same goes for "b.png" and "c.png".')
    assert '"d.png"' in tall.problem


def test_a_sets_stamp_keeps_to_the_outer_three_millimetres(build):
    plain, stamped = (build({"a.png": picture()}, sets=sets) for sets in (1, 2))
    images = [printed.image_of(printed.fronts()[0], 254) for printed in (plain, stamped)]
    left, top, right, bottom = (side / 10 for side in ImageChops.difference(*images).getbbox())
    assert 60.3 < left < right < 63
    assert 85.7 < top < bottom < 88.4


def test_a_folder_is_in_natural_order_with_its_backs(build):
    names = ("card 2", "Card 10", "fox-front", "humpback", "Back", "card 10_back", "fox-back", "owl-back")
    files = {f"{name}.png": shade(number) for number, name in enumerate(names, 1)}
    printed = build({**files, "art/card 2.png": shade(9)})
    assert [piece["id"] for piece in printed.fronts()] == ["card-2", "card-10", "fox", "humpback"]
    assert shades(printed, printed.fronts()) == [1, 2, 3, 4]
    assert shades(printed, printed.backs()) == [5, 6, 7, 5]
    assert [(fault.code, fault.value) for fault in printed.warnings] == [("unused-back", "owl-back.png")]


def test_a_back_that_is_named_otherwise_is_told_as_it_prints_as_a_card(build):
    names = ("Back of card", "back to start", "fox", "fox back (1)", "humpback 2")
    printed = build({f"{name}.png": shade(number) for number, name in enumerate(names, 1)})
    assert shades(printed, printed.fronts()) == [1, 2, 3, 4, 5]
    (warning,) = printed.warnings
    assert warning.problem.endswith("printed as a card: Back of card.png and fox back (1).png.")


def test_a_back_serves_the_cards_whose_names_begin_like_its_own(build):
    names = ("red-1", "red-2", "redwood", "blue3", "red-back", "red-2-back", "blue back", "cardback")
    printed = build({f"{name}.png": shade(number) for number, name in enumerate(names, 1)})
    assert shades(printed, printed.fronts()) == [4, 1, 2, 3]
    assert shades(printed, printed.backs()) == [7, 5, 6, 8]
    assert not printed.warnings


def test_odd_names_and_a_folder_of_pdfs(build, tmp_path):
    assert len(build({"{art} #1: a&b.png": picture(), "<b>.png": picture()}).fronts()) == 2
    write_kit(tmp_path / "pdfs", {"1.pdf": card_pdf("one"), "back.pdf": card_pdf("behind")})
    for _ in range(2):
        printed = Printed(pnp.build(tmp_path / "pdfs", out=tmp_path / "pdfs").pdf)
        assert [printed.text_of(piece) for piece in printed.pieces] == ["one", "behind"]


def test_the_command_says_what_it_passed_over_and_trimmed(tmp_path):
    write_kit(tmp_path / "deck", {"a.png": picture((825, 1125)), "rules.txt": "", "old/b.png": "", "Thumbs.db": ""})
    said = run_pnp("build", "deck", cwd=tmp_path).stdout
    assert "Passed over old/ and rules.txt." in said
    assert "Trimmed off 3.2 mm of bleed all round, judging by the proportions (--whole keeps it): a.png." in said


def test_a_games_name_and_a_kit_are_not_taken_for_pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_kit(
        tmp_path,
        {"bacttle/a.png": picture(), "kit/a.png": picture(), "kit/cards.csv": "game,id\nown,a\n", "no/a.txt": ""},
    )
    assert len(Printed(pnp.build("bacttle", part="rules").pdf)) > 1
    assert len(Printed(pnp.build("bacttle/").pdf).fronts()) == 1
    for name, words in (
        ("kit", "no game called"),
        ("kit/", "a folder, not a file"),
        ("no", "no game"),
        ("no/", "no pictures"),
    ):
        assert words in pnp.check(name)[0].problem


def test_a_table_gives_quantities_names_and_backs(build):
    table = "Name,Image,Qty,Back\nFox,1.png,3,3.png\nOwl,2.png,1,\n"
    files = {"t.csv": table, **{f"{number}.png": shade(number) for number in (1, 2, 3)}}
    printed = build(files, "t.csv", layout="pictures")
    assert shades(printed, printed.fronts("t", "fox")) == [1, 1, 1]
    assert shades(printed, printed.backs("t", "fox")) == [3, 3, 3]
    assert shades(printed, printed.fronts("t", "owl")) == [2]
    assert not printed.warnings
    with pytest.raises(FaultError) as error:
        build({"t.csv": table + "Bat,,1,\n"}, "t.csv", layout="pictures")
    assert [(fault.place.row, fault.place.column) for fault in error.value.faults] == [(4, "Image")]


def test_a_tables_pictures_may_be_pdfs(build):
    files = {
        "t.csv": "Picture,Back\nfox.pdf#2,plain.pdf\n",
        "fox.pdf": card_pdf("one", "two"),
        "plain.pdf": card_pdf("behind"),
    }
    printed = build(files, "t.csv", layout="pictures")
    assert [printed.text_of(piece) for piece in printed.pieces] == ["two", "behind"]
    assert not printed.warnings


def test_inks_and_set_marks(build):
    files = {"a.png": picture(), "b.png": picture(colour=(0, 0, 0))}
    full = build(files, bleed=3).ink(1)
    assert build(files, bleed=3, ink="low").ink(1) < 0.4 * full
    assert all(max(pixel) == min(pixel) for _, pixel in build(files, bleed=3, ink="grey").image(1).getcolors(9999))
    printed = build(files, pupils=8)
    assert [printed.text_of(piece) for piece in printed.fronts(id="b")] == ["1", "2"]


def test_cards_with_no_name_are_told_by_their_rows(tmp_path):
    write_kit(tmp_path, {"a.png": shade(1), "b.png": shade(2), "t.csv": "Picture,Habitat\na.png,pond\nb.png,wood\n"})
    [warning] = pnp.build(tmp_path / "t.csv", out=tmp_path, layout="pictures", name_column="").warnings
    assert warning.problem.startswith("This column is not printed for row 2 and row 3.")


@pytest.mark.parametrize(
    ("back", "shapes", "is_doubted", "cards"),
    [
        ("back.png", ((900, 675), (900, 675)), True, 2),
        ("back.png", ((750, 1050), (900, 675)), False, 2),
        ("back.png", ((825, 1125), (825, 1125)), False, 2),
        ("card-back.png", ((900, 675), (900, 675)), False, 2),
        ("back-front.png", ((900, 675), (900, 675)), False, 3),
    ],
)
def test_a_back_among_photographs_may_be_a_card(build, back, shapes, is_doubted, cards):
    printed = build({back: picture(shapes[0]), "arm.png": picture(shapes[1]), "leg.png": picture(shapes[1])})
    assert [fault.code for fault in printed.warnings] == ["card-as-back"] * is_doubted
    assert len(printed.fronts()) == cards


@pytest.mark.parametrize(
    ("files", "is_doubted"),
    [
        (("go back", "go forward", "turn left"), True),
        (("go back-front", "go forward", "turn left"), False),
        (("go back", "go", "turn left"), False),
        (("fox back", "fox 1", "owl"), False),
        (("red back", "red fox", "blue back", "blue jay"), False),
    ],
)
def test_a_phrase_that_ends_in_back_may_be_a_card(build, files, is_doubted):
    printed = build({f"{name}.png": picture((750, 1050)) for name in files})
    assert [fault.code for fault in printed.warnings] == ["card-as-back"] * is_doubted


def test_several_phrases_that_end_in_back_are_each_asked_about(build):
    files = ("go", "go back", "come here", "come back", "sit down", "stand up")
    printed = build({f"{name}.png": picture((750, 1050)) for name in files})
    assert [fault.value for fault in printed.warnings] == ["come back.png", "go back.png"]


def test_a_back_whose_name_has_no_space_is_told_as_it_prints_as_a_card(build):
    printed = build({f"{name}.png": picture((750, 1050)) for name in ("cat", "catback", "humpback")})
    assert [(fault.code, fault.value) for fault in printed.warnings] == [("back-as-card", "catback.png")]


@pytest.mark.parametrize("pixels", [(748, 1020), (400, 900), (900, 900)])
def test_a_whole_picture_keeps_its_edges(build, pixels):
    image, file = Image.new("RGB", pixels, "red"), io.BytesIO()
    image.paste("white", (12, 12, pixels[0] - 12, pixels[1] - 12))
    image.save(file, "PNG")
    printed = build({"snip.png": file.getvalue()}, whole=True)
    drawn = printed.image_of(printed.fronts()[0], 150).convert("RGB")
    across = [drawn.getpixel((x, drawn.height // 2)) for x in range(drawn.width)]
    down = [drawn.getpixel((drawn.width // 2, y)) for y in range(drawn.height)]
    halves = [half for line in (across, down) for half in (line[: len(line) // 2], line[len(line) // 2 :])]
    assert [(255, 0, 0) in half for half in halves] == [True] * 4
    assert not printed.warnings


@pytest.mark.parametrize("layout", ["bingo", "pairs", "flashcards"])
def test_a_folder_asked_for_an_activity_says_what_list_to_make(build, layout):
    files = {f"word{number}.png": shade(number) for number in range(11)}
    told = f"two columns Picture and Word.* such as word0.png.* pnp build .*Deck.Deck.xlsx.? --as {layout}$"
    with pytest.raises(ValueError, match=told):
        build(files, layout=layout)
    table = "Picture,Word\n" + "".join(f"{file},{file[:-4]}\n" for file in files)
    assert not build({"list.csv": table}, "list.csv", layout=layout).warnings
