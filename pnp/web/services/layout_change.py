"""Giving a game that came from a table another layout. Its rows go through the import's steps again."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from pnp.parts.card_fields import SLOT, slots_in
from pnp.sources.columns.chosen import CHOICE, LEFT_OUT, LINE
from pnp.sources.columns.roles import role_name
from pnp.sources.layouts import part_name, read_layout
from pnp.sources.new_kits.kept_game import check_rows, kept_game
from pnp.sources.table_game import TableGame
from pnp.web.services.answers import Answer
from pnp.web.services.draft import DraftRows
from pnp.web.services.imported_pictures import ImportedPictures
from pnp.web.services.kit_store import KitStore
from pnp.web.services.page_words import ROLE_LABELS
from pnp.web.services.removed_games import games_based_on
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.base.prose import listed
from referee.kit import Kit
from referee.kit.based_on import settings_file
from referee.kit.saving import with_game_rows
from referee.tables.header import column_key
from referee.tables.write import table_bytes

_ROLES = ROLE_LABELS.keys() - {CHOICE, LINE, LEFT_OUT}


def has_layout(kit: Kit, game: str) -> bool:
    """Whether its own settings name a layout, and leave the parts to that."""
    with suppress(FaultError):
        own = kit.toml(settings_file(game))
        is_left_to_it = "part" not in own or isinstance(own.get("layout-parts"), dict)
        return bool(own.get("table-layout")) and is_left_to_it and kit.has_rows(game)
    return False


def table_again(store: KitStore, game: str) -> Answer:
    """The game's saved rows as a file to import, and the choices that make of it what the game is now."""
    rows, version = store.read(game)
    own = _own_settings(store.kit, game)
    columns = own.get("table-columns", {})
    headers = _headers(rows, columns)
    layout = read_layout(store.kit, own["table-layout"])
    roles = {}
    for key, header in headers.items():
        role = _role_of(key, headers, columns)
        # A line gets back a role for which the layout had no place. If there was one, the teacher wanted a line.
        if role and (role == key or header != key):
            roles[column_key(header)] = LINE if role != key and role in layout.places else role
        elif key in columns.get("lines", ()) and role_name(header) in {*layout.places} - {*headers}:
            roles[column_key(header)] = LINE
    for listing, role in (("choices", CHOICE), ("left-out", LEFT_OUT)):
        roles |= {key: role for key in columns.get(listing, ()) if key in headers}
    cells = ({header: row.get(key, "") for key, header in headers.items()} for row in rows)
    size = own.get("layout-parts", {}).get(layout.main_part, {}).get("size")
    choices = {"title": own.get("title", game), "layout": own["table-layout"], "roles": roles, "header_row": 1}
    choices["inherits_roles"] = not layout.sorts
    return {
        "text": table_bytes(Path("rows.csv"), list(headers.values()), cells).decode(),
        "choices": {**choices, "size": size if isinstance(size, str) else "", "replaces": game, "version": version},
    }


def change_layout(store: KitStore, game: str, made: TableGame, pictures: ImportedPictures, version: str) -> None:
    """`version` is that of the table from which `made` was read. Raises FaultError, and then writes nothing."""
    check_rows(made)
    with store.writing:
        own, (rows, now) = _own_settings(store.kit, game), store.read(game)
        if version != now or not (table := store.table_of(game)):
            _refuse("The cards have been changed since this page was opened.", "Reload the page, and choose again.")
        _refuse_losses(rows, made)
        kept = kept_game(made, game, pictures.store(store))
        new_rows = [dict.fromkeys(old, "") | new | {"id": old["id"]} for old, new in zip(rows, kept.rows, strict=True)]
        columns = own.get("table-columns", {})
        file = kept.settings_file
        settings = _changed_settings(store.kit.read_text(file), kept.settings.decode(), made, _headers(rows, columns))
        edited = with_game_rows(table, read_file(table, table.name), game, new_rows, [row["id"] for row in rows])
        store.write_files(
            {table.name: (edited, store.file_version(table.name)), file: (settings, store.file_version(file))}
        )


def _own_settings(kit: Kit, game: str) -> dict[str, Any]:
    if not has_layout(kit, game):
        _refuse("This game was not made from a table, so it has no layout to change.", "")
    if others := games_based_on(kit, game):
        _refuse(f"Another layout would also change {listed(others)}.", "Remove what is based on this game first.")
    return kit.toml(settings_file(game))


