"""The sentences that tell what became of a table's columns, and how to have it otherwise."""

from collections.abc import Iterator

from pnp.model.options import TableOptions
from pnp.parts.functions.figures import lowest_wins
from pnp.sources.columns.bookkeeping import is_for_the_author, numbers_the_rows, sample
from pnp.sources.columns.picture_columns import follows_the_answer
from pnp.sources.columns.recognising import holds_figures
from pnp.sources.columns.roles import is_bookkeeping
from pnp.sources.columns.uses import ColumnUses
from pnp.sources.layouts import Layout
from referee.base.patterns import compile_late
from referee.base.prose import listed
from referee.tables.table import Table

ROLE_WORDS = {"qty": "quantity", "art": "picture", "back_art": "back's picture"}
_BARE_POWER = compile_late(r"(?s)(?!.*[$`\\]).*[\w)]\^[-\w(].*")
_LAP_TIME = compile_late(r"\d\d?(?::\d\d){1,2}(?:[.,]\d+)?|[\d.,]+ ?s(?:ecs?)?")
_OF_SECONDS = compile_late(r"(?i)\((?:s|secs?|seconds)\)")


def _role_word(role: str, layout: Layout) -> str:
    sides = ("question", "answer") if "choices" in layout.places else ("front", "back") if layout.needs_backs else ()
    return (ROLE_WORDS | dict(zip(("name", "text"), sides, strict=False))).get(role, role)


def told_uses(table: Table, uses: ColumnUses, layout: Layout) -> Iterator[str]:
    def quoted(*keys: str) -> str:
        return listed(f'"{table.headers[key]}"' for key in keys)

    taken = [
        f"{quoted(key, *(uses.more_text if role == 'text' else ()))} as the {_role_word(role, layout)}"
        for role, key in uses.roles.items()
    ]
    taken += [f"{quoted(*uses.choices)} as the choices"] * bool(uses.choices)
    one, several = (
        ("a note in the key", "notes in the key") if layout.lines_in_key else ("a labelled line", "labelled lines")
    )
    figures = [key for key in uses.lines if "figures" in layout.places and holds_figures(table, key)]
    taken += [f"{quoted(*figures)} as the figures"] * bool(figures)
    # Those that the layout has no place for are warned of when it has been drawn.
    lines = [key for key in uses.lines if layout.prints_lines and key not in figures]
    taken += [f"{quoted(*lines)} as {several if lines[1:] else one}"] * bool(lines)
    yield f"Took {listed(taken)}."
    if uses.left_out:
        yield f"Left out {quoted(*uses.left_out)}."
        if {"name", "text"} & set(uses.named):
            yield "To print more columns, give --text-column once for each."
        elif any(is_bookkeeping(table.headers[key]) or is_for_the_author(table, key) for key in uses.left_out):
            yield "To print such a column, give it another heading."


def _holds_times(table: Table, key: str) -> bool:
    """Such as a race's, under a heading that does not say which wins."""
    header, cells = table.headers[key], sample(table, key)
    are_times = all(_LAP_TIME.fullmatch(cell) for cell in cells) or _OF_SECONDS.search(header)
    return bool(are_times) and not lowest_wins(header)


def advice(table: Table, uses: ColumnUses, options: TableOptions, layout: Layout) -> Iterator[str]:
    if uses.guessed and table.columns[1:]:
        flags = listed((f"--{role}-column" for role in uses.guessed), "or")
        roles = listed(_role_word(role, layout) for role in uses.guessed)
        yield f"Guessed the {roles}; {flags} chooses another column."
    if (layout.has_halves or uses.choices) and follows_the_answer(table, uses.roles):
        yield "Each picture prints with its question" + (
            "; under the heading Back picture, it prints with the answer." if "back_art" in layout.places else "."
        )
    printed = (*uses.roles.values(), *uses.choices, *uses.lines)
    if any(_BARE_POWER.fullmatch(cell) for key in printed for cell in sample(table, key) if "^" in cell):
        yield "A power such as x^2 prints as typed; write $x^2$ to raise it."
    if "figures" in layout.places and (timed := next((key for key in uses.lines if _holds_times(table, key)), "")):
        yield f'Under "{table.headers[timed]}" the longest time wins, unless you end that heading with "lowest wins".'
    first = table.rows[0].plain
    if (
        "qty" not in uses.roles
        and options.qty_column is None
        and not {"figures", "choices"} & set(layout.places)
        and any(first[key].isdecimal() and not numbers_the_rows(table, key) for key in (*uses.lines, *uses.left_out))
    ):
        yield "Each card prints once; if a column counts the copies, name it with --qty-column."
