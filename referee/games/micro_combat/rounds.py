"""What happens by itself in a round: exposure, resistance, habits and contagion (M1 to M5, M9, M11)."""

from collections.abc import Sequence

from referee.base.prose import counted
from referee.games.micro_combat.state import CIRCLE, Germ, Patient, Position, Waiting, stops
from referee.games.refusals import Illegal
from referee.games.words import printed_name
from referee.kit import Card


def seat_characters(state: Position, cards: Sequence[Card]) -> Position:
    """Lay out the circle, keeping whatever `set` lines have said of its characters."""
    if len(state.circle) == CIRCLE:
        raise Illegal("The characters are chosen already, and they stay for the whole game.", "M1")
    if len(cards) != CIRCLE:
        raise Illegal(f"The circle has {CIRCLE} characters, and this line has {len(cards)}. Name them all.", "M1")
    known = {patient.card.id: patient for patient in state.circle}
    state = state._replace(circle=(), step="described" if state.step == "described" else "expose")
    for card in cards:
        if card.id in state.ids:
            raise Illegal(f"{printed_name(card)} is named twice. Name {CIRCLE} different characters.", "M1")
        state = state._replace(circle=(*state.circle, known.get(card.id) or newcomer(card)))
    return state._replace(waiting=tuple(each for each in state.waiting if each.at in state.ids))


def newcomer(card: Card) -> Patient:
    if not card.qty:
        raise Illegal(f"This set has no {printed_name(card)} card. Look at the character's name again.", "M1")
    return Patient(card, int(card.value))


def expose(state: Position, cards: Sequence[Card]) -> Position:
    return use_habits(join_resistance(deal(state, cards)))


def deal(state: Position, cards: Sequence[Card]) -> Position:
    if len(state.circle) < CIRCLE:
        raise no_circle()
    if state.step not in ("expose", "described"):
        raise Illegal('This round\'s attack cards are dealt already. Write "end" to finish the round first.', "M2")
    if len(cards) != CIRCLE:
        raise Illegal(f"Each character gets one attack card. That is {CIRCLE}, and this line has {len(cards)}.", "M2")
    circle, waiting, shortages, dealt = list(state.circle), state.waiting, state.shortages, state.dealt
    for seat, card in enumerate(cards):
        if dealt.count(card.id) >= card.qty:
            copies = counted(card.qty, f"{printed_name(card)} card")
            again = "It is in this deal already, so begin the deal again" if card in cards[:seat] else ""
            problem = f"The attack deck has {copies}, and none is left to deal."
            raise Illegal(f"{problem} {again or 'Look at the name again'}.", "M8")
        dealt += (card.id,)
        if card.kind == "pathogen":
            circle[seat] = circle[seat]._replace(germs=(*circle[seat].germs, Germ(card, int(card.value))))
        elif card.kind == "resistance":
            waiting += (Waiting(card, circle[seat].card.id),)
        else:
            shortages += (card,)
    return state._replace(step="prevent", circle=tuple(circle), waiting=waiting, shortages=shortages, dealt=dealt)


def join_resistance(state: Position) -> Position:
    left = []
    for waiting in state.waiting:
        if joined := _join(state, waiting):
            state = joined
        else:
            left.append(waiting)
    return state._replace(waiting=tuple(left))


def use_habits(state: Position) -> Position:
    return state._replace(circle=tuple([without(patient, patient.card) for patient in state.circle]))


def without(patient: Patient, measure: Card) -> Patient:
    """A character once a habit or a prevention card has done its work."""
    left = tuple([germ for germ in patient.germs if not stops(measure, germ.card)])
    return patient if len(left) == len(patient.germs) else patient._replace(germs=left)


def end(state: Position) -> Position:
    check_exposed(state)
    circle = []
    for seat, patient in enumerate(state.circle):
        for germ in patient.germs:
            patient = patient.with_track(germ.card.group, patient.track(germ.card.group) + germ.virulence)
        circle.append(patient._replace(germs=state.circle[seat - 1].germs))
    state = state._replace(circle=tuple(circle), shortages=(), played=())
    if any(map(state.falls, circle)):
        return state._replace(result="lost")
    if state.round >= state.rounds:
        return state._replace(result="won")
    return state._replace(round=state.round + 1, step="expose" if len(circle) == CIRCLE else "characters")


def check_exposed(state: Position) -> None:
    if state.step == "characters" or not state.circle:
        raise no_circle()
    if state.step == "expose":
        raise Illegal('A round begins with exposure. Deal an attack card to each character, and write "expose".', "M2")


def no_circle() -> Illegal:
    return Illegal(f'First write "characters" and the {CIRCLE} names, clockwise from the first.', "M1")


def _join(state: Position, waiting: Waiting) -> Position | None:
    first = state.ids.index(waiting.at)
    for step in range(len(state.circle)):
        seat = (first + step) % len(state.circle)
        germs = list(state.circle[seat].germs)
        for index, germ in enumerate(germs):
            if germ.card.group == waiting.card.group and not germ.resistance:
                germs[index] = germ._replace(resistance=waiting.card)
                return state.with_patient(seat, state.circle[seat]._replace(germs=tuple(germs)))
    return None
