from collections import Counter
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.model.paper import fits
from pnp.model.piece import CARD_THICKNESS, Lot
from pnp.model.sizes import PAPERS
from pnp.parts.containers import stow
from tests.support.folding import inside, open_edges

A4, LETTER, A3 = (partial(fits, PAPERS[paper]) for paper in ("a4", "letter", "a3"))
TOKENS = Lot("tokens", 80, 15, 15)


def cards(count):
    return Lot("cards", count, 63.5, 88.9)


def shapes(plan):
    return [box.shape for box in plan.containers]


@pytest.mark.parametrize("paper", [A4, LETTER, A3])
def test_a_deck_and_its_tokens_share_one_tuck_box(paper):
    (box,) = stow([cards(89), TOKENS], paper).containers
    width, height, depth = inside(box.nets[0])
    assert (box.shape, open_edges(box.nets[0])) == ("tuck", [])
    assert 63.5 + 1 < width < 63.5 + 4
    assert 88.9 + 1 < height < 88.9 + 4
    assert 89 * CARD_THICKNESS < depth < 89 * CARD_THICKNESS + 6


def test_a_deck_too_thick_for_the_paper_is_shared_out_evenly():
    assert [box.lots[0].count for box in stow([cards(151)], A4).containers] == [76, 75]
    assert shapes(stow([cards(151), TOKENS], A3)) == ["tuck"]


def test_large_flat_pieces_do_not_make_the_decks_box_large():
    plan = stow([cards(89), TOKENS, Lot("aids", 4, 110, 160)], A4)
    assert {box.shape: {lot.name for lot in box.lots} for box in plan.containers} == {
        "tuck": {"cards", "tokens"},
        "envelope": {"aids"},
    }


def test_a_die_sits_at_the_end_of_a_deck_too_thick_to_lie_on():
    (box,) = stow([cards(100), Lot("die", 1, 20, 20, 20)], LETTER).containers
    assert box.size[1] > 88.9 + 20
    assert box.size[2] > 100 * CARD_THICKNESS


def test_a_few_cards_get_an_envelope():
    assert shapes(stow([cards(6)], A4)) == ["envelope"]


def test_wide_pieces_get_a_tray_whose_lid_goes_over_it():
    (box,) = stow([Lot("boards", 4, 125, 125), Lot("die", 1, 16, 16, 16)], LETTER, "tray").containers
    tray, lid = map(inside, box.nets)
    assert 125 < tray[0] < lid[0] <= tray[0] + 2
    assert 125 < tray[1] < lid[1] <= tray[1] + 2
    assert tray[2] > 16 + 4 * CARD_THICKNESS
    assert lid[2] <= tray[2]


def test_a_tray_is_the_last_resort():
    wide = Lot("tiles", 30, 140, 140)
    assert shapes(stow([wide], A4)) == ["tray"]
    assert stow([wide, cards(30)], A4).loose == (wide,)


def test_a_board_as_large_as_the_paper_stays_loose():
    board = Lot("board", 1, 190, 260)
    plan = stow([cards(60), board], A4)
    assert (shapes(plan), plan.loose) == (["tuck"], (board,))


sides = st.integers(8, 220)
lots = st.lists(st.builds(Lot, st.sampled_from("abc"), st.integers(0, 200), sides, sides), max_size=4)


@settings(derandomize=True, deadline=None, max_examples=10)
@given(lots, st.sampled_from([A4, LETTER, A3]))
def test_nothing_is_lost_and_everything_fits(wanted, paper):
    plan = stow(wanted, paper)
    stowed = [*plan.loose, *(lot for box in plan.containers for lot in box.lots)]
    assert pieces(stowed) == pieces(wanted)
    for box in plan.containers:
        width, height, depth = box.size
        assert sum(lot.count * lot.width * lot.height * lot.thickness for lot in box.lots) <= width * height * depth
        for lot in box.lots:
            assert min(lot.width, lot.height) < min(width, height)
            assert max(lot.width, lot.height) < max(width, height)
        for net in box.nets:
            assert net["front"].width >= width
            assert net["front"].height >= height
            assert paper(net.width, net.height)


def pieces(lots):
    return Counter((lot.name, lot.width, lot.height) for lot in lots for _ in range(lot.count))
