"""Roles that were chosen column by column, as the editor offers them, laid over those that were recognised."""

from collections.abc import Mapping

from pnp.sources.columns.recognising import Columns
from pnp.sources.columns.uses import ColumnUses, uses_for
from pnp.sources.layouts import Layout
from referee.tables.table import Table

# A role by a column's key. Besides the roles of a card's cells, there are these three.
Chosen = Mapping[str, str]
CHOICE, LINE, LEFT_OUT = "choice", "line", "left-out"


def with_chosen(table: Table, columns: Columns, chosen: Chosen) -> Columns:
    """Several columns may be text or choices. Of any other role, a column that was only recognised gives way."""
    if not chosen:
        return columns
    before = _by_column(columns.roles, columns.more_text, columns.choices)
    after = {key: role for key, role in before.items() if role in ("text", CHOICE) or role not in chosen.values()}
    after |= chosen
    having = {role: [key for key in table.columns if after.get(key) == role] for role in after.values()}
    roles = {role: keys[0] for role, keys in having.items() if keys and role not in (CHOICE, LINE, LEFT_OUT)}
    choices = tuple(having.get(CHOICE, ()))
    return columns._replace(
        roles=roles,
        more_text=tuple(having.get("text", ())[1:]),
        choices=choices,
        guessed=tuple(role for role in columns.guessed if role in roles and roles[role] not in chosen),
        asked={role: table.headers[key] for role, key in roles.items() if key in chosen or role in columns.asked},
        shape="choices" if choices and "name" in roles else columns.shape.replace("choices", "anything"),
        prints_the_rest=True,
    )


def chosen_uses(table: Table, columns: Columns, layout: Layout, has_backs: bool, chosen: Chosen) -> ColumnUses:
    """A column that was chosen as a line, or to be left out, is that in every layout."""
    free = tuple(key for key in table.columns if chosen.get(key) not in (LINE, LEFT_OUT))
    uses = uses_for(table._replace(columns=free), columns, layout, has_backs)
    return uses._replace(
        lines=tuple(key for key in table.columns if key in uses.lines or chosen.get(key) == LINE),
        left_out=tuple(key for key in table.columns if key in uses.left_out or chosen.get(key) == LEFT_OUT),
    )


def roles_by_column(uses: ColumnUses) -> dict[str, str]:
    """A translation has none, nor has a column that is empty or only fills a {slot}."""
    others = dict.fromkeys(uses.lines, LINE) | dict.fromkeys(uses.left_out, LEFT_OUT)
    return others | _by_column(uses.roles, uses.more_text, uses.choices)


def _by_column(roles: Mapping[str, str], more_text: tuple[str, ...], choices: tuple[str, ...]) -> dict[str, str]:
    return (
        {key: role for role, key in roles.items()} | dict.fromkeys(more_text, "text") | dict.fromkeys(choices, CHOICE)
    )
