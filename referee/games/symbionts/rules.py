"""Symbionts as the referee sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from referee.base.faults import Fault, Place, stop_on_errors
from referee.base.prose import listed
from referee.games.data import at_least, table_place
from referee.games.protocol import Event, Option, Outcome, Question, Report, Rules, Score, Setup
from referee.games.refusals import Illegal
from referee.games.scene import Scene
from referee.games.symbionts import play, set_lines, shorthand, working
from referee.games.symbionts.kind_names import kinds_as_cards
from referee.games.symbionts.layout import FEWEST_PLAYERS, board_name, read_layout
from referee.games.symbionts.scene import PrintedTiles, scene
from referee.games.symbionts.state import GOAL, HAND, Position
from referee.games.symbionts.tiles import COLOURS, LETTER_OF, Tile, read_box
from referee.games.words import ON_OFF, SPACE, Choice, Pattern, Slot, replace_phrases
from referee.kit import Card, Kit

_SEATS_EACH = {"one": 1, "two": 2}


class Symbionts(Rules[Position]):
    game = "symbionts"
    title = "Symbionts"
    seats = range(FEWEST_PLAYERS, len(COLOURS) + 1)
    seating = "in the order blue, red, yellow, purple"
    forms: ClassVar[Mapping[str, str]] = {
        "mother SPACE EDGES": "a tile laid before the first turn; edges go clockwise from the top, such as YBRP",
        "place SPACE EDGES [inject LETTER | guard LETTER]": "a tile, and the colour that its symbiont sits in",
        "skip": "the player whose turn it is places nothing",
        "set SPACE EDGES [inject LETTER by NAME | guard LETTER]": "a tile that is on the board",
        "set row N TILES ...": "a whole row from the left, each tile written as above and a full stop for a free space",
        "set empty SPACE": "a space whose tile was put there by mistake",
        "set turn NAME": "whose turn it is",
    }
    options: ClassVar[Mapping[str, Option]] = {
        "immunity": Option("on", ON_OFF, "whether the largest area of a colour can be made immune (S8)"),
        "colours": Option(
            "one",
            Choice("a number of colours", _SEATS_EACH, (("1", "one"), ("2", "two"))),
            "with two, two players take two opposite colours each, on the large board (S10)",
            is_addition=True,
        ),
    }
    seats_rule = "S1"
    score_rule = "S4"
    end_rule = "S9"

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.box = read_box(self.cards)
        self._names = {kind.id: kind.name for kind in kinds_as_cards(self.cards)}
        self.layouts = {players: read_layout(kit.board(board_name(players)), players) for players in self.seats}
        stop_on_errors(self._shortages(FEWEST_PLAYERS))
        self.seats = range(FEWEST_PLAYERS, self._too_many_players())

    def _too_many_players(self) -> int:
        """A kit that is short of a colour, a seat or a Mother Cell tile still serves fewer players."""
        return next((players for players in self.layouts if any(self._shortages(players))), len(COLOURS) + 1)

    def _shortages(self, players: int) -> Iterator[Fault]:
        layout = self.layouts[players]
        mothers = [card for card in self.cards if card.kind == "mother"]
        yield from at_least(len(layout.starts), mothers, f"{self._names['mother']} tiles", self.cards)
        for colour in list(COLOURS.values())[:players]:
            own = (card for card in self.cards if card.group == colour and card.kind != "mother")
            yield from at_least(1, own, f"{colour} tiles", self.cards)
        if len(layout.seats) < players:
            problem = f"The board needs seats 1 to {players}."
            yield Fault(Place(f"boards/{board_name(players)}.csv"), problem, "Write each number on one space.")

    @property
    def aids(self) -> Mapping[str, object]:
        from referee.games.symbionts.examples import drawable_edges, score_example

        return {"goal": GOAL, "hand": HAND, "score": score_example, "edges": drawable_edges}

    def other_names(self, cards: Sequence[Card]) -> Sequence[Card]:
        return kinds_as_cards(cards)

    def findings(self) -> Iterator[Fault]:
        if (players := self.seats.stop) in self.layouts:
            for fault in self._shortages(players):
                yield replace(fault, problem=f"{players} players cannot play. {fault.problem}", warning=True)
        counts = {COLOURS[letter]: len(tiles) for letter, tiles in self.box.tiles.items() if tiles}
        if len(set(counts.values())) > 1:
            told = listed(f"{count} {colour}" for colour, count in counts.items())
            problem = f"There are {told} tiles, and the game ends when the first player runs out (S9)."
            yield Fault(table_place(self.cards), problem, "Give every colour as many tiles.", warning=True)

    def board_data(self) -> object:
        return [(board.rows, sorted(board.shelters), board.starts) for board in self.layouts.values()]

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        return shorthand.respell(replace_phrases(words, self._own_words))

    def colour_players(self, state: Position) -> Mapping[str, str]:
        return {COLOURS[letter]: name for letter, name in zip(state.playing, state.seated, strict=True)}

    @cached_property
    def _own_words(self) -> dict[str, str]:
        """What the kit calls its symbionts may be typed too."""
        return {self._names[kind]: kind for kind in ("guardian", "injector")}

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        # A name would not say which of a player's two colours is meant.
        by_colour = {"NAME": Choice("a colour", LETTER_OF, COLOURS.items())} if _seats_each(setup) > 1 else {}
        return {
            **by_colour,
            "SPACE": SPACE,
            "EDGES": Pattern("four edges out of B, R, Y and P", "[BRYP]{4}", "BBRY", str.upper),
            "LETTER": Choice("a colour", COLOURS, LETTER_OF.items()),
            "TILES": set_lines.RowWord(setup.players),
        }

    def start(self, setup: Setup) -> Position:
        each = _seats_each(setup)
        count = len(setup.players) * each
        if each > 1 and count != len(COLOURS):
            raise Illegal(
                f"Only two players can take two colours each, not {len(setup.players)}. Play one colour each.", "S10"
            )
        if each > 1 and (shortage := next(self._shortages(count), None)):
            raise Illegal(f"This kit cannot be played with all four colours. {shortage.problem}", "S10")
        supplies = tuple(self.box.tiles.values())[:count]
        immunity = setup.options["immunity"] == "on"
        empty = Position(setup.players, self.layouts[count], immunity, supplies, self.box.mothers, {})
        return empty._replace(seats_each=each, mother_name=self._names["mother"], guardian_name=self._names["guardian"])

    def apply(self, state: Position, event: Event) -> Position:
        match event:
            case ("place", space, edges):
                return play.place(state, space, Tile(edges))
            case ("place", space, edges, verb, host):
                invader = state.playing[state.turn] if verb == "inject" else ""
                return play.place(state, space, Tile(edges, host, invader))
            case ("skip",):
                return play.skip(state)
            case ("mother", space, edges):
                return play.mother(state, space, Tile(edges))
            case ("set", "turn", name):
                return state._replace(turn=set_lines.seat_names(state).index(name), skips=0)
            case ("set", "empty", space):
                return set_lines.set_empty(state, space)
            case ("set", "row", number, *words):
                return set_lines.set_row(state, int(number), words)
            case ("set", space, *words):
                return set_lines.set_tile(state, space, words)
        raise ValueError(event)

    def moves(self, state: Position) -> Iterator[Event]:
        return play.moves(state)

    def rounds_played(self, state: Position) -> int:
        return -(-(len(state.tiles) - len(state.mothers)) // len(state.playing))

    def scores(self, state: Position) -> list[Score]:
        return working.scores(state)

    def outcome(self, state: Position) -> Outcome | None:
        return Outcome(self.leaders(state), state.ended) if state.ended else None

    def question(self, state: Position) -> Question:
        if awaited := state.awaited_mothers:
            text = f"The {state.mother_name} on {awaited[0]}? Its edges clockwise from the top, such as YBRP"
            return Question(text, (("mother", awaited[0]),))
        name, colour = state.seated[state.turn], COLOURS[state.playing[state.turn]]
        warnings = []
        if not any(play.placements(state, state.supplies[state.turn])):
            warnings.append(f"No {colour} tile that is left fits anywhere, so {name} must skip.")
        if state.skips == len(state.seated) - 1:
            warnings.append(f"If {name} skips too, the game ends.")
        if len(state.supplies[state.turn]) == 1:
            warnings.append(f"Placing this last {colour} tile ends the game.")
        text = f"{name}'s tile ({colour})? A space and the edges, such as c4 BBRY, or skip"
        return Question(text, (("place",), ("skip",)), tuple(warnings))

    def report(self, before: Position, event: Event, after: Position) -> Report:
        if event[0] == "mother":
            ready = not after.awaited_mothers
            whose = "tiles of each of their colours" if after.seats_each > 1 else "of their own tiles"
            return Report(reminders=(f"Everyone takes {HAND} {whose}.",) if ready else (), picture=ready)
        if event[0] == "skip":
            return Report((f"{before.seated[before.turn]} skips.",))
        happened = tuple(working.changes(before, after))
        if event[0] == "set":
            return Report(happened, picture=True)
        scores = zip(self.scores(before), self.scores(after), strict=True)
        reminders = [
            f"{new.name}, mark your score: {min(new.points, GOAL)}." for old, new in scores if old.points != new.points
        ]
        if len(after.supplies[before.turn]) >= HAND and not after.ended:
            which = f"{COLOURS[before.playing[before.turn]]} " if before.seats_each > 1 else ""
            reminders.append(f"{before.seated[before.turn]}, draw a {which}tile before your next turn.")
        return Report(happened, tuple(reminders), picture=True)

    @cached_property
    def printed(self) -> PrintedTiles:
        return PrintedTiles(self.cards)

    def scene(self, state: Position) -> Scene:
        return scene(state, self.printed)


def _seats_each(setup: Setup) -> int:
    return _SEATS_EACH[setup.options.get("colours", "one")]
