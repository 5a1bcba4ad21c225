import pytest
from PIL import ImageStat

from referee.base.faults import FaultError
from tests.support.prints import build, write_kit
from tests.support.spinners import degrees_by_colour

COLOURS = '[colours.sectors]\nGo = "#00ff00"\nstop = "#ff0000"\nwait = "#0000ff"\n'


def print_spinner(folder, settings="", table="", **options):
    files = {"templates/toy/game.toml": f'{COLOURS}[[part]]\nkind = "spinner"\n{settings}', "boards/toy.csv": table}
    return build("toy", folder, write_kit(folder, files), **options)


@pytest.mark.parametrize(
    ("settings", "table", "degrees"),
    [
        ("sectors = { Go = 9, Stop = 2, Wait = 1 }", "", {"#00ff00": 270, "#ff0000": 60, "#0000ff": 30}),
        ("sectors = { Go = 1, Stop = 0 }", "", {"#00ff00": 360}),
        ("", "kind,share\nGo,1\nStop,2\nGo,1\n", {"#00ff00": 180, "#ff0000": 180}),
        ("", "Kind;Share\nGo;12,5%\nWait;87,5%\nTotal;100%\n", {"#00ff00": 45, "#0000ff": 315}),
    ],
)
def test_sectors_follow_their_shares(tmp_path, settings, table, degrees):
    printed = print_spinner(tmp_path, settings, table)
    assert degrees_by_colour(printed, printed.fronts(id="spinner")[0]) == pytest.approx(degrees, abs=2)


@pytest.mark.parametrize("side", [60, 190])
def test_twenty_sectors_are_all_labelled(tmp_path, side):
    table = "kind,share\n" + "".join(f"No{number},1\n" for number in range(10, 30))
    printed = print_spinner(tmp_path, f"size = {side}", table, paper="letter")
    text = printed.text_of(printed.fronts(id="spinner")[0])
    assert [number for number in range(10, 30) if f"No{number}" not in text] == []


def test_the_arrow_balances_on_its_pin_and_stays_inside_the_rim(tmp_path):
    printed = print_spinner(tmp_path, "sectors = { Go = 1 }")
    (arrow,), (spinner,) = printed.fronts(id="spinner-arrow"), printed.fronts(id="spinner")
    card = printed.image_of(arrow, 200).getchannel("B").point(lambda blue: blue < 200)
    weights = [ImageStat.Stat(card.crop((x, 0, x + 1, card.height))).sum[0] for x in range(card.width)]
    centre = sum((x + 0.5) * weight for x, weight in enumerate(weights)) / sum(weights)
    assert centre / card.width == pytest.approx(0.5, abs=0.005)
    assert arrow["width"] < 0.88 * spinner["width"]


def test_every_bad_share_is_told_with_its_row(tmp_path):
    with pytest.raises(FaultError) as caught:
        print_spinner(tmp_path, table="kind,share\nGo,lots\nStop,1\nWait,-2\nGo,nan\nGo,\n")
    assert [(fault.place.row, fault.place.column) for fault in caught.value.faults] == [
        (n, "share") for n in (2, 4, 5, 6)
    ]


@pytest.mark.parametrize(
    ("settings", "table", "told"),
    [
        ('sectors = ["Go"]', "", "sectors cannot be read"),
        ("sectors = { Go = true }", "", 'The share of "Go"'),
        ("sectors = { Go = 0 }", "", "no sectors"),
        ("", "left,right\n1,2\n", "kind and share"),
        ('board = "other"', "", "list the sectors"),
    ],
)
def test_a_spinner_that_cannot_be_drawn_is_explained(tmp_path, settings, table, told):
    with pytest.raises(FaultError, match=told):
        print_spinner(tmp_path, settings, table)
