"""What must hold for every game that has a referee."""

import json
import re
from dataclasses import replace
from functools import cache
from inspect import getfile
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from rich.style import Style

from referee.base.faults import FaultError
from referee.games import GAMES, rules_for
from referee.games.dealer import ANY_MOVE
from referee.games.hands import Seats
from referee.games.offers import Ask, followed
from referee.games.pointing import pointing_for
from referee.games.printed_parts import PrintedParts
from referee.games.protocol import StyledText
from referee.games.random_bot import random_event
from referee.games.refusals import Refusal
from referee.games.words import Number
from referee.kit import Kit
from referee.record import Record, read_record, replay, spell
from referee.record.answers import Answers
from referee.record.forms import shapes_of
from referee.record.lines import split_lines, split_words
from referee.record.playback import steps
from referee.session.columns import width_of
from referee.session.screen import Screen
from referee.session.screen.choosing import Choosing, Refused
from referee.session.screen.plain import Describer
from referee.simulate import simulate
from referee.simulate.play import SimulationPlan, play_game
from tests.support.families import FAMILY_GAMES, FAMILY_KIT
from tests.support.screens import NAMES, play_at_random

ROOT = Path(__file__).parents[2]
every_shipped_game = pytest.mark.parametrize("game", GAMES)
every_game = pytest.mark.parametrize("game", [*GAMES, *FAMILY_GAMES])


def kit_of(game):
    return FAMILY_KIT if game in FAMILY_GAMES else Kit()


@cache
def rules_of(game):
    return rules_for(kit_of(game), game)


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
        records = [step for _, step in steps(Record(kit_of(game)), split_lines(result.record))]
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


def need_readable(text):
    """One line for people, with nothing of Python's in it."""
    assert text.isprintable() and not re.search(r"\bNone\b(?! is)|[{}]|\w+=|[(\[]'|<\w+ ", text), text


def picture_of(match):
    rows = []
    for line in match.rules.picture(match.state):
        parts = [line] if isinstance(line, str) else line
        for part in parts:
            if not isinstance(part, str):
                assert isinstance(part, StyledText)
                Style.parse(part.style)
        rows.append("".join(part if isinstance(part, str) else part.text for part in parts))
    return rows


def look_at(match):
    """Ask a match everything that a session asks."""
    assert all(isinstance(score.points, int) for score in match.scores)
    for row in picture_of(match):
        need_readable(row)
        assert width_of(row) < 80, row
    for working in (line for score in match.scores for line in score.working):
        need_readable(working)
    assert set(match.rules.leaders(match.state)) <= set(match.setup.players)
    if not match.outcome:
        question = match.rules.question(match.state)
        assert "?" in question.text or [move[0] for move in islice(match.moves(), 2)] == question.text.split()[-1:]
        for text in (question.text, *question.warnings):
            need_readable(text)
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
    for match in some_positions(game, each=12):
        seen = []
        for _ in range(30):
            line = any_line(match, random, words)
            seen.append((match, repr(match.state)))
            try:
                after = match.play(line)
            except Refusal as refusal:
                need_readable(refusal.message)
                assert refusal.rule in (match.rules.rules if refusal.kind == "illegal" else [None]), (line, refusal)
                continue
            match.report(match.read(split_words(line)), after)
            look_at(after)
            match = match if after.outcome else after
        assert all(repr(earlier.state) == state for earlier, state in seen)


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
def test_a_wrong_claim_and_a_line_after_the_end_are_refused_by_a_printed_rule(game):
    rules = rules_of(game)
    assert {rules.score_rule, rules.end_rule} <= set(rules.rules)
    for _, matches in random_games(game):
        with pytest.raises(Refusal) as caught:
            matches[-1].play("stop")
        assert caught.value.rule in rules.rules


@every_game
def test_a_wrong_number_of_players_is_refused_by_a_printed_rule(game):
    names = " ".join(f"P{seat}" for seat in range(rules_of(game).seats[-1] + 1))
    assert replay(f"game {game}\nplayers {names}", kit_of(game)).violation.refusal.rule in rules_of(game).rules


@every_shipped_game
def test_the_sample_record_is_legal(game):
    result = replay(read_record(ROOT / "docs" / "samples" / f"{game}.txt"), kit_of(game))
    assert (result.record.game, result.violation, result.warnings) == (game, None, ())
    assert result.record.begun


