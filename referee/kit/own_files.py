"""Which files a user's kit holds, and what a table among them seems to be."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path, PurePosixPath

from referee.base.faults import FaultError
from referee.base.paths import read_file
from referee.kit.card_table import game_key, is_card_column, read_card_table
from referee.kit.kit import Kit
from referee.kit.kit_files import KIT_FOLDERS, TABLE_ENDINGS, WORK_FOLDERS
from referee.tables.table import Table

# In a game's folder: what the referee asks each table of a class. No print reads it.
CLASS_SHEET = "class-sheet.toml"
# What people keep a table in, whether or not a kit can.
SHEET_ENDINGS = (*TABLE_ENDINGS, ".numbers", ".gsheet", ".xlsb", ".xltx", ".fods", ".tab", ".txt")

_NOT_A_KITS = (*WORK_FOLDERS, "__macosx", "thumbs.db", "desktop.ini")
# A copy of the toolkit's repository has a kit at its top, beside code, samples and tests that are no part of it.
_OF_THE_TOOLKIT = {"pyproject.toml", "pnp", "referee"}
_MOST_ENTRIES = 20_000
_LARGEST_GLANCED_AT = 2_000_000


def own_files(folder: Path, depth: int = 5) -> list[str]:
    """Paths below a folder, the shallowest first, without hidden files and what builds leave."""
    files: list[str] = []
    waiting = [""]
    for inner in waiting:
        with suppress(OSError, ValueError), os.scandir(folder / inner) as found:
            entries = sorted(found, key=lambda entry: entry.name)
            if inner and any(entry.name == "pyvenv.cfg" for entry in entries):
                continue
            if _OF_THE_TOOLKIT.issubset(entry.name for entry in entries):
                entries = [entry for entry in entries if entry.name in KIT_FOLDERS or entry.name.startswith("cards.")]
            for entry in entries:
                if entry.name.startswith((".", "~$")) or entry.name.lower() in _NOT_A_KITS:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    waiting += [f"{inner}{entry.name}/"] * (inner.count("/") < depth)
                elif os.path.isfile(entry):  # noqa: PTH113 (Path's can raise)
                    files.append(inner + entry.name)
        if len(files) + len(waiting) > _MOST_ENTRIES:
            break
    return files


def path_key(name: str) -> str:
    """Windows and macOS ignore capitals in a path, and a Mac stores accents apart."""
    return unicodedata.normalize("NFC", name).casefold()


def unread(kit: Kit, files: list[str]) -> list[str]:
    read = {path_key(name) for name, is_own in kit.reads.items() if is_own and name not in files}
    return [name for name in files if not kit.reads.get(name) and path_key(name) not in read]


def bare_name(name: str) -> str:
    """A file's name without its folder, its endings, and what browsers and file managers add to a copy."""
    stem = PurePosixPath(path_key(name)).name.partition(".")[0]
    return game_key(re.sub(r"\(\d+\)|\bcopy( of)?\b", "", stem))


def is_near(one: str, other: str) -> bool:
    from difflib import SequenceMatcher

    return SequenceMatcher(None, one, other).ratio() >= 0.8


def glance(kit: Kit, name: str) -> Table | None:
    """A file as a card table, if it is small and can be read. That does not count as using it."""
    with suppress(FaultError):
        if path := kit.find(name):
            return read_card_table(read_file(path, name, _LARGEST_GLANCED_AT), name)
    return None


def is_written_by_us(table: Table) -> bool:
    """A class's scores, or texts to translate."""
    return {"record", "score"} <= set(table.columns) or "english" in table.columns


def holds_cards(table: Table) -> bool:
    return sum(map(is_card_column, table.columns)) > 2 or {"game", "name"} <= set(table.columns)


def games_in(kit: Kit, table: Table) -> set[str]:
    """The kit's games that a table has rows for."""
    keys = set(kit.rows_by_game(table))
    if "" in keys:
        with suppress(FaultError):
            keys = {game_key(kit.game_of(table))}
    return {game for game in kit.games() if game_key(game) in keys}
