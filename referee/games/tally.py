"""The score pad: for any game that has no referee, and for a table that wants none."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from referee.base.prose import listed
from referee.games.protocol import Event, Option, Outcome, Question, Report, Rules, Score, Setup
from referee.games.refusals import Illegal
from referee.games.tally_words import POINT, Newcomer, Points, part_sum, points_of, thousandths_in
from referee.games.words import Choice, Number, Slot, fold

PAD = "tally"
PAD_OPTIONS = {
    "wins": Option(
        "highest",
        Choice("an end of the scale", ("highest", "lowest"), (("most", "highest"), ("fewest", "lowest"))),
        "which total wins",
    ),
    "target": Option("0", Number("a total", 0, 10**9), "the total that ends the game; 0 for none"),
}
_ROUNDS_SHOWN = 6
_TEAM_ENDINGS = {"lost": "defeat", "have lost": "defeat", "won": "stop", "have won": "stop"}


class PadColumn(NamedTuple):
    """In thousandths. `entry` is what this round has brought, and `earlier` the last few rounds; None for no entry."""

    name: str
    total: int = 0
    entry: int | None = None
    earlier: tuple[int | None, ...] = ()


class Pad(NamedTuple):
    columns: tuple[PadColumn, ...]
    lowest_wins: bool = False
    target: int = 0
    round: int = 1
    ended: str = ""

    @property
    def at_target(self) -> list[str]:
        return [column.name for column in self.columns if column.total >= self.target * POINT] if self.target else []


class Tally(Rules[Pad]):
    """Players start with the points that the game starts them on, so that the tally matches their counters."""

    game = PAD
    title = "Score pad"
    seats = range(1, 41)
    forms: ClassVar[Mapping[str, str]] = {
        "NAME CHANGE": "add or take away points: Ana +1, Ben -2 or Cy +2.5",
        "NAME = TOTAL": "a total, perhaps from the paper score sheet: Cy = 7",
        "round": "close a round, and hear who has no entry in it",
        "player NEWCOMER": "somebody joins late, with 0",
    }

    def __init__(self, game: Rules[Any] | None) -> None:
        self.cards = ()
        self._game = game

    @property
    def rules(self) -> Mapping[str, str]:
        return self._game.rules if self._game else {}

    def tidy(self, words: Sequence[str]) -> Sequence[str]:
        return part_sum(words)

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        from referee.games.tally_sentences import respell

        return respell(words)

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        # Where nobody starts from 0, a bare number could be a change or a total.
        needs_sign = any(column.total for column in self.start(setup).columns)
        return {
            "CHANGE": Points("a change, such as +1 or -2", plus="+", needs_sign=needs_sign),
            "TOTAL": Points("a total, such as 7"),
            "N": Points("a total, such as 7"),
            "NEWCOMER": Newcomer(setup.players),
        }

    def start(self, setup: Setup) -> Pad:
        if not self._game:
            lowest, target = setup.options["wins"] == "lowest", int(setup.options["target"])
            return Pad(tuple(map(PadColumn, setup.players)), lowest, target)
        starting = {}
        if len(setup.players) in self._game.seats:
            starting = {score.name: int(score.points) * POINT for score in self._game.scores(self._game.start(setup))}
        return Pad(tuple(PadColumn(name, starting.get(name, 0)) for name in setup.players))

    def joining(self, event: Event) -> str:
        return event[1] if event[0] == "player" and len(event) == 2 and Newcomer(()).read(event[1]) else ""

    def apply(self, state: Pad, event: Event) -> Pad:
        if name := self.joining(event):
            if len(state.columns) == self.seats[-1]:
                raise Illegal(f"The pad has room for {self.seats[-1]} players.")
            return state._replace(columns=(*state.columns, PadColumn(name)))
        if event == ("round",):
            return _at_target(_close_round(state))
        amount = thousandths_in(event[-1])

        def changed(column: PadColumn) -> PadColumn:
            change = amount - column.total if event[1] == "=" else amount
            return PadColumn(column.name, column.total + change, (column.entry or 0) + change, column.earlier)

        state = state._replace(
            columns=tuple(changed(each) if each.name == event[0] else each for each in state.columns)
        )
        # In rounds, and wherever points are bad, the others' entries must still count.
        return state if state.round > 1 or state.lowest_wins else _at_target(state)

    def moves(self, state: Pad) -> Iterable[Event]:
        changes = [(column.name, change) for column in state.columns for change in ("+1", "-1")]
        return [*changes, ("round",)] if any(column.entry is not None for column in state.columns) else changes

    def scores(self, state: Pad) -> list[Score]:
        return [Score(column.name, points_of(column.total), _working(state, column)) for column in state.columns]

    def outcome(self, state: Pad) -> Outcome | None:
        return Outcome(self.leaders(state), state.ended) if state.ended else None

    def leaders(self, state: Pad) -> tuple[str, ...]:
        best = (min if state.lowest_wins else max)(column.total for column in state.columns)
        return tuple(column.name for column in state.columns if column.total == best)

    def question(self, state: Pad) -> Question:
        first, last = state.columns[0].name, state.columns[-1].name
        reached = state.at_target
        warning = f"{_reached(state)} Type the rest of this round's points, and then round."
        lead = f"Points in round {state.round}?" if state.round > 1 else "Any points?"
        text = f"{lead} {first} +1, {last} -2 or {first} = 7; or round, or stop"
        return Question(text, warnings=(warning,) if reached else ())

    def report(self, before: Pad, event: Event, after: Pad) -> Report:
        if name := self.joining(event):
            return Report((f"{name} joins with 0. For another start, type a total, such as: {name} = 10",), (), True)
        if event != ("round",):
            return Report(tuple(self._below_zero(after, event[0])), standings=True)
        missing = [column.name for column in before.columns if column.entry is None]
        told = [f"No entry for {listed(missing)}. If that is a slip, type undo."] if missing else []
        return Report((f"Round {before.round} is closed.", *told), standings=True)

    def _below_zero(self, state: Pad, name: str) -> Iterator[str]:
        """In a game with a referee, a total counts things on the table."""
        if self._game and any(column.name == name and column.total < 0 for column in state.columns):
            yield f"That leaves {name} below 0. If it is a slip, type undo."


class TeamTally(Tally):
    """In a game that is played together, the totals do not say who has won."""

    cooperative = True
    forms: ClassVar[Mapping[str, str]] = {**Tally.forms, "defeat": "the team has lost; stop ends the game as a win"}

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        ending = _TEAM_ENDINGS.get(" ".join(map(fold, words)).rstrip("!.").removeprefix("we "))
        return [ending] if ending else super().respell(words)

    def apply(self, state: Pad, event: Event) -> Pad:
        return state._replace(ended="The team has lost.") if event == ("defeat",) else super().apply(state, event)

    def leaders(self, state: Pad) -> tuple[str, ...]:
        return () if state.ended else tuple(column.name for column in state.columns)

    def question(self, state: Pad) -> Question:
        asked = super().question(state)
        return replace(asked, text=asked.text.replace("or stop", "we won or we lost"))


def pad_for(game: Rules[Any] | None) -> Tally:
    return TeamTally(game) if game and game.cooperative else Tally(game)


def _close_round(state: Pad) -> Pad:
    if all(column.entry is None for column in state.columns):
        raise Illegal(f"Round {state.round} has no entry yet. If nobody scored, type: {state.columns[0].name} +0")
    columns = (
        PadColumn(each.name, each.total, None, (*each.earlier, each.entry)[-_ROUNDS_SHOWN:]) for each in state.columns
    )
    return state._replace(columns=tuple(columns), round=state.round + 1)


def _at_target(state: Pad) -> Pad:
    return state._replace(ended=_reached(state)) if state.at_target else state


def _reached(state: Pad) -> str:
    return f"{listed(state.at_target)} reached {state.target}."


def _working(state: Pad, column: PadColumn) -> tuple[str, ...]:
    """What each of the last rounds brought."""
    entries = [*column.earlier, *([] if column.entry is None else [column.entry])]
    if state.round == 1 or not entries:
        return ()
    first = state.round - len(column.earlier)
    rounds = f"round {first}" if len(entries) == 1 else f"rounds {first} to {first + len(entries) - 1}"
    return (f"{rounds}: {', '.join('none' if entry is None else f'{points_of(entry):+}' for entry in entries)}",)
