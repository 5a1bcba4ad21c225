"""What a build says that it took agrees with what it prints."""

import re

import pytest

import pnp
from pnp.model.options import Options, TableOptions
from pnp.sources.source import open_source
from tests.support.kits import picture
from tests.support.pdfs import card_pdf
from tests.support.prints import Printed, write_kit

LAYOUTS = "cards flashcards stats pairs bingo loop dominoes triangles sort pictures"
NAMES = ("Otter", "Badger", "Heron", "Fox", "Newt", "Toad", "Owl", "Wren", "Vole")


@pytest.mark.parametrize("backs", ["duplex", "none"])
@pytest.mark.parametrize("layout", LAYOUTS.split())
def test_a_column_is_either_taken_or_warned_of(tmp_path, layout, backs):
    rows = [f"{name},Clue {name[::-1]},{name}.png,Place{n},{n},{20 - n}\n" for n, name in enumerate(NAMES)]
    files = {f"{name}.png": picture((25 * n, 90, 90), (750, 1050)) for n, name in enumerate(NAMES)}
    table = write_kit(tmp_path, files | {"t.csv": "Name,Meaning,Photo,Habitat,Legs,Eggs\n" + "".join(rows)}) / "t.csv"
    summary = open_source(table, None, TableOptions(layout=layout), Options(backs=backs)).summary
    built = pnp.build(table, out=tmp_path / "out", layout=layout, backs=backs)
    taken = set(re.findall(r'"(\w+)"', summary))
    unprinted = {warning.place.column for warning in built.warnings if warning.code == "unprinted-cell"}
    assert taken ^ unprinted == {"Name", "Meaning", "Photo", "Habitat", "Legs", "Eggs"}
    assert ("Place8" in Printed(built.pdf).text) == ("Habitat" in taken)
    assert ('"Legs" and "Eggs" as the figures' in summary) == (layout == "stats")


@pytest.mark.parametrize("source", ["deck", "deck.pdf"])
@pytest.mark.parametrize("options", [{}, {"backs": "none"}, {"lean": True}, {"lean": True, "backs": "fold"}])
def test_the_stock_back_is_spoken_of_only_if_it_prints(tmp_path, source, options):
    write_kit(tmp_path, {"deck/a.png": picture("red", (750, 1050)), "deck.pdf": card_pdf("Fox")})
    summary = open_source(tmp_path / source, options=Options(**options)).summary
    printed = Printed(pnp.build(tmp_path / source, out=tmp_path / "out", **options).pdf)
    assert ("stock back" in summary) == bool(printed.backs())


def test_backs_that_are_left_out_are_told(tmp_path):
    write_kit(tmp_path, dict.fromkeys(("deck/a.png", "deck/back.png"), picture("red", (750, 1050))))
    summary = open_source(tmp_path / "deck", options=Options(backs="none")).summary
    assert summary.endswith("names. The backs are left out, because of --backs none.")
