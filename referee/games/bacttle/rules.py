"""BACTTLE as the referee sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import ClassVar

from referee.base.faults import Fault
from referee.games.bacttle import battle, data, hands, messages, rounds, set_lines, tokens
from referee.games.bacttle.dish import read_dish
from referee.games.bacttle.scene import scene
from referee.games.bacttle.state import FIRST_TOKENS, HAND, MOST_IN_PLAY, Position, Species
from referee.games.bacttle.turns import step_of, too_early, turn
from referee.games.data import stop_unless_forgiven
from referee.games.protocol import Event, Odds, Option, Outcome, Question, Report, Rules, Score, Setup
from referee.games.refusals import Illegal
from referee.games.scene import Scene
from referee.games.words import ON_OFF, SPACE, Choice, Number, Slot, card_slot, fold, replace_phrases, unless_in_names
from referee.kit import Kit

_REPLACING = ("replace", "replaces", "replaced", "replacing")
_SPOKEN = {
    **dict.fromkeys(("instead of", "in place of", "replacing", "replaces"), "over"),
    **dict.fromkeys(("copy", "copies", "copied"), "gain"),
}


class Bacttle(Rules[Position]):
    game = "bacttle"
    title = "BACTTLE"
    seats = range(2, data.MOST_PLAYERS + 1)
    seating = "from the youngest, going clockwise"
    forms: ClassVar[Mapping[str, str]] = {
        "challenge CHALLENGE": "the challenge card that begins a round",
        "play NAME CARD [over CARD]": "a player's card, and the card in play that it replaces",
        "discard NAME CARD": "the card of a player who cannot play",
        "gain NAME CARD": "the card that an action turns up or copies",
        "attack NAME TARGET with CARD [at SPACE]": "an attack; in the advanced game, with the space that is hit",
        "attack NAME with CARD around SPACE": "advanced game: an area attack around one of your own tokens",
        "pass NAME": "copy nothing, or attack nobody",
        "reshuffle": "the discards have become the deck",
        "place NAME SPACE ...": "advanced game: a player's first three tokens",
        "add NAME SPACE": "advanced game: where a new token goes",
        "remove NAME SPACE": "advanced game: the token that a hazard takes",
        "set NAME tokens COUNT": "how many tokens a player has",
        "set NAME spaces [SPACE ...]": "advanced game: where all of a player's tokens are",
        "set NAME cards [CARD ...]": "all of a player's cards in play",
        "set discards [CARD ...]": "the cards in the discards",
        "set used [CHALLENGE ...]": "the challenges of the rounds that are finished",
        "set challenge CHALLENGE": "settle this challenge now, with the cards that are in play",
    }
    options: ClassVar[Mapping[str, Option]] = {
        "advanced": Option("off", ON_OFF, "play on the board's spaces, with rules B14 to B16"),
    }
    seats_rule = "B1"
    score_rule = "B13"
    end_rule = "B13"

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        stop_unless_forgiven(kit, data.card_faults(self.cards))
        self.dish = read_dish(kit.board(self.game))
        self.by_id = {card.id: card for card in self.cards}
        self.bacterial = tuple(card for card in self.cards if card.deck == "bacterial")
        self.challenges = tuple(card for card in self.cards if card.deck == "challenge")
        self.rounds = sum(card.qty for card in self.challenges)

    @property
    def aids(self) -> Mapping[str, object]:
        counts = {"first_tokens": FIRST_TOKENS, "hand": HAND, "most_in_play": MOST_IN_PLAY, "rounds": self.rounds}
        return {**counts, "neighbours": dict(self.dish.neighbours)}

    def findings(self) -> Iterable[Fault]:
        return tuple(data.findings(self.cards, self.dish))

    def board_data(self) -> object:
        return list(self.dish.centres)

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        folded = [fold(word) for word in words]
        verb = next((at for at, word in enumerate(folded) if word in _REPLACING), len(words))
        # "Ana replaces crispr with capsule" names the old card first.
        if link := next((at for at in range(verb + 2, len(words) - 1) if folded[at] in ("with", "by")), 0):
            words = [*words[:verb], *words[link + 1 :], "over", *words[verb + 1 : link]]
        return replace_phrases(words, unless_in_names(_SPOKEN, self.cards))

    def described_moves(self, state: Position, words: Sequence[str]) -> Sequence[Event]:
        """An attack with no card named, where none is allowed, so that its rule can say why."""
        names = Choice("a player", [species.name for species in state.species])
        if len(words) != 3 or fold(words[1]) not in ("attack", "attacks") or state.step == "attack":
            return ()
        one, other = names.read(words[0]), names.read(words[2])
        attacks = [card.id for card in self.bacterial if card.kind == "attack"]
        return [("attack", *one, *other, "with", attacks[0])] if len(one) == len(other) == 1 and attacks else ()

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        return {
            "CHALLENGE": card_slot("a challenge card", self.challenges),
            "CARD": card_slot("a bacterial card", self.bacterial),
            "TARGET": Choice("a player", setup.players),
            "SPACE": SPACE,
            "COUNT": Number("a number of tokens", 0, 999),
        }

    def start(self, setup: Setup) -> Position:
        species = tuple(map(Species, setup.players))
        if setup.options["advanced"] == "on":
            return Position(species, self.dish, self.rounds, "place", tuple(range(len(species))))
        return Position(species, None, self.rounds, "challenge")

    def apply(self, state: Position, event: Event) -> Position:
        match event:
            case ("challenge", card):
                if state.step != "challenge":
                    raise too_early(state)
                if not state.living:
                    raise Illegal('No species has a token. Give one some with a "set" line, or write "stop".', "B12")
                return rounds.begin(rounds.clear_up(state), self.by_id[card])
            case ("reshuffle",):
                return state._replace(discards=())
            case ("set", *_):
                return self._describe(state, event)
        seat = turn(state, event[1], step_of(state, event[0]))
        return rounds.done(self._take_turn(state, seat, event), seat)

    def moves(self, state: Position) -> Iterator[Event]:
        yield from (event for event in self._attempts(state) if self.accepts(state, event))
        yield ("reshuffle",)

    def odds(self, state: Position) -> Odds | None:
        if state.step != "challenge":
            return None
        return Odds(("challenge",), {(card.id,): card.qty - state.used.count(card.id) for card in self.challenges})

    def rounds_played(self, state: Position) -> int:
        return len(state.used)

    def scores(self, state: Position) -> list[Score]:
        return [messages.score(species) for species in state.species]

    def leaders(self, state: Position) -> tuple[str, ...]:
        most = max(species.tokens for species in state.species)
        return tuple(species.name for species in state.species if species.tokens == most > 0)

    def outcome(self, state: Position) -> Outcome | None:
        return Outcome(self.leaders(state), state.ended) if state.ended else None

    def question(self, state: Position) -> Question:
        return messages.question(state)

    def report(self, before: Position, event: Event, after: Position) -> Report:
        return messages.report(before, event, after, self.by_id)

    def scene(self, state: Position) -> Scene:
        return scene(state, self.by_id)

    def _take_turn(self, state: Position, seat: int, event: Event) -> Position:
        cards = self.by_id
        match event:
            case ("play", _, card, *over):
                return hands.play(state, seat, cards[card], cards[over[1]] if over else None)
            case ("discard", _, card):
                return hands.discard(state, cards[card])
            case ("gain", _, card):
                return hands.gain(state, seat, cards[card])
            case ("pass", _):
                return state
            case ("attack", _, "with", card, "around", space):
                return battle.attack_around(state, seat, cards[card], space)
            case ("attack", _, target, "with", card, *at):
                return battle.attack(state, seat, state.seat(target), cards[card], at[1] if at else None)
            case ("place", _, *spaces):
                return tokens.place(state, seat, spaces)
            case ("add", _, space):
                return tokens.add(state, seat, space)
            case ("remove", _, space):
                return tokens.remove(state, seat, space)
        raise ValueError(event)

    def _describe(self, state: Position, event: Event) -> Position:
        cards = self.by_id
        match event[1:]:
            case ("discards", *ids) if all(card in cards for card in ids):
                return state._replace(discards=tuple(ids))
            case ("used", *ids) if all(card in cards for card in ids):
                return set_lines.with_used(state, [cards[card] for card in ids])
            case ("challenge", card) if card in cards:
                return set_lines.with_challenge(state, cards[card])
            case (name, "tokens", count):
                return set_lines.with_tokens(state, state.seat(name), int(count))
            case (name, "spaces", *spaces):
                return set_lines.with_spaces(state, state.seat(name), spaces)
            case (name, "cards", *ids):
                return set_lines.with_cards(state, state.seat(name), tuple(cards[card] for card in ids))
        raise ValueError(event)

    def _attempts(self, state: Position) -> Iterator[Event]:
        if state.step == "challenge":
            yield from (("challenge", card.id) for card in self.challenges)
        for seat in state.waiting:
            species = state.species[seat]
            start = (state.step, species.name)
            match state.step:
                case "play":
                    overs = [(), *dict.fromkeys(("over", card.id) for card in species.cards)]
                    yield from ((*start, card.id, *over) for card in self.bacterial for over in overs)
                    yield from (("discard", species.name, card.id) for card in self.bacterial)
                case "gain":
                    yield from ((*start, card.id) for card in self.bacterial)
                case "attack":
                    yield from battle.strikes(state, seat)
                case "place":
                    owners = state.owners
                    free = [space for space in self.dish.centres if space not in owners]
                    yield from ((*start, *spaces) for spaces in combinations(free, FIRST_TOKENS))
                case _:
                    yield from ((*start, space) for space in (*species.spaces, *state.room(seat)))
            yield ("pass", species.name)
