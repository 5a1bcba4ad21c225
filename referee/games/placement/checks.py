"""Whether a placement game's settings suit its board."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.base.faults import Fault, Place
from referee.base.prose import counted
from referee.games.family.settings import FamilySettings
from referee.games.placement.grid import Spaces
from referee.games.placement.scoring import area_around
from referee.kit import Card
from referee.kit.card_table import deck_key

_LOOKS_BLOCKED = ("x", "#", "-", "--", "/", "wall", "blocked", "none", "empty")


def errors(spaces: Spaces, settings: FamilySettings, pieces: int) -> Iterator[Fault]:
    """`pieces` is the most that a game can put on the board."""
    file, line = spaces.board.file, settings["line"]
    longest = max(len(row) for rows in spaces.rows for row in rows)
    if settings["score"] == "line" and line > longest:
        problem = f"Nobody can make a line of {line}: the longest on the board has {counted(longest, 'space')}."
        yield settings.fault("line", problem, f"Make line smaller, or add spaces to {file}.")
    elif settings["score"] == "line" and line > pieces:
        problem = f"Nobody can make a line of {line} with {counted(pieces, 'tile')}."
        yield settings.fault("line", problem, "Make line smaller, or add tiles.")
    if settings["score"] == "spaces" and not any(spaces.points):
        remedy = f'Write numbers in some cells of {file}, or choose score = "line" or "area".'
        yield settings.fault("score", "Spaces score their numbers, but no space has one.", remedy)


def warnings(spaces: Spaces, settings: FamilySettings, pieces: int) -> Iterator[Fault]:
    score, most = settings["score"], settings.seats[-1]
    if score != "line" and "line" in settings.given:
        remedy = 'Delete this line, or write score = "line".'
        yield settings.fault("line", f'The setting line does nothing while score is "{score}".', remedy, warning=True)
    turns_needed = settings["line"] if score == "line" else 1
    if pieces < most * turns_needed:
        problem = f"With {most} players, the last gets only {counted(pieces // most, 'turn')}, and cannot win."
        remedy = f"Lower the second number of players, or add {'tiles' if pieces < len(spaces.names) else 'spaces'}."
        yield Fault(Place(settings.file), problem, remedy, warning=True)
    yield from _spaces_for_other_pieces(settings)
    yield from _tiles_not_in_play(settings)
    numbered = [space for space, points in enumerate(spaces.points) if points is not None]
    if numbered and score != "spaces":
        problem = f'The numbers on the board are printed, but count for nothing while score is "{score}".'
        remedy = 'Write a full stop in their place, or choose score = "spaces".'
        yield Fault(spaces.place(numbered[0]), problem, remedy, warning=True)
    yield from _doubtful_words(spaces, score == "spaces")
    everywhere = range(len(spaces.names))
    apart = set(everywhere) - area_around(spaces, [None for _ in everywhere], 0, None)
    if apart and settings["touch"] == "any":
        problem = f"{spaces.names[min(apart)]} is not joined to {spaces.names[0]}, so one game can never reach both."
        remedy = 'Join them with more spaces, side by side, or choose touch = "free".'
        yield Fault(spaces.place(min(apart)), problem, remedy, warning=True)


def too_few_counters(counters: Sequence[Card], settings: FamilySettings, needed: int) -> Iterator[Fault]:
    """For a part that prints its rows' own quantities."""
    for part in (part for part in settings.parts if "designs-from" not in part):
        deck, copies = deck_key(str(part.get("deck", part.get("name")))), part.get("copies", 1)
        rows = [row for row in counters if row.deck == deck and type(copies) is int and 0 < row.qty * copies < needed]
        for row in rows[:1]:
            problem = f"A player can need {needed} counters of one kind, but this row prints {row.qty * copies}."
            remedy = f'Raise qty, or in {settings.file} give their part the line designs-from = "counters.j2".'
            yield Fault(row.place("qty"), problem, remedy, warning=True)


def _doubtful_words(spaces: Spaces, counts_points: bool) -> Iterator[Fault]:
    """Each different text is told once."""
    in_row = Counter(row for _, row in spaces.places)
    worded = {words: space for space, words in reversed(list(enumerate(spaces.words))) if spaces.points[space] is None}
    for words, space in sorted(worded.items(), key=lambda pair: pair[1]):
        column, row = spaces.places[space]
        is_note = words and column == 0 and in_row[row] == 1 and spaces.board.columns > 2
        if is_note or words.lower() in _LOOKS_BLOCKED:
            problem = f'"{words[:40]}" is a space like any other, and a piece can go there.'
            yield Fault(spaces.place(space), problem, "Leave the cell empty where there is no space.", warning=True)
        elif counts_points and any(map(str.isdecimal, words)):
            problem = f'"{words[:40]}" gives no points, because it does not start with its number.'
            yield Fault(spaces.place(space), problem, "Write the number first, like 3 Nest.", warning=True)


def _spaces_for_other_pieces(settings: FamilySettings) -> Iterator[Fault]:
    deck = deck_key(settings["deck"])
    tiles = [part for part in settings.parts if deck and deck_key(str(part.get("deck", part.get("name")))) == deck]
    for board in (part for part in settings.parts if tiles and part.get("kind") == "board" and "size" not in part):
        if str(board.get("space-for")).lower() != (name := str(tiles[0].get("name", deck)).lower()):
            remedy = f'In the board\'s part, write space-for = "{name}".'
            yield Fault(Place(settings.file), "The board's spaces are not made to fit the tiles.", remedy, warning=True)


def _tiles_not_in_play(settings: FamilySettings) -> Iterator[Fault]:
    """Only tiles that the board's spaces are made for, since others may serve as counters."""
    spaces_for = {str(part.get("space-for")).lower() for part in settings.parts}
    for part in () if settings["deck"] else settings.parts:
        name = str(part.get("name", "")).lower()
        if part.get("kind") == "tiles" and name in spaces_for - {"counters"} and "items" not in part:
            problem = f'The part "{name}" is printed, but the rules and the referee know of no tiles.'
            remedy = f'If their edges must match, write deck = "{part.get("deck", name)}" under [referee].'
            yield settings.fault("deck", problem, remedy, warning=True)
