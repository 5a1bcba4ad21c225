from dataclasses import replace
from random import Random

import pytest

from pnp.balance.measures import Measure, changed, favoured_seat
from pnp.balance.page import balance_face, balance_pdf
from pnp.balance.sentences import verdict
from pnp.balance.trial import Trial, run_trial
from pnp.model.sizes import PAPERS
from pnp.sources.new_kits.customize import customize
from pnp.sources.source import open_game
from referee.kit import Kit
from referee.simulate import simulate
from tests.support.editor import pdf_text
from tests.support.families import FAMILY_KIT
from tests.support.prints import run_pnp
from tests.support.shipped import CARD_GAMES


def edited(game, edit):
    return open_game(Kit().with_cards(game, [edit(card) for card in Kit().cards(game)]), game)


def test_the_command_says_what_changed_and_charts_it(tmp_path):
    table = customize(Kit(), "evolution", tmp_path / "mine").table
    table.write_bytes(table.read_bytes().replace(b",vaccination,1,", b",vaccination,7,"))
    done = run_pnp("balance", "evolution", "--kit", "mine", "--games", 200, cwd=tmp_path)
    sentence = next(line.strip() for line in done.stdout.splitlines() if "Rounds: down from" in line)
    page = pdf_text((tmp_path / "output/evolution-balance.pdf").read_bytes())
    assert all(words in page for words in (sentence, "Your kit", "Shipped game", "Who wins", "Vaccination"))


def test_a_kit_that_differs_only_in_words_and_order_reports_no_change():
    cards = [replace(card, name=f"My {card.name}") for card in reversed(Kit().cards("evolution"))]
    told = verdict(run_trial(open_game(Kit().with_cards("evolution", cards), "evolution"), 30))
    assert told.changes == []
    assert told.headline.startswith("No change")


def test_a_change_that_alters_no_game_does_not_ask_for_more_games():
    cards = [replace(card, qty=6) if card.id == "drug-pump" else card for card in Kit().cards("evolution")]
    told = verdict(run_trial(open_game(Kit().with_cards("evolution", cards), "evolution"), 30))
    assert told.headline == "No change: every figure is exactly that of the shipped game."


def test_other_luck_is_seldom_called_a_change():
    runs = [simulate(Kit(), "evolution", 100, seed=seed, workers=1) for seed in range(30)]
    alarms = [bool(verdict(Trial(*pair, True)).changes) for pair in zip(runs[::2], runs[1::2], strict=True)]
    assert sum(alarms) <= 2


def test_many_comparisons_do_not_add_up_to_false_alarms():
    luck = Random(1)

    def twenty(shift=0):
        return {
            ("numbers", str(n)): Measure(luck.gauss(shift * (n == 7), 0.1), (0, 0), 1, 100, False) for n in range(20)
        }

    # Each tested alone at 5%, one of twenty would be called a change 64 times in 100.
    assert sum(bool(changed(twenty(), twenty())) for _ in range(400)) < 400 * 0.08
    assert changed(twenty(1), twenty())[0] == ("numbers", "7")


@pytest.mark.parametrize(("games", "seat"), [(50, None), (1000, 2)])
def test_a_seats_edge_needs_enough_games(games, seat):
    assert favoured_seat({"games": games, "win_shares": [0.23, 0.31, 0.23, 0.23]}) == seat


@pytest.mark.parametrize("game", CARD_GAMES)
def test_every_games_page_has_room_for_a_comparison(game):
    source = edited(game, lambda card: replace(card, name="A very long name for a card, as names go"))
    own = simulate(source.kit, game, 2, workers=1)
    other = {**own, "figures": {name: {**f, "mean": f["mean"] + 50} for name, f in own["figures"].items()}}
    face = balance_face(source, Trial(own, other, True))
    page = pdf_text(balance_pdf(source, face, PAPERS["letter"]))
    assert "changed by more than chance explains" in page
    assert all(figure["label"].split()[-1] in page for figure in own["figures"].values())


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [(["evolution", "--players", 99], 2, "players"), (["evolution", "--games", 3], 2, "30"), (["evo"], 1, "no game")],
)
def test_what_cannot_be_played_is_explained(tmp_path, arguments, status, told):
    done = run_pnp("balance", *arguments, cwd=tmp_path)
    assert (done.returncode, told in done.stderr) == (status, True)
    assert not (tmp_path / "output").exists()


def test_the_verdict_tells_of_an_edge_that_only_random_play_shows():
    own, at_random = (
        simulate(FAMILY_KIT, "noughts", games, bots=[bot], workers=1)
        for games, bot in ((30, "sensible"), (200, "random"))
    )
    drawn = {**own, "win_shares": [0.02, 0.02], "no_winner": 0.96}
    headline = verdict(Trial(drawn, None, True, 5, at_random)).headline
    assert headline.startswith("Going first helps in random play (")
    assert headline.endswith("but not clearly with sensible bots.")
