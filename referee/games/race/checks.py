"""Whether a race can be run: its cards, and where the die and the cards can take a piece."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.base.prose import counted, some_of
from referee.games.data import CONTRADICTION
from referee.games.family.settings import FamilySettings
from referee.games.race.cells import unheeded_on_card, unheeded_order
from referee.games.race.track import MOST_SPACES, Track
from referee.kit import Card
from referee.kit.card_table import deck_key

LONG_RACE_ROLLS = 150
_LEAST_SPACE_MILLIMETRES = 14

# For each space that a piece can come to rest on, the chance of each where it rests after the next roll.
Steps = Mapping[int, Mapping[int, float]]


def read_values(cards: Iterable[Card]) -> dict[str, int]:
    """How far each card moves a piece. Raises FaultError."""
    values, faults = {}, []
    for card in cards:
        if "value" not in card.cells:
            headed = did_you_mean("value", [card.place(key).column for key in card.cells], "Is it the one headed")
            remedy = f'{headed}Head a column "value", and write in it how far each card moves a piece: 3, -2 or 0.'
            raise FaultError(Fault(Place(card.file), 'The table has no column "value".', remedy))
        typed = re.sub("[−–—]", "-", card.value).replace(" ", "")
        if re.fullmatch(r"[+-]?[0-9]{1,3}", typed) and abs(int(typed)) <= MOST_SPACES:
            values[card.id] = int(typed)
        else:
            problem = f'The referee cannot move a piece by "{card.value}".' if card.value else "This card has no value."
            remedy = "Write a whole number: 3 to go on 3 spaces, -2 to go back 2, or 0 to stay."
            faults.append(Fault(card.place("value"), problem, remedy))
    stop_on_errors(faults)
    return values


def steps_of(track: Track, die: int, cards: Sequence[tuple[int, int]]) -> Steps:
    """From the start onwards. `cards` pairs each card's value with its quantity."""
    values: Counter[int] = Counter()
    for value, qty in cards:
        values[value] += qty
    steps: dict[int, dict[int, float]] = {}
    waiting, total = [0], values.total()
    while waiting:
        here = waiting.pop()
        if here in steps or here == track.last:
            continue
        onward = steps[here] = {}
        for roll in range(1, die + 1):
            path = track.path(here, roll)
            ends = [((here, *path)[-1], 1.0)]
            if path and track.spaces[path[-1]].effect == "card":
                ends = [((*path, *track.path(path[-1], value))[-1], qty / total) for value, qty in values.items()]
            for end, share in ends:
                onward[end] = onward.get(end, 0) + share / die
        waiting += onward
    return steps


def missing_deck(track: Track, settings: FamilySettings) -> Iterator[Fault]:
    for space in track.having("card")[: 0 if settings["deck"] else 1]:
        remedy = f'In {settings.file}, name one under [referee], such as deck = "chance". Or take out the word card.'
        yield Fault(track.place(space.number), f"Space {space.number} takes a card, but there is no deck.", remedy)


def dead_ends(track: Track, steps: Steps, die: int) -> Iterator[Fault]:
    """From every space that a piece can come to, it must be able to finish."""
    finishing = {track.last}
    while more := {here for here, onward in steps.items() if here not in finishing and finishing & onward.keys()}:
        finishing |= more
    if stuck := steps.keys() - finishing:
        far = max(stuck)
        who = "Nobody can reach the finish" if 0 in stuck else f"A player on space {far} can never finish"
        problem = f"{who}: no roll from 1 to {die} gets a piece past {f'space {far}' if far else 'the start'}."
        remedy = "Take out one of the jumps or cards that send a piece back from the next few spaces."
        yield Fault(track.place(far + 1), problem, remedy)


