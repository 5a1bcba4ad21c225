"""Tokens can be told apart, or their maker is warned."""

import pytest

from tests.support.prints import build, write_kit


def tokens(tmp_path, rows, part="", **options):
    game = f'title = "Demo"\n[[part]]\nname = "tokens"\nkind = "tokens"\n{part}\n'
    kit = write_kit(tmp_path, {"cards.csv": f"name,value,colour,art\n{rows}", "templates/demo/game.toml": game})
    return build("demo", tmp_path / "out", kit, parts=("tokens",), **options)


@pytest.mark.parametrize("part", ["", 'cut = "round"', 'cut = "hexagon"'])
def test_a_name_is_printed_only_where_nothing_else_tells_the_token(tmp_path, part):
    rows = "Shield,1,blue,\nPoison,1,blue,\nWound,,red,\nGold,5,gold,\nGreen counter,,green,\nFire,,red,:flame:\n"
    printed = tokens(tmp_path, rows, part)
    assert [printed.text_of(piece) for piece in printed.fronts()] == ["Shield 1", "Poison 1", "Wound", "5", "", ""]
    assert not printed.warnings


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("Shield,,blue,:star:\nPoison,,blue,:star:\n", 'The tokens "Shield" and "Poison" print exactly alike.'),
        (
            "Invulnerabilities,,red,\nGold,5,gold,\n",
            '"Invulnerabilities" does not fit on its token, which is left blank.',
        ),
    ],
)
def test_tokens_that_cannot_be_named_are_warned_of(tmp_path, rows, said):
    assert [fault.problem for fault in tokens(tmp_path, rows).warnings] == [said]


@pytest.mark.parametrize("size", [8, 10, 11, 12, 14, 15.5, 18, 40])
@pytest.mark.parametrize("cut", ["edges", "round", "hexagon"])
def test_a_name_never_stops_a_build(tmp_path, size, cut):
    rows = "Ice,10,blue,\nDeep wound,10,blue,\nVery deep wound,,red,\nPoisoned,,green,\n"
    rows += "Red marker,,black,\nStar,{},gold,:star:\n".format("10 points" if size > 12 else 10)
    assert len(tokens(tmp_path, rows, f'size = {size}\ncut = "{cut}"').fronts()) == 6


@pytest.mark.parametrize("part", ["", 'cut = "round"', 'cut = "hexagon"', 'shape = "star"', "size = 10"])
def test_a_value_is_printed_under_its_picture(tmp_path, part):
    printed = tokens(tmp_path, "Ruby,0,red,:gem:\nDiamond,50,red,:gem:\n", part)
    for piece, value in zip(printed.fronts(), ("0", "50"), strict=True):
        upper = {**piece, "height": piece["height"] / 2}
        assert (printed.text_of(piece), printed.text_of(upper)) == (value, "")
    assert not printed.warnings


def test_a_value_with_no_room_under_its_picture_is_warned_of(tmp_path):
    [warning] = tokens(tmp_path, "Ruby,5,red,:gem:\n", 'size = 8\nshape = "star"').warnings
    assert (warning.place.column, "does not fit under its token's picture" in warning.problem) == ("value", True)