def _labels(columns: Mapping[str, Any]) -> dict[str, str]:
    return {**columns.get("left-out-labels", {}), **columns.get("labels", {})}


def _headers(rows: DraftRows, columns: Mapping[str, Any]) -> dict[str, str]:
    """For each column that is in use: the teacher's own heading, unless a column or a cell goes by either word."""
    labels = _labels(columns)
    keys = [key for key in dict.fromkeys(key for row in rows for key in row) if key not in ("deck", "id")]
    keys = [key for key in keys if any(row.get(key) for row in rows)]
    quoted = {column_key(slot) for row in rows for slot in slots_in(row.values())}

    def header(key: str) -> str:
        role, label = _role_of(key, keys, columns), labels.get(key, "")
        if not role or key in quoted:
            return label if key not in _ROLES and column_key(label) == key else key
        others = {*quoted, *keys, *_ROLES, "deck", *(column_key(each) for k, each in labels.items() if k != key)}
        is_translated = any(other.startswith(f"{key}_") and other not in _ROLES for other in keys)
        is_free = not is_translated and column_key(label) not in others - {key, role}
        return label if is_free and re.fullmatch(r"[^\W\d_][\w ?()/.,'’-]*", label) else role

    return {key: header(key) for key in keys}


def _role_of(key: str, keys: Collection[str], columns: Mapping[str, Any]) -> str:
    """The one that a column has, or had before it became a line. Else nothing."""
    role = key.removeprefix("old_")
    had_it = role in _ROLES - {*keys, "id", "qty"} and key in columns.get("lines", ())
    return role if key in _ROLES or had_it else ""


def _refuse_losses(rows: DraftRows, made: TableGame) -> None:
    remedy = "Choose another layout, or other roles. Nothing was changed."
    if made.layout.reads_headings or len(rows) != len(made.cards):
        _refuse(f"The layout {made.layout.name} would not keep each of these rows as a card.", remedy)
    for row, card in zip(rows, made.cards, strict=True):
        kept = SLOT.sub("", "\n".join(card.cells.values()))
        for key, text in row.items():
            if key not in ("deck", "id") and SLOT.sub("", text) not in kept:
                _refuse(f'The layout {made.layout.name} would lose "{text[:40]}".', remedy)


def _changed_settings(old: str, fresh: str, made: TableGame, stood_for: Mapping[str, str]) -> bytes:
    """Only what follows from the layout changes. `stood_for` has the header under which each column was read again."""
    import tomlkit

    settings, new = tomlkit.parse(old), tomlkit.parse(fresh).unwrap()
    columns, headers = new.get("table-columns", {}), made.cards[0].headers
    had = settings.unwrap().get("table-columns", {})
    labels = {header: _labels(had).get(key, "") for key, header in stood_for.items()}
    for listing in ("left-out-labels", "labels") if "left-out-labels" in columns else ("labels",):
        columns[listing] = {key: labels.get(headers.get(key, key), "") for key in columns.get(listing, {})}
    columns.pop("order", None)
    if "order" in had:
        keys = {header: key for key, header in headers.items()}
        columns = {"order": [keys.get(stood_for.get(key, ""), key) for key in had["order"]], **columns}
    before = settings.unwrap().get("layout-parts", {})
    parts = {name: before.pop(name) for name in map(part_name, made.layout.game["part"]) if name in before}
    main = made.layout.main_part
    own = {key: value for key, value in parts.get(main, {}).items() if key != "size" or not isinstance(value, str)}
    parts[main] = own | new["layout-parts"][main]
    settings.update({"title": new["title"], "table-layout": made.layout.name, "table-columns": columns})
    settings["layout-parts"] = parts
    # A layout refuses settings for parts that it lacks, so the user's stay as a note.
    unused = {name: part for name, part in before.items() if part.keys() - {"numbers"}}
    note = ["Of an earlier layout:", *tomlkit.dumps({"layout-parts": unused}).splitlines()] if unused else []
    return (settings.as_string() + "".join(f"\n# {line}" for line in note) + "\n" * bool(note)).encode()


def _refuse(problem: str, remedy: str) -> NoReturn:
    raise FaultError(Fault(Place(), problem, remedy))