def warnings(track: Track, steps: Steps, settings: FamilySettings) -> Iterator[Fault]:
    for space in track.spaces:
        cell = unheeded_order(space, track.last)
        follow = f'For the referee and the bots to follow them, write "{cell}".'
        if cell and space.effect:
            follow += " A space can do only one thing."
        if space.loose_words:
            number, words = space.number, space.words[:40]
            problem = f'The words "{words}" are printed on space {number}, but the referee takes no notice of them.'
            others = f"It follows only {number} miss (one turn), {number} again, {number} card and jumps like 4>14."
            remedy = follow if cell else f"If that is right, put a colon before them. {others}"
            yield Fault(track.place(space.number), problem, remedy, True, CONTRADICTION)
        elif cell:
            problem = f'Space {space.number} says "{space.words[:40]}", but words after a colon are only printed.'
            yield Fault(track.place(space.number), problem, follow, True, CONTRADICTION)
    if settings["deck"] and not track.having("card"):
        problem = f'Nobody ever takes a card from the deck "{settings["deck"]}".'
        remedy = f"Write card after a space's number in {track.board.file}, or delete this line."
        yield settings.fault("deck", problem, remedy, warning=True)
    yield from _cramped(track, settings)
    landed = {space for here in steps for roll in range(settings["die"]) for space in track.path(here, roll + 1)}
    idle = [space.number for space in track.spaces if space.effect not in ("", "jump")]
    if idle := [number for number in idle if number not in landed and number not in steps]:
        problem = f"Nobody can ever stop on space {some_of(map(str, idle))}, so what it says never happens."
        yield Fault(track.place(idle[0]), problem, "Take out one of the jumps before it.", warning=True)
    if _share_unfinished(steps, LONG_RACE_ROLLS) > 0.5:
        problem = f"The race is very long: most players would need more than {LONG_RACE_ROLLS} rolls to finish."
        remedy = 'Take out some jumps that go back, shorten the track, or try finish = "reach".'
        yield Fault(Place(track.board.file), problem, remedy, warning=True)


def unheeded_cards(cards: Iterable[Card], values: Mapping[str, int]) -> Iterator[Fault]:
    for card in cards:
        for column in ("name", "text"):
            if order := unheeded_on_card(card.cells.get(column, ""), value := values[card.id]):
                problem = f'This card says "{order}", but the referee and the bots only move by its value, {value}.'
                remedy = "Take out these words. The distance in the column value is printed for you."
                yield Fault(card.place(column), problem, remedy, True, CONTRADICTION)
                break


def too_few_pieces(cards: Iterable[Card], settings: FamilySettings) -> Iterator[Fault]:
    standees = (part for part in settings.parts if part.get("kind") == "standees")
    decks = {deck_key(str(part.get("deck", part.get("name")))) for part in standees}
    pieces, most = [card for card in cards if card.deck in decks], settings.seats[-1]
    if 0 < (count := sum(card.qty for card in pieces)) < most:
        problem = f"The game is for up to {most} players, but has {counted(count, 'piece')} to move."
        remedy = "Add a row like this one for each further player, or lower players in game.toml."
        yield Fault(pieces[-1].place("deck"), problem, remedy, warning=True)


def _cramped(track: Track, settings: FamilySettings) -> Iterator[Fault]:
    cells = sorted((track.board.columns, track.board.rows))
    for size in (part.get("size") for part in settings.parts if part.get("kind") == "board"):
        if isinstance(size, list) and len(size) == 2 and all(type(side) in (int, float) for side in size):
            space = min(side / count for side, count in zip(sorted(size), cells, strict=True))
            if space < _LEAST_SPACE_MILLIMETRES:
                problem = f"On a board of this size a space is under {space + 1:.0f} mm wide, too small for a piece."
                remedy = "Give the board's part a larger size, or delete its size: it then prints on several sheets."
                yield Fault(Place(settings.file), problem, remedy, warning=True)


def _share_unfinished(steps: Steps, rolls: int) -> float:
    shares = {0: 1.0}
    for _ in range(rolls):
        before, shares = shares, {}
        for here, share in before.items():
            for end, chance in steps[here].items():
                if end in steps:
                    shares[end] = shares.get(end, 0) + share * chance
    return sum(shares.values())