@every_game
def test_rules_are_numbered_without_a_gap_and_every_one_that_is_cited_has_text(game):
    rules = rules_of(game)
    letter = next(iter(rules.rules))[0]
    assert list(rules.rules) == [f"{letter}{number}" for number in range(1, len(rules.rules) + 1)]
    assert all(len(text.split()) > 5 for text in rules.rules.values())
    source = "".join(path.read_text("utf-8") for path in Path(getfile(type(rules))).parent.glob("*.py"))
    # A family's last rule is about the deck, which a game may lack.
    unused = {f"{letter}{len(rules.rules) + 1}"} if rules.family and not rules.deck else set()
    assert set(re.findall(rf'"({letter}\d+)"', source)) - unused <= set(rules.rules)


@every_game
def test_the_shipped_data_has_no_findings(game):
    assert list(rules_of(game).findings()) == []


@every_game
def test_a_simulation_is_repeatable_and_adds_up(game):
    first, second = (simulate(kit_of(game), game, 2, seed=5, workers=1) for _ in range(2))
    assert first == second
    assert sum(first["win_shares"]) + first["no_winner"] == pytest.approx(1)
    assert sum(first["endings"].values()) == pytest.approx(1)


@every_game
def test_the_bot_that_knows_only_the_rules_plays_to_the_end(game):
    result = play_game(rules_of(game), SimulationPlan(3, (ANY_MOVE,) * rules_of(game).seats[0], {}, True), 1)
    last = replay(result.record, kit_of(game)).match
    assert last.outcome and tuple(last.points.values()) == result.points
    assert result.notes.rounds > 0


@every_game
def test_luck_gives_odds_only_to_legal_lines(game):
    for match in some_positions(game):
        if not match.outcome and (odds := match.rules.odds(match.state)):
            assert min(odds.weights.values()) >= 0
            match.apply(random_event(match.rules, match.state, Random(4)))
            for words, weight in odds.weights.items() if odds.draws == 1 else ():
                assert match.rules.accepts(match.state, (*odds.start, *words)) == (weight > 0)


@every_game
def test_a_picture_follows_the_game_and_reads_without_its_colours(game):
    for _, matches in random_games(game):
        pictures = {(tuple(picture_of(match)), repr(match.rules.picture(match.state))) for match in matches}
        plain = {rows for rows, _ in pictures}
        assert len(plain) == len(pictures)
        assert len(plain) > 2 or plain == {()}


@every_game
def test_a_question_asks_only_for_what_can_be_played_or_warns(game):
    for match in some_positions(game, each=60):
        if match.outcome:
            continue
        question = match.rules.question(match.state)
        playable = [any(move[: len(start)] == start for move in match.moves()) for start in question.starts]
        assert all(playable) or (any(playable) and question.warnings), question
        for choice in question.choices:
            assert choice in question.text
            match.apply(Answers(match).interpret([choice]))


def pointing_of(game, match):
    return pointing_for(match.rules, match.setup, PrintedParts(game, kit_of(game).settings(game)))


def lit_lines(choosing, ask):
    """Every line that lit clicks lead to. No lit click may lead nowhere."""
    lit = [followed(offer.then) for offer in ask.offers if choosing.is_legal(offer)]
    assert lit and len({offer.click for offer in ask.offers}) == len(ask.offers), ask.text
    for then in lit:
        yield from lit_lines(choosing, then) if isinstance(then, Ask) else (play.event for play in then)


@every_game
def test_the_lit_choices_lead_to_the_legal_moves_and_to_nothing_else(game):
    for match in list(some_positions(game, each=4))[1::3]:
        if match.outcome:
            continue
        ask, moves = pointing_of(game, match).choices(match.state, Seats()), list(islice(match.moves(), 6200))
        if len(moves) < 6200:
            assert set(lit_lines(Choosing(match, ask), ask)) == set(moves)
            continue
        # Five cards in any order, or three spaces: each word is a click.
        for move in Random(5).sample(moves, 5):
            choosing = Choosing(match, ask)
            if move[1] in match.setup.players[1:] and move[1] not in ask.text:
                choosing.point(f"player:{move[1]}")
            words = [word for word in move[1:] if word not in match.setup.players]
            *_, plays = (choosing.point(f"{'space' if move[0] == 'place' else 'card'}:{word}") for word in words)
            assert [play.event for play in plays] == [move]


