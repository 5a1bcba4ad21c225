"""Which of a card's columns a template can read. Cards that are alike in those get the same from it."""

from collections.abc import Hashable

from jinja2 import Template, nodes

from pnp.faces.fields import RowFields

# The name under which a compiled template holds them.
COLUMNS_READ = "columns_read"


def columns_read(template: nodes.Template) -> tuple[str, ...] | None:
    """None unless `card` is only ever written as card.COLUMN, and no other template is let see it."""
    others = template.find_all((nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport))
    if any(getattr(other, "with_context", True) for other in others):
        return None
    columns = [each.attr for each in template.find_all(nodes.Getattr) if _is_card(each.node)]
    return tuple(dict.fromkeys(columns)) if len(columns) == sum(map(_is_card, template.find_all(nodes.Name))) else None


def cells_read(template: Template, card: RowFields) -> Hashable:
    """All that the template can learn of this card; None if that cannot be told."""
    columns = template.root_render_func.__globals__[COLUMNS_READ]
    if columns is None:
        return None
    cells = tuple(map(card.get, columns))
    # A cell of any other type may compare as equal to one that is shown differently.
    return cells if {str, type(None)}.issuperset(map(type, cells)) else None


def _is_card(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Name) and node.name == "card"
