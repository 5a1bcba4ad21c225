"""Micro-Combat as the referee sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import permutations
from typing import ClassVar

from referee.base.faults import Fault
from referee.games.data import stop_unless_forgiven
from referee.games.micro_combat import data, defence, messages, rounds, set_lines
from referee.games.micro_combat.former_names import with_former_names
from referee.games.micro_combat.scene import scene
from referee.games.micro_combat.shorthand import on_pathogens, spell_out, with_its_verb, with_resistance_after
from referee.games.micro_combat.state import CIRCLE, GROUPS, HANDS, PUT_AWAY, Position
from referee.games.protocol import Event, Odds, Option, Outcome, Question, Report, Rules, Score, Setup
from referee.games.scene import Scene
from referee.games.words import Choice, Number, Slot, card_slot, fold, unless_in_names
from referee.kit import Kit

_GROUP_NAMES = (("bacteria", "bacterium"), ("viruses", "virus"), ("fungi", "fungus"), ("protozoa", "protozoan"))


class MicroCombat(Rules[Position]):
    game = "micro-combat"
    title = "Micro-Combat"
    seats = range(min(HANDS), max(HANDS) + 1)
    forms: ClassVar[Mapping[str, str]] = {
        "characters CHARACTER ...": "the five characters, clockwise from the first",
        "expose ATTACK ...": "the five attack cards that begin a round, in the characters' order",
        "prevent CHARACTER CARD": "a prevention card, played on a character",
        "treat CHARACTER with CARD ... [on PATHOGEN ...]": "medicines for a character, and the pathogens they remove",
        "end": "finish the round with contagion",
        "set CHARACTER cards [ATTACK ...]": "the attack cards at a character; a resistance card after its pathogen",
        "set CHARACTER GROUP POINTS": "a character's infection points of one group",
        "set round N": "which round it is",
    }
    options: ClassVar[Mapping[str, Option]] = {
        "lose": Option(
            "reach",
            Choice("a way to lose", ("reach", "exceed")),
            "whether you lose when infection points reach a defence, or only when they exceed it",
        ),
    }
    cooperative = True
    seats_rule = "M1"
    score_rule = "M9"
    end_rule = "M11"

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        stop_unless_forgiven(kit, data.card_faults(self.cards))
        self.by_id = {card.id: card for card in self.cards}
        self.characters = tuple(card for card in self.cards if card.deck == "character")
        self.attack = tuple(card for card in self.cards if card.deck == "attack")
        self.defence = tuple(card for card in self.cards if card.deck == "defence")
        self.rounds = (sum(card.qty for card in self.attack) - PUT_AWAY) // CIRCLE

    @property
    def aids(self) -> Mapping[str, object]:
        return {"rounds": self.rounds, "circle": CIRCLE, "put_away": PUT_AWAY, "hands": dict(HANDS), "groups": GROUPS}

    def findings(self) -> Iterable[Fault]:
        return tuple(data.findings(self.cards))

    def tidy(self, words: Sequence[str]) -> Sequence[str]:
        return spell_out(words, self._slots["CHARACTER"], self._slots["MEDICINE"], self._slots["PATHOGEN"])

    def respell(self, words: Sequence[str]) -> Sequence[str]:
        idle = unless_in_names(dict.fromkeys(("play", "plays", "played"), ""), self.cards)
        words = [word for word in words if fold(word) not in idle] or words
        words = with_resistance_after(words, self._slots["PATHOGEN"], self._slots["ATTACK"], self.by_id)
        return with_its_verb(words, self._slots["CHARACTER"], self._slots["CARD"], self._slots["MEDICINE"])

    def described_moves(self, state: Position, words: Sequence[str]) -> Sequence[Event]:
        """A card on a pathogen, where its rule must say why not, or where its dose must be asked for."""
        played, germs = on_pathogens(words, self._slots["CARD"], self._slots["PATHOGEN"])
        holders = [each.card.id for each in state.circle if germs and germs[0] in (germ.card.id for germ in each.germs)]
        lines = [
            ("treat", holder, "with", *cards, "on", *germs)
            if self.by_id[cards[0]].kind == "medicine"
            else ("prevent", holder, cards[0])
            for holder in holders
            for cards in played
        ]
        if not any(self.accepts(state, line) for line in lines):
            return lines[-1:]
        return lines if played[1:] and len(state.circle) < CIRCLE else ()

    def slots(self, setup: Setup) -> Mapping[str, Slot]:
        return self._slots

    @cached_property
    def _slots(self) -> Mapping[str, Slot]:
        characters = card_slot("a character", self.characters)
        attack, defences = with_former_names(self.attack), with_former_names(self.defence)
        return {
            "CHARACTER": characters,
            "SCORER": characters,
            "ATTACK": card_slot("an attack card", attack),
            "PATHOGEN": card_slot("a pathogen", (card for card in attack if card.kind == "pathogen")),
            "CARD": card_slot("a defence card", defences),
            "MEDICINE": card_slot("a medicine", (card for card in defences if card.kind == "medicine")),
            "GROUP": Choice("a group", GROUPS, _GROUP_NAMES),
            "POINTS": Number("a number of points", 0, data.MOST_VALUE),
        }

    def start(self, setup: Setup) -> Position:
        return Position(setup.players, self.rounds, margin=int(setup.options["lose"] == "exceed"))

    def apply(self, state: Position, event: Event) -> Position:
        cards = self.by_id
        match event:
            case ("characters", *ids):
                return rounds.seat_characters(state, [cards[card] for card in ids])
            case ("expose", *ids):
                return rounds.expose(state, [cards[card] for card in ids])
            case ("prevent", character, card):
                return defence.prevent(state, cards[character], cards[card])
            case ("treat", character, "with", *words):
                split = words.index("on") if "on" in words[1:-1] else len(words)
                medicines, pathogens = ([cards[card] for card in ids] for ids in (words[:split], words[split + 1 :]))
                return defence.treat(state, cards[character], medicines, pathogens)
            case ("end",):
                return rounds.end(state)
            case ("set", character, "cards", *ids):
                return set_lines.with_cards(state, cards[character], [cards[card] for card in ids])
            case ("set", character, group, points):
                return set_lines.with_track(state, cards[character], group, int(points))
            case ("set", "round", number):
                return set_lines.at_round(state, int(number))
        raise ValueError(event)

    def moves(self, state: Position) -> Iterator[Event]:
        if state.step not in ("characters", "expose"):
            copies = [card for card in self.defence for _ in range(min(card.qty, state.hands))]
            yield from (event for event in defence.attempts(state, copies) if self.accepts(state, event))
            yield ("end",)
        if len(state.circle) < CIRCLE:
            stocked = [card.id for card in self.characters if card.qty]
            yield from (("characters", *ids) for ids in permutations(stocked, CIRCLE))
        elif state.step in ("expose", "described"):
            left = {card.id: count for card in self.attack if (count := card.qty - state.dealt.count(card.id)) > 0}
            yield from (("expose", *ids) for ids in _deals(left, CIRCLE))

    def odds(self, state: Position) -> Odds | None:
        if state.step == "characters":
            return Odds(("characters",), {(card.id,): 1 for card in self.characters if card.qty}, CIRCLE)
        if state.step == "expose":
            return Odds(
                ("expose",), {(card.id,): card.qty - state.dealt.count(card.id) for card in self.attack}, CIRCLE
            )
        return None

    def rounds_played(self, state: Position) -> int:
        return state.round

    def scores(self, state: Position) -> list[Score]:
        return [messages.score(patient) for patient in state.circle]

    def leaders(self, state: Position) -> tuple[str, ...]:
        return state.players

    def when_stopped(self, state: Position) -> Outcome:
        """`set` lines end no game, but may show one that is lost."""
        is_lost = any(map(state.falls, state.circle))
        return messages.outcome(state._replace(result="lost")) if is_lost else super().when_stopped(state)

    def outcome(self, state: Position) -> Outcome | None:
        return messages.outcome(state) if state.result else None

    def question(self, state: Position) -> Question:
        return messages.question(state)

    def report(self, before: Position, event: Event, after: Position) -> Report:
        return messages.report(before, event, after, self.by_id)

    def scene(self, state: Position) -> Scene:
        return scene(state)


def _deals(left: Mapping[str, int], count: int) -> Iterator[tuple[str, ...]]:
    """Every order in which so many cards could come off a deck."""
    for card, copies in left.items():
        if copies and count == 1:
            yield (card,)
        elif copies:
            yield from ((card, *rest) for rest in _deals({**left, card: copies - 1}, count - 1))
