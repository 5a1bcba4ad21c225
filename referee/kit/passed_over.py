"""Warnings that the shipped cards or board are used where the user seems to have meant their own."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from referee.base.faults import Fault, FaultError, Place
from referee.base.unpacked import zip_holding
from referee.kit import own_files as files
from referee.kit.card_table import game_key
from referee.kit.kit import Kit
from referee.kit.kit_files import KIT_FOLDERS, SHIPPED, TABLE_ENDINGS

NOTHING_FOR_GAME = "nothing-for-game"
_MOST_GLANCES = 20
_MOST_FOLDERS = 100


def kit_warnings(kit: Kit, game: str) -> list[Fault]:
    """To be asked once the game has read its files. With no game, those that hold for any."""
    if not kit.folder:
        return nearly_a_kit(kit.passed_over, game) if kit.passed_over else []
    found = files.own_files(kit.folder, depth=1)
    with suppress(FaultError):  # whoever reads the cards is told
        return misnamed_files(kit, game, found) or list(_nothing_for(kit, kit.folder, game, found))
    return []


def misnamed_files(kit: Kit, game: str, found: Sequence[str]) -> list[Fault]:
    """Tables that seem to be the cards or a board, but are not where those are looked for. Raises FaultError."""
    own = kit.card_table()
    tables = [name for name in files.unread(kit, list(found)) if _is_sheet(name) and name != (own and own.name)]
    likeliest = sorted(tables, key=lambda name: not is_named_like_cards(name))
    warnings = {name: _as_cards(kit, game, name, own) for name in likeliest[:_MOST_GLANCES]}
    boards = [name for name in kit.reads if name.startswith("boards/")]
    return [fault for name in tables if (fault := warnings.get(name) or _as_board(kit, name, boards))]


def is_named_like_cards(name: str) -> bool:
    stem = PurePosixPath(name.lower()).stem
    return bool(re.search(r"(?<![a-z])cards(?![a-z])", stem)) or files.is_near(files.bare_name(name), "cards")


def nearly_a_kit(folder: Path, game: str) -> list[Fault]:
    """About a current folder that is no kit, but holds a part of one for this game or lies inside one."""
    kit = Kit(folder)
    for name in [name for name in files.own_files(folder, depth=0) if _is_sheet(name) and is_named_like_cards(name)][
        :_MOST_GLANCES
    ]:
        table = files.glance(kit, name)
        if (games := files.games_in(kit, table) if table else None) is None:
            games = set(kit.games()) if files.bare_name(name) == "cards" else set()
        if game in games or (games and not game):
            problem = "This is not read as a kit's card table, so the shipped cards are used."
            return [Fault(Place(name), problem, _rename(name, "cards"), True, "misnamed-table", name)]
    for each in [game] if game else kit.games():
        boards = [f"boards/{name}" for name in files.own_files(folder / "boards", depth=0)]
        parts = [name for name in boards if files.bare_name(name).startswith(game_key(each))]
        parts += [f"templates/{each}/{name}" for name in files.own_files(folder / "templates" / each)]
        if parts:
            problem = "This is not used: without a card table, the current folder is not taken for a kit."
            return [Fault(Place(parts[0]), problem, "To use it, add: --kit .", True, "nearly-a-kit", parts[0])]
    for levels, above in enumerate(folder.parents[:2], 1):
        inside = folder.relative_to(above).parts[0] in (*KIT_FOLDERS, "output")
        if inside and above != SHIPPED and _has_rows(above, game):
            problem = f"The current folder lies inside the kit in {above}, which is not used."
            remedy = f"To use it, add: --kit {'/'.join(['..'] * levels)}"
            return [Fault(Place(), problem, remedy, True, "nearly-a-kit")]
    return []


def kits_below(kit: Kit, game: str) -> str:
    """A sentence, if the shipped game is used though a folder here holds the user's own. That may well be meant."""
    if not kit.passed_over:
        return ""
    with suppress(OSError):
        names = sorted(path.name for path in kit.passed_over.iterdir() if os.path.isdir(path))  # noqa: PTH112
        for name in [name for name in names if not name.startswith(".")][:_MOST_FOLDERS]:
            if kit.passed_over / name != SHIPPED and _has_rows(kit.passed_over / name, game):
                return f'This is the shipped {game}. For the one in the folder "{name}", add: --kit "{name}"'
    return ""


def _has_rows(folder: Path, game: str) -> bool:
    with suppress(FaultError):
        return Kit(folder).has_rows(game)
    return False


def _is_sheet(name: str) -> bool:
    """Records end in .txt too, and are named after their game."""
    path = PurePosixPath(name.lower())
    if path.suffix in ("", ".txt"):
        return is_named_like_cards(name) or path.stem.endswith(TABLE_ENDINGS) or path.parent.name == "boards"
    return path.suffix in files.SHEET_ENDINGS


