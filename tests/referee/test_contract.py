"""What must hold for every game that has a referee."""

import re
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from referee.games import GAMES, rules_for
from referee.games.refusals import Refusal
from referee.games.words import Number
from referee.kit import Kit
from referee.record import Record, read_record, replay, spell
from referee.record.forms import shapes_of
from referee.record.lines import split_lines, split_words
from referee.record.playback import steps
from referee.simulate import simulate
from referee.simulate.play import SimulationPlan, play_game

ROOT = Path(__file__).parents[2]
KIT = Kit()
every_game = pytest.mark.parametrize("game", GAMES)


@cache
def rules_of(game):
    return rules_for(KIT, game)


def variations(game):
    """The fewest and the most players, and each other value of each option."""
    rules = rules_of(game)
    yield from ((players, {}) for players in sorted({rules.seats[0], rules.seats[-1]}))
    for name, option in rules.options.items():
        values = ["3"] if isinstance(option.values, Number) else set(option.values.spellings().values())
        yield from ((rules.seats[0], {name: value}) for value in sorted(values) if value != option.default)


@cache
def random_games(game):
    """For each variation, a game between random bots: its result, and the match after each line."""
    games = []
    for players, options in variations(game):
        result = play_game(rules_of(game), SimulationPlan(7, ("random",) * players, options, keep_records=True), 1)
        records = [step for _, step in steps(Record(KIT), split_lines(result.record))]
        assert isinstance(records[-1], Record), records[-1]
        games.append((result, [record.match for record in records if record.match]))
    return games


def some_positions(game, each=12):
    for _, matches in random_games(game):
        yield from matches[:3]
        yield from Random(1).sample(matches, min(each, len(matches)))


def any_line(match, random, words):
    """A line that fits one of the game's forms, with no regard for the rules."""
    line = []
    for item in random.choice(shapes_of(random.choice(list(match.rules.forms)))):
        slot = match.grammar.slots[item.word]
        choices = list(slot.spellings().values()) or [word for word in words if slot.read(word)] or ["?"]
        line += random.choices(choices, k=random.randint(1, 5) if item.repeats else 1)
    return spell(line)


def look_at(match):
    """Ask a match everything that the prompt asks."""
    assert all(isinstance(score.points, int) for score in match.scores)
    for line in match.rules.picture(match.state):
        assert all(isinstance(part, str | tuple) for part in line)
    assert set(match.rules.leaders(match.state)) <= set(match.setup.players)
    if not match.outcome:
        assert match.rules.question(match.state).text
        for move in islice(match.moves(), 3):
            match.apply(move)


@every_game
def test_random_play_ends_and_its_record_replays_to_the_same_result(game):
    for result, matches in random_games(game):
        last = matches[-1]
        assert last.outcome.winners == tuple(last.setup.players[seat] for seat in result.winners)
        assert tuple(last.points.values()) == result.points
        assert not any(match.outcome for match in matches[:-1])
        assert not list(last.moves())


@every_game
def test_each_listed_move_is_accepted_and_reads_back_as_written(game):
    for match in some_positions(game):
        moves = list(islice(match.moves(), 400))
        assert bool(moves) != bool(match.outcome)
        assert len(set(moves)) == len(moves)
        for move in Random(2).sample(moves, min(15, len(moves))):
            assert match.read(split_words(spell(move))) == move
            assert match.read(split_words(spell(move).upper())) == move
            match.report(move, match.apply(move))


@every_game
def test_a_line_is_legal_or_refused_by_a_printed_rule_and_changes_nothing_in_place(game):
    random = Random(3)
    played = (word for result, _ in random_games(game) for word in result.record.split())
    words = sorted({*played, "0", "1", "3", "40", "a1", "z99"})
    for match in some_positions(game, each=6):
        start, before = match, repr(match.state)
        for _ in range(25):
            line = any_line(match, random, words)
            try:
                after = match.play(line)
            except Refusal as refusal:
                assert refusal.rule is None or refusal.rule in match.rules.rules, line
                assert refusal.rule is None or refusal.kind != "unreadable", line
                continue
            match.report(match.read(split_words(line)), after)
            look_at(after)
            match = match if after.outcome else after
        assert repr(start.state) == before


@every_game
def test_every_position_can_be_shown_claimed_and_stopped(game):
    for match in some_positions(game):
        look_at(match)
        if match.outcome:
            continue
        for name, points in match.points.items():
            assert match.play(spell(("claim", name, str(points)))) == match
            with pytest.raises(Refusal, match=f"has {points}, not"):
                match.play(spell(("claim", name, str(points + 1))))
        with pytest.raises(Refusal, match="over"):
            match.play("stop").play("stop")


@every_game
def test_the_sample_record_is_legal(game):
    result = replay(read_record(ROOT / "docs" / "samples" / f"{game}.txt"), KIT)
    assert (result.record.game, result.violation, result.warnings) == (game, None, ())
    assert result.record.begun


@every_game
def test_rules_are_numbered_without_a_gap_and_every_one_that_is_cited_has_text(game):
    rules = rules_of(game)
    letter = next(iter(rules.rules))[0]
    assert list(rules.rules) == [f"{letter}{number}" for number in range(1, len(rules.rules) + 1)]
    assert all(len(text.split()) > 5 for text in rules.rules.values())
    source = "".join(path.read_text("utf-8") for path in (ROOT / "referee/games" / GAMES[game]).glob("*.py"))
    assert set(re.findall(rf'"({letter}\d+)"', source)) <= set(rules.rules)


@every_game
def test_the_shipped_data_has_no_findings(game):
    assert list(rules_of(game).findings()) == []


@every_game
def test_a_simulation_is_repeatable_and_adds_up(game):
    first, second = (simulate(KIT, game, 2, seed=5, workers=1) for _ in range(2))
    assert first == second
    assert sum(first["win_shares"]) + first["no_winner"] == pytest.approx(1)
    assert sum(first["endings"].values()) == pytest.approx(1)


@every_game
def test_a_kit_without_the_cards_or_with_nonsense_in_them_never_crashes(game):
    from dataclasses import replace

    from referee.base.faults import FaultError

    cards, random = KIT.cards(game), Random(4)
    changes = {"deck": "x", "kind": "x", "group": "x", "value": "x", "effect": "x", "symbols": ("x",), "qty": 0}
    kits = [cards[:1]]
    for column, nonsense in changes.items():
        index = random.randrange(len(cards))
        kits.append([*cards[:index], replace(cards[index], **{column: nonsense}), *cards[index + 1 :]])
    played = 0
    for edited in kits:
        with suppress(FaultError):
            played += simulate(KIT.with_cards(game, edited), game, 1, bots=("random",), workers=1)["games"]
    assert played
