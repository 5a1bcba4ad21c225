"""Playing defence cards: prevention and treatment (M4, M6 to M8)."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from referee.base.prose import counted, listed
from referee.games.micro_combat.rounds import check_exposed, without
from referee.games.micro_combat.state import GROUPS, Germ, Patient, Position
from referee.games.protocol import Event
from referee.games.refusals import Illegal
from referee.games.words import printed_name, typed_name
from referee.kit import Card

Item = TypeVar("Item")


def prevent(state: Position, character: Card, card: Card) -> Position:
    seat = _seat(state, character)
    patient = state.circle[seat]
    if card.kind != "prevention":
        line = f"treat {typed_name(character)} with {typed_name(card)}"
        raise Illegal(f'{printed_name(card)} is a medicine, not a prevention card. Begin with "{line}".', "M6")
    if state.step == "treat":
        raise Illegal("Treatment has begun, so it is too late for prevention this round. Keep the card.", "M6")
    state = _spend(state, [card])
    helped = without(patient, card)
    if helped is patient:
        needs = listed(dict.fromkeys(measure for germ in patient.germs for measure in germ.card.symbols), "or")
        hint = f"The measure needed there is {needs}." if needs else "Keep it, or play it on someone else."
        raise Illegal(f"{printed_name(card)} removes no pathogen at {printed_name(character)}. {hint}", "M6")
    return state.with_patient(seat, helped)._replace(step="prevent")


def treat(state: Position, character: Card, medicines: Sequence[Card], pathogens: Sequence[Card]) -> Position:
    seat = _seat(state, character)
    patient, group = state.circle[seat], medicines[0].group
    for card in medicines:
        if card.kind != "medicine":
            raise Illegal(f"{printed_name(card)} is a prevention card. Only medicines can treat.", "M7")
        if card.group != group:
            names = f"{printed_name(medicines[0])} and {printed_name(card)}"
            raise Illegal(f"{names} are for different groups. Give each group a treatment of its own.", "M7")
    state = _spend(state, medicines)
    germs = list(patient.germs)
    for pathogen in pathogens:
        germs.remove(_target(patient, germs, pathogen, medicines[0]))
    dose, virulence = sum(int(card.value) for card in medicines), sum(int(card.value) for card in pathogens)
    if virulence > dose:
        message = f"The dose is {dose}, and the virulence to beat is {virulence}. Add a medicine, or treat less."
        raise Illegal(message, "M7")
    if not pathogens and not patient.track(group):
        raise Illegal(_nothing_removed(patient, group, dose), "M7")
    patient = patient._replace(germs=tuple(germs)).with_track(group, max(patient.track(group) - dose + virulence, 0))
    return state.with_patient(seat, patient)._replace(step="treat")


def attempts(state: Position, cards: Sequence[Card]) -> Iterator[Event]:
    """The lines that these cards, with every copy listed, might make. Some of them are against the rules."""
    for patient in state.circle:
        for card in dict.fromkeys(card.id for card in cards if card.kind == "prevention"):
            yield ("prevent", patient.card.id, card)
    for patient in state.circle:
        for group in GROUPS:
            germs = [germ.card.id for germ in patient.germs if germ.card.group == group]
            if not germs and not patient.track(group):
                continue
            medicines = [card.id for card in cards if card.kind == "medicine" and card.group == group]
            for chosen in _selections(medicines, state.hands - len(state.played)):
                line = ("treat", patient.card.id, "with", *chosen)
                yield line
                yield from ((*line, "on", *targets) for targets in _selections(sorted(germs), len(germs)))


def _selections(items: Sequence[Item], most: int) -> Iterator[tuple[Item, ...]]:
    """Each different way to take some of the items, whose copies stand together."""
    for size in range(1, min(most, len(items)) + 1):
        yield from _take(items, size)


def _take(items: Sequence[Item], size: int) -> Iterator[tuple[Item, ...]]:
    if len(set(items)) == len(items) or not size:
        yield from combinations(items, size)
        return
    for index, item in enumerate(items):
        if not index or item != items[index - 1]:
            yield from ((item, *rest) for rest in _take(items[index + 1 :], size - 1))


def _seat(state: Position, character: Card) -> int:
    check_exposed(state)
    ids = state.ids
    if character.id not in ids:
        names = listed((printed_name(patient.card) for patient in state.circle), "or")
        raise Illegal(f"{printed_name(character)} is not in the circle. Pick {names}.", "M1")
    return ids.index(character.id)


def _spend(state: Position, cards: Sequence[Card]) -> Position:
    played = state.played
    for card in cards:
        if shortage := state.shortage_of(card):
            message = f'There is a shortage ("{printed_name(shortage)}"), so {printed_name(card)} cannot be played'
            raise Illegal(f"{message} this round. Discard it.", "M4")
        if played.count(card.id) >= card.qty:
            copies = counted(card.qty, f"{printed_name(card)} card")
            raise Illegal(f"The defence deck has {copies}, so no more can be played this round.", "M8")
        played += (card.id,)
    if len(played) > state.hands:
        message = f"That would be {len(played)} cards this round, and your hands hold only {state.hands} in all."
        raise Illegal(f"{message} Nobody draws until the round ends.", "M8")
    return state._replace(played=played)


def _target(patient: Patient, germs: Sequence[Germ], pathogen: Card, medicine: Card) -> Germ:
    copies = [germ for germ in germs if germ.card.id == pathogen.id]
    if not copies:
        there = listed(dict.fromkeys(printed_name(germ.card) for germ in germs))
        hint = f"Still there: {there}." if there else "No pathogen is left there."
        raise Illegal(f"{printed_name(patient.card)} has no {printed_name(pathogen)} to remove. {hint}", "M7")
    if pathogen.group != medicine.group:
        message = f"{printed_name(pathogen)} is a {pathogen.group}, and {printed_name(medicine)} works only on"
        raise Illegal(f"{message} a {medicine.group}.", "M7")
    for germ in copies:
        if not germ.resistance:
            return germ
    raise Illegal(f"{printed_name(pathogen)} is resistant. No medicine removes it: only prevention does.", "M3")


def _nothing_removed(patient: Patient, group: str, dose: int) -> str:
    message = f"{printed_name(patient.card)} has no {group} infection points to remove."
    germs = [germ for germ in patient.germs if germ.card.group == group]
    if not germs:
        return f"{message} A treatment must remove something."
    germ = min(germs, key=lambda germ: (bool(germ.resistance), germ.virulence))
    name = printed_name(germ.card)
    if germ.resistance:
        return f"{message} {name} is resistant, so only prevention removes it."
    more = "" if germ.virulence <= dose else f"bring the dose up to {germ.virulence} and "
    return f'{message} To remove {name}, {more}name it too. Add "on {typed_name(germ.card)}".'
