"""Making any table into an ordinary game, by a layout. The command prints that game, and the editor keeps it."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from pnp.model.options import TableOptions
from pnp.sources.columns.arrangement_doubts import arrangement_doubts
from pnp.sources.columns.chosen import Chosen, chosen_uses, roles_by_column, with_chosen
from pnp.sources.columns.ditto_marks import ditto_doubts
from pnp.sources.columns.doubts import choice_doubts, column_doubts, one_column_remedy
from pnp.sources.columns.half_doubts import half_doubts
from pnp.sources.columns.recognising import Columns, recognise_columns
from pnp.sources.columns.roles import heads_all_choices, part_of_a_name
from pnp.sources.columns.summary import ROLE_WORDS, advice, told_uses
from pnp.sources.columns.ticks import truth_columns, with_ticked_answers
from pnp.sources.columns.uses import ColumnUses, missing_for
from pnp.sources.formula_count import check_formulas_of_table
from pnp.sources.layouts import ANYTHING, Layout, default_layout, read_layout, readable_layouts
from pnp.sources.plain_table import kit_columns, table_cards
from pnp.sources.reading.list_titles import DOUBTFUL_TITLE
from pnp.sources.reading.quiz_forms import web_picture_warnings, without_instructions
from pnp.sources.reading.table_pictures import with_art_column
from pnp.sources.reading.table_reading import DOUBTFUL_HEADER, FoundTable, find_table
from pnp.sources.reading.text_list import may_be_split
from pnp.sources.titles import is_cut_short, printable_title
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import listed
from referee.kit import Card, Kit
from referee.tables.table import Table

if TYPE_CHECKING:
    from referee.tables.pictures.objects import WorkbookPicture


_TITLE_CUT = "The title is the start of the file's name; --title gives another."
_BOTH_SIDES = "Each answer prints under its question; --as flashcards puts them on a sheet of their own."
_WANTED = {
    "choices": "columns of choices, headed like Option A and Option B",
    "figures": "two or more columns of numbers",
    "name": "a column of names or questions (--name-column)",
    "text": "a column of text or answers (--text-column)",
    "art": "a column of pictures (--art-column)",
    "kind": "a column of kinds (--kind-column)",
}


class TableGame(NamedTuple):
    """`own_settings` are what it adds to its layout's, and each card's `cells` its row of a kit's card table."""

    layout: Layout
    own_settings: dict[str, Any]
    cards: tuple[Card, ...]
    faults: tuple[Fault, ...]
    summary: str
    pictures: "Mapping[str, WorkbookPicture]"
    # The table as it was read, and what each of its columns became.
    table: Table | None = None
    roles: Chosen = MappingProxyType({})
    # The layouts that suit it, and the sentences of the summary that say how it was read.
    fitting: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()

    @property
    def settings(self) -> dict[str, Any]:
        return self.layout.under(self.own_settings)


def table_game(data: bytes, file: str, options: TableOptions, kit: Kit, has_backs: bool = True) -> TableGame:
    """Raises FaultError only when no card can be made at all; a faulty card is still among the cards."""
    asked = read_layout(kit, options.layout) if options.layout else None
    if asked and asked.reads_headings:
        return headings_game(find_table(data, file, options, needs_rows=False), options, asked)
    if asked and asked.sorts:
        from pnp.sources.columns.sorting import find_sorted_table

        found, options = find_sorted_table(data, file, options)
    else:
        found = find_table(data, file, options)
    return rows_game(found, options, kit, has_backs)


