"""What the referee asks and tells the table in BACTTLE."""

from collections.abc import Iterator, Mapping

from referee.base.prose import counted, listed
from referee.games.bacttle.hands import can_replace, seen
from referee.games.bacttle.state import FIRST_TOKENS, HAND, MOST_IN_PLAY, Change, Position, Species, clash
from referee.games.protocol import Event, Question, Report, Score
from referee.games.words import printed_name
from referee.kit import Card

_CAUSES = {
    "grew": "grows, thanks to {card}",
    "shared": "grows, thanks to {by}'s {card} next door",
    "hungry": "no trait for this benefit",
    "crowded": "no free space to grow into",
    "safe": "safe, thanks to {card}",
    "dormant": "safe, thanks to {card}",
    "harmed": "no trait against this hazard",
    "attacked": "hit by {by}'s {card}",
    "defended": "{card} stops {by}'s attack",
}
_SOURCES = {
    "mutation": "Which card is on top of the deck?",
    "transformation": "Which card from the discards? Or pass",
    "conjugation": "Which of a rival's cards in play? Or pass",
}


def score(species: Species) -> Score:
    working = []
    tokens = species.tokens - sum(change.tokens for change in species.changes)
    for change in species.changes:
        count = f"{tokens} → {tokens + change.tokens}" if change.tokens else f"stays at {tokens}"
        working.append(f"{count}: {_why(change)}")
        tokens += change.tokens
    if species.gained or species.lost or not working:
        start = species.tokens - species.gained + species.lost
        working.append(f"in all: began with {start}, gained {species.gained}, lost {species.lost}")
    if not species.tokens:
        working.append("died out")
    return Score(species.name, species.tokens, tuple(working))


def question(state: Position) -> Question:
    if state.step == "challenge":
        return Question(f"Round {len(state.used) + 1} of {state.rounds}: which challenge card?", (("challenge",),))
    species = state.species[state.waiting[0]]
    name = species.name
    own, passing = (state.step, name), ("pass", name)
    match state.step:
        case "place":
            return Question(f"{name}'s first {FIRST_TOKENS} spaces? Such as c3 d4 e5", (own,))
        case "play":
            names = listed(map(printed_name, species.cards), "or")
            over = f" Then over {names}" if len(species.cards) >= MOST_IN_PLAY else ""
            return Question(f"{name}'s card?{over}", (own, ("discard", name)))
        case "gain":
            assert species.action is not None
            text = f"{name}'s {printed_name(species.action)}: {_SOURCES[species.action.effect]}"
            return Question(text, (own, passing))
        case "attack":
            return _attack_question(state, species)
        case "add":
            return Question(f"{name}'s new token? {listed(sorted(state.room(state.waiting[0])), 'or')}", (own,))
    return Question(f"Which token does {name} lose? {listed(sorted(species.spaces), 'or')}", (own,))


def report(before: Position, event: Event, after: Position, cards: Mapping[str, Card]) -> Report:
    if event[0] == "set":
        return Report(
            reminders=(*_of_set_cards(before, event), *_of_begun_battle(before, event)), standings=True, picture=True
        )
    if event[0] == "reshuffle":
        return Report(("The discards are the new deck.",))
    finished = after.step == "challenge" and before.step != "place"
    happened = list(_happened(before, event, after, cards))
    reminders = []
    if event[0] == "discard" and _playable(before.species[before.seat(event[1])], cards[event[2]]):
        reminders.append("That card could have been played. Discard only if you cannot play at all (rule B3).")
    if before.step == "play" and after.step != "play" and not after.ended:
        reminders.append(f"Everyone draws back up to {HAND} cards.")
        unseen = sum(card.qty - seen(after, card) for card in cards.values() if card.deck == "bacterial")
        if unseen <= HAND * len(after.species) and after.discards:
            reminders.append('The deck has run out. Shuffle the discards into a new one, and write "reshuffle".')
    if finished and not after.ended:
        reminders.extend(_tidying(after))
        if any(each.action for each in before.species) or (event[0] == "play" and cards[event[2]].kind == "action"):
            reminders.append("Discard the action cards.")
    choosing = after.step in ("add", "remove", "attack") and after.step != before.step
    board = after.dish is not None and (choosing or event[0] in ("place", "attack"))
    return Report(tuple(happened), tuple(reminders), finished, board or finished)


