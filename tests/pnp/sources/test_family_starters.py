"""A game that starts from a family: what it prints follows its board and its settings."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from PIL import ImageChops

from pnp.balance.sentences import verdict
from pnp.balance.trial import run_trial
from pnp.checks import findings
from pnp.model.options import Options
from pnp.sources.new_kits.starter import start_game
from pnp.sources.source import open_game
from referee.base.faults import FaultError
from referee.games import rules_for
from referee.games.protocol import Setup
from referee.kit import Kit
from referee.record import Match
from tests.support.editor import Editor, problems
from tests.support.families import FAMILY_KIT, own_kit
from tests.support.prints import build, run_pnp, write_kit

TILES = '\n[[part]]\nname = "tiles"\nkind = "tiles"\nsize = 36\n[colours.edges]\nroad = "#ff00ff"\n'


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def checked(folder, game="mine", **options):
    return [str(fault) for fault in findings(open_game(Kit(folder), game), Options(**options))]


@pytest.mark.parametrize(
    ("family", "pieces"),
    [("race", {"chance": 9, "players": 4}), ("placement", {"counters": 3 * 22})],
)
def test_a_starter_prints_its_pieces_and_the_referees_rules(tmp_path, family, pieces):
    start_game(tmp_path / "mine", family)
    printed = build("mine", tmp_path, tmp_path / "mine", paper="letter")
    assert Counter(piece["part"] for piece in printed.fronts() if piece["part"] != "board") == pieces
    assert all(rule in printed.text for rule in rules_for(Kit(tmp_path / "mine"), "mine").rules.values())
    assert checked(tmp_path / "mine") == []
    assert len(build("mine", tmp_path, tmp_path / "mine", lean=True, pupils=12, group=3)) <= 1 + 4 * 3


def test_the_command_takes_a_family_and_refuses_another_word(tmp_path):
    assert "referee score mine" in run_pnp("new", "mine", "--like", "Race", cwd=tmp_path).stdout
    refused = run_pnp("new", "other", "--like", "rase", cwd=tmp_path)
    assert refused.returncode == 2 and 'Did you mean "race"?' in refused.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_editing_a_cell_redraws_its_jump_and_a_cards_value_rewrites_its_move(tmp_path):
    def board():
        printed = build("mine", tmp_path, tmp_path / "mine", backs="none")
        (piece,) = printed.fronts("board")
        return printed.text_of(piece), printed.image_of(piece).convert("RGB"), printed.text

    made = start_game(tmp_path / "mine", "race")
    words, before, _ = board()
    assert set(map(int, re.findall(r"\d+", words))) == set(range(1, 42))
    change(made.board, "Start,1,2,", "Start,1,2>25,")
    change(made.cards, "Hop,good luck,1,", "Hop,good luck,-5,")
    words, after, everything = board()
    assert "→ 25" in words and "Go back 5 spaces." in everything
    # Space 2 is in the bottom row, and space 25 four rows above it.
    _, top, _, bottom = ImageChops.difference(before, after).getbbox()
    assert bottom - top > 0.4 * after.height


@pytest.mark.parametrize("family", ["race", "placement"])
def test_words_that_do_not_fit_a_space_are_blamed_on_its_cell(tmp_path, family):
    kit = own_kit(tmp_path, family, f"1,2,3\n4,5: {'long words ' * 20},6", 'score = "spaces"' * (family != "race"))
    (fault,) = checked(kit.folder)
    assert fault.startswith("boards/mine.csv, row 2, column B: The text does not fit")


def test_a_track_that_the_referee_cannot_follow_is_not_printed(tmp_path):
    with pytest.raises(FaultError) as caught:
        build("mine", tmp_path, own_kit(tmp_path / "kit", "race", "1,2>3,3>2,4").folder)
    assert [str(fault.place) for fault in caught.value.faults] == ["boards/mine.csv, row 1, column B"]


@pytest.mark.parametrize(
    ("family", "board"),
    [
        ("race", "1,2"),
        ("race", "1>3\n2 miss\n3 again\n4>start\n5"),
        ("race", ",,1,,,\n3,,,,,2"),
        ("placement", ".,.\n.,."),
    ],
)
def test_a_board_of_any_shape_prints_with_no_template_of_its_own(tmp_path, family, board):
    assert checked(own_kit(tmp_path, family, board, "line = 2" * (family != "race"), players=2).folder) == []


def test_tiles_print_their_edges_and_the_spaces_must_fit_them(tmp_path):
    made = start_game(tmp_path / "mine", "placement")
    change(made.settings, "line = 4\n", f'line = 3\ndeck = "tiles"\n{TILES}')
    change(
        made.cards, "mine,counters,queenie", "mine,tiles,ford,12,Ford,road river road river,,,\nmine,counters,queenie"
    )
    (warning,) = checked(tmp_path / "mine")
    assert 'write space-for = "tiles"' in warning
    printed = build("mine", tmp_path, tmp_path / "mine", backs="none")
    assert Counter(printed.text_of(printed.fronts("tiles")[0]).split()) == {"Ford": 1, "road": 2, "river": 2}
    assert "the two edges must match" in printed.text
    tile = printed.image_of(printed.fronts("tiles")[0]).convert("RGB")
    assert (255, 0, 255) in {colour for _, colour in tile.getcolors(100_000)}


@pytest.mark.parametrize(("family", "words"), [("race", "has 4 pieces"), ("placement", "has counters for 3")])
def test_more_players_than_pieces_is_warned_of(tmp_path, family, words):
    change(start_game(tmp_path / "mine", family).settings, "players = [2, ", "players = [2, 5] # ")
    (warning,) = checked(tmp_path / "mine")
    assert words in warning


def test_balance_says_how_long_a_game_lasts_and_whether_going_first_wins(tmp_path):
    told = verdict(run_trial(open_game(FAMILY_KIT, "noughts"), 200))
    assert "about 2 minutes" in told.facts[1] and "at random, they win" in told.facts[3]
    assert int(re.search(r"win (\d+)%", told.facts[3])[1]) == pytest.approx(58.5, abs=9)
    for board, finish, headline in [("1,2", "reach", "helps"), ("1,2,3,4,5,6", "exact", "makes no clear difference")]:
        kit = own_kit(tmp_path, "race", board, f'finish = "{finish}"')
        assert verdict(run_trial(open_game(kit, "mine"), 40, 2)).headline.startswith(f"Going first {headline}")


@pytest.mark.parametrize("family", ["race", "placement"])
def test_a_starter_lacks_only_its_title_in_spanish(tmp_path, family):
    made = start_game(tmp_path / "mine", family)
    change(made.settings, "\nplayers = ", '\nnever-translated = ["Mine"]\nplayers = ')
    assert checked(tmp_path / "mine", lang="es") == []


def test_a_game_cannot_have_a_family_beside_a_shipped_referee(tmp_path):
    write_kit(tmp_path, {"templates/mine/game.toml": 'based-on = "evolution"\n[referee]\nfamily = "race"'})
    with pytest.raises(FaultError, match="has the referee of evolution"):
        open_game(Kit(tmp_path), "mine")


def test_the_editor_offers_balance_and_tells_of_a_value_that_moves_nobody(tmp_path):
    start_game(tmp_path / "my-kit", "race")
    editor = Editor(tmp_path)
    game = editor.open("my-kit")
    assert game["refereed"]
    game["rows"][0]["value"] = "far"
    assert 'cannot move a piece by "far"' in problems(editor.post("my-kit", "balance", rows=game["rows"]))


def test_any_kind_of_counter_lasts_the_first_of_two_players_a_whole_board(tmp_path):
    made = start_game(tmp_path / "mine", "placement")
    change(made.board, ".,.,.,,.,.,.", ".,.,.,.,.,.,.")
    counters = build("mine", tmp_path, tmp_path / "mine").fronts("counters")
    assert Counter(piece["id"] for piece in counters) == {"queenie": 23, "ziggy": 23, "monty": 23}
    change(made.settings, 'designs-from = "counters.j2"', "")
    (warning,) = checked(tmp_path / "mine")
    assert "can need 23 counters of one kind, but this row prints 1" in warning


@pytest.mark.parametrize("touch", ["free", "any", "own", "below"])
@pytest.mark.parametrize("scoring", ['score = "spaces"', 'score = "area"', "line = 2", "line = 3", "line = 5"])
def test_the_rulebooks_example_is_a_game_that_the_referee_allows_and_scores_so(tmp_path, touch, scoring):
    def rules(board):
        return rules_for(own_kit(tmp_path / str(len(board)), "placement", board, settings), "mine")

    settings = f'touch = "{touch}"\n{scoring}'
    example = rules("1,1,1,1,1,1,1,1,1,1\n" * 10).aids["example"]
    points, columns, rows = dict(example["points"]), range(example["columns"]), range(example["rows"])
    board = "\n".join(",".join(str(points.get((x, y), ".")) for x in columns) for y in rows)
    match = Match.begin(rules(board), Setup(("Round", "Square"), {}))
    for x, y in example["moves"]:
        match = match.play(f"place {'abcdef'[x]}{y + 1}")
    assert set(example["scoring"]) <= set(example["moves"][::2])
    assert match.outcome.winners == ("Round",) if "line" in scoring else match.points["Round"] == 5


def test_an_arrow_that_must_cross_a_number_is_hidden_only_by_the_digit(tmp_path):
    start_game(tmp_path / "mine", "race")
    write_kit(tmp_path / "mine", {"boards/track.csv": "Start,1>9,2,3,4,5,6,7,8,9,10\n"})
    printed = build("mine", tmp_path, tmp_path / "mine")
    board = printed.image_of(*printed.fronts("board"), dpi=150)
    # The track lies on its side, down the middle.
    strip = board.crop((board.width * 0.44, 0, board.width * 0.56, board.height))
    green = [
        y for y in range(strip.height) if (0x17, 0x69, 0x3F) in (strip.getpixel((x, y)) for x in range(strip.width))
    ]
    space = (green[-1] - green[0]) / 8
    assert max(after - before for before, after in pairwise(green)) < 0.3 * space
