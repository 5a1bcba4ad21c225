"""Everything that a game prints in any of its forms, and what of it is still in English."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from pnp.checks.fixed_words import fixed_words
from pnp.model.options import Options
from pnp.parts.card_words import CardText
from pnp.parts.context import Context
from pnp.parts.making import make_parts, pieces_of
from pnp.parts.strings import UNTRANSLATED, Wanted
from pnp.parts.strings_table import OF_CARDS, SAME, StringsRow, shortened, text_key
from pnp.pipeline.asked_set import as_asked
from pnp.pipeline.drawing import start_drawing
from pnp.pipeline.laying_out import bookmarks_of, lay_out
from pnp.pipeline.selection import with_blank_cards, with_box
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, Place
from referee.base.prose import counted, some_of

_CLASS = 28
# Between them these reach every word of the first page and the margins.
_WAYS_TO_PRINT: tuple[dict[str, Any], ...] = (
    {},
    {"backs": "duplex", "flip": "short"},
    {"backs": "manual"},
    {"backs": "manual", "flip": "short"},
    {"backs": "fold"},
    {"backs": "none"},
)
_MOST_ROWS_TOLD = 12


@dataclass
class Survey:
    """`contexts` are the drawings that were made, the usual print first."""

    contexts: list[Context] = field(default_factory=list)
    strings: dict[str, Wanted] = field(default_factory=dict)
    cells: dict[tuple[str, str], CardText] = field(default_factory=dict)

    def wanted(self) -> dict[str, Wanted]:
        """The cards' cells and then all else, each text once."""
        found: dict[str, Wanted] = {}
        for text in self.cells.values():
            english = text.card.cells[text.column]
            # One card's own column does not translate the same words on another.
            if (key := text_key(english)) not in found or (found[key].translation and not text.translation):
                found[key] = Wanted(english, OF_CARDS + text.column, text.translation)
        return found | {key: each for key, each in self.strings.items() if key not in found or not each.translation}


def survey(source: Source, language: str) -> Survey:
    """Draws the usual set, a class's, the lean and the large one. What is wrong with them is left to their builds."""
    found = Survey()
    smallest_groups = {"pupils": _CLASS, "group": source.game.settings["players"][0]}
    forms: list[dict[str, Any]] = [{}, smallest_groups, {"lean": True, "pupils": _CLASS}, {"large": True}]
    for form in forms:
        with suppress(FaultError):
            context = _drawn(source, Options(lang=language, **form))
            found.contexts.append(context)
            found.strings |= context.strings.wanted
            found.cells |= {(text.card.id, text.column): text for text in context.card_texts()}
    return found


def _drawn(source: Source, options: Options) -> Context:
    source, options = as_asked(source, options)
    game = with_box(source.game) if options.pupils else source.game
    blank = with_blank_cards(game, Options(parts=("blank",)))
    context = start_drawing(source._replace(game=game), options)
    made = make_parts(context, game.parts)
    if pieces := pieces_of(made):
        for way in _WAYS_TO_PRINT:
            with suppress(FaultError):
                printing = context._replace(options=replace(options, **way))
                laid = lay_out(printing, made, pieces, [1, 2] if options.pupils else [1], bool(options.pupils))
                bookmarks_of(context, laid.pages, bool(options.pupils))
    context.strings(blank.parts[-1].title)
    return context


def english_left(found: Survey) -> Iterator[Fault]:
    """A fault for each row that waits for its translation, and one for the texts that have no row yet."""
    if not found.contexts:
        return
    strings, words = found.contexts[0].strings, found.contexts[0].data.rows.words
    cells = [text for text in found.cells.values() if text.is_needed and not text.translation]
    missing = {text_key(text.card.cells[text.column]): text.card.cells[text.column] for text in cells}
    of_strings = {key: each.english for key, each in found.strings.items() if each.is_missing}
    rows = sorted((strings.blank[key] for key in missing | of_strings if key in strings.blank), key=_row_order)
    remedy = f'Type its translation, or "{SAME}" if it needs none.'
    for row in rows[:_MOST_ROWS_TOLD]:
        state = "only repeats the English" if row.translation else "is untranslated"
        yield Fault(row.place, f'"{shortened(row.english)}" {state}.', remedy, code=UNTRANSLATED)
    if more := rows[_MOST_ROWS_TOLD:]:
        numbers = some_of((str(row.place.row) for row in more), 30)
        problem = f"Also untranslated: {counted(len(more), 'more row')}, {numbers}."
        yield Fault(Place(more[0].place.file), problem, "Fill in each in the same way.", code=UNTRANSLATED)
    rowless = (text for text in cells if text_key(text.card.cells[text.column]) not in strings.blank)
    yield from (replace(fault, warning=False) for fault in words.untranslated(rowless))
    if texts := [english for key, english in of_strings.items() if key not in strings.blank]:
        problem = f"No row translates {counted(len(texts), 'text')}: {some_of(map(_quoted, texts), 6)}."
        yield Fault(Place(strings.file), problem, strings.remedy, code=UNTRANSLATED)
    # A layout prints its table's headers and works out words from its cells.
    if not found.contexts[0].game.settings["table-layout"] and found.contexts[0].game.file:
        yield from fixed_words(found.contexts)


def _row_order(entry: StringsRow) -> tuple[str, int]:
    return entry.place.file, entry.place.row or 0


def _quoted(text: str) -> str:
    return f'"{shortened(text)}"'
