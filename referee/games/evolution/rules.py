"""The Evolution game as the referee sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from referee.base.faults import Fault
from referee.base.prose import listed
from referee.games.data import stop_unless_forgiven
from referee.games.evolution import data, lesson, play
from referee.games.evolution.growth import MOST_BACTERIA, grow
from referee.games.evolution.scene import scene
from referee.games.evolution.state import Colony, Position
from referee.games.printed_dice import other_dice
from referee.games.protocol import Event, Odds, Option, Outcome, Question, Report, Rules, Score, Setup
from referee.games.refusals import Illegal
from referee.games.scene import Scene, ShownPiece, card_piece
from referee.games.words import (
    DIE,
    NUMBER_WORDS,
    ON_OFF,
    Choice,
    Number,
    Slot,
    card_slot,
    fold,
    printed_name,
    replace_phrases,
    unless_in_names,
)
from referee.kit import Kit

_SIGNS = {"+": "positive", "-": "negative", "−": "negative", "0": "neutral"}
_SPOKEN = {"bacterium": "bacteria", "resistant": "resistance"}
_MOST_COUNTED = 12


class Evolution(Rules[Position]):
    game = "evolution"
    title = "Bacterial Evolution Game"
    seats = range(2, 7)
    forms: ClassVar[Mapping[str, str]] = {
        "spin NAME KIND": "a player's spin, by its kind or its colour",
        "roll DIE [CARD]": "the die, and after a 4, 5 or 6 the chance card",
        "set NAME bacteria N": "how many bacteria a player has",
        "set NAME cards [KIND ...]": "all of a player's mutation cards",
        "set NAME waited": "this player's single bacterium waited last round",
        "set NAME divided": "it did not wait, but divided",
        "set round N": "which round is about to begin",
        "set drawn CARD ...": "the chance cards that have been turned over",
        "set chance CARD": "apply this chance card now, to the bacteria and the cards as they are",
    }
    options: ClassVar[Mapping[str, Option]] = {
        "rounds": Option("0", Number("a number of rounds", 0, 100), "end after this many rounds; 0 for no limit"),
        "lesson": Option(
            "off", ON_OFF, f"two chosen chance cards on top, and at most {lesson.ROUNDS} rounds (E10)", is_addition=True
        ),
    }
    seats_rule = "E1"
    score_rule = "E4"
    end_rule = "E9"

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        stop_unless_forgiven(kit, data.card_faults(self.cards))
        self.spinner = data.read_spinner(kit)
        self.chance = {card.id: card for card in self.cards if card.deck == "chance"}

    @property
    def aids(self) -> Mapping[str, object]:
        return {
            "grow": grow,
            "spinner": dict(self.spinner),
            "colours": dict(data.COLOURS),
            "lesson_rounds": lesson.ROUNDS,
            "lesson_effects": lesson.top_effects(self.chance.values()),
        }

    def findings(self) -> Iterable[Fault]:
        dice = other_dice(self._kit, self.game, DIE.most)
        return (*data.findings(self.cards, self.spinner), *dice)

    def board_data(self) -> object:
        return sorted(self.spinner.items())

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        colours = [(colour, kind) for kind, colour in data.COLOURS.items()]
        mutations = card_slot("", (card for card in self.cards if card.deck == "mutation")).spellings()
        kinds = {card.id: card.kind for card in self.cards if card.deck == "mutation"}
        names = [(name, kinds[card]) for name, card in mutations.items() if name.lower() not in dict(colours)]
        return {
            "KIND": Choice("a kind of mutation", data.COLOURS, colours + names),
            "DIE": DIE,
            "CARD": card_slot("a chance card", self.chance.values()),
        }

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        """The score sheet's signs. Beside one of them, R is the sheet's too, and not red."""
        words = _counted_out(replace_phrases(words, unless_in_names(_SPOKEN, self.chance.values())))
        first = fold(words[0]) if words else ""
        at = 3 if first == "set" and "cards" in map(fold, words[2:3]) else 2 if first == "spin" else 0
        if any(word in _SIGNS for word in words[at:]) and all(word in (*_SIGNS, "r", "R") for word in words[at:]):
            return [*words[:at], *(_SIGNS.get(word, "resistance") for word in words[at:])]
        # Elsewhere a dash may only part a name from its colour.
        not_names = (*data.COLOURS, *data.COLOURS.values(), "roll", "set", "claim")
        is_named = len(words) == 2 and words[0].isalpha() and not any(w.startswith(fold(words[0])) for w in not_names)
        return [words[0], _SIGNS.get(words[1], words[1])] if is_named else words

    def start(self, setup: Setup) -> Position:
        colonies, rounds = tuple(map(Colony, setup.players)), int(setup.options["rounds"])
        if setup.options.get("lesson") != "on":
            return Position(colonies, rounds)
        if rounds > lesson.ROUNDS:
            problem = f"With the lesson rule, a game has at most {lesson.ROUNDS} rounds, not {rounds}."
            raise Illegal(f"{problem} Agree on fewer rounds, or play without the lesson rule.", "E10")
        return Position(colonies, rounds or lesson.ROUNDS, on_top=lesson.top_effects(self.chance.values()))

    def apply(self, state: Position, event: Event) -> Position:
        match event:
            case ("spin", name, kind):
                return play.spin(state, name, kind, self.spinner)
            case ("roll", number, *card):
                return play.roll(state, int(number), self.chance[card[0]] if card else None, self.chance.values())
            case ("set", "drawn", *cards) if all(card in self.chance for card in cards):
                state = state._replace(drawn=())
                for drawn in lesson.stacked((self.chance[card] for card in cards), state.on_top):
                    state = play.draw(state, drawn, self.chance.values())
                return state
            case ("set", "chance", card) if card in self.chance:
                return play.meet(state, self.chance[card])
            case ("set", name, "bacteria", number):
                return play.with_population(state, name, int(number))
            case ("set", name, "cards", *kinds):
                return play.with_cards(state, name, kinds)
            case ("set", name, "waited" | "divided" as did):
                return state.with_colony(state.colony(name)._replace(missed=did == "waited"))
            case ("set", "round", number):
                return play.at_round(state, int(number))
        raise ValueError(event)

    def moves(self, state: Position) -> Iterator[Event]:
        if waiting := state.waiting:
            yield from (("spin", name, kind) for name in waiting for kind in self.spinner)
            return
        for number in range(1, 7):
            if number < play.LEAST_ROLL_FOR_A_CARD:
                yield ("roll", str(number))
            else:
                left = play.drawable(state, self.chance.values())
                yield from (("roll", str(number), card.id) for card in left)

    def odds(self, state: Position) -> Odds:
        if waiting := state.waiting:
            return Odds(("spin", waiting[0]), {(kind,): share for kind, share in self.spinner.items()})
        rolls = [move[1:] for move in self.moves(state)]
        left = {card: self.chance[card].qty - state.drawn.count(card) for roll in rolls for card in roll[1:]}
        return Odds(("roll",), {roll: left[roll[1]] if roll[1:] else sum(left.values()) for roll in rolls})

    def rounds_played(self, state: Position) -> int:
        return state.round

    def scores(self, state: Position) -> list[Score]:
        return [
            Score(colony.name, colony.population, tuple(f"{old} → {new}: {why}" for old, new, why in colony.working))
            for colony in state.colonies
        ]

    def outcome(self, state: Position) -> Outcome | None:
        return Outcome(self.leaders(state), state.ended) if state.ended else None

    def question(self, state: Position) -> Question:
        if waiting := state.waiting:
            colours = tuple(colour for kind, colour in data.COLOURS.items() if kind in self.spinner)
            return Question(f"{waiting[0]}'s spin? {listed(colours, 'or')}", (("spin", waiting[0]),), choices=colours)
        return Question("The die? 1 to 6, and after 4, 5 or 6 the chance card", (("roll",),))

    def report(self, before: Position, event: Event, after: Position) -> Report:
        next_round = "".join(_next_round(after))
        match event:
            case ("spin", _, _) if not after.waiting:
                return Report(
                    ("The bacteria reproduce.",), ("Make your counters or your score sheet match.",), standings=True
                )
            case ("spin", name, _) if after.colony(name).population <= MOST_BACTERIA:
                colony = after.colony(name)
                grown, why, _ = grow(colony.population, colony.balance, colony.missed)
                rule = "E5" if colony.population == 1 and colony.balance < 0 else "E4"
                sum_told = (
                    f"Once everyone has spun, {name} goes from {colony.population} to {grown}: {why} (rule {rule})."
                )
                return Report(if_played=(sum_told,))
            case ("roll", _):
                return Report(("No chance card this time.", *_next_round(after)), next_round=next_round)
            case ("roll", _, card) if not after.ended:
                happened = (f"{printed_name(self.chance[card])}!", *_next_round(after))
                return Report(
                    happened,
                    ("Make your counters or your score sheet match, and put the chance card aside.",),
                    standings=True,
                    next_round=next_round,
                )
            case ("set", name, "cards", *kinds) if "resistance" in kinds and play.was_just_treated(before.colony(name)):
                late = "The treatment came before this line. To count it, undo both, and set the cards first."
                return Report(reminders=(late,), standings=True)
            case ("set", name, "cards", *_) if before.colony(name).balance or before.colony(name).resistant:
                replaced = f"That takes the place of {name}'s earlier cards: a line lists all of a player's cards."
                return Report(reminders=(replaced,), standings=True)
        return Report(standings=event[0] == "set")

    @cached_property
    def mutations(self) -> Mapping[str, ShownPiece]:
        """The first printed card of each kind."""
        return {card.kind: card_piece(card) for card in reversed(self.cards) if card.deck == "mutation" and card.qty}

    def scene(self, state: Position) -> Scene:
        return scene(state, self.mutations, self.chance)


def _counted_out(words: Sequence[str]) -> Sequence[str]:
    """For "Ana has two greens": a word for each card."""
    if {"has", "have", "holds", "cards"}.isdisjoint(map(fold, words)):
        return words
    done: list[str] = []
    for word in words:
        count = NUMBER_WORDS.get(fold(done[-1]), done[-1]) if done else ""
        kind = fold(word).removesuffix("s")
        if kind in (*data.COLOURS, *data.COLOURS.values()) and count in map(str, range(1, _MOST_COUNTED + 1)):
            done[-1:] = [kind] * int(count)
        else:
            done.append(word)
    return done


def _next_round(state: Position) -> tuple[str, ...]:
    return () if state.ended else (f"Round {state.round} is next.",)
