"""Ruling on a move without playing it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from referee.games.protocol import Event, StyledText
from referee.games.refusals import Illegal, Refusal
from referee.games.words import Choice, fold
from referee.record import Match, spell
from referee.record.answers import Answer, Answers, Unfinished
from referee.record.grammar import unclear
from referee.record.sentences import descriptions, leading_colour, understand
from referee.session import views
from referee.session.output import Line

_TURN_FORM = "set turn NAME"
_MOST_OFFERED = 3


class Ruling(NamedTuple):
    """Lines that are allowed, or that are once they are finished. `turn` is the line that they need first, if any."""

    answers: Sequence[Answer]
    turn: Event = ()


def as_a_move(match: Match, words: Sequence[str]) -> Sequence[str]:
    """For "can Ana play lithotroph?". May can be a player's name."""
    asks = words[2:] and fold(words[0]) in ("can", "may") and not match.grammar.slots["NAME"].read(words[0])
    return [*words[1:-1], words[-1].rstrip("?") or words[-1]] if asks else words


def description(match: Match, words: Sequence[str]) -> Event | None:
    """The `set` line that the words would be with that word before them."""
    with suppress(Refusal):
        answer = Answers(match).interpret(["set", *match.rules.respell(words)])
        if not isinstance(answer, Unfinished) and answer[0] == "set":
            return answer
    return None


def with_descriptions(refusal: Refusal, match: Match, words: Sequence[str], *, is_described: bool) -> Refusal:
    """Words that are refused as a move may describe the position, as "ana has 12" does."""
    if refusal.in_a_position:
        return Illegal(f"{refusal.message} {refusal.in_a_position}", refusal.rule)
    if not (lines := descriptions(Answers(match), words)):
        return refusal
    if isinstance(refusal, Illegal):
        # Bare spaces could hold any piece.
        if len(lines) > _MOST_OFFERED and is_described:
            return refusal
        return Illegal(f"{refusal.message} {unclear(lines).message}", refusal.rule, meant=lines)
    return unclear([*lines, *map(tuple, refusal.meant)])


def refuse_possessions(match: Match, words: Sequence[str]) -> None:
    """What somebody has is never a move, though "Ben has a resistance card" reads as his spin. Raises a Refusal."""
    if {"has", "have", "holds", "is"} & set(map(fold, words)) and (lines := descriptions(Answers(match), words)):
        raise unclear(lines)


def rule_on(answers: Answers, words: Sequence[str], *, anyones_turn: bool) -> Ruling:
    """Raises the Refusal if the move is not allowed. A position seldom says whose turn it is, so each is tried."""
    match = answers.match
    turns = _turns(match) if _TURN_FORM in match.rules.forms and not answers.unfinished else {}
    if named := _named(match, turns, match.rules.respell(words)):
        try:
            return _on_turn(match, named[0], words[1:])
        except Illegal as refusal:
            return _on_another_turn(match, named[1:], words[1:], refusal)
    try:
        return Ruling(_allowed(answers, words))
    except Illegal as refusal:
        return _on_another_turn(match, list(turns) * anyones_turn, words, refusal)


def is_another_move(answers: Answers, words: Sequence[str]) -> bool:
    """Whether the words do not finish the unfinished line, but can be ruled on by themselves."""
    if fold(words[0]) in answers.grammar.literals and fold(words[0]) not in answers.grammar.verbs:
        return False
    with suppress(Refusal):
        _allowed(answers, words)
        return False
    try:
        rule_on(Answers(answers.match), words, anyones_turn=True)
    except Refusal as refusal:
        return isinstance(refusal, Illegal) and len(words) > 1
    return True


def is_allowed_after(match: Match, lines: Sequence[Event], words: Sequence[str]) -> bool:
    with suppress(Refusal):
        return bool(lines and _allowed(Answers(reduce(Match.apply, lines, match)), words))
    return False


def instead_of_a_claim(match: Match, lines: Sequence[Event]) -> Iterator[Line]:
    """A total that is claimed after a ruling is likely the one that the move would bring."""
    yield "The move in question has not been played, so no total has changed yet."
    turn = lines[0] if lines[0][:2] == ("set", "turn") else ()
    yield from verdict(match, Ruling(lines[bool(turn) :], turn))


def _turns(match: Match) -> Mapping[str, str]:
    """What `set turn` takes, each with its player. It takes colours where a player has two."""
    players, colours = match.setup.players, match.rules.colour_players(match.state)
    return colours if len(colours) > len(players) else {name: name for name in players}


def _named(match: Match, turns: Mapping[str, str], words: Sequence[str]) -> list[str]:
    """The turns that the first word may stand for."""
    if colour := leading_colour(match, words):
        player = match.rules.colour_players(match.state)[colour]
        return [turn for turn in turns if turn in (colour, player)]
    players = Choice("a player", match.setup.players).read(words[0]) if words[1:] else ()
    return [turn for turn, player in turns.items() if player in players]


def _on_another_turn(match: Match, turns: Sequence[str], words: Sequence[str], refusal: Illegal) -> Ruling:
    told = {refusal.rule: refusal.message}
    for name in turns:
        try:
            return _on_turn(match, name, words)
        except Illegal as other:
            told.setdefault(other.rule, f"If it is {name}'s turn: {other}")
        except Refusal:
            continue
    raise Illegal(" ".join(told.values()), refusal.rule, in_a_position=refusal.in_a_position) from None


def _on_turn(match: Match, name: str, words: Sequence[str]) -> Ruling:
    turn = ("set", "turn", name)
    return Ruling(_allowed(Answers(match.apply(turn)), words), turn)


def _allowed(answers: Answers, words: Sequence[str]) -> list[Answer]:
    found, match = understand(answers, words), answers.match
    for answer in found:
        match = match if isinstance(answer, Unfinished) else match.apply(answer)
    return found


def lines_of(ruling: Ruling) -> list[Event]:
    """Raises the Refusal of a line that is unfinished."""
    lines = [ruling.turn] if ruling.turn else []
    for answer in ruling.answers:
        if isinstance(answer, Unfinished):
            raise answer.refusal
        lines.append(answer)
    return lines


def verdict(match: Match, ruling: Ruling) -> Iterator[Line]:
    """What would follow, and last of all that it is allowed."""
    lines, after, happened = lines_of(ruling), match, list[str]()
    for line in lines:
        before, after = after, after.apply(line)
        happened += before.report(line, after).for_a_ruling
    # A score that stays as it is may have a new reason, such as an attack that was stopped.
    is_scored = list(after.scores) != list(match.scores)
    if happened or is_scored or after.outcome:
        yield [StyledText("If it were played:", "bold")]
        yield from happened
        yield from views.standings(after) if is_scored else ()
        yield from views.result(after)
    moves = ", ".join(map(spell, lines[bool(ruling.turn) :]))
    when = f", on {ruling.turn[-1]}'s turn" if ruling.turn else ""
    yield [StyledText("Allowed: ", "bold green"), f"{moves}{when}. It has not been played."]
