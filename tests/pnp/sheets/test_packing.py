"""Properties of the packer, and of the pages made from its sheets."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.model.options import Options
from pnp.model.paper import fits_paper
from pnp.model.piece import Piece
from pnp.model.shapes import Face
from pnp.model.sizes import PAPERS
from pnp.sheets.marks import Marks
from pnp.sheets.packing import pack
from pnp.sheets.pages import Composer
from pnp.text.fonts import Family
from pnp.text.typesetter import Typesetter

TYPESETTER = Typesetter(Family())
sides = st.sampled_from([15, 30, 44.45, 63.5, 88.9, 120, 190]) | st.floats(8, 200)
designs = st.lists(st.tuples(sides, sides, st.integers(0, 25), st.booleans(), st.booleans()), max_size=6)
choices = st.builds(
    Options,
    paper=st.sampled_from(list(PAPERS)),
    backs=st.sampled_from(["duplex", "manual", "fold", "none"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 3]),
)


def leaves_of(pieces, options):
    def strings(text, **values):
        return text

    sheets = pack(pieces, options.paper_size, options.backs == "fold")
    return Composer(options, Marks(TYPESETTER, strings), strings, "", {}, False).cutting_leaves(sheets, 1)


def box(entry):
    face = entry.piece.front
    return entry.x, entry.y, entry.x + face.width, entry.y + face.height


@settings(max_examples=150)
@given(designs, choices)
def test_nothing_is_lost_or_overlaps_and_backs_lie_behind_fronts(designs, options):
    pieces = []
    for number, (width, height, qty, backed, own_cuts) in enumerate(designs):
        face = Face(width, height, bleed=0 if own_cuts else options.bleed)
        piece = Piece("part", str(number), face, face if backed else None, qty, own_cuts)
        pieces += [piece] * fits_paper(piece, options.paper_size, options.backs == "fold")
    leaves = leaves_of(pieces, options)
    pages = [page for leaf in leaves for page in leaf[:2] if page]

    printed = Counter((entry.piece.id, entry.side) for page in pages for entry in page.entries)
    backs = {(piece.id, "back"): piece.qty for piece in pieces if piece.back and options.backs != "none"}
    assert printed == Counter({(piece.id, "front"): piece.qty for piece in pieces} | backs)
    for page in pages:
        boxes = [box(entry) for entry in page.entries]
        assert all(min(a, b, page.width - c, page.height - d) > 6.35 - 1e-4 for a, b, c, d in boxes)
        for one, other in combinations(boxes, 2):
            assert max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]) > -1e-4
    for front, back, _ in (leaf for leaf in leaves if leaf.back):
        about_the_upright_edge = (options.flip == "long") == (front.height > front.width)
        for ahead, behind in zip([e for e in front.entries if e.piece.back], back.entries, strict=True):
            left, top, right, bottom = box(behind)
            through = (front.width - right, top) if about_the_upright_edge else (left, front.height - bottom)
            assert (ahead.piece, ahead.x, ahead.y) == (behind.piece, *map(pytest.approx, through))


@pytest.mark.parametrize(("paper", "bleed", "count"), [("a4", 0, 9), ("letter", 0, 9), ("a3", 0, 18), ("a4", 3, 6)])
def test_poker_cards_to_a_sheet(paper, bleed, count):
    leaves = leaves_of([Piece("deck", "a", Face(63.5, 88.9, bleed=bleed), qty=144)], Options(paper=paper))
    assert {len(leaf.front.entries) for leaf in leaves} == {count}


def test_small_parts_share_a_sheet_only_where_that_saves_one():
    cards = Piece("deck", "card", Face(63.5, 88.9), qty=12)
    assert len(leaves_of([cards, Piece("tokens", "t", Face(15, 15), qty=80)], Options())) == 2
    leaves = leaves_of([cards, Piece("tokens", "t", Face(15, 15), qty=200)], Options())
    assert [leaf.front.parts for leaf in leaves] == [("deck",), ("deck",), ("tokens",)]
