"""Micro-Combat on a screen: a character and a card; after a medicine, any more of them and the pathogens."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from referee.base.prose import counted, listed
from referee.games.hands import Hands, Seats
from referee.games.micro_combat import held_cards
from referee.games.micro_combat.bots.keep import sensible_keep
from referee.games.micro_combat.bots.spend import sensible_round
from referee.games.micro_combat.defence import attempts
from referee.games.micro_combat.held_cards import Held, held_by, split
from referee.games.micro_combat.messages import left_undone, outcome
from referee.games.micro_combat.rounds import join_resistance, use_habits
from referee.games.micro_combat.rules import MicroCombat
from referee.games.micro_combat.state import CIRCLE, GROUPS, Patient, Position
from referee.games.offers import Ask, Offer, Play, Then, button, card_offer
from referee.games.pointing import Pointing
from referee.games.protocol import Event
from referee.games.scene import Zone, card_piece
from referee.games.words import printed_name
from referee.kit import Card


class MicroCombatPointing(Pointing[MicroCombat, Position]):
    """There are no turns. Bots prevent first, and treat when they are asked to or when the people end the round."""

    def mover(self, state: Position, seats: Seats) -> int | None:
        plan = self._plan(state, held_by(seats.hands, sorted(seats.bots)))
        return plan[0].spent[0][0] if plan and plan[0].event[0] == "prevent" else None

    def choices(self, state: Position, seats: Seats) -> Ask:
        return self._seating(tuple(state.ids)) if _lacks_characters(state) else self._moves(state, seats)

    def disputing(self, state: Position) -> Ask:
        """A dispute needs only the characters that it is about."""
        return self._moves(state, Seats())

    def _moves(self, state: Position, seats: Seats) -> Ask:
        if state.step == "characters":
            return self._seating(tuple(state.ids))
        if state.step == "expose":
            return self._exposing(state, ())
        people = [seat for seat in range(len(state.players)) if seat not in seats.bots]
        held = held_by(seats.hands, people) if seats.dealt else None
        cards = self._stock(held)
        helping = partial(self._helping, state, held, cards)
        offers = [card_offer(patient.card, partial(helping, patient)) for patient in state.circle]
        for card in map(self.rules.by_id.__getitem__, cards):
            offers.append(card_offer(card, partial(self._on_whom, state, held, cards, card), copies=cards[card.id]))
        if plan := self._plan(state, held_by(seats.hands, sorted(seats.bots))):
            offers.append(button("Let the computer treat", plan))
        offers.append(button("End the round", partial(self._ending, state, seats, held), True))
        if state.step == "described":
            whole = len(state.circle) == CIRCLE
            offers.append(
                button(
                    "Deal", partial(self._exposing, state, ()) if whole else partial(self._seating, tuple(state.ids))
                )
            )
        return Ask("Choose a card or a character, or end the round.", "M7" if state.step == "treat" else "M6", offers)

    def left_undone(self, state: Position) -> Sequence[str]:
        return left_undone(state)

    def catching_up(self, state: Position) -> Sequence[Event]:
        after = use_habits(join_resistance(state)) if state.step == "described" else state
        lines = zip(*([_lying_at(each, patient) for patient in each.circle] for each in (state, after)), strict=True)
        return [new for old, new in lines if new != old]

    def would_follow(self, before: Position, after: Position) -> Sequence[str]:
        if after.result == "lost":
            return [outcome(after).reason, "You all lose (rule M11)."]
        return [
            f"{printed_name(new.card)} then has {counted(new.infection, 'infection point')}, "
            f"against a defence of {new.defence}."
            for old, new in zip(before.circle, after.circle, strict=False)
            if new.infection > old.infection
        ]

    def putting(self, state: Position) -> Ask:
        def changes(character: Card) -> Ask:
            patient = next((each for each in state.circle if each.card == character), Patient(character, 0))
            start = ("set", character.id)
            offers = [card_offer(card, _lying_at(state, patient, card)) for card in self.rules.attack if card.qty]
            offers += [
                button(f"+1 {group}", (*start, group, str(min(patient.track(group) + 1, 99)))) for group in GROUPS
            ]
            offers += [
                button(f"−1 {group}", (*start, group, str(points - 1)))
                for group, points in zip(GROUPS, patient.tracks, strict=True)
                if points
            ]
            return Ask(
                f"What lies at {printed_name(character)}?", "M2", [*offers, button("No cards", (*start, "cards"))]
            )

        characters = [card for card in self.rules.characters if card.qty]
        offers = [card_offer(card, partial(changes, card)) for card in characters]
        return Ask(
            "Choose a character, to give them an attack card or infection points. They sit clockwise in that order.",
            "M1",
            offers,
        )

    def luck(self, state: Position) -> str:
        return "Deal the characters" if _lacks_characters(state) else "Deal the attack cards" * (state.step == "expose")

    def by_luck(self, state: Position, seats: Seats, random: Random) -> list[Play]:
        if not (_lacks_characters(state) and state.circle):
            return super().by_luck(state, seats, random)
        # Those who were described keep their seats.
        others = [card.id for card in self.rules.characters if card.qty and card.id not in state.ids]
        return [Play(("characters", *state.ids, *random.sample(others, min(len(others), CIRCLE - len(state.circle)))))]

    def by_bot(self, states: Sequence[Position], seats: Seats, random: Random) -> list[Play]:
        state = states[-1]
        playing = sorted(seats.bots) if self.mover(state, seats) is not None else range(len(state.players))
        held = held_by(seats.hands, playing)
        return self._plan(state, held)[:1] or self._finish(state, held, ())

    def first_hands(self, state: Position, random: Random) -> Hands:
        return held_cards.first_hands(self.rules, state, random)

    def hands_after(self, hands: Hands, before: Position, play: Play, after: Position, random: Random) -> Hands:
        held = held_by(hands, range(len(after.players)))
        short = [(seat, card) for seat, card in held if after.shortage_of(self.rules.by_id[card])]
        hands = held_cards.discarded(hands, (*play.spent, *short))
        return held_cards.refilled(self.rules, hands, random) if play.event == ("end",) else hands

    def caption(self, state: Position, event: Event) -> str:
        names = [printed_name(self.rules.by_id[word]) for word in event[1:] if word in self.rules.by_id]
        if event[0] == "characters":
            return f"The characters are {listed(names)}."
        if event[0] in ("prevent", "treat"):
            cards = (printed_name(card) for word in event[2:] for card in self.rules.defence if card.id == word)
            return f"{names[0]} gets {listed(cards)}."
        return f"Round {state.round} {'ends' if event[0] == 'end' else 'begins'}."

    def open_hands(self, seats: Seats) -> Sequence[Zone]:
        cards = self._stock(held_by(seats.hands, sorted(seats.bots)))
        pieces = [card_piece(self.rules.by_id[card])._replace(copies=copies) for card, copies in cards.items()]
        return [Zone("The computer's cards", "", pieces)] if pieces else []

    def _stock(self, held: Sequence[Held] | None) -> Counter[str]:
        """How many there are of each card to choose from, in the table's order."""
        counts = Counter(card for _, card in held or ())
        return +Counter({card.id: card.qty if held is None else counts[card.id] for card in self.rules.defence})

    def _seating(self, chosen: tuple[str, ...]) -> Ask:
        cards = [(card, 1) for card in self.rules.characters if card.qty and card.id not in chosen]
        text = f"Which is character {len(chosen) + 1} of {CIRCLE}, going clockwise?"
        return Ask(text, "M1", _dealing("characters", chosen, cards, self._seating))

    def _exposing(self, state: Position, chosen: tuple[str, ...]) -> Ask:
        gone = Counter((*state.dealt, *chosen))
        left = [(card, card.qty - gone[card.id]) for card in self.rules.attack if card.qty > chosen.count(card.id)]
        name = printed_name(state.circle[len(chosen)].card)
        text = f"Round {state.round} of {state.rounds}: the attack card for {name}?"
        return Ask(text, "M2", _dealing("expose", chosen, left, partial(self._exposing, state)))

    def _helping(self, state: Position, held: list[Held] | None, cards: Counter[str], patient: Patient) -> Ask:
        offers = [
            card_offer(card, partial(self._using, state, held, cards, patient, card), copies=cards[card.id])
            for card in map(self.rules.by_id.__getitem__, cards)
        ]
        return Ask(f"Which card helps {printed_name(patient.card)}?", "M6", offers)

    def _on_whom(self, state: Position, held: list[Held] | None, cards: Counter[str], card: Card) -> Ask:
        # If it helps nobody, the reason is told for the character who is in most danger.
        circle = sorted(state.circle, key=lambda patient: -patient.threat - patient.infection)
        offers = [card_offer(each.card, partial(self._using, state, held, cards, each, card)) for each in circle]
        return Ask(f"Whom does {printed_name(card)} help?", "M7" if card.kind == "medicine" else "M6", offers)

    def _using(
        self, state: Position, held: list[Held] | None, cards: Counter[str], patient: Patient, card: Card
    ) -> Then:
        def plays(line: Event) -> list[Play]:
            return [Play(line, split(held or (), line[2:])[0])]

        if card.kind != "medicine":
            return plays(("prevent", patient.card.id, card.id))
        medicines = [each for each in map(self.rules.by_id.__getitem__, cards.elements()) if each.group == card.group]
        tried = attempts(state._replace(circle=(patient,)), [each for each in medicines if each.kind == "medicine"])
        legal = [Counter(line[3:]) for line in tried if card.id in line[3:] and self.rules.accepts(state, line)]
        germs = Counter(germ.card.id for germ in patient.germs)

        def line(chosen: Counter[str]) -> Event:
            doses = [each for each in cards for _ in range(chosen[each])]
            targets = sorted(each for each in chosen.elements() if each not in cards)
            return ("treat", patient.card.id, "with", *doses, *["on"] * bool(targets), *targets)

        def treating(chosen: Counter[str]) -> Ask:
            offers = [button("Treat", plays(line(chosen)))]
            for more in (germs + Counter(each.id for each in medicines if each.kind == "medicine")) - chosen:
                wider = chosen + Counter([more])
                offers.append(
                    card_offer(self.rules.by_id[more], partial(treating, wider), any(wider <= way for way in legal))
                )
            return Ask("Add a pathogen to remove or more medicine, or treat.", "M7", offers, automatic=True)

        if legal:
            return treating(Counter([card.id]))
        # Aimed at the pathogen that it comes nearest to removing, so that the refusal says why it does not.
        nearest = sorted(
            patient.germs, key=lambda germ: (germ.card.group != card.group, bool(germ.resistance), germ.virulence)
        )
        return plays(line(Counter([card.id, *(germ.card.id for germ in nearest[:1])])))

    def _ending(self, state: Position, seats: Seats, held: list[Held] | None, thrown: tuple[Held, ...] = ()) -> Then:
        finish = partial(self._finish, state, held_by(seats.hands, sorted(seats.bots)), thrown)
        if state.round >= state.rounds or not (held or thrown):
            return finish
        offers = [button("Draw new cards", finish, True)]
        for card, copies in self._stock(held).items():
            found, rest = split(held or (), [card])
            then = partial(self._ending, state, seats, rest, thrown + found)
            offers.append(card_offer(self.rules.by_id[card], then, True, copies))
        return Ask("Discard any cards that you do not want, then draw.", "M10", offers)

    def _plan(self, state: Position, held: Sequence[Held]) -> list[Play]:
        """What the sensible team would do with these cards. Real cards may have used up some of the copies."""
        if state.step not in ("prevent", "treat", "described") or not held:
            return []
        cards = [self.rules.by_id[card] for _, card in held]
        plan = []
        for event in sensible_round(
            state, [card for card in cards if state.step != "treat" or card.kind == "medicine"]
        ):
            if self.rules.accepts(state, event):
                spent, held = split(held, event[2:])
                plan.append(Play(event, spent))
                state = self.rules.apply(state, event)
        return plan

    def _finish(self, state: Position, held: Sequence[Held], thrown: tuple[Held, ...]) -> list[Play]:
        """The bots' last cards, and the end of the round with everyone's discards."""
        plan = self._plan(state, held)
        for play in plan:
            state, held = self.rules.apply(state, play.event), split(held, (card for _, card in play.spent))[1]
        if held and not (after := self.rules.apply(state, ("end",))).result:
            kept = sensible_keep(self.rules, after, [self.rules.by_id[card] for _, card in held])
            thrown += tuple(split(held, (card.id for card in kept))[1])
        return [*plan, Play(("end",), thrown)]


