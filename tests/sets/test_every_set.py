"""What holds for all of the shipped games."""

from functools import cache

import pytest
from PIL import ImageChops, ImageOps

import pnp
from referee.kit import Kit
from tests.support.kits import write_table
from tests.support.prints import build
from tests.support.shipped import CARD_GAMES

pytestmark = pytest.mark.parametrize("game", CARD_GAMES)


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return cache(lambda game, **options: build(game, tmp_path_factory.mktemp("set"), **options))


def test_check_finds_nothing(game):
    assert pnp.check(game) == []


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_nothing_is_printed_where_a_printer_cannot_reach(printed, game, paper):
    made = printed(game, paper=paper, for_set=2)
    assert made.warnings == []
    assert made.path.stat().st_size < 2_000_000
    for number in range(1, len(made) + 1):
        page = made.document[number - 1].render(scale=40 / 72).to_pil().convert("L")
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        # Ten pixels are 6.35 mm, and one more goes to rounding.
        assert min(left, top, page.width - right, page.height - bottom) >= 9, number


def test_backs_forgive_three_millimetres_of_drift(printed, game):
    made = printed(game)
    for back in {(piece["part"], piece["id"]): piece for piece in made.backs()}.values():
        image = made.image_of(back, 101.6)
        rim = image.crop((1, 1, image.width - 1, image.height - 1))
        rim.paste(image.getpixel((2, 2)), (10, 10, rim.width - 10, rim.height - 10))
        assert len(rim.getcolors(99999)) == 1, back


@pytest.mark.parametrize("backs", ["duplex", "none"])
def test_low_ink_takes_at_most_two_fifths(printed, game, backs):
    def ink(made):
        pages = {piece["page"] for piece in made.pieces if piece["part"] in parts}
        return sum(map(made.ink, pages))

    colour, low = printed(game, backs=backs), printed(game, backs=backs, ink="low")
    parts = {piece["part"] for piece in printed(game).backs()} or {piece["part"] for piece in colour.pieces}
    assert ink(low) <= 0.4 * ink(colour)


def test_grey_has_no_colour(printed, game):
    made = printed(game, ink="grey")
    for number in range(1, len(made) + 1):
        red, green, blue = made.image(number, 20).split()
        assert ImageChops.difference(red, green).getbbox() is ImageChops.difference(red, blue).getbbox() is None


def test_a_kit_of_one_card_prints_that_card_alone(game, tmp_path):
    cards = Kit().cards(game)
    for card in (cards[0], cards[-1]):
        write_table(tmp_path / "cards.csv", list(card.cells), [card.cells])
        made = build(game, tmp_path / "out", tmp_path)
        assert [piece["id"] for piece in made.fronts() if piece["id"] in {c.id for c in cards}] == [card.id] * card.qty


def test_seven_sets_share_their_drawings(printed, game):
    assert printed(game, sets=7).path.stat().st_size < 2 * printed(game).path.stat().st_size