def rows_game(
    found: FoundTable, options: TableOptions, kit: Kit, has_backs: bool = True, chosen: Chosen | None = None
) -> TableGame:
    """For a layout that prints a table's rows. Raises FaultError."""
    asked, file = read_layout(kit, options.layout) if options.layout else None, found.table.file
    if asked and asked.has_two_sides:
        found = found.with_numbers or found
    table, of_cells = _with_cells_rearranged(found.table, options, asked, chosen or {})
    check_formulas_of_table(table)
    chosen = {key: role for key, role in (chosen or {}).items() if key in table.columns}
    layouts = list(readable_layouts(kit, report=not asked))
    options = with_art_column(table, options, kit)
    columns = with_chosen(table, recognise_columns(table, options, found.two_sided), chosen)
    layout = asked or default_layout(layouts, columns.shape, has_backs)
    uses = chosen_uses(table, columns, layout, has_backs, chosen)
    if table.pasted_over and options.art_column is None:
        from pnp.sources.columns.pasted_pictures import with_pasted_pictures

        table, columns, uses = with_pasted_pictures(
            table, columns, layout, has_backs, chosen, lambda table: recognise_columns(table, options, found.two_sided)
        )
    if missing := missing_for(table, uses, layout):
        wanted = " or ".join(_WANTED.get(name, f"a column for the {ROLE_WORDS.get(name, name)}") for name in missing)
        if len(table.columns) == 1:  # there is no other to choose
            wanted = "two columns" if layout.has_two_sides else re.sub(r" \(--\w+-column\)", "", wanted)
        remedy = f"It needs {wanted}. The columns are: {', '.join(table.headers.values())}."
        problem = (
            f"This table lacks what the layout {layout.name} needs."
            if asked
            else "No column looks like the cards' names or text."
        )
        # Without its choices, a quiz is still questions and answers.
        is_open_quiz = "choices" in missing and {"name", "text"} <= uses.roles.keys()
        suiting = default_layout(layouts, "sides" if is_open_quiz else columns.shape, has_backs)
        if suiting != layout and suiting.default_for != ANYTHING:
            remedy += f" It suits the layout {suiting.name} as it stands."
        if "choices" in missing and truth_columns(table):
            remedy = "Put one tick or x in each row, under True or under False."
        # The wrong sheet or row of headings may have been read.
        remedies = (remedy, one_column_remedy(table, layout), *found.remarks)
        raise FaultError(Fault(Place(file), problem, " ".join(filter(None, remedies))))
    cards, faults = table_cards(table, uses, layout.deck)
    faults += (*column_doubts(table, uses, layout), *choice_doubts(table, columns, uses, layout))
    faults += (*ditto_doubts(table, uses), *arrangement_doubts(table, uses, layout, found.remarks))
    faults += half_doubts(table, uses, layout, may_be_split(found.remarks))
    if uses.choices and "art" not in uses.roles:
        faults += web_picture_warnings(table, uses.left_out)
    # Each kind's place in the list of stock colours.
    numbers = {kind: number for number, kind in enumerate(dict.fromkeys(card.kind for card in cards))}
    own = _own_settings(file, options, layout, numbers=numbers) | dict(found.settings)
    own["table-columns"] = _column_settings(table, uses)
    suited = tuple(other.name for other in layouts if _fits(table, columns, other, len(cards), chosen))
    fitting = [name for name in suited if name != layout.name]
    made_as = f"Made as {layout.name}" + (
        f"; --as {listed(fitting, 'or')} would fit too." if fitting and not asked else "."
    )
    summary = " ".join(
        (
            *([f"Took {found.taken}."] if found.taken else told_uses(table, uses, layout)),
            *found.remarks,
            *of_cells,
            *advice(table, uses, options, layout),
            *[_BOTH_SIDES] * (columns.shape == "sides" and not (asked or has_backs)),
            *[_TITLE_CUT] * (not options.title.strip() and is_cut_short(PurePath(file).stem)),
            made_as,
        )
    )
    told, remarks = (*layout.warnings, *faults), (*found.remarks, *of_cells)
    return TableGame(layout, own, cards, told, summary, table.pictures, table, roles_by_column(uses), suited, remarks)


