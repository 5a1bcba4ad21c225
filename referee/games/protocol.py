"""What every game's rules offer. Rules are pure: no files, no randomness, and no state is ever changed."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from referee.base.faults import Fault
from referee.games.refusals import Refusal
from referee.games.scene import Picture as Picture
from referee.games.scene import Scene
from referee.games.scene import StyledText as StyledText
from referee.games.words import Slot
from referee.kit import Card, Kit

if TYPE_CHECKING:
    from referee.kit.rule_texts import RuleTexts

State = TypeVar("State")

# One line of a record, each word in its one true spelling: ("spin", "Ana", "positive").
STOPPED = "The game was stopped."

Event = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Option:
    """A setting that a record may give before its first event.

    A simulation's report names one that `is_addition` to the published game only if it was asked for.
    """

    default: str
    values: Slot
    meaning: str
    is_addition: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    """The players in seat order, and a value for every option of the game."""

    players: tuple[str, ...]
    options: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Score:
    """Somebody's points, with the working that leads to them, an item a line. Only the score pad has halves."""

    name: str
    points: float
    working: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended: the winning players (perhaps none), and a sentence that says why it is over.

    `rule` is the rule that ended it, if that is not the game's `end_rule`.
    """

    winners: tuple[str, ...]
    reason: str
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class Question:
    """What the table is asked next.

    `starts` are the beginnings of the lines that would answer it, likeliest first, so that people may type only
    the rest. `warnings` are shown before it. `choices` are answers that the text spells out, for which a first
    letter will do.
    """

    text: str
    starts: tuple[Event, ...] = ()
    warnings: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Report:
    """What a line did, what the table must now do by hand, and whether to show the standings and the picture.

    `next_round` is the sentence of `happened`, if any, that only numbers the next round. `if_played` is told only
    when the line is ruled on and not played.
    """

    happened: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()
    standings: bool = False
    picture: bool = False
    next_round: str = ""
    if_played: tuple[str, ...] = ()

    @property
    def for_a_ruling(self) -> tuple[str, ...]:
        """A position that is argued about seldom says which round it is."""
        return (*(sentence for sentence in self.happened if sentence != self.next_round), *self.if_played)


class Odds(NamedTuple):
    """How luck makes the next line: `start`, then `draws` of the `weights`' keys, each taken out as from a pile."""

    start: Event
    weights: Mapping[Event, float]
    draws: int = 1


