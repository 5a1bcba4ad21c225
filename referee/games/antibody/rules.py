"""AntiBody as the referee sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import ClassVar

from referee.base.faults import Fault, FaultError
from referee.base.prose import counted
from referee.games.antibody import data, diagrams, messages, opening, play, reach, spoken
from referee.games.antibody.grid import SIDES, grid_of
from referee.games.antibody.scene import scene, standee_pieces
from referee.games.antibody.set_lines import describe
from referee.games.antibody.state import BURSTS_AT, QUIET_ROUNDS, RELEASED, Position, too_few_healthy
from referee.games.data import stop_unless_forgiven
from referee.games.printed_dice import other_dice
from referee.games.protocol import Event, Option, Outcome, Question, Report, Rules, Score, Setup
from referee.games.refusals import Illegal
from referee.games.scene import Scene, ShownPiece
from referee.games.words import DIE, ON_OFF, SPACE, Number, Slot
from referee.kit import Card, Kit

# For a line that comes too late: why it is over, and the rule that it belongs to.
_DONE = {
    "bcells": ("The board is already laid.", "A1"),
    "cells": ("All of the cells are already placed.", "A1"),
    "roll": ("The die is rolled only once.", "A2"),
    "join": ("No antigen is waiting to join a cell.", "A3"),
}


class AntiBody(Rules[Position]):
    game = "antibody"
    title = "AntiBody"
    seats = range(2, 3)
    seating = "with the attacker first, then the defender"
    forms: ClassVar[Mapping[str, str]] = {
        "bcells [SPACE ...]": "where the B-cells lie once the defender has laid the board",
        "cells SPACE ...": "where the cells stand; use as many lines as you like",
        "roll DIE": "the attacker's roll for a side",
        "join SPACE": "the cell that one antigen joins after missing",
        "burst SPACE [SPACE ...]": "a full cell, then the spaces that its antigens go to",
        "move SPACE SPACE": "a piece's space, then where it goes",
        "pass": "no move this turn",
        "set bcells SPACE ...": "B-cells, each with its antibody",
        "set cells SPACE ...": "healthy cells",
        "set infected SPACE ANTIGENS": "an infected cell, and how many antigens are on it",
        "set antigens SPACE ...": "free antigens",
        "set antibodies SPACE ...": "antibodies",
        "set empty SPACE ...": "spaces with nothing on them",
        "set turn NAME": "who moves next; the attacker, if you do not say",
        "set round N": "which round this is",
        "set claimed N": "how many cells the attacker has claimed",
        "set taken N": "how many antigens the defender has taken",
        "set quiet N": "how many rounds in a row have had no infection, burst or capture",
    }
    options: ClassVar[Mapping[str, Option]] = {
        "holdout": Option(
            "off",
            ON_OFF,
            "the defender must keep several cells healthy for a set number of rounds (A12)",
            is_addition=True,
        ),
    }
    aids_draw_board = True
    seats_rule = "A1"
    score_rule = "A10"
    end_rule = "A10"

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._standees = data.standees(self.cards)
        board = kit.board(self.game)
        of_cards = [*data.card_faults(self._standees), *data.room_faults(board, self._standees)]
        if of_board := list(data.board_faults(board)):
            raise FaultError(*of_cards, *of_board)
        stop_unless_forgiven(kit, of_cards)
        self.supply = data.supply(self._standees)
        self.grid = grid_of(board.rows)
        self.bcells = frozenset(self.grid.find(name, "A1") for name in data.bcell_names(board))

    @cached_property
    def arrangements(self) -> list[tuple[int, ...]]:
        return self.grid.arrangements(self.bcells)

    @property
    def rule_slots(self) -> Mapping[str, object]:
        return {**super().rule_slots, "invaders": self.grid.size // 2, "quiet_rounds": QUIET_ROUNDS}

    @cached_property
    def bcell(self) -> Card:
        return replace(data.bcell_as_card(self._kit, self.game), qty=len(self.bcells))

    def other_names(self, cards: Sequence[Card]) -> Sequence[Card]:
        return (*data.kinds_as_cards(cards), self.bcell)

    @property
    def aids(self) -> Mapping[str, object]:
        grid = self.grid
        laid = Position("", "", grid.size, self.supply["cell"], bcells=self.bcells)
        cells_needed, last_round = data.holdout(self.supply["cell"])
        return {
            "size": grid.size,
            "supply": dict(self.supply),
            "quarters": grid.quarters(self.bcells),
            "rolls": {side: [roll for roll in SIDES if SIDES[roll] == side] for side in SIDES.values()},
            "entries": {side: [grid.spot(lane[0]) for lane in grid.lanes(side)] for side in SIDES.values()},
            "too_few_healthy": too_few_healthy(self.supply["cell"]),
            "cells_needed": cells_needed,
            "last_round": last_round,
            "bcell": dict(self.bcell.cells),
            "bursts_at": BURSTS_AT,
            "quiet_rounds": QUIET_ROUNDS,
            "opening": diagrams.example_opening(laid, "bottom"),
            "sketch": diagrams.sketch,
        }

    def findings(self) -> Iterable[Fault]:
        dice = other_dice(self._kit, self.game, DIE.most)
        return (*data.findings(self._standees, self.supply, self.grid, len(self.bcells)), *dice)

    def board_data(self) -> object:
        return self.grid.size, sorted(self.bcells)

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        return {"SPACE": SPACE, "DIE": DIE, "ANTIGENS": Number("a number of antigens", 1, 9)}

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        return spoken.respell(words)

    def described_moves(self, state: Position, words: Sequence[str]) -> Sequence[Event]:
        return spoken.spoken_moves(state, words)

    def start(self, setup: Setup) -> Position:
        attacker, defender = setup.players
        state = Position(attacker, defender, self.grid.size, self.supply["cell"])
        if setup.options["holdout"] == "off":
            return state
        cells_needed, last_round = data.holdout(self.supply["cell"])
        return state._replace(cells_needed=cells_needed, last_round=last_round)

    def apply(self, state: Position, event: Event) -> Position:
        match state.stage, event:
            case _, ("set", *words):
                return describe(state, tuple(words))
            case "bcells", ("bcells", *names):
                return opening.lay_board(state, names, self.arrangements)
            case "cells", ("cells", *names):
                return opening.place_cells(state, names)
            case "roll", ("roll", number):
                return opening.enter(state, int(number))
            case "join", ("join", name):
                return opening.join(state, name)
            case "attack", ("burst", name, *onto):
                return play.burst(state, name, onto)
            case "attack" | "defend", ("move", start, end) if not state.ripe:
                return play.move(state, start, end)
            case "attack" | "defend", ("pass",) if not state.ripe:
                return play.end_turn(state)
        raise _out_of_turn(state, event[0])

    def moves(self, state: Position) -> Iterator[Event]:
        grid = state.grid
        match state.stage:
            case "bcells":
                yield from (("bcells", *grid.named(spaces)) for spaces in self.arrangements)
            case "cells":
                yield from (("cells", name) for name in grid.named({*grid.spaces} - state.bcells - state.healthy))
            case "roll":
                yield from (("roll", str(roll)) for roll in SIDES)
            case "join":
                yield from (("join", name) for name in grid.named(opening.joinable(state)))
            case "attack" if state.ripe:
                for cell in state.ripe:
                    room = reach.burst_targets(state, cell)
                    for ends in combinations(room, min(RELEASED, len(room))):
                        yield ("burst", grid.names[cell], *grid.named(ends))
            case stage:
                attacking = stage == "attack"
                targets = reach.antigen_targets if attacking else reach.antibody_targets
                for start in sorted(state.free if attacking else state.antibodies):
                    yield from (("move", grid.names[start], grid.names[end]) for end in targets(state, start))
                yield ("pass",)

    def other_orders(self, move: Event) -> Iterable[Event]:
        return [(*move[:2], *move[:1:-1])] if move[0] == "burst" else ()

    def rounds_played(self, state: Position) -> int:
        return state.round

    def scores(self, state: Position) -> list[Score]:
        infected = f"{counted(len(state.infected), 'infected cell')} and {counted(len(state.free), 'free antigen')}"
        healthy = counted(len(state.healthy) + state.unplaced, "healthy cell")
        return [
            Score(state.attacker, state.claimed, (f"{counted(state.claimed, 'cell')} claimed", f"{infected} in play")),
            Score(state.defender, state.taken, (f"{counted(state.taken, 'antigen')} taken", f"{healthy} left")),
        ]

    def outcome(self, state: Position) -> Outcome | None:
        match state.ending:
            case "overrun" if state.healthy:
                return Outcome((state.attacker,), f"Fewer than {state.cells_needed} cells are healthy.", "A12")
            case "held":
                reason = f"{counted(len(state.healthy), 'cell is', 'cells are')} healthy after round {state.round}."
                return Outcome((state.defender,), reason, "A12")
            case "overrun":
                return Outcome((state.attacker,), "No healthy cell is left.")
            case "cleared":
                return Outcome((state.defender,), "No antigen is left.")
            case "draw":
                reason = f"{QUIET_ROUNDS} rounds in a row had no infection, burst or capture."
                return Outcome((state.attacker, state.defender), reason, "A11")
        return None

    def leaders(self, state: Position) -> tuple[str, ...]:
        overrun = len(state.healthy) + state.unplaced < too_few_healthy(self.supply["cell"])
        return (state.attacker if overrun else state.defender,)

    def when_stopped(self, state: Position) -> Outcome:
        """`set` lines end no game, but may show one that is over. Healthy cells alone ask who wins at the bell."""
        stopped, defender, healthy = super().when_stopped(state), (state.defender,), len(state.healthy)
        left, fewest = counted(healthy + state.unplaced, "cell is", "cells are"), too_few_healthy(self.supply["cell"])
        why = f"{left} healthy, and the attacker wins with fewer than {fewest} (A10)."
        stopped = Outcome(stopped.winners, f"{stopped.reason} {why}")
        if not state.described or healthy < state.cells_needed:
            return stopped
        if 0 < state.last_round < state.round:
            return self.outcome(state._replace(ending="held", round=state.last_round)) or stopped
        if state.antigens or stopped.winners == defender:
            return stopped
        if state.antibodies:
            return Outcome(defender, "No antigen is on the board. If one is, put it there and ask again.")
        doubt = f"An antigen is taken to be left on the table: with none, {state.defender} would win."
        return Outcome(stopped.winners, f"{stopped.reason} {doubt}")

    def question(self, state: Position) -> Question:
        return messages.question(state)

    def report(self, before: Position, event: Event, after: Position) -> Report:
        return messages.report(before, event, after)

    @cached_property
    def standees(self) -> Mapping[str, ShownPiece]:
        return standee_pieces(self._standees)

    def scene(self, state: Position) -> Scene:
        return scene(state, self.standees, self.bcell.name)


def _out_of_turn(state: Position, verb: str) -> Illegal:
    instead, rule = messages.waiting_for(state)
    steps = list(_DONE)
    if verb in _DONE and (state.stage not in _DONE or steps.index(verb) < steps.index(state.stage)):
        why, rule = _DONE[verb]
        if state.described:
            return Illegal("A position that is described skips the set-up. To check that, referee every move.", rule)
        return Illegal(f"{why} {instead}", rule)
    return Illegal(instead, rule)