def _with_cells_rearranged(
    table: Table, options: TableOptions, layout: Layout | None, chosen: Chosen
) -> tuple[Table, tuple[str, ...]]:
    """So that each cell holds one thing for a card. With remarks on what was done."""
    table, remarks = without_instructions(table)
    named = [name for name in (*options.columns.values(), *(options.text_column or ())) if name]
    # A game of matching needs both of its only two columns.
    are_halves = layout and len(table.columns) == 2 and (layout.has_two_sides or any("text" in w for w in layout.wants))
    if not are_halves and any(map(part_of_a_name, table.headers.values())):
        from pnp.sources.columns.full_names import with_full_names

        table, of_names = with_full_names(table, [*named, *chosen])
        remarks += of_names
    if not named and any(heads_all_choices(header) and key not in chosen for key, header in table.headers.items()):
        from pnp.sources.columns.choice_cells import with_choices_apart

        table, of_choices = with_choices_apart(table)
        remarks += of_choices
    if not (named or (layout and layout.sorts)) and chosen.keys().isdisjoint(truth_columns(table)):
        table, of_ticks = with_ticked_answers(table)
        remarks += of_ticks
    return table, remarks


def headings_game(found: FoundTable | None, options: TableOptions, layout: Layout) -> TableGame:
    """For a layout that prints only a table's headings, and so can do without the table."""
    from pnp.sources.heading_cards import heading_cards

    table = found.table if found else None
    cards, told = heading_cards(table, layout.deck)
    own = _own_settings(table.file if table else "My card", options, layout)
    if not table and not options.title.strip():
        own["never-translated"] = []
    own["table-columns"] = {"labels": {"name": "Heading", "kind": "Line or picture"}}
    summary = " ".join(filter(None, (told, *(found.remarks if found else ()), f"Made as {layout.name}.")))
    faults = [fault for fault in table.faults if fault.code not in (DOUBTFUL_HEADER, DOUBTFUL_TITLE)] if table else []
    return TableGame(layout, own, cards, (*layout.warnings, *faults), summary, {}, table, remarks=(told,) * bool(told))


def _own_settings(file: str, options: TableOptions, layout: Layout, **of_main_part: Any) -> dict[str, Any]:
    return {
        "title": options.title.strip() or printable_title(PurePath(file).stem),
        "table-layout": layout.name,
        "layout-parts": {layout.main_part: {**({"size": options.size} if options.size else {}), **of_main_part}},
    }


def _fits(table: Table, columns: Columns, layout: Layout, cards: int, chosen: Chosen) -> bool:
    uses = chosen_uses(table, columns, layout, True, chosen)
    if not layout.needs or cards not in layout.rows or missing_for(table, uses, layout):
        return False
    return all(_are_distinct(table, uses, entry) for entry in layout.distinct)


def _are_distinct(table: Table, uses: ColumnUses, entry: str) -> bool:
    """In an entry of a layout's `distinct`, + joins columns that show together, and | sides that are compared too."""
    from pnp.parts.functions.likeness import alike

    sides = [[uses.roles.get(role, "") for role in side.split("+")] for side in entry.split("|")]
    shown = [
        {"row": row.number, **{str(at): row.cells.get(key, "") for at, key in enumerate(side)}}
        for row in table.rows
        for side in sides
    ]
    groups = alike(0, shown, *map(str, range(max(map(len, sides)))))
    return all(len({each["row"] for each in group}) == 1 for group in groups)


def _column_settings(table: Table, uses: ColumnUses) -> dict[str, Any]:
    names = {key: name for name, key in kit_columns(table, uses).items()}
    lists = {"lines": uses.lines, "choices": uses.choices, "left-out": uses.left_out}
    lists |= {"wrong-choices": uses.wrong_choices} if uses.wrong_choices else {}
    lists |= {"after-answer": uses.choices} if uses.answer_first and not uses.wrong_choices else {}
    headed = {key: table.headers[key] for key in table.columns if table.header_row and not key.startswith("column ")}
    labels = {
        names[key]: table.shown_headers.get(key, headed[key]) if key in headed else ""
        for key in (*uses.lines, *uses.choices)
    }
    labels |= {role: headed.get(key, "") for role, key in uses.roles.items() if table.header_row}
    found = {listing: [names[key] for key in keys] for listing, keys in lists.items()}
    unprinted = {names[key]: headed[key] for key in uses.left_out if key in headed}
    places = {table.indexes[key]: names[key] for key in table.columns}
    order = [places.get(index, "") for index in range(min(places, default=0), max(places, default=-1) + 1)]
    return {**found, "order": order, "left-out-labels": unprinted, "labels": labels}
