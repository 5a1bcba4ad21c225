"""The Evolution game on a screen: a colour of the spinner, a face of the die and a chance card."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from referee.base.prose import listed
from referee.games.evolution import data, play
from referee.games.evolution.rules import Evolution
from referee.games.evolution.scene import counter
from referee.games.evolution.state import Colony, Position
from referee.games.hands import Seats
from referee.games.offers import Ask, Offer, Then, assuming, button, card_offer, die_faces, player_offer
from referee.games.pointing import Pointing
from referee.games.protocol import Event
from referee.games.scene import ShownPiece
from referee.kit import Card

_CHANGES = (("+1", 1), ("+10", 10), ("+100", 100), ("−1", -1), ("−10", -10), ("−100", -100))


class EvolutionPointing(Pointing[Evolution, Position]):
    def mover(self, state: Position, seats: Seats) -> int | None:
        return self.setup.players.index(state.waiting[0]) if state.waiting else None

    def choices(self, state: Position, seats: Seats) -> Ask:
        if state.waiting:
            first = self._spin(state.waiting[0])
            others = [player_offer(name, partial(self._spin, name)) for name in state.waiting[1:]]
            return Ask(first.text, first.rule, [*first.offers, *others])
        return self._roll(lambda card, offer: offer)

    def _roll(self, as_offered: Callable[[Card, Offer], Offer]) -> Ask:
        def after(side: str) -> Then:
            if int(side) < play.LEAST_ROLL_FOR_A_CARD:
                return ("roll", side)
            cards = [card for card in self.rules.chance.values() if card.qty]
            offers = [as_offered(card, card_offer(card, ("roll", side, card.id))) for card in cards]
            return Ask("Which chance card?", "E6", offers)

        return Ask("What does the die show?", "E6", die_faces(range(1, 7), after))

    def disputing(self, state: Position) -> Ask:
        """Those who are not asked about are taken to have spun."""
        if not state.waiting:
            return super().disputing(state)
        kind = "neutral" if "neutral" in self.rules.spinner else next(iter(self.rules.spinner))
        first, *others = state.waiting

        def spins(but: str = "") -> list[Event]:
            return [("spin", name, kind) for name in state.waiting if name != but]

        offers = [assuming(spins(but=first), offer) for offer in self._spin(first).offers]
        offers += [assuming(spins(but=name), player_offer(name, partial(self._spin, name))) for name in others]
        # What those spins did is taken back, so that a chance card meets the position that is shown.
        kept = [line for each in state.colonies for line in _as_it_stands(each)]
        die = assuming([*spins(), *kept], button("Roll the die", self._roll(partial(self._once_on_top, state))))
        return Ask(f"{first}'s spin? Or ask about the die.", "E2", [*offers, die])

    def would_follow(self, before: Position, after: Position) -> Sequence[str]:
        """After a spin, only that player's growth is known."""
        growth = [
            f"{new.name}: {was} → {now}, {why}."
            for old, new in zip(before.colonies, after.colonies, strict=True)
            if new.working != old.working and new.name in (before.waiting or [new.name])
            for was, now, why in new.working[-1:]
        ]
        most = listed(self.rules.leaders(after))
        return [*growth, *[f"{after.ended} The most bacteria, and so the win: {most}."] * bool(after.ended)]

    def putting(self, state: Position) -> Ask:
        def changes(colony: Colony) -> Ask:
            start = ("set", colony.name)
            kinds = _kinds(colony)
            counts = [(label, max(colony.population + more, 0)) for label, more in _CHANGES]
            offers = [button(label, (*start, "bacteria", str(count))) for label, count in counts]
            offers += [self._kind(kind, (*start, "cards", *kinds, kind)) for kind in data.COLOURS if kind != "neutral"]
            label, did = ("Did not wait", "divided") if colony.missed else ("Waited last round", "waited")
            offers += [button("No cards", (*start, "cards")), button(label, (*start, did))]
            return Ask(f"What does {colony.name} have?", "E1", offers)

        offers = [player_offer(colony.name, partial(changes, colony), True) for colony in state.colonies]
        return Ask("Choose a player, to give them bacteria or a card.", "E1", offers)

    def luck(self, state: Position) -> str:
        return "Spin" if state.waiting else "Roll the die"

    def player_piece(self, seat: int) -> ShownPiece:
        return counter(seat, 1)

    def pieces_in(self, event: Event) -> Sequence[ShownPiece]:
        """A record keeps only the kind of a mutation, so that kind's first card stands for it."""
        if event[0] != "spin":
            return super().pieces_in(event)
        return [self.rules.mutations[event[2]]] if event[2] in self.rules.mutations else []

    def caption(self, state: Position, event: Event) -> str:
        if event[0] == "roll":
            return f"The die shows {event[1]}."
        return f"{event[1]} spins {data.COLOURS[event[2]]}: {event[2]}."

    def _once_on_top(self, state: Position, card: Card, offer: Offer) -> Offer:
        """With the lesson rule, the cards that lie on a chance card are taken to have been drawn."""
        above = takewhile(lambda effect: effect != card.effect, state.on_top[len(state.drawn) :])
        by_effect = {each.effect: each.id for each in self.rules.chance.values() if each.qty}
        drawn = [by_effect[effect] for effect in above]
        return assuming([("set", "drawn", *state.drawn, *drawn)], offer) if drawn else offer

    def _spin(self, name: str) -> Ask:
        return Ask(f"{name}'s spin?", "E2", [self._kind(kind, ("spin", name, kind)) for kind in self.rules.spinner])

    def _kind(self, kind: str, then: Then) -> Offer:
        return button(f"{data.COLOURS[kind].capitalize()}: {kind}", then)


def _kinds(colony: Colony) -> list[str]:
    return ["positive"] * colony.balance + ["negative"] * -colony.balance + ["resistance"] * colony.resistant


def _as_it_stands(colony: Colony) -> list[Event]:
    return [("set", colony.name, "bacteria", str(colony.population)), ("set", colony.name, "cards", *_kinds(colony))]


POINTING = EvolutionPointing
