"""A game in progress: a game's own rules, and the lines that every game has."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from referee.base.prose import listed
from referee.games.protocol import Event, Outcome, Report, Rules, Score, Setup
from referee.games.refusals import Illegal
from referee.games.words import NUMBER, Choice
from referee.record.grammar import Grammar
from referee.record.lines import split_words
from referee.record.opening import check_name

COMMON_FORMS = {
    "claim SCORER N": "check a score that you counted yourselves",
    "stop": "the bell has rung: see who wins",
}
# Past this many legal moves, the grammar alone says what may come next.
MOST_MOVES = 5_000
_LONGEST_WORKING_TOLD = 400


@dataclass(frozen=True, slots=True)
class Match:
    """It never changes: playing a line gives a new match, so undoing one is keeping the old."""

    rules: Rules[Any]
    setup: Setup
    grammar: Grammar
    state: Any
    stopped: bool = False

    @classmethod
    def begin(cls, rules: Rules[Any], setup: Setup) -> "Match":
        return cls(rules, setup, _grammar(rules, setup), rules.start(setup))

    @property
    def scores(self) -> Sequence[Score]:
        return self.rules.scores(self.state)

    @property
    def points(self) -> dict[str, float]:
        return {score.name: score.points for score in self.scores}

    @property
    def outcome(self) -> Outcome | None:
        if self.stopped:
            return self.rules.when_stopped(self.state)
        return self.rules.outcome(self.state)

    def moves(self) -> Iterable[Event]:
        """Every legal next line of the game itself, as words."""
        return () if self.outcome else self.rules.moves(self.state)

    def read(self, words: Sequence[str]) -> Event:
        return self.grammar.read(self.rules.tidy(words), self.following)

    def following(self, start: Event) -> Iterator[str]:
        """Words with which a line could legally go on. Where the moves are very many, only some."""
        moves = islice(self.moves(), MOST_MOVES)
        return (move[len(start)] for move in moves if move[: len(start)] == start and len(move) > len(start))

    def play(self, line: str) -> "Match":
        """The match after a line; raises a Refusal."""
        words = split_words(line)
        return self.apply(self.read(words)) if words else self

    def apply(self, event: Event) -> "Match":
        """The match after an event that this match's grammar has read; raises a Refusal."""
        if outcome := self.outcome:
            rule = outcome.rule or self.rules.end_rule
            raise Illegal(f"The game is over. {outcome.reason} Nothing more can be played.", rule)
        if event == ("stop",):
            return Match(self.rules, self.setup, self.grammar, self.state, stopped=True)
        if event[0] == "claim":
            self._check_claim(event[1], event[2])
            return self
        if newcomer := self.rules.joining(event):
            check_name(newcomer, self.setup.players)
            setup = Setup((*self.setup.players, newcomer), self.setup.options)
            return Match(self.rules, setup, _grammar(self.rules, setup), self.rules.apply(self.state, event))
        return Match(self.rules, self.setup, self.grammar, self.rules.apply(self.state, event))

    def report(self, event: Event, after: "Match") -> Report:
        """What to tell the table about an event that was accepted here."""
        if event[0] == "claim":
            return Report((f"Yes, {event[1]} has {event[2]}.",))
        return Report() if after.stopped else self.rules.report(self.state, event, after.state)

    def _check_claim(self, name: str, points: str) -> None:
        scores = {score.name: score for score in self.scores}
        if name not in scores:
            choices = f"Choose {listed(scores, 'or')}." if scores else "Nobody has a score yet."
            raise Illegal(f"{name} is not in the standings. {choices}", self.rules.score_rule)
        if scores[name].points != (float(points) if "." in points else int(points)):
            working = "; ".join(item.strip().rstrip(".") for item in scores[name].working)
            if len(working) > _LONGEST_WORKING_TOLD:
                working = "ask why, to see the working"
            message = f"{name} has {scores[name].points}, not {points}{f' ({working})' if working else ''}."
            raise Illegal(f"{message} Count again.", self.rules.score_rule)


def _grammar(rules: Rules[Any], setup: Setup) -> Grammar:
    players = Choice("a player", setup.players)
    slots = {"NAME": players, "SCORER": players, "N": NUMBER, **rules.slots(setup)}
    return Grammar([*rules.forms, *COMMON_FORMS], slots)
