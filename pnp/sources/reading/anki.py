"""Anki's notes in plain text, as a table of fronts and backs."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pnp.sources.columns.roles import is_bookkeeping, is_usual_header, side_of
from pnp.sources.reading.anki_fields import cloze_sides, read_field
from pnp.sources.reading.anki_signs import CLOZE_START, anki_settings
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.tables.above_header import named_rows
from referee.tables.cell_faults import doubt_about
from referee.tables.delimited import grid_from, split_records
from referee.tables.grid import Grid, check_size
from referee.tables.header import column_key
from referee.tables.table import Row, Table

_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_BOOKKEEPING = {"guid": "GUID", "notetype": "Notetype", "deck": "Deck", "tags": "Tags"}
_PICTURES = {"Front": "Front picture", "Back": "Back picture"}
# For each code: what is wrong with some rows, and the remedy.
_LOSSES = {
    "anki-sound": ("Sound cannot be printed, and is left out of {}.", "Write what it says on the card, if it matters."),
    "anki-pictures": ("A side has room for one picture, so others are left out of {}.", "Join them into one picture."),
    "anki-web-picture": (
        "A picture that is not a file is left out of {}.",
        "Save it beside the table, and put its file's name in src.",
    ),
    "anki-occlusion": (
        "Image occlusion cannot be printed, which leaves out {}.",
        "Make an ordinary note, with the covered picture on its front.",
    ),
    "anki-comment": (
        "A line that starts with # is a comment to Anki, which leaves out {}.",
        'If it is a card, put "quotation marks" round its first field.',
    ),
}


def read_anki(text: str, file: str, separator: str = "") -> tuple[Table, tuple[str, ...]]:
    """A row for each card, numbered as its note is in the file, and remarks on the reading."""
    settings, top = anki_settings(text)
    lines = text.split("\n")
    delimiter = separator if len(separator) == 1 else _delimiter(settings, lines[top:], file)
    grid = grid_from(split_records("\n" * top + "\n".join(lines[top:]), file, is_usual_header, delimiter), file)
    notes = dict(grid.rows)
    # A GUID may start with any sign.
    unquoted = {line.partition(delimiter)[0].strip() for line in lines[top:] if line.startswith("#")}
    has_guids = _plain(settings.get("guid column", "")) == "1"
    comments = [n for n, cells in notes.items() if cells[0] in unquoted and not (has_guids and len(cells) > 2)]
    passed = [*range(1, top + 1), *comments]
    cards = _AnkiCards(grid, is_html=_plain(settings.get("html", "")) != "false")
    cards.losses["anki-comment"] = [number for number in comments if len(notes.pop(number)) > 1]

    names = [name.strip('" ') for name in settings.get("columns", "").split(delimiter)]
    first = min(notes, default=0)
    if len(notes) > 1 and [side_of(cell) for cell in notes[first][:2] if cell.istitle()] == ["front", "back"]:
        names, passed = list(notes.pop(first)), [*passed, first]
    headers = _headers(settings, names, max([2, *map(len, notes.values())]), file)
    _check_clozes(notes.values(), file)
    for number, cells in notes.items():
        cards.add(number, cells, headers)
    remarks = [f"Read it as Anki's notes, of which {named_rows(passed)} held no card."] if passed else []
    return cards.table(headers, max(top, 1)), tuple(remarks or ["Read it as Anki's notes."])


def _check_clozes(notes: Iterable[Sequence[str]], file: str) -> None:
    """Each cloze number becomes a card with the note's whole text, so they are counted before any is made."""
    cards = characters = 0
    for note in map("\t".join, notes):
        numbers = len({number for listed in CLOZE_START.findall(note) for number in listed.split(",")})
        cards, characters = cards + numbers, characters + numbers * len(note)
    if cards > limits.TABLE_ROWS or characters > limits.FILE_BYTES:
        most = f"{limits.TABLE_ROWS:,} cards and {limits.FILE_BYTES // limits.MEGABYTE} MB of text"
        problem = f"Its clozes make {cards:,} cards, each with its note's whole text, and the limit is {most}."
        raise FaultError(Fault(Place(file), problem, "Export a smaller deck."))


def _plain(value: str) -> str:
    """A spreadsheet that saves the file again pads these lines with separators."""
    return value.strip('\t ;,"').lower()


def _delimiter(settings: Mapping[str, str], lines: Sequence[str], file: str) -> str:
    if named := settings.get("separator"):
        found = _SEPARATORS.get(_plain(named).replace("\\t", "tab")) or (named.strip(" ") or " ")[0]
        if found not in _SEPARATORS.values():
            remedy = f"Write one of these after #separator: {', '.join(_SEPARATORS)}."
            raise FaultError(Fault(Place(file), f'Anki has no separator "{named.strip()}".', remedy))
        # A spreadsheet that saved the file again has padded this line with the separator that it used instead.
        return named[-1] if len(named) > 1 and named[-1] in ";," and found not in "".join(lines) else found
    first = settings.get("columns") or next((line for line in lines if line.strip() and line[0] != "#"), "")
    return next((mark for mark in "\t|;," if mark in re.sub(r'"[^"]*"|&\w+;', "", first)), "\t")


