"""Keeps Micro-Combat's decks and hands, and asks the bots for their moves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from referee.games.dealer import Dealer, GameNotes
from referee.games.micro_combat.bots.keep import sensible_keep
from referee.games.micro_combat.bots.spend import sensible_round
from referee.games.micro_combat.defence import attempts
from referee.games.micro_combat.rules import MicroCombat
from referee.games.micro_combat.state import CIRCLE, HANDS, PUT_AWAY, Position
from referee.games.protocol import Event, Setup
from referee.kit import Card


class MicroCombatDealer(Dealer[MicroCombat, Position]):
    """There are no turns, so the hands of all the sensible players are one pool, and those of the rest another."""

    usual_players = 4
    figures: ClassVar[Mapping[str, str]] = {
        "weakest": "defence left to the weakest character",
        "prevented": "pathogens removed by prevention cards",
        "treated": "pathogens removed by medicines",
        "resistant": "rounds that end with a resistant pathogen",
    }

    def __init__(self, rules: MicroCombat, setup: Setup, random: Random, bots: Sequence[str]) -> None:
        super().__init__(rules, setup, random, bots)
        self._attack = self._shuffled(rules.attack)[PUT_AWAY:]
        self._deck = self._shuffled(rules.defence)[PUT_AWAY:]
        self._discards: list[Card] = []
        self._planned: list[Card] = []
        self._careless: list[Card] = []
        self._plan: list[Event] | None = None
        self._played: Counter[str] = Counter()
        self._counts = dict.fromkeys(("prevented", "treated", "resistant"), 0)
        self._refill()

    @classmethod
    def tracked_cards(cls, rules: MicroCombat) -> Sequence[str]:
        return [card.id for card in rules.defence if card.qty]

    def next_event(self, state: Position) -> Event:
        if state.step == "characters":
            return ("characters", *self.random.sample([card.id for card in self.rules.characters if card.qty], CIRCLE))
        if state.step == "expose":
            return ("expose", *[self._attack.pop().id for _ in range(CIRCLE)])
        if self._plan is None:
            if event := self._at_random(state, "prevent"):
                return event
            self._plan = sensible_round(state, tuple(self._planned))
        if self._plan:
            return self._spend(self._planned, self._plan.pop(0))
        return self._at_random(state, "treat") or ("end",)

    def saw(self, before: Position, event: Event, after: Position) -> None:
        if event[0] == "expose" and after.shortages:
            for hand in (self._planned, self._careless):
                self._keep(hand, [card for card in hand if not after.shortage_of(card)])
        elif event[0] in ("prevent", "treat"):
            removed = sum(
                [len(old.germs) - len(new.germs) for old, new in zip(before.circle, after.circle, strict=True)]
            )
            self._counts["prevented" if event[0] == "prevent" else "treated"] += removed
        elif event[0] == "end":
            self._counts["resistant"] += any(germ.resistance for patient in after.circle for germ in patient.germs)
            self._plan = None
            if not after.result:
                if self._planned:
                    self._keep(self._planned, sensible_keep(self.rules, after, tuple(self._planned)))
                self._keep(self._careless, [card for card in self._careless if self.random.random() < 0.5])
                self._refill()

    def notes(self, state: Position) -> GameNotes:
        weakest = min(score.points for score in self.rules.scores(state))
        ending = "everyone came through" if state.result == "won" else "a character fell"
        # A defence card may be played only if it removes something, so every one that is played matters.
        return GameNotes(state.round, ending, {"weakest": weakest, **self._counts}, [self._played], self._played)

    def _at_random(self, state: Position, verb: str) -> Event | None:
        """Any legal line of one sort from the random players' cards; stopping is as likely as each of them."""
        if not self._careless:
            return None
        lines = attempts(state, sorted(self._careless, key=lambda card: card.id))
        event = self.random.choice(
            [(), *(line for line in lines if line[0] == verb and self.rules.accepts(state, line))]
        )
        return self._spend(self._careless, event) if event else None

    def _spend(self, hand: list[Card], event: Event) -> Event:
        for word in event[2:]:
            card = self.rules.by_id.get(word)
            if card and card.deck == "defence":
                self._discards.append(hand.pop([held.id for held in hand].index(word)))
                self._played[word] += 1
        return event

    def _keep(self, hand: list[Card], kept: list[Card]) -> None:
        spare = Counter(card.id for card in hand)
        spare.subtract(card.id for card in kept)
        self._discards += [self.rules.by_id[card] for card in spare.elements()]
        hand[:] = kept

    def _refill(self) -> None:
        sensible = self.bots.count("sensible")
        for hand, players in ((self._planned, sensible), (self._careless, len(self.bots) - sensible)):
            while len(hand) < players * HANDS[len(self.bots)] and (self._deck or self._discards):
                if not self._deck:
                    self._deck, self._discards = self._discards, []
                    self.random.shuffle(self._deck)
                hand.append(self._deck.pop())

    def _shuffled(self, cards: Sequence[Card]) -> list[Card]:
        deck = [card for card in cards for _ in range(card.qty)]
        self.random.shuffle(deck)
        return deck