def _of_set_cards(before: Position, event: Event) -> Iterator[str]:
    if event[2:3] != ("cards",) or not event[3:] or event[1] not in (each.name for each in before.species):
        return
    species = before.species[before.seat(event[1])]
    if gone := [printed_name(card) for card in species.in_play if card.id not in event[3:]]:
        yield f"That takes away {listed(gone)}: a line lists all of a player's cards."
    if before.step == "challenge" and before.challenge and species.changes:
        yield f"{printed_name(before.challenge)} was settled before this line, so these cards did not count against it."
        yield "To count them, type undo until that card is taken back, and set it last."


def _of_begun_battle(before: Position, event: Event) -> Iterator[str]:
    battle = before.challenge
    is_unfought = before.step in ("attack", "challenge") and not any(species.changes for species in before.species)
    if battle and battle.kind == "battle" and is_unfought and event[2:3] in (("cards",), ("tokens",), ("spaces",)):
        again = f"set challenge {battle.id}"
        yield f"Who attacks, and in what order, was settled before this line. To count it, type: {again}"


def _attack_question(state: Position, species: Species) -> Question:
    name = species.name
    starts: list[Event] = [("attack", name), ("pass", name)]
    if not state.dish:
        rivals = [rival.name for rival in state.species if rival.tokens and rival is not species]
        return Question(f"Whom does {name} attack? {listed([*rivals, 'pass'], 'or')}", tuple(starts))
    around = state.dish.around(species.spaces)
    touching = any(space in around for rival in state.species if rival is not species for space in rival.spaces)
    ways = []
    for card in dict.fromkeys(species.attacks):
        if card.effect == "area" and touching:
            starts.append(("attack", name, "with", card.id, "around"))
            ways.append(f"one of {name}'s own spaces for {printed_name(card)}")
        elif card.effect not in ("area", "adjacent") or touching:
            ways.append(f"a rival for {printed_name(card)}")
    if not ways:
        return Question(f"Nobody is within {name}'s reach. Type pass", tuple(starts))
    return Question(f"{name}'s attack? Name {', or '.join(ways)}, or pass", tuple(starts))


def _happened(before: Position, event: Event, after: Position, cards: Mapping[str, Card]) -> Iterator[str]:
    if event[0] == "challenge":
        card = cards[event[1]]
        symbols = listed(card.symbols, "or") or "no symbol"
        yield f"{printed_name(card)} is a {card.kind}{'' if card.kind == 'battle' else ': ' + symbols}."
    if event[0] == "gain":
        species, card = before.species[before.seat(event[1])], cards[event[2]]
        if species.action and (card.kind == "action" or clash(card, species.in_play)):
            action = printed_name(species.action)
            yield f"{printed_name(card)} cannot be copied, so {action} gives {species.name} nothing."
    if before.step == "play" and after.step != "play":
        played = cards[event[2]] if event[0] == "play" else None
        for old in before.species:
            shown = played if old.name == event[1] else old.action
            if shown and shown.effect == "sporulation":
                yield f"{old.name} plays {printed_name(shown)}, and discards all other cards in play."
    if event[0] == "attack" and after.step == "attack":
        yield from new_changes(before, after)
    for old, new in zip(before.species, after.species, strict=True):
        if old.tokens and not new.tokens:
            yield f"{new.name}'s species has died out."


def new_changes(before: Position, after: Position) -> Iterator[str]:
    for old, new in zip(before.species, after.species, strict=True):
        # Between rounds, the changes are the last round's.
        known = 0 if before.step == "challenge" else len(old.changes)
        yield from (f"{new.name}: {_why(change)}." for change in new.changes[known:])


def _tidying(after: Position) -> Iterator[str]:
    moves: dict[int, list[str]] = {}
    for species in after.species:
        if not after.dish and (tokens := sum(change.tokens for change in species.changes)):
            moves.setdefault(tokens, []).append(species.name)
        if species.changes and not species.tokens:
            yield f"{species.name} discards all cards in play, and sets the hand aside."
    for tokens, names in moves.items():
        each = " each" if len(names) > 1 else ""
        yield f"{listed(names)}: {'add' if tokens > 0 else 'take off'} {counted(abs(tokens), 'token')}{each}."


def _playable(species: Species, card: Card) -> bool:
    return not species.cards or any(can_replace(species.cards, card, over) for over in species.cards)


def _why(change: Change) -> str:
    return _CAUSES[change.cause].format(card=printed_name(change.card) if change.card else "", by=change.by)
