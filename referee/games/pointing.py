"""What a game offers a screen: its moves as things to point at, its luck, and the hands that the computer holds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, Generic, NamedTuple

from referee.games.dealer import GameRules, State, dealer_for
from referee.games.hands import Hands, Seats
from referee.games.offers import Ask, Play
from referee.games.printed_parts import PrintedFace, PrintedParts
from referee.games.protocol import Event, Rules, Score, Setup
from referee.games.random_bot import random_event
from referee.games.scene import ShownPiece, Zone, card_piece, die_face


class Working(NamedTuple):
    """An item of a score, with the spaces that it counts. `seat` gives them that seat's colour."""

    text: str
    spaces: Sequence[str] = ()
    points: int | None = None
    seat: int | None = None


class InTheWay(NamedTuple):
    """What to mark for a refused line. An edge is a space and a side, from 0 at the top. `tried` did not fit."""

    spaces: Sequence[str] = ()
    edges: Sequence[tuple[str, int]] = ()
    tried: tuple[str, ShownPiece] | None = None


class Pointing(ABC, Generic[GameRules, State]):
    """One game on a screen. It decides nothing: every line that it leads to goes through the rules."""

    def __init__(self, rules: GameRules, setup: Setup, parts: PrintedParts) -> None:
        self.rules, self.setup, self.parts = rules, setup, parts

    @abstractmethod
    def mover(self, state: State, seats: Seats) -> int | None:
        """The player whose line is next; None if it is nobody's, or anybody's."""

    @abstractmethod
    def choices(self, state: State, seats: Seats) -> Ask:
        """A way to each of the rules' moves. Where the computer holds a hand, only to those that the hand allows."""

    @abstractmethod
    def putting(self, state: State) -> Ask:
        """Ways to describe a position, which lead to `set` lines."""

    def disputing(self, state: State) -> Ask:
        """Ways to the moves that may be asked about in a described position, whoever's turn it is."""
        return self.choices(state, Seats())

    def settles(self, event: Event) -> bool:
        """Whether a `set` line acts on what is down already, so that what is put down later must go before it."""
        return False

    def left_undone(self, state: State) -> Sequence[str]:
        """Of a described position: what would have happened by itself in a game, but `set` lines do not do."""
        return ()

    def catching_up(self, state: State) -> Sequence[Event]:
        """The `set` lines that do what was left undone, before a move is asked about or played."""
        return ()

    def would_follow(self, before: State, after: State) -> Sequence[str]:
        """Of a move that is asked about: what the report leaves to the scores, which stay as they were."""
        return ()

    def luck(self, state: State) -> str:
        """If luck makes the next line, the words of a button that asks the computer for it."""
        return ""

    def by_luck(self, state: State, seats: Seats, random: Random) -> list[Play]:
        return [Play(random_event(self.rules, state, random))]

    def by_bot(self, states: Sequence[State], seats: Seats, random: Random) -> list[Play]:
        """The sensible move in the last of the positions so far."""
        dealer = dealer_for(self.rules)(self.rules, self.setup, random, ["sensible"] * len(self.setup.players))
        return [Play(dealer.next_event(states[-1]))]

    def first_hands(self, state: State, random: Random) -> Hands:
        return ()

    def hands_after(self, hands: Hands, before: State, play: Play, after: State, random: Random) -> Hands:
        return hands

    def housekeeping(self, state: State, seats: Seats) -> Event:
        """A line that the computer must write before play goes on, because it holds cards; or nothing."""
        return ()

    def open_hands(self, seats: Seats) -> Sequence[Zone]:
        """The bots' cards, where the players may see them."""
        return ()

    def under(self, state: State) -> Sequence[PrintedFace]:
        """The printed board under the scene's spaces; nothing if it cannot be told where they lie on it."""
        return ()

    def player_piece(self, seat: int) -> ShownPiece | None:
        return None

    def colour(self, seat: int) -> str:
        return self.parts.colour(seat)

    def working(self, state: State, score: Score) -> Sequence[Working]:
        return [Working(text) for text in score.working]

    def in_the_way(self, state: State, event: Event) -> InTheWay:
        return InTheWay(self.spaces_in(state, event))

    def spaces_in(self, state: State, event: Event) -> Sequence[str]:
        names = {space.name for space in self.rules.scene(state).spaces}
        return [word for word in event[1:] if word in names]

    def pieces_in(self, event: Event) -> Sequence[ShownPiece]:
        """The die that a line rolled, and the cards that it turned up or played."""
        cards = {card.id: card for card in self.rules.cards if card.id not in self.setup.players}
        die = [die_face(event[1])] if event[0] == "roll" else []
        return die + [card_piece(cards[word]) for word in event[1 + len(die) :] if word in cards]

    @abstractmethod
    def caption(self, state: State, event: Event) -> str:
        """A move in a sentence, since its report leaves out what a real table has seen. Empty if that says it all."""


def pointing_for(rules: Rules[Any], setup: Setup, parts: PrintedParts) -> Pointing[Any, Any]:
    """It is loaded only here, so that the prompt never waits for it."""
    folder = type(rules).__module__.rpartition(".")[0]
    found: Pointing[Any, Any] = import_module(f"{folder}.pointing").POINTING(rules, setup, parts)
    return found