class Rules(ABC, Generic[State]):
    """One game, bound to one kit's data. Making it raises FaultError if the rules cannot use that data."""

    game: str
    title: str
    # How many can play. A kit's cards or board may narrow it.
    seats: range
    # The order in which the prompt asks for the names.
    seating = "in seat order"
    # Every shape of line, such as "play NAME CARD [over CARD]", with what it means.
    forms: ClassVar[Mapping[str, str]]
    options: ClassVar[Mapping[str, Option]] = {}
    cooperative: ClassVar[bool] = False
    # For a game of the user's own: the family whose rules it follows.
    family: ClassVar[str] = ""
    # The printed board is drawn from `aids`, so nothing can be printed from a board that the rules cannot use.
    aids_draw_board: ClassVar[bool] = False
    # The rules cited against a wrong number of players, a wrong `claim`, and a line after the end.
    seats_rule: ClassVar[str | None] = None
    score_rule: ClassVar[str | None] = None
    end_rule: ClassVar[str | None] = None
    # The shipped table of the rules' texts, where that is not templates/GAME/rules.csv.
    rules_file: ClassVar[str] = ""
    _kit = Kit()

    def __init__(self, kit: Kit) -> None:
        if len(kit.reading) > 1:
            self.game = kit.reading[0]
            self.title = str(kit.settings(self.game).get("title", self.game))
        self.cards = kit.cards(self.game)
        self._kit = kit

    @cached_property
    def rule_texts(self) -> "RuleTexts":
        """Read only when a rule is quoted, which a simulation never does."""
        return self.texts_in(self._kit, self.game, self.cards)

    def texts_in(self, kit: Kit, game: str, cards: Sequence[Card]) -> "RuleTexts":
        from referee.kit.rule_texts import RuleTexts

        named = (*cards, *self.other_names(cards))
        return RuleTexts(kit, game, named, self.rule_slots, self.rules_file, self.rule_cases)

    @property
    def rules(self) -> Mapping[str, str]:
        """Each rule's number and its plain text, as the rulebook prints them."""
        return self.rule_texts.english()

    @property
    def rule_slots(self) -> Mapping[str, object]:
        """What a rule's text may name in braces besides cards and decks: by default, the whole numbers of `aids`."""
        return {name: value for name, value in self.aids.items() if type(value) is int}

    def other_names(self, cards: Sequence[Card]) -> Sequence[Card]:
        """Things that are no row of the table, but that a rule's text may name as it would a card."""
        return ()

    @property
    def rule_cases(self) -> Collection[str]:
        """The words under `when` that pick this game's rows from the table of rules."""
        return ()

    @property
    def aids(self) -> Mapping[str, object]:
        """For the templates: plain data, and pure functions that do bounded work or raise AidError."""
        return {}

    def findings(self) -> Iterable[Fault]:
        """What is wrong with data that the rules can use, but that makes a broken game."""
        return ()

    def board_data(self) -> object:
        """Whatever the rules read besides the cards, as plain data with a steady repr, for the fingerprint."""
        return None

    def tidy(self, words: Sequence[str]) -> Sequence[str]:
        """A line's words as typed, made ready to be fitted to the forms."""
        return words

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        """Words typed at the prompt, with what children say for this game's own words replaced. Never for a record."""
        return words

    def unreadable_line_hint(self, words: Sequence[str]) -> str:
        """A sentence to add when words at the prompt cannot be read, if the game can tell what they were after."""
        return ""

    def described_moves(self, state: State, words: Sequence[str]) -> Sequence[Event]:
        """The moves that words at the prompt describe without naming them, if they do. Never for a record."""
        return ()

    def colour_players(self, state: State) -> Mapping[str, str]:
        """Where a move may be put in a colour's name at the prompt: the player of each colour."""
        return {}

    def other_orders(self, move: Event) -> Iterable[Event]:
        """The same move with its words in another order, which `moves` does not list again."""
        return ()

    def joining(self, event: Event) -> str:
        """The name of the player whom an event brings into the game, if it brings one."""
        return ""

    @abstractmethod
    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        """What may stand for each capitalised word of the forms. NAME (a player) and N (a number) are given.

        A game whose scores do not belong to the players also gives SCORER, for `claim`.
        """

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """The position before the first event."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The position after an event that fits one of the forms, in a game not yet over; else raises a Refusal."""

    @abstractmethod
    def moves(self, state: State) -> Iterable[Event]:
        """Every event that `apply` would accept, but for `set` lines. Lazy, where they are very many."""

    @abstractmethod
    def scores(self, state: State) -> Sequence[Score]:
        """The standings, in seat order."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None while the game goes on. It is asked after every event, so it must be quick."""

    @abstractmethod
    def question(self, state: State) -> Question:
        """What a game that is not over waits for."""

    def odds(self, state: State) -> Odds | None:
        """None where a player chooses the next line, or where luck makes each of `moves` as likely as the next."""
        return None

    def rounds_played(self, state: State) -> int:
        """How many rounds have begun."""
        return 0

    def accepts(self, state: State, event: Event) -> bool:
        try:
            self.apply(state, event)
        except Refusal:
            return False
        return True

    def leaders(self, state: State) -> tuple[str, ...]:
        """The players who win if the game is stopped now."""
        scores = self.scores(state)
        best = max(score.points for score in scores)
        return tuple(score.name for score in scores if score.points == best)

    def when_stopped(self, state: State) -> Outcome:
        return Outcome(self.leaders(state), STOPPED)

    def report(self, before: State, event: Event, after: State) -> Report:
        """What to tell the table after an accepted event."""
        return Report()

    def scene(self, state: State) -> Scene:
        """What there is to see of a position."""
        return Scene()

    def picture(self, state: State) -> Picture:
        """The position as lines of text, all of whose letters are equally wide."""
        from referee.games.text_picture import draw

        return draw(self.scene(state))
