"""One simulated game, from its seed to its result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.pauses import pause_now_and_then
from referee.games.dealer import GameNotes, dealer_for
from referee.games.protocol import Event, Rules, Setup
from referee.games.refusals import Refusal
from referee.record import spell
from referee.record.fingerprint import fingerprint_line
from referee.record.opening import with_defaults

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")
RECORD_HEADING = "# Simulated game"


@dataclass(frozen=True, slots=True)
class SimulationPlan:
    """What to simulate. There is a bot for each seat."""

    seed: int
    bots: tuple[str, ...]
    options: Mapping[str, str]
    keep_records: bool = False


@dataclass(frozen=True, slots=True)
class GameResult:
    """`winners` are seats, counted from 0. `record` is empty unless the plan keeps records."""

    winners: tuple[int, ...]
    points: tuple[int, ...]
    notes: GameNotes
    record: str = ""


def play_game(rules: Rules[Any], plan: SimulationPlan, number: int) -> GameResult:
    """Each game has a seed of its own, so it is the same whichever process plays it."""
    pause_now_and_then()
    setup = Setup(NAMES[: len(plan.bots)], with_defaults(rules.options, plan.options))
    dealer = dealer_for(rules, plan.bots)(rules, setup, Random(f"{plan.seed}/{number}"), plan.bots)
    state = rules.start(setup)
    events: list[Event] = []
    while not (outcome := rules.outcome(state)):
        if len(events) == limits.SIMULATED_EVENTS:
            raise _failure(number, f"had not ended after {len(events):,} lines.")
        event = dealer.next_event(state)
        try:
            before, state = state, rules.apply(state, event)
        except Refusal as refusal:
            raise _failure(number, f'could not go on at "{spell(event)}": {refusal}') from refusal
        dealer.saw(before, event, state)
        events.append(event)
    return GameResult(
        tuple(map(setup.players.index, outcome.winners)),
        tuple(int(score.points) for score in rules.scores(state)),
        dealer.notes(state),
        _record(rules, plan, number, events) if plan.keep_records else "",
    )


def _record(rules: Rules[Any], plan: SimulationPlan, number: int, events: Sequence[Event]) -> str:
    options = [("option", *option) for option in plan.options.items()]
    lines = [("game", rules.game), ("players", *NAMES[: len(plan.bots)]), *options, *events]
    heading = f"{RECORD_HEADING} {number} of seed {plan.seed}; bots: {', '.join(plan.bots)}"
    return "\n".join([heading, fingerprint_line(rules), *map(spell, lines), ""])


def _failure(number: int, what: str) -> FaultError:
    return FaultError(Fault(Place(), f"Simulated game {number} {what}", "Look for the cause with pnp check."))
