"""A small kit that holds one game's cards, for a teacher to change."""

import os
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pnp.sources.game_names import known_game
from pnp.sources.new_kits.based_game import based_settings
from pnp.sources.new_kits.kit_pictures import own_pictures
from pnp.sources.new_kits.starter import name_and_title
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.games.for_print import rules_for_print
from referee.kit import Kit
from referee.kit.based_on import settings_file
from referee.kit.card_table import game_key
from referee.kit.kit_files import KIT_NOTE, TABLE_ENDINGS
from referee.kit.rule_texts import RULES_TABLE
from referee.tables.write import table_bytes

# Beside a game's templates: what the note says of that game's own columns.
_OWN_NOTES = "notes.toml"

_COLUMN_NOTES = {
    "name": "The card's title.",
    "text": "What the card does.",
    "fact": "The small print: something true and worth knowing.",
    "qty": "How many copies to print. 0 leaves the card out; blank is 1.",
    "art": "The picture. For your own, put a PNG, JPEG or SVG file in this folder and write its name here.",
    "value": "The card's number. The print and the referee both follow it.",
    "symbols": "The card's symbols, with spaces between them.",
    "excludes": "The ids of the cards that it cannot be played with.",
    "kind": "What sort of card it is. Use a word that another row has.",
    "group": "The group that it belongs to. Use a word that another row has.",
    "effect": "What it does for the referee. Use a word that another row has.",
    "deck": "The pile that it belongs to.",
    "id": "One word that no other card has. Leave it blank on a new card to have one made from the name.",
    "game": "Leave this as it is.",
}


@dataclass(frozen=True, slots=True)
class NewKit:
    """`kept` are files that were there already, and were left alone."""

    game: str
    table: Path
    designs: int
    written: tuple[Path, ...]
    kept: tuple[Path, ...]
    # What each of the new files holds that is there to be edited.
    told: Mapping[Path, str]


def customize(
    kit: Kit, game: str, folder: Path, *, xlsx: bool = False, templates: bool = False, name: str | None = None
) -> NewKit:
    """Write the kit, overwriting nothing. With `name`, its game is a new one that is based on `game`.

    A folder that has a card table can only have the templates or a named game added.
    """
    if folder.suffix.lower() == ".zip" and not folder.is_dir():
        remedy = f'Name a folder. To start from a zip, add: --kit "{folder}"'
        raise FaultError(Fault(Place(str(folder)), "A kit is written to a folder, not to a zip.", remedy))
    base = known_game(kit, game)
    game, title = (base, "") if name is None else _new_name(kit, folder, name)
    cards = kit.cards(base)
    columns = list(dict.fromkeys(["game", *(key for card in cards for key in card.cells)]))
    columns = [key for key in columns if key in ("game", "name") or any(card.cells.get(key) for card in cards)]
    existing = Kit(folder).card_table()
    table = existing or folder / ("cards.xlsx" if xlsx else "cards.csv")

    files = {folder / file: kit.read_bytes(file) for file in _users_files(kit, base)}
    files |= {folder / file: data for file, data in own_pictures(kit, base, cards).items()}
    if kit.folder == folder.resolve():
        files = {path: data for path, data in files.items() if not os.path.lexists(path)}
    if templates:
        files |= {folder / to: kit.read_bytes(file) for to, file in _templates(kit, base, game).items()}
    told = {}
    if title:
        files[folder / settings_file(game)] = based_settings(kit, base, title)
        told[folder / settings_file(game)] = "its title, and those of its parts"
    if title or templates or not existing:
        files |= (rules := _rule_texts(kit, base, game, folder, ".xlsx" if xlsx else ".csv"))
        told |= dict.fromkeys(rules, "the numbered rules")
    if not existing:
        # The new table has no number formats, and the rules must still read each value.
        rows = ({**card.cells, "game": game, "value": card.value} for card in cards)
        files[table] = table_bytes(table, columns, rows)
        note = _note(kit, base, game, table.name, columns) if cards else _note_without_cards(game, table.name)
        files[folder / KIT_NOTE] = note.replace("\n", "\r\n").encode("utf-8-sig")
    kept = tuple(path for path in files if os.path.lexists(path))
    new = {path: data for path, data in files.items() if path not in kept}
    if table in kept or (existing and not ((templates or title) and new)):
        remedy = "Choose a new folder, or go on editing this table."
        if existing and not title and not Kit(folder).has_rows(base):
            remedy = f'Choose a new folder; or save {base} into this kit from: pnp edit {base} --kit "{folder}"'
        raise FaultError(Fault(Place(str(table)), "This folder already has a card table. Nothing was changed.", remedy))
    for path in new:
        Kit(folder).find(path.relative_to(folder).as_posix())  # refuses a link that leads out of the folder
    write_files(new)
    return NewKit(game, table, len(cards), tuple(new), (existing, *kept) if existing else kept, told)


def game_in(kit: Kit, typed: str) -> str | None:
    return next((name for name in kit.games() if game_key(name) == game_key(typed)), None)