def _headers(settings: Mapping[str, str], names: Sequence[str], width: int, file: str) -> dict[int, str]:
    """Each column's header by its index. The first two fields are the sides, unless their names say otherwise."""
    headers: dict[int, str] = {}
    for key, header in _BOOKKEEPING.items():
        if (value := _plain(settings.get(f"{key} column", "0"))) != "0":
            if not re.fullmatch(r"[1-9]\d{0,2}", value):
                remedy = f"Write the column's number, as in #{key} column:3."
                raise FaultError(Fault(Place(file), f'"{value}" is no column for the {key}.', remedy))
            headers[int(value) - 1] = header
    named = dict(enumerate(names))
    fields = [index for index in range(width + len(headers) + len(names) + 2) if index not in headers]
    content = [index for index in fields if not is_bookkeeping(named.get(index, ""))]
    sides = {side_of(named.get(index, "")): index for index in reversed(content)}
    for side in "front", "back":
        free = (index for index in content if index not in headers and not side_of(named.get(index, "")))
        headers[sides[side] if side in sides else next(free)] = side.capitalize()
    for index in fields:
        if index not in headers and index < width:
            name = named.get(index) or "Extra"
            taken = {column_key(header) for header in (*headers.values(), *_PICTURES.values())}
            options = (name, *(f"{name} {count}" for count in range(2, len(taken) + 3)))
            headers[index] = next(option for option in options if column_key(option) not in taken)
    return dict(sorted(headers.items()))


@dataclass
class _AnkiCards:
    """`losses` has the rows that each of `_LOSSES` befell."""

    grid: Grid
    is_html: bool
    cards: list[tuple[int, dict[str, str], tuple[Fault, ...]]] = field(default_factory=list)
    losses: dict[str, list[int]] = field(default_factory=dict)

    def add(self, number: int, cells: Sequence[str], headers: Mapping[int, str]) -> None:
        note = {header: "".join(cells[index : index + 1]) for index, header in headers.items()}
        if "::image-occlusion:" in note["Front"]:
            self._lose("anki-occlusion", number)
            return
        if "optional reversed" in note.get("Notetype", ""):
            note["Extra"] = ""  # it only asks for a second card, and paper can be turned over
        faults = tuple(self._faults(number, cells, headers))
        clozes = cloze_sides(note["Front"]) if all(fault.warning for fault in faults) else []
        for question, answer in clozes:
            back = "\n".join(filter(None, (answer, note["Back"])))
            self.cards.append((number, self._card(number, note | {"Front": question, "Back": back}, True), faults))
        if not clozes:
            self.cards.append((number, self._card(number, note, False), faults))
        check_size(self.grid.file, rows=len(self.cards))

    def table(self, headers: Mapping[int, str], header_row: int) -> Table:
        pictures = [header for header in _PICTURES.values() if any(header in card for _, card, _ in self.cards)]
        placed = {**headers, **dict(enumerate(pictures, max(headers) + 1))}
        keys = {column_key(header): header for header in placed.values()}
        rows = tuple(
            Row(number, {key: card.get(header, "") for key, header in keys.items()}, faults)
            for number, card, faults in self.cards
        )
        warnings = tuple(
            Fault(Place(self.grid.file, numbers[0]), problem.format(named_rows(numbers)), remedy, True, code)
            for code, (problem, remedy) in _LOSSES.items()
            if (numbers := self.losses.get(code))
        )
        indexes = {column_key(header): index for index, header in placed.items()}
        return Table(self.grid.file, tuple(keys), rows, keys, indexes, header_row, warnings)

    def _card(self, number: int, note: Mapping[str, str], is_cloze: bool) -> dict[str, str]:
        card = dict(note)
        pictures: dict[str, list[str]] = {"Front": [], "Back": []}
        for header in (header for header in note if not is_bookkeeping(header)):
            read = read_field(note[header], self.is_html)
            card[header] = read.text
            pictures["Front" if header == "Front" else "Back"] += read.pictures
            if read.has_sound:
                self._lose("anki-sound", number)
        if is_cloze:  # its back repeats its front, whose picture need not take the room of another
            pictures["Back"] = [name for name in pictures["Back"] if name not in pictures["Front"]]
        for side, names in pictures.items():
            files = list(dict.fromkeys(name for name in names if not re.match(r"https?:|data:|//", name)))
            if len(files) < len(set(names)):
                self._lose("anki-web-picture", number)
            if len(files) > 1:
                self._lose("anki-pictures", number)
            if files:
                card[_PICTURES[side]] = files[0]
        return card

    def _faults(self, number: int, cells: Sequence[str], headers: Mapping[int, str]) -> Iterator[Fault]:
        for index, cell in enumerate(cells):
            doubt = self.grid.doubts.get(number, {}).get(index)
            if doubt := doubt or (None if is_bookkeeping(headers[index]) else doubt_about(cell)):
                yield doubt.at(Place(self.grid.file, number, headers[index]), cell)

    def _lose(self, code: str, number: int) -> None:
        self.losses.setdefault(code, []).append(number)
