"""What the referee asks and tells the table in Micro-Combat."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.base.prose import counted, listed
from referee.games.micro_combat import rounds
from referee.games.micro_combat.state import CIRCLE, GROUPS, HANDS, PUT_AWAY, Germ, Patient, Position
from referee.games.protocol import Event, Outcome, Question, Report, Score
from referee.games.words import printed_name
from referee.kit import Card

_TO_COUNT = {
    "M3": "To count it, list the resistance card right after its pathogen, at the same character.",
    "M5": "To count it, leave that card out.",
}


def score(patient: Patient) -> Score:
    taken = [f"{points} {group}" for group, points in zip(GROUPS, patient.tracks, strict=True) if points]
    working = f"defence {patient.defence}, " + (f"less {listed(taken)}" if taken else "no infection")
    return Score(patient.card.id, max(patient.defence - patient.infection, 0), (working,))


def outcome(state: Position) -> Outcome:
    if state.result == "won":
        return Outcome(state.players, f"Everyone came through round {state.round}, the last.")
    fallen = (
        f"{printed_name(patient.card)} has {patient.infection} infection points against a defence of {patient.defence}."
        for patient in state.circle
        if state.falls(patient)
    )
    return Outcome((), " ".join(fallen))


def question(state: Position) -> Question:
    if state.step == "characters":
        return Question(f"The {CIRCLE} characters, clockwise from the first?", (("characters",),))
    if state.step == "expose":
        names = listed(printed_name(patient.card) for patient in state.circle)
        return Question(f"Round {state.round} of {state.rounds}: the attack cards for {names}?", (("expose",),))
    warnings = tuple(
        f"If you end the round now, {printed_name(patient.card)} falls: "
        f"{patient.infection} + {patient.threat} infection points against a defence of {patient.defence}."
        for patient in state.circle
        if state.falls(patient, patient.threat)
    )
    if state.step == "treat":
        return Question("More medicine? Name a character, the cards and any pathogens; or end", (("treat",),), warnings)
    text = "A defence card? Name a character and the card (after medicines, any pathogens too); or end"
    return Question(text, (("prevent",), ("treat",)), warnings)


def report(before: Position, event: Event, after: Position, cards: Mapping[str, Card]) -> Report:
    match event:
        case ("characters", *_):
            hand = HANDS[len(after.players)]
            reminder = (
                f"Put {PUT_AWAY} attack and {PUT_AWAY} defence cards away unseen. Deal {hand} defence cards each."
            )
            return Report(reminders=(reminder,))
        case ("expose", *ids):
            dealt = rounds.deal(before, [cards[card] for card in ids])
            shortages = (f"{printed_name(card)}: {_discarding(card)}" for card in after.shortages)
            return Report(tuple(_exposure(dealt, after)), tuple(shortages), picture=True)
        case ("prevent" | "treat", character, *words):
            old, new = (state.circle[after.ids.index(character)] for state in (before, after))
            medicines = [cards[word] for word in words if word in cards and cards[word].kind == "medicine"]
            return Report((_help(old, new),), if_played=(*_unused_dose(old, new, medicines), *_left_out(before)))
        case ("end",):
            reminders = () if after.result else tuple(_tidying(before))
            happened, left_out = tuple(_contagion(before)), _left_out(before)
            return Report(happened, reminders, standings=True, picture=not after.result, if_played=left_out)
        case ("set", character, "cards", *ids) if character in after.ids:
            had = before.circle[before.ids.index(character)].germs if character in before.ids else ()
            gone = [printed_name(germ.card) for germ in had if ids and germ.card.id not in ids]
            replaced = [f"That takes away {listed(gone)}: a line lists all of a character's cards."] * bool(gone)
            return Report(reminders=(*replaced, *left_undone(after, _TO_COUNT)), picture=True)
    return Report(picture=True)


def left_undone(state: Position, remedies: Mapping[str, str] | None = None) -> list[str]:
    """What would have happened by itself in a game, but `set` lines do not do."""
    joined = rounds.join_resistance(state)
    undone = {"M3": _resistance_at_work(state, joined), "M5": _habits_at_work(joined, rounds.use_habits(joined))}
    told = {rule: " ".join(sentences) for rule, sentences in undone.items()}
    then = "At the table, that happens before any card is played"
    return [
        f"Not counted here: {what} {then} (rule {rule}). {(remedies or {}).get(rule, '')}".strip()
        for rule, what in told.items()
        if what
    ]


def _left_out(state: Position) -> tuple[str, ...]:
    return tuple(left_undone(state, _TO_COUNT))


def _exposure(dealt: Position, after: Position) -> Iterator[str]:
    joined = rounds.join_resistance(dealt)
    yield from _resistance_at_work(dealt, joined)
    for card, at in after.waiting:
        name = printed_name(after.circle[after.ids.index(at)].card)
        yield f"{printed_name(card)} finds no {card.group} to join, and waits at {name}."
    yield from _habits_at_work(joined, after)


def _resistance_at_work(before: Position, after: Position) -> Iterator[str]:
    for old, new in zip(before.circle, after.circle, strict=True):
        for was, germ in zip(old.germs, new.germs, strict=True):
            if germ.resistance and not was.resistance:
                yield f"{printed_name(germ.resistance)} joins {printed_name(germ.card)}, at {printed_name(new.card)}."


def _habits_at_work(before: Position, after: Position) -> Iterator[str]:
    for old, new in zip(before.circle, after.circle, strict=True):
        if gone := _gone(old, new):
            yield f"{printed_name(new.card)}'s habit removes {_names(gone)}."


def _help(old: Patient, new: Patient) -> str:
    removed = [_names(gone)] if (gone := _gone(old, new)) else []
    for group, was, now in zip(GROUPS, old.tracks, new.tracks, strict=True):
        if now < was:
            removed.append(f"{counted(was - now, f'{group} point')} ({was} → {now})")
    left = f"Still there: {_names(new.germs)}." if new.germs else "No pathogen is left there."
    return f"{printed_name(new.card)} is rid of {', and '.join(removed)}. {left}"


def _unused_dose(old: Patient, new: Patient, medicines: Sequence[Card]) -> Iterator[str]:
    """A pathogen stays unless it is named, however large the dose."""
    spare = sum(int(card.value) for card in medicines) - sum(germ.virulence for germ in _gone(old, new))
    groups = {card.group for card in medicines}
    within_reach = (germ for germ in new.germs if germ.card.group in groups and not germ.resistance)
    if germ := next((germ for germ in within_reach if germ.virulence <= spare), None):
        yield f"This dose could remove {printed_name(germ.card)}, but only if you choose that card too (rule M7)."


def _contagion(state: Position) -> Iterator[str]:
    for seat, patient in enumerate(state.circle):
        # Who is next is not known where only some of the characters were described.
        onto = f" to {printed_name(state.circle[(seat + 1) % CIRCLE].card)}" if len(state.circle) == CIRCLE else ""
        for germ in patient.germs:
            points = counted(germ.virulence, f"{germ.card.group} point")
            yield f"{printed_name(germ.card)} gives {printed_name(patient.card)} {points}, and moves on{onto}."
    if not any(patient.germs for patient in state.circle):
        yield "No pathogen is left, so nobody is infected."


def _tidying(state: Position) -> Iterator[str]:
    if any(patient.germs for patient in state.circle):
        yield "Move the markers, then move every pathogen one character clockwise."
    yield f"Discard any cards you do not want, and draw back up to {HANDS[len(state.players)]} each."


def _discarding(shortage: Card) -> str:
    cards = [f"medicine for a {shortage.group}"] if shortage.group else []
    cards += [f"{measure} card" for measure in shortage.symbols]
    return f"everyone discards every {listed(cards)}, and draws nothing yet."


def _gone(old: Patient, new: Patient) -> list[Germ]:
    gone = list(old.germs)
    for germ in new.germs:
        gone.remove(germ)
    return gone


def _names(germs: Iterable[Germ]) -> str:
    return listed(f"{'resistant ' if germ.resistance else ''}{printed_name(germ.card)}" for germ in germs)