def _new_name(kit: Kit, folder: Path, typed: str) -> tuple[str, str]:
    game, title = name_and_title(typed)
    for holder in (Kit(folder), kit):
        if taken := game_in(holder, game):
            problem = f'The kit already has a game called "{taken}". Nothing was changed.'
            raise FaultError(Fault(Place(str(holder.folder)), problem, "Give --name another name."))
    return game, title


def _rule_texts(kit: Kit, base: str, game: str, folder: Path, ending: str) -> dict[Path, bytes]:
    """The rules' English alone: a rule that is left as it is keeps its translations."""
    name = f"templates/{game}/{RULES_TABLE}"
    rules = rules_for_print(kit, base).rules
    if not rules or kit.own_table(name) or Kit(folder).own_table(name):
        return {}
    path = (folder / name).with_suffix(ending)
    rows = [{"number": number, "text": cells["text"].text} for number, cells in rules.rule_texts.cells.items()]
    return {path: table_bytes(path, ["number", "text"], rows)} if rows else {}


def _boards(kit: Kit, game: str) -> list[str]:
    line = kit.lineage(game)
    settings = "".join(kit.read_text(settings_file(name)) for name in line)
    names = (name for name in kit.names_in("boards") if name.startswith(line) or f'"{Path(name).stem}"' in settings)
    return [f"boards/{name}" for name in names]


def _users_files(kit: Kit, game: str) -> list[str]:
    """Those of the user's own files that the new kit would lack."""
    folders = [*(f"templates/{name}" for name in (*kit.lineage(game), "common")), "fonts", "art", "icons"]
    names = [*_boards(kit, game), *(name for folder in folders for name in files_below(kit, folder))]
    return [name for name in names if (path := kit.find(name)) and path != Kit().find(name)]


def _templates(kit: Kit, base: str, game: str) -> dict[str, str]:
    """Each file that the game is drawn from, by its place in the new kit."""
    # A user's board in a workbook stands in for the shipped file of the same name.
    found = {name: name for name in _boards(kit, base) if not kit.own_table(name)}
    for each in reversed(kit.lineage(base)):
        for name in files_below(kit, folder := f"templates/{each}"):
            inner = name.removeprefix(f"{folder}/")
            # A base's settings and strings show through the game's own, so they need no copy.
            shows_through = each != game and (inner == "game.toml" or inner.startswith("strings."))
            if inner != _OWN_NOTES and not shows_through and not _is_rules_table(inner):
                found[f"templates/{game}/{inner}"] = name
    return found


def _is_rules_table(name: str) -> bool:
    return name in (Path(RULES_TABLE).stem + ending for ending in TABLE_ENDINGS)


def files_below(kit: Kit, folder: str, depth: int = 4) -> Iterator[str]:
    for name in kit.names_in(folder):
        if kit.find(path := f"{folder}/{name}"):
            yield path
        elif depth:
            yield from files_below(kit, path, depth - 1)


def _note_without_cards(game: str, table: str) -> str:
    return f"""Your own {game}

This game has no cards. The empty {table} only marks this folder as a kit.

1. If there is no folder "templates" here, run this in this folder:

     pnp customize {game} . --templates

2. Open templates/{game}/game.toml in a text editor, and change its settings.
3. In this folder, run:

     pnp build {game}
"""


def _note(kit: Kit, base: str, game: str, table: str, columns: Sequence[str]) -> str:
    files = (f"templates/{name}/{_OWN_NOTES}" for name in kit.lineage(base))
    own = next((kit.toml(file) for file in files if kit.find(file)), {})
    notes = {column: str(note) for column, note in (_COLUMN_NOTES | own).items() if column in columns}
    if translated := [column for column in columns if column.rpartition("_")[0] in ("name", "text", "fact")]:
        notes["others"] = f"{', '.join(translated)} are translations, printed with --lang."
    listing = "\n".join(
        textwrap.fill(note, 78, initial_indent=f"  {column:<10}", subsequent_indent=" " * 12)
        for column, note in notes.items()
    )
    saving = ' In Excel, save it as "CSV UTF-8".' if table.endswith(".csv") else ""
    return f"""Your own {game}

1. Open {table} in a spreadsheet. Each row is one card. Change cells, copy a
   row for a new card, or delete a row.{saving}
2. In this folder, run:

     pnp check {game}
     pnp build {game}

   After further changes, this prints only the cards that differ:

     pnp build {game} --changed

The columns

{listing}

In a cell, write *italic*, **bold**, :symbol: for an icon, {{value}} for another
column of the same row, and \\n for a new line. An apostrophe before +, - or =
at the start of a cell stops Excel from calculating it, and is not printed.

The numbered rules are in the table "rules" in templates/{game}. Reword
them as you like. There, a card's id in braces prints that card's name.

For a table of all the game's words, to translate into French, run this here:
pnp customize {game} . --add-language fr
With en in place of fr, the table rewords the booklets and aids in English.

Whatever this folder lacks comes from the shipped game. To change the look or
the rulebook too, run this here: pnp customize {game} . --templates
"""