@every_game
def test_an_unlit_choice_gets_a_printed_rule_and_its_own_reason(game):
    random = Random(6)
    for match in list(some_positions(game, each=4))[::3]:
        pointing = pointing_of(game, match)
        names = {space.name for space in match.rules.scene(match.state).spaces}
        asks = () if match.outcome else (pointing.choices(match.state, Seats()), pointing.disputing(match.state))
        for ask in asks:
            choosing, result = Choosing(match, ask), None
            while result is None and any(map(choosing.is_legal, choosing.ask.offers)):
                offers = choosing.ask.offers
                unlit = [offer for offer in offers if not choosing.is_legal(offer)]
                for offer in random.sample(unlit, min(3, len(unlit))):
                    refused = choosing.point(offer.click)
                    assert isinstance(refused, Refused) and refused.event, (choosing.ask.text, offer.click)
                    told = Describer(pointing).refusal(refused)
                    need_readable(told["message"])
                    assert told["rule_text"] == match.rules.rules[told["rule"]] and set(told["spaces"]) <= names
                    assert not re.search(r"\b([Ww]rite|wrote|Type)\b|(add|Add|like) \"", told["message"]), told
                assert choosing.point("nothing:at all").refusal.rule in match.rules.rules
                result = choosing.point(random.choice([offer for offer in offers if offer not in unlit]).click)
            assert not isinstance(result, Refused)


@every_game
def test_a_game_by_pointing_is_json_and_replays_to_the_same_result(game, tmp_path):
    for number, (players, options) in enumerate(list(variations(game))[1:] or variations(game)):
        path = tmp_path / f"{number}.txt"
        screen = Screen.start(
            kit_of(game), path, game, NAMES[:players], options, [players - 1], number % 2 == 0, seed=1
        )
        *_, view = play_at_random(screen, Random(number), 20)
        view = view if view["outcome"] else screen.stop()
        assert json.loads(json.dumps(view)) == view == Screen.resume(kit_of(game), path).view()
        verdict = replay(read_record(path), kit_of(game)).verdict()
        assert verdict["winners"] == view["outcome"]["winners"] and verdict["legal"] and not verdict["warnings"]
        assert list(verdict["scores"].values()) == [score["points"] for score in view["scores"]]


@every_game
def test_a_position_can_be_put_down_and_asked_about(game, tmp_path):
    path, random = tmp_path / "dispute.txt", Random(2)
    screen = Screen.start(kit_of(game), path, game, NAMES[: rules_of(game).seats[-1]], settle=True)
    assert next(view for view in play_at_random(screen, random, 30) if view["steps"] == 2)["mode"] == "put"
    screen.point("mode:ask")
    kept = read_record(path)
    assert any(view["said"]["verdict"] for view in play_at_random(screen, random, 30))
    assert read_record(path) == kept and replay(kept, kit_of(game)).violation is None


def faults_or_play(game, cards):
    """The faults for which a kit with these cards is refused; none if a whole game can be played with it."""
    kit = kit_of(game).with_cards(game, cards)
    try:
        rules = rules_for(kit, game)
    except FaultError as error:
        assert error.faults
        assert all(fault.place.file and fault.problem and fault.remedy for fault in error.faults)
        return error.faults
    assert all(fault.place.file and fault.remedy for fault in rules.findings())
    assert simulate(kit, game, 1, bots=("random",), workers=1)["games"] == 1
    return ()


def one_of_each_kind(game):
    return {(card.deck, card.kind): card for card in kit_of(game).cards(game)}.values()


def with_change(game, card, **change):
    return [replace(each, **change) if each == card else each for each in kit_of(game).cards(game)]


@every_game
def test_a_kit_short_of_cards_is_refused_with_a_remedy_or_plays_to_the_end(game):
    assert faults_or_play(game, []) or not kit_of(game).cards(game)
    faults_or_play(game, kit_of(game).cards(game)[:1])
    for card in one_of_each_kind(game):
        faults_or_play(game, with_change(game, card, qty=0))
        faults_or_play(
            game, [each for each in kit_of(game).cards(game) if (each.deck, each.kind) != (card.deck, card.kind)]
        )


@every_game
def test_nonsense_in_a_cell_is_refused_at_that_cell_or_plays_to_the_end(game):
    changes = {"deck": "x", "kind": "x", "group": "x", "value": "x", "effect": "x", "symbols": ("x",)}
    for card in one_of_each_kind(game):
        refused = False
        for column, nonsense in changes.items():
            if faults := faults_or_play(game, with_change(game, card, **{column: nonsense})):
                assert card.place(column) in [fault.place for fault in faults], (card.id, column)
                refused = True
        assert refused, f"the rules read nothing of {card.id}"
