"""A race as the referee sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from referee.base.faults import Fault, stop_on_errors
from referee.games.family.rules import FamilyRules
from referee.games.family.settings import FamilySettings
from referee.games.printed_dice import other_dice
from referee.games.protocol import Event, Odds, Outcome, Question, Report, Score, Setup
from referee.games.race import checks, messages, play
from referee.games.race.card_words import cards_described
from referee.games.race.drawing import Point, middles_of, track_drawing
from referee.games.race.play import RacePosition
from referee.games.race.scene import scene
from referee.games.race.track import read_track
from referee.games.scene import Scene
from referee.games.words import Number, Slot, card_slot, fold, printed_name
from referee.kit import Kit

_FORMS = {
    "roll DIE": "the die of the player whose turn it is",
    "card CARD": "the card that is taken on a card space",
    "set NAME space N": "where a player's piece is; 0 for the start",
    "set NAME misses": "this player will miss the next turn",
    "set turn NAME": "who rolls next",
}


class _Roll(Number):
    """Reads numbers that the die lacks too, so that a rule can refuse them."""

    def __init__(self, die: int) -> None:
        super().__init__("a number on the die", 0, 999)
        self._die = die

    def describe(self) -> str:
        return f"{self.noun} from 1 to {self._die}"


class Race(FamilyRules[RacePosition]):
    family = "race"
    rules_file = "templates/families/race/rules.csv"
    seats_rule = "R1"
    score_rule = "R4"
    end_rule = "R4"

    def __init__(self, kit: Kit, settings: FamilySettings) -> None:
        super().__init__(kit, settings)
        self.die: int = settings["die"]
        self.track = read_track(self.board, settings["finish"] == "exact")
        self.values = checks.read_values(self.deck.values())
        stop_on_errors(checks.missing_deck(self.track, settings))
        pile = [(self.values[card.id], card.qty) for card in self.deck.values()]
        self._steps = checks.steps_of(self.track, self.die, pile)
        stop_on_errors(checks.dead_ends(self.track, self._steps, self.die))
        self.forms = {form: meaning for form, meaning in _FORMS.items() if self.deck or "CARD" not in form}
        self._roll = Odds(("roll",), {(str(number),): 1 for number in range(1, self.die + 1)})
        self._draw = Odds(("card",), {(card.id,): card.qty for card in self.deck.values()})

    @property
    def rule_slots(self) -> Mapping[str, object]:
        return {"die": self.die, "last": self.track.last}

    @property
    def rule_cases(self) -> Collection[str]:
        effects = (effect if self.track.having(effect) else f"no-{effect}" for effect in ("jump", "miss", "again"))
        return self.settings["finish"], *effects, "deck" if self.deck else "no-deck"

    @property
    def aids(self) -> Mapping[str, object]:
        return {**super().aids, "moves": dict(self.values), **track_drawing(self.track)}

    def warnings(self) -> Iterable[Fault]:
        yield from checks.warnings(self.track, self._steps, self.settings)
        yield from checks.unheeded_cards(self.deck.values(), self.values)
        yield from checks.too_few_pieces(self.cards, self.settings)
        yield from other_dice(self._kit, self.game, self.die, self.settings.place("die"))

    def board_data(self) -> object:
        return self.die, self.track.exact, sorted(self.deck), [(space.effect, space.to) for space in self.track.spaces]

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        return {"DIE": _Roll(self.die), "CARD": card_slot("a card", self.deck.values())}

    def described_moves(self, state: RacePosition, words: Sequence[str]) -> Sequence[Event]:
        if not state.drawing or fold(words[0]) in ("set", "claim"):
            return ()
        return [("card", card) for card in cards_described(words, self.deck.values(), self.values, state.mover)]

    def start(self, setup: Setup) -> RacePosition:
        seats = len(setup.players)
        return RacePosition(setup.players, (0,) * seats, (False,) * seats)

    def apply(self, state: RacePosition, event: Event) -> RacePosition:
        match event:
            case ("roll", number):
                return play.roll(self.track, state, int(number), self.die)
            case ("card", card):
                return play.card(self.track, state, self.values[card])
            case ("set", name, "space", number):
                return play.put(self.track, state, name, int(number))
            case ("set", "turn", name) if name in state.players:
                seat = state.players.index(name)
                return state.with_space(seat, state.spaces[seat])._replace(turn=seat, drawing=False)
            case ("set", name, "misses"):
                seat = state.players.index(name)
                return state.with_space(seat, state.spaces[seat], missing=True)
        raise ValueError(event)

    def odds(self, state: RacePosition) -> Odds:
        return self._draw if state.drawing else self._roll

    def moves(self, state: RacePosition) -> Iterable[Event]:
        odds = self.odds(state)
        return [(*odds.start, *words) for words in odds.weights]

    def rounds_played(self, state: RacePosition) -> int:
        return state.round

    def scores(self, state: RacePosition) -> Sequence[Score]:
        return messages.scores(self.track, state)

    def outcome(self, state: RacePosition) -> Outcome | None:
        if self.track.last not in state.spaces:
            return None
        winner = state.players[state.spaces.index(self.track.last)]
        return Outcome((winner,), f"{winner} has reached the finish.")

    def question(self, state: RacePosition) -> Question:
        if state.drawing:
            return Question(f"{state.mover}'s card? Its name", (("card",),))
        return Question(f"{state.mover}'s roll? 1 to {self.die}", (("roll",),))

    def report(self, before: RacePosition, event: Event, after: RacePosition) -> Report:
        match event:
            case ("roll", number):
                return Report(tuple(messages.move_told(self.track, before, int(number), after)))
            case ("card", card):
                told = messages.move_told(self.track, before, self.values[card], after)
                return Report((f"{printed_name(self.deck[card])}!", *told), ("Shuffle the card back into the pile.",))
        return Report(standings=True)

    @cached_property
    def middles(self) -> list[Point]:
        return middles_of(self.track)

    def scene(self, state: RacePosition) -> Scene:
        return scene(self.track, self.middles, state, self.player_pieces(state.players))