def _as_cards(kit: Kit, game: str, name: str, own: Path | None) -> Fault | None:
    folder, by_name = name.rpartition("/")[0], is_named_like_cards(name)
    # Beside a kit's own table, one in a folder is another kit's, and an older one is a spare copy.
    if (folder and (own or not by_name)) or (own and by_name and _is_older(own.parent / name, own)):
        return None
    table = files.glance(kit, name)
    if table and files.is_written_by_us(table):
        return None
    games = files.games_in(kit, table) if table else set()
    if not (by_name or (table and files.holds_cards(table))) or (game and games and game not in games):
        return None
    if own:
        problem = f"This is {'newer than' if by_name else 'not read: the cards come from'} {own.name}"
        problem += ", but only that is read." if by_name else "."
        remedy = f"If it is the table that you mean, move {own.name} away. Then {_rename(name, 'cards', True)}"
        remedy += " If not, move it out of the kit."
    elif folder:
        problem = "The card table is looked for in the kit's own folder, so this one is not read."
        remedy = "Move it up one folder."
        if folder not in KIT_FOLDERS:
            remedy = f'Add --kit "{Path(kit.folder or "", folder)}", or move it up one folder.'
        if PurePosixPath(name.lower()).name not in (f"cards{ending}" for ending in TABLE_ENDINGS):
            remedy += f" Also {_rename(name, 'cards', True)}"
    else:
        problem = "This is not read, because a kit's card table is named cards.csv or cards.xlsx."
        remedy = _rename(name, "cards")
    return Fault(Place(name), problem, remedy, True, "misnamed-table", name)


def _as_board(kit: Kit, name: str, boards: Sequence[str]) -> Fault | None:
    path, bare = PurePosixPath(name), files.bare_name(name)
    if path.parent.name == "boards" and Kit().find(f"boards/{path.stem}.csv") and path.suffix in TABLE_ENDINGS:
        read = [board for board in boards if PurePosixPath(board).stem == path.stem]
    else:
        near = (board for board in boards if (key := files.bare_name(board)) in bare or files.is_near(key, bare))
        read = sorted(near, key=lambda board: (files.bare_name(board) not in bare, -len(board)))
    of_others = any(bare == game_key(game) for game in kit.games()) and bare not in map(files.bare_name, read)
    if not read or of_others or (kit.reads[read[0]] and path.parent.name != "boards"):
        return None
    if (table := files.glance(kit, name)) and (files.is_written_by_us(table) or files.holds_cards(table)):
        return None
    remedy = _rename(name, f"boards/{PurePosixPath(read[0]).stem}")
    if kit.reads[read[0]]:
        problem = f"This is not read: the board comes from {read[0]}."
        remedy = "Keep the one that you mean under that board's name, and move the other out of the kit."
    else:
        problem = f"This is not read, so the shipped {read[0]} is used."
    return Fault(Place(name), problem, remedy, True, "misnamed-board", name)


def _is_older(path: Path, than: Path) -> bool:
    with suppress(OSError):
        return path.stat().st_mtime < than.stat().st_mtime
    return False


def _rename(name: str, stem: str, in_sentence: bool = False) -> str:
    path = PurePosixPath(name.lower())
    if path.suffix in TABLE_ENDINGS or path.suffix in ("", ".txt", ".tab"):
        remedy = f"rename it to {stem}{path.suffix if path.suffix in TABLE_ENDINGS else '.csv'}."
        if path.stem.endswith(TABLE_ENDINGS):
            remedy += " It has two endings, and your computer may be hiding the last."
    else:
        remedy = f"export it from its program as {stem}.xlsx or {stem}.csv."
    return remedy if in_sentence else remedy[0].upper() + remedy[1:]


def _nothing_for(kit: Kit, folder: Path, game: str, found: Sequence[str]) -> Iterator[Fault]:
    table = kit.card_table()
    if not game or not os.path.isdir(folder) or kit.has_rows(game):  # noqa: PTH112 (Path's can raise)
        return
    is_used = any(kit.reads.values()) or files.own_files(folder / "templates" / game)
    if table and (read := files.glance(kit, table.name)) and not read.rows:
        if game in Kit().games() and not Kit().cards(game):
            return
        place, problem = Place(table.name), "This table has no rows, so none of the cards are your own."
        remedy = "Add the cards below its headings, and save it."
    elif is_used or game not in Kit().games():
        return
    else:
        has = f"has nothing for {game}" if found or files.own_files(folder) else "is empty"
        place, problem = Place(str(folder)), f"This kit {has}, so the shipped game is used."
        start = f'pnp edit {game} --kit "{folder}"' if table else f'pnp customize {game} "{folder}"'
        start = f'pnp edit {game} --kit "{folder}"' if zip_holding(folder) else start
        remedy = f"Check that it is the folder you meant. To make your own {game} there, run: {start}"
    yield Fault(place, problem, remedy, True, NOTHING_FOR_GAME, game)
