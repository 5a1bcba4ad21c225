"""A reworded paragraph is found by its original words, so it is lost if the booklet's own text of it changes."""

from collections.abc import Iterator

from pnp.faces.passages import passages
from pnp.parts.context import Context
from pnp.parts.strings_table import StringsRow, shortened, text_key
from referee.base.faults import Fault


def lost_rewordings(context: Context) -> list[StringsRow]:
    """Of the booklets that were drawn. A paragraph that only this print leaves out is not lost."""
    if not (rows := context.strings.unused_rewordings):
        return []
    booklets = [path for path in context.assets.templates.compiled if path.endswith(".md.j2")]
    names = {path.rpartition("/")[2].removesuffix(".md.j2") for path in booklets}
    texts = [context.kit.read_text(path) for path in context.assets.templates.compiled]
    known = {text_key(span.english) for path in booklets for span in passages(context.kit.read_text(path))}
    return [
        row
        for row in rows
        if row.where in names and known.isdisjoint(map(text_key, (row.english, row.translation)))
        if not any(f"{quote}{row.english}{quote}" in text for text in texts for quote in "\"'")
    ]


def lost_rewording_warnings(context: Context) -> Iterator[Fault]:
    for row in lost_rewordings(context):
        problem = (
            f'Your words "{shortened(row.translation)}" are not printed: '
            f'the booklet no longer has "{shortened(row.english)}", which they replaced.'
        )
        remedy = "Put them into the booklet's whole text if you still want them, and then delete them here."
        yield Fault(row.place, problem, remedy, True, "lost-rewording")