def _lacks_characters(state: Position) -> bool:
    """Pathogens move round the whole circle, so a described position is filled up before it is played on."""
    return state.step == "characters" or (state.step == "described" and len(state.circle) < CIRCLE)


def _lying_at(state: Position, patient: Patient, *added: Card) -> Event:
    """The line that lists a character's cards. A resistance joins its pathogen, whichever was put down first."""
    germs = [[germ.card, *filter(None, [germ.resistance])] for germ in patient.germs]
    germs += [[card] for card in added if card.kind == "pathogen"]
    loose = [card for card, at in state.waiting if at == patient.card.id]
    left: list[Card] = []
    for card in (*loose, *(card for card in added if card.kind != "pathogen")):
        hosts = [germ for germ in germs if card.kind == "resistance" and germ[0].group == card.group and not germ[1:]]
        (hosts[0] if hosts else left).append(card)
    return ("set", patient.card.id, "cards", *(card.id for cards in (*germs, left) for card in cards))


def _dealing(
    verb: str, chosen: Event, left: Sequence[tuple[Card, int]], further: Callable[[Event], Ask]
) -> list[Offer]:
    """The offers for the next of the circle's cards."""
    whole = len(chosen) + 1 == CIRCLE
    return [
        card_offer(card, (verb, *chosen, card.id) if whole else partial(further, (*chosen, card.id)), copies > 0)
        for card, copies in left
    ]


POINTING = MicroCombatPointing
