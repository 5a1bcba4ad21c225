"""AntiBody on a screen: a piece, and then a space."""

from collections.abc import Sequence
from functools import cached_property, partial

from referee.base.prose import listed
from referee.games.antibody import messages, reach
from referee.games.antibody.grid import SIDES, Spot, turned
from referee.games.antibody.opening import CORNERS
from referee.games.antibody.rules import AntiBody
from referee.games.antibody.state import BURSTS_AT, RELEASED, Position
from referee.games.hands import Seats
from referee.games.offers import Ask, Offer, Then, button, die_faces, in_order, space_offer
from referee.games.pointing import InTheWay, Pointing, Working
from referee.games.printed_parts import PrintedFace
from referee.games.protocol import Event, Score
from referee.games.scene import ShownPiece

# A quarter of the board by its number, with its turn in degrees.
Quarter = tuple[int, int]


class AntiBodyPointing(Pointing[AntiBody, Position]):
    def mover(self, state: Position, seats: Seats) -> int:
        return int(state.stage in ("bcells", "cells", "defend"))

    def choices(self, state: Position, seats: Seats) -> Ask:
        names, rule = state.grid.names, messages.waiting_for(state)[1]
        match state.stage:
            case "bcells":
                return self._laying(state, ())
            case "cells":
                text = f"{state.defender}: where does a cell stand? {state.unplaced} to go."
                return Ask(text, rule, [space_offer(name, ("cells", name)) for name in names])
            case "roll":
                return Ask(f"{state.attacker}'s roll?", rule, die_faces(SIDES, lambda side: ("roll", side)))
            case "join":
                text = f"{state.attacker}: which cell does a spare antigen join?"
                return Ask(text, rule, [space_offer(name, ("join", name)) for name in names])
        if state.ripe:
            cells = [self._burst_offer(state, (), cell) for cell in state.grid.spaces]
            return Ask(f"{state.attacker}: choose a cell to burst.", rule, cells)
        who = f"{state.attacker}: move an antigen" if state.stage == "attack" else f"{state.defender}: move an antibody"
        pieces = [self._move_offer(state, (), start) for start in state.grid.spaces]
        return Ask(f"{who}, or pass.", rule, [*pieces, button("Pass", ("pass",))])

    def disputing(self, state: Position) -> Ask:
        offers = []
        for space in state.grid.spaces:
            turn = ("set", "turn", state.defender if space in state.antibodies else state.attacker)
            offer = self._burst_offer if state.infected.get(space, 0) >= BURSTS_AT else self._move_offer
            offers.append(offer(self.rules.apply(state, turn), turn, space))
        return Ask("Which piece would move or burst?", "A5", offers)

    def left_undone(self, state: Position) -> Sequence[str]:
        full = state._replace(stage="attack").ripe
        then = "At the table, a full cell bursts before either player moves (rule A5)."
        return [f"There are enough antigens on {state.grid.told(full)} for a burst. {then}"] if full else ()

    def putting(self, state: Position) -> Ask:
        standees = self.rules.standees

        def kinds(name: str) -> Ask:
            offers = [
                Offer(f"put:{kind}", ("set", plural, name), standees[kind].name, standees[kind])
                for kind, plural in (("cell", "cells"), ("antigen", "antigens"), ("antibody", "antibodies"))
            ]
            for count in range(1, BURSTS_AT + 1):
                piece = standees["cell"]._replace(badge=f"infected: {count}")
                offers.append(Offer(f"put:{count}", ("set", "infected", name, str(count)), piece.badge, piece))
            others = [button(self.rules.bcell.name, ("set", "bcells", name)), button("Nothing", ("set", "empty", name))]
            return Ask(f"What stands on {name}?", "A1", offers + others)

        offers = [space_offer(name, partial(kinds, name), True) for name in state.grid.names]
        return Ask("Choose a space, to put a piece there.", "A1", offers)

    def luck(self, state: Position) -> str:
        return "Roll the die" if state.stage == "roll" else ""

    def under(self, state: Position) -> Sequence[PrintedFace]:
        half, faces = state.size // 2, []
        left = dict(self._quarters)
        for corner, spots in enumerate(state.grid.quarters(state.bcells)):
            quarter = next((quarter for quarter in left if left[quarter] == spots), None)
            if quarter is None or not self.parts.name_of("board"):
                return ()
            left = {other: spots for other, spots in left.items() if other[0] != quarter[0]}
            faces.append(PrintedFace(_quarter_piece(quarter), corner % 2 * half, corner // 2 * half, half, half))
        return faces

    def player_piece(self, seat: int) -> ShownPiece:
        return self.rules.standees["antibody" if seat else "antigen"]

    def colour(self, seat: int) -> str:
        return self.parts.colour(1 - seat)

    def working(self, state: Position, score: Score) -> Sequence[Working]:
        seat = self.setup.players.index(score.name)
        counted, standing = score.working
        spaces = state.healthy if seat else {*state.infected, *state.free}
        return [Working(counted), Working(standing, state.grid.named(spaces), None, seat)]

    def caption(self, state: Position, event: Event) -> str:
        name = self.setup.players[self.mover(state, Seats())]
        match event:
            case ("bcells", *_):
                return f"{name} lays the board."
            case ("cells", *spaces):
                return f"{name} places {f'{len(spaces)} cells' if spaces[1:] else f'a cell on {spaces[0]}'}."
            case ("roll", number):
                return f"{name} rolls {number}."
            case ("join", space):
                return f"A spare antigen joins the cell on {space}."
            case ("burst", space, *onto):
                return f"The cell on {space} bursts{f' onto {listed(onto)}' if onto else ''}."
            case ("move", start, end):
                return f"{name} moves from {start} to {end}."
        return f"{name} passes."

    def in_the_way(self, state: Position, event: Event) -> InTheWay:
        grid = state.grid
        if event[0] != "move":
            return InTheWay(event[-1:] if event[-1] in grid.names else ())
        start, end = (grid.find(name, "A5") for name in event[1:])
        if state.ripe or start not in (state.free if state.stage == "attack" else state.antibodies):
            return InTheWay(grid.named(state.ripe or [start]))
        over = grid.lines[start].get(end)
        in_line = state.stage == "defend" or not grid.diagonal(start, end)
        return InTheWay(grid.named([over if over is not None and in_line and state.piece(over) else end]))

    @cached_property
    def _quarters(self) -> dict[Quarter, list[Spot]]:
        """Where the B-cells of each printed quarter lie, for each way of turning it."""
        grid = self.rules.grid
        return {
            (number, 90 * turns): sorted(turned(spot, turns, grid.size // 2 - 1) for spot in spots)
            for number, spots in enumerate(grid.quarters(self.rules.bcells))
            for turns in range(4)
        }

    def _laying(self, state: Position, laid: tuple[Quarter, ...]) -> Ask:
        def then(quarters: tuple[Quarter, ...]) -> Then:
            if len(quarters) < len(CORNERS):
                return partial(self._laying, state, quarters)
            grid, half = state.grid, state.size // 2
            spaces = (
                grid.space(x + corner % 2 * half, y + corner // 2 * half)
                for corner, quarter in enumerate(quarters)
                for x, y in self._quarters[quarter]
            )
            return ("bcells", *grid.named(spaces))

        pieces = {one: _quarter_piece(one) for one in self._quarters if one[0] not in dict(laid)}
        offers = [
            Offer(f"{CORNERS[len(laid)]}:{number}:{turn}", then((*laid, (number, turn))), piece.name, piece, True)
            for (number, turn), piece in pieces.items()
        ]
        printed = [] if laid else [button("Lay it as printed", then(tuple((number, 0) for number in range(4))))]
        return Ask(f"{state.defender} lays the board. Which piece goes {CORNERS[len(laid)]}?", "A1", printed + offers)

    def _move_offer(self, state: Position, turn: Event, start: int) -> Offer:
        """Another piece of the mover's that is out of reach is a change of mind, so it is not offered as a goal."""
        names, lines = state.grid.names, state.grid.lines[start]
        own, rule = (state.free, "A7") if state.stage == "attack" else (state.antibodies, "A8")
        targets = reach.antigen_targets if state.stage == "attack" else reach.antibody_targets
        ends = targets(state, start) if start in own and not state.ripe else []

        def where() -> Ask:
            goals = [*lines, *(end for end in state.grid.spaces if end not in lines and end not in own)]
            move = ("move", names[start])
            offers = [space_offer(names[end], in_order(turn, (*move, names[end])), end in ends) for end in goals]
            return Ask(f"Where does the piece on {names[start]} go?", rule, offers)

        return space_offer(names[start], where, bool(ends))

    def _burst_offer(self, state: Position, turn: Event, cell: int) -> Offer:
        grid, ripe = state.grid, cell in state.ripe
        room = reach.burst_targets(state, cell) if ripe else []

        def then(ends: tuple[int, ...]) -> Then:
            if len(ends) >= min(RELEASED, len(room)) or not set(ends) <= set(room):
                return in_order(turn, ("burst", grid.names[cell], *grid.named(ends)))
            goals = (end for end in grid.spaces if end != cell and end not in ends and end not in state.ripe)
            offers = [space_offer(grid.names[end], partial(then, (*ends, end)), end in room) for end in goals]
            return Ask(f"Where does {'the next' if ends else 'an'} antigen from {grid.names[cell]} go?", "A6", offers)

        return space_offer(grid.names[cell], partial(then, ()), ripe)


def _quarter_piece(quarter: Quarter) -> ShownPiece:
    number, turn = quarter
    return ShownPiece("board", f"board-{number + 1}", f"Piece {number + 1}" + f", turned {turn}°" * bool(turn), turn)


POINTING = AntiBodyPointing
