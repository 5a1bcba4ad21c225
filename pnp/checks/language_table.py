"""Writing the table in which a game is translated."""

from dataclasses import dataclass, replace
from pathlib import Path

from pnp.checks.translation import survey
from pnp.model.languages import is_english, spellings
from pnp.model.options import Options
from pnp.parts.strings import Wanted
from pnp.parts.strings_table import OF_CARDS, SAME, read_entries, text_columns, text_key
from pnp.pipeline.drawing import start_drawing
from pnp.sources.source import open_game
from referee.base.faults import stop_on_errors
from referee.base.files import write_files
from referee.kit import Kit
from referee.kit.kit_files import SHIPPED
from referee.tables.edit_plan import EditPlan, Step
from referee.tables.table import Table
from referee.tables.write import edited_table, table_bytes

_COLUMNS = ("english", "translation", "where")


@dataclass(frozen=True, slots=True)
class LanguageTable:
    """`waiting` counts the rows still to be filled in. `idle` are the numbers of those that nothing prints."""

    path: Path
    added: int
    waiting: int
    idle: tuple[int, ...]


def add_language(kit: Kit, game: str, language: str, xlsx: bool = False) -> LanguageTable:
    """Adds a row for each text that the table lacks, and changes no other. Raises FaultError."""
    options, source = Options(lang=language), open_game(kit, game)
    start_drawing(source, options)  # A table that cannot be read is told here; the survey would pass over it.
    found = survey(source, options.lang)
    stop_on_errors(fault for context in found.contexts[:1] for fault in context.log.faults if not _is_fit(fault.code))
    wanted = found.wanted()
    if is_english(options.lang):
        # Cards and rules are reworded in their own tables.
        wanted = {key: each for key, each in wanted.items() if not each.where.startswith(OF_CARDS)}

    name = own_strings_table(kit, source.game.name, options.lang, xlsx)
    own = name if (kit.own_table if kit.folder else _shipped_table)(name) else None
    table = replace(kit, reads={}).table(own) if own else None
    entries = read_entries(table)[0] if table else []
    present = {text_key(entry.english) for entry in entries}
    # The shipped kit needs no second copy of what its other tables translate.
    new = [each for key, each in wanted.items() if key not in present and (kit.folder or not each.translation)]
    kit.find(name)  # refuses a link that leads out of the folder
    path = (kit.folder or SHIPPED) / name
    if new and table and table.columns:
        write_files({path: _with_rows(path.read_bytes(), table, new)})
    elif new:
        rows = (dict(zip(_COLUMNS, _cells(each), strict=True)) for each in new)
        write_files({path: table_bytes(path, _COLUMNS, rows, all_text=True)})
    used = {*wanted, *(key for context in found.contexts for key in context.strings.reworded)}
    idle = (entry.place.row or 0 for entry in entries if text_key(entry.english) not in used)
    return LanguageTable(path, len(new), sum(not each.translation for each in wanted.values()), tuple(idle))


def own_strings_table(kit: Kit, game: str, language: str, xlsx: bool = False) -> str:
    """The name of the kit's own table for a language, whether or not it is there yet."""
    names = [f"templates/{game}/strings.{code}.csv" for code in spellings(language)]
    names = [name for name in names if _is_same_language(name, names[0])]
    own = next(filter(None, map(kit.own_table if kit.folder else _shipped_table, names)), None)
    is_workbook = xlsx or bool((cards := kit.card_table()) and cards.suffix.lower() not in (".csv", ".tsv"))
    return own or (names[0].removesuffix("csv") + "xlsx" if is_workbook else names[0])


def _is_fit(code: str) -> bool:
    """A text that does not fit its box hides no other text from the survey."""
    return code == "drawing"


def _is_same_language(name: str, other: str) -> bool:
    return name.replace("_", "-") == other.replace("_", "-")


def _shipped_table(name: str) -> str | None:
    return name if Kit().find(name) else None


def _cells(text: Wanted) -> tuple[str, str, str]:
    return text.english, SAME if text.translation == text.english else text.translation, text.where


def _with_rows(data: bytes, table: Table, new: list[Wanted]) -> bytes:
    width = max(table.indexes.values()) + 1
    indexes = [table.indexes[column] for column in text_columns(table)]
    indexes += [*range(width, width + 2 - len(indexes))]
    indexes.append(table.indexes.get("where", max(width, indexes[-1] + 1)))
    last = table.rows[-1].number if table.rows else table.header_row
    headings = {index: column for index, column in zip(indexes, _COLUMNS, strict=True) if index >= width}
    steps = [Step(number, headings if number == table.header_row else {}) for number in range(1, last + 1)]
    steps += [Step(0, dict(zip(indexes, _cells(each), strict=True))) for each in new]
    plan = EditPlan(steps, max(width, *(index + 1 for index in indexes)), last)
    return edited_table(data, table, plan, lambda header: header.strip().lower() in _COLUMNS)
