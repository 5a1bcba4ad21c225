"""A placement game as the referee sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from referee.base.faults import Fault, stop_on_errors
from referee.base.prose import listed
from referee.games.family.rules import FamilyRules
from referee.games.family.settings import FamilySettings
from referee.games.placement import checks, scoring
from referee.games.placement.example import example
from referee.games.placement.grid import read_spaces
from referee.games.placement.play import Placing, tile_and_turn
from referee.games.placement.scene import scene
from referee.games.placement.state import ENDINGS, GridPosition
from referee.games.placement.tiles import lone_edges, tile_faults
from referee.games.protocol import Event, Outcome, Question, Report, Score, Setup
from referee.games.scene import Scene
from referee.games.words import SPACE, Choice, Slot, card_slot, fold, replace_phrases
from referee.kit import Kit

_WITH_PIECES = {
    "place SPACE": "a piece of the player whose turn it is",
    "set NAME on SPACE ...": "pieces that are on the board already",
}
_WITH_TILES = {
    "place SPACE TILE [turn DEGREES]": "a tile, and how far it is turned clockwise from having its name upright",
    "set NAME on SPACE TILE [turn DEGREES]": "a tile that is on the board already",
}
_WITH_EITHER = {"set empty SPACE ...": "spaces with nothing on them", "set turn NAME": "whose turn it is"}
_OTHER_TURNS = {"right": "90", "half": "180", "left": "270", "-90": "270", "-180": "180", "-270": "90"}
_DEGREES = Choice("a turn", ("90", "180", "270"), _OTHER_TURNS.items())
_BACKWARDS = ("- {}", "– {}", "− {}", "-{}°", "minus {}", "{} anticlockwise", "{} counterclockwise")
_TURN_WORDS = {"turned": "turn", "rotate": "turn", "rotated": "turn", "upside down": "180", "upside-down": "180"}


class PlacementGame(FamilyRules[GridPosition]):
    family = "placement"
    rules_file = "templates/families/placement/rules.csv"
    seats_rule = "P1"
    score_rule = "P4"
    end_rule = "P5"

    def __init__(self, kit: Kit, settings: FamilySettings) -> None:
        super().__init__(kit, settings)
        self.spaces = read_spaces(self.board)
        self.way: str = settings["score"]
        self.placing = Placing(self.spaces, settings["touch"], self.deck, settings["line"] * (self.way == "line"))
        self.forms = {**(_WITH_TILES if self.deck else _WITH_PIECES), **_WITH_EITHER}
        count = len(self.spaces.names)
        self._pieces = min(count, sum(tile.qty for tile in self.deck.values()) or count)
        # Whoever goes first among the fewest players may have chosen any kind of counter.
        self._most_turns = len(range(0, self._pieces, self.seats[0]))
        self._tiles = card_slot("a tile", self.deck.values())
        # A tile may have one of these words in its name.
        names = fold(" ".join(self._tiles.spellings()))
        self._turn_words = {said: word for said, word in _TURN_WORDS.items() if self.deck and said not in names}
        self._edges = list(dict.fromkeys(edge for tile in self.deck.values() for edge in tile.symbols))
        stop_on_errors([*tile_faults(self.deck.values()), *checks.errors(self.spaces, settings, self._pieces)])

    @property
    def rule_slots(self) -> Mapping[str, object]:
        return {"line": self.settings["line"]}

    @property
    def rule_cases(self) -> Collection[str]:
        return self.settings["touch"], self.way, *["points"] * (self.way != "line"), "tiles" if self.deck else "pieces"

    @property
    def aids(self) -> Mapping[str, object]:
        return {
            **super().aids,
            "touch": self.settings["touch"],
            "score": self.way,
            "edges": list(self._edges),
            "counters": [self._most_turns] * self.seats[-1],
            "example": example(self.way, self.settings["touch"], self.settings["line"]),
            "spaces": [self.spaces.for_print(space) for space in range(len(self.spaces.names))],
        }

    def warnings(self) -> Iterable[Fault]:
        yield from checks.warnings(self.spaces, self.settings, self._pieces)
        yield from checks.too_few_counters(self.counters, self.settings, self._most_turns)
        yield from lone_edges(self.deck.values())

    def board_data(self) -> object:
        points = self.spaces.points if self.way == "spaces" else ()
        return self.spaces.names, points, self.placing.touch, self.way, self.placing.line, sorted(self.deck)

    def tidy(self, words: Sequence[str]) -> Sequence[str]:
        """A turn of 0 is no turn, and the word turn may be left out."""
        *start, last = [*words] or [""]
        degrees = last.removesuffix("°")
        if not (self.deck and len(start) > 1 and degrees in ("0", *_DEGREES.words)) or start[0].lower() == "claim":
            return words
        if start[-1].lower() in ("turn", "turned"):
            start.pop()
        elif degrees in self.deck:
            return words
        return [*start, "turn", degrees] if degrees in _DEGREES.words else start

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        backwards = {way.format(turn): f"-{turn}" for way in _BACKWARDS for turn in _DEGREES.words}
        return replace_phrases(words, backwards | self._turn_words)

    def unreadable_line_hint(self, words: Sequence[str]) -> str:
        """Whatever is said besides a space and a tile is likely to be a turn."""
        spaces = [fold(word) for word in words if fold(word) in self.spaces.index]
        spans = (words[at : at + size] for size in range(self._tiles.span, 0, -1) for at in range(len(words)))
        named = next((span for span in spans if self._tiles.read(" ".join(span))), ())
        if len(spaces) != 1 or not named or len(words) <= len(named) + 1 or fold(words[0]) in ("set", "claim"):
            return ""
        return f"To turn a tile clockwise, add turn 90, 180 or 270: {spaces[0]} {' '.join(named)} turn 90"

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        return {"SPACE": SPACE, "TILE": self._tiles, "DEGREES": _DEGREES}

    def start(self, setup: Setup) -> GridPosition:
        nothing = (None,) * len(self.spaces.names)
        return GridPosition(setup.players, nothing, nothing)

    def apply(self, state: GridPosition, event: Event) -> GridPosition:
        match event:
            case ("place", space, *tile):
                return self.placing.place(state, space, *tile_and_turn(tile))
            case ("set", name, "on", space, *tile) if self.deck:
                return self.placing.describe(state, space, state.players.index(name), *tile_and_turn(tile))
            case ("set", name, "on", *spaces) if spaces:
                return self._described(state, spaces, state.players.index(name))
            case ("set", "turn", name):
                return self.placing.with_turn(state, state.players.index(name))
            case ("set", "empty", *spaces):
                return self._described(state, spaces, None)
        raise ValueError(event)

    def _described(self, state: GridPosition, spaces: Sequence[str], seat: int | None) -> GridPosition:
        for space in spaces:
            after = self.placing.describe(state, space, seat)
            state = after._replace(turn=state.turn, ending="line") if state.ending == "line" else after
        return state

    def moves(self, state: GridPosition) -> Iterable[Event]:
        return self.placing.moves(state)

    def rounds_played(self, state: GridPosition) -> int:
        return state.round

    def scores(self, state: GridPosition) -> Sequence[Score]:
        return [scoring.score(self.spaces, state.owners, *player, self.way) for player in enumerate(state.players)]

    def leaders(self, state: GridPosition) -> tuple[str, ...]:
        if self.way == "line":
            return (state.mover,) if state.ending == "line" else ()
        return super().leaders(state)

    def outcome(self, state: GridPosition) -> Outcome | None:
        if not state.ending:
            return None
        if state.ending == "line":
            return Outcome(self.leaders(state), f"{state.mover} has {self.placing.line} in a row.", "P4")
        return Outcome(self.leaders(state), f"{ENDINGS[state.ending].capitalize()}.")

    def question(self, state: GridPosition) -> Question:
        example = " ".join(next(iter(self.moves(state)))[1:])
        if self.deck:
            return Question(f"{state.mover}'s tile? A space, a tile and any turn, such as {example}", (("place",),))
        if self.placing.touch == "below":
            spaces = tuple(sorted(move[1] for move in self.moves(state)))
            return Question(f"{state.mover}'s piece? {listed(spaces, 'or')}", (("place",),), choices=spaces)
        return Question(f"{state.mover}'s piece? A space, such as {example}", (("place",),))

    def report(self, before: GridPosition, event: Event, after: GridPosition) -> Report:
        seats = len(before.players)
        steps = (after.round - before.round) * seats + after.turn - before.turn if event[0] == "place" else 0
        passed = [before.players[(before.turn + step) % seats] for step in range(1, steps)]
        told = [f"{listed(passed)} cannot place a piece, so {after.mover} is next (rule P3)."] * bool(passed)
        return Report(tuple(told), standings=self.way != "line", picture=True)

    def scene(self, state: GridPosition) -> Scene:
        return scene(self.spaces, state, self.deck, self.player_pieces(state.players), self.way == "spaces")
