"""Pictures that were pasted over a workbook's words, and were read into columns of their own."""

from collections.abc import Callable, Iterable

from pnp.sources.columns.chosen import Chosen, chosen_uses, with_chosen
from pnp.sources.columns.picture_columns import pictures_of
from pnp.sources.columns.recognising import Columns
from pnp.sources.columns.roles import is_right_answer, side_of
from pnp.sources.columns.uses import ColumnUses
from pnp.sources.layouts import Layout
from referee.base.faults import Fault, Place
from referee.tables.above_header import named_rows
from referee.tables.table import Table


def with_pasted_pictures(
    table: Table,
    columns: Columns,
    layout: Layout,
    has_backs: bool,
    chosen: Chosen,
    recognise: Callable[[Table], Columns],
) -> tuple[Table, Columns, ColumnUses]:
    """Each is put where the layout shows the words that it lies over."""

    def read(table: Table, roles: Chosen) -> tuple[Columns, ColumnUses]:
        own = {key: role for key, role in chosen.items() if key in table.columns}
        columns = recognise(table)
        others = {role: key for role, key in columns.roles.items() if key not in table.pasted_over.values()}
        columns = with_chosen(table, columns._replace(roles={**others, **roles}) if roles else columns, own)
        return columns, chosen_uses(table, columns, layout, has_backs, own)

    if columns.choices and "choices" in layout.places:
        table = _with_pictures_as_choices(table, columns)
    table, roles = _with_pictures_on_their_sides(table, read(table, {})[1], layout)
    return table, *read(table, roles)


def _with_pictures_as_choices(table: Table, columns: Columns) -> Table:
    """A choice is words or a picture. A picture is an answer too, where it is that row's only way of giving one."""
    answers = [key for key, header in table.headers.items() if is_right_answer(header) or side_of(header) == "back"]
    pictured = {row.number for row in table.rows for key in columns.choices if row.cells.get(pictures_of(table, key))}
    captioned: set[int] = set()
    for key in (*columns.choices, *answers):
        if art := table.pasted_over.get(key):
            table = _moved(table, art, key, pictured)
            if key in columns.choices and art in table.columns:
                captioned |= {row.number for row in table.rows if row.cells[art]}
                table = _without(table, art)
    if not captioned:
        return table
    problem = f"A choice is words or a picture, so the pictures in {named_rows(sorted(captioned))} are left out."
    fault = Fault(
        Place(table.file, min(captioned)),
        problem,
        "To print the pictures, delete the words under them.",
        True,
        "unprinted-picture",
    )
    return table._replace(faults=(*table.faults, fault))


def _with_pictures_on_their_sides(table: Table, uses: ColumnUses, layout: Layout) -> tuple[Table, dict[str, str]]:
    """With the roles of their columns. Those over the answers go with the answers, and all others in front."""
    pasted = [key for key in table.pasted_over.values() if key in table.columns]
    answers = table.pasted_over.get(uses.roles.get("text", ""), "")
    has_two_places = (layout.has_halves or uses.choices) and "name" in uses.roles
    is_apart = (
        has_two_places and answers in pasted and ("back_art" in layout.places or answers != uses.roles.get("art"))
    )
    own = {role: [key] for role, key in uses.roles.items() if role in ("art", "back_art") and key not in pasted}
    sides = {"art": [*own.get("art", ()), *(key for key in pasted if not (is_apart and key == answers))]}
    sides["back_art"] = [*own.get("back_art", ()), *[answers] * bool(is_apart)]
    for first, *others in filter(None, sides.values()):
        for key in others:
            table = _moved(table, key, first, (row.number for row in table.rows))
    return table, {role: keys[0] for role, keys in sides.items() if keys}


def _moved(table: Table, source: str, target: str, numbers: Iterable[int]) -> Table:
    """In those rows, if the target's cell is free. A column that this empties is taken out."""
    numbers = set(numbers)
    rows = tuple(
        row._replace(cells={**row.cells, target: row.cells[source], source: ""})
        if row.number in numbers and row.cells[source] and not row.cells[target]
        else row
        for row in table.rows
    )
    table = table._replace(rows=rows)
    return table if any(row.cells[source] for row in rows) else _without(table, source)


def _without(table: Table, column: str) -> Table:
    return table._replace(
        columns=tuple(key for key in table.columns if key != column),
        rows=tuple(
            row._replace(cells={key: cell for key, cell in row.cells.items() if key != column}) for row in table.rows
        ),
        headers={key: header for key, header in table.headers.items() if key != column},
        indexes={key: index for key, index in table.indexes.items() if key != column},
        pasted_over={key: art for key, art in table.pasted_over.items() if art != column},
    )
