"""The texts that the page offers for editing, each with its label and its heading."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pnp.checks.translation import Survey
from pnp.model.languages import column_suffixes, is_english
from pnp.model.options import Options
from pnp.parts.strings_table import OF_CARDS, OF_RULE, text_key
from pnp.pipeline.lost_rewordings import lost_rewordings
from pnp.sources.source import Source
from pnp.web.services.answers import Answer
from pnp.web.services.words.booklet_file import BOOKLET, BookletFile, template_of
from pnp.web.services.words.edits import Key, key_text
from pnp.web.services.words.settings_file import PART, SettingsFile
from pnp.web.services.words.table_files import RULE, STRING, RulesFile, StringsFile
from pnp.web.services.words.translations import earlier_translations

_CARDS, _RULES, _OTHERS = "Cards", "Numbered rules", "Aids and labels"


def setting_fields(source: Source) -> Iterator[Answer]:
    file = SettingsFile(source)
    titles = {part.name: part.title for part in source.game.parts}
    for key, text in file.words.items():
        # The tagline and the credits go on the first page, which a list's activity lacks.
        if key[0] != PART and (text or source.game.settings["print-first-page"]):
            yield _field(key, text, key[1].capitalize(), "Words", kind="line" if key[1] == "title" else "text")
    for key, text in file.colours.items():
        *tables, name = [each for each in key[1:] if each not in ("colours", "colour")] or ["the game"]
        label = titles[name] if key[0] == PART else _spoken(name)
        yield _field(key, text, label, f"Colours of {' '.join(tables)}" if tables else "Colours", kind="colour")
    for key, text in file.words.items():
        if key[0] == PART:
            yield _field(key, text, _spoken(key[1]), "Titles of the parts", kind="line")


def rule_fields(source: Source) -> Iterator[Answer]:
    for number, text in RulesFile(source).rules.items():
        yield _field((RULE, number), text, number, _RULES)


def string_fields(source: Source, language: str, found: Survey) -> Iterator[Answer]:
    """In English: the words of booklets and aids, and each booklet's whole text. Else all that is to be translated."""
    file, english = StringsFile(source, language), is_english(language)
    booklets = _booklets(source, found)
    headings = {name.rpartition("/")[2].partition(".")[0]: heading for name, (heading, _) in booklets.items()}
    forms = {key: _form(each.options) for each in reversed(found.contexts) for key in each.strings.wanted}
    # A column of the card table comes before any row here.
    in_columns: dict[str, bool] = {}
    for card, column, *_ in found.cells.values():
        key, has_column = (
            text_key(card.cells[column]),
            any(card.cells.get(column + e) for e in column_suffixes(language)),
        )
        in_columns[key] = in_columns.get(key, True) and has_column
    earlier = {} if english else earlier_translations(found)
    for key, wanted in found.wanted().items():
        is_cell, where = wanted.where.startswith(OF_CARDS), wanted.where
        if english and (is_cell or where.startswith(OF_RULE)):
            continue
        heading = _CARDS if is_cell else _RULES if where.startswith(OF_RULE) else headings.get(where, _OTHERS)
        text = file.text((STRING, language, key), where) or ""
        field = _field((STRING, language, key), text, wanted.english, heading, where=where, form=forms.get(key, ""))
        if english:
            field["sets"] = _sets(each.options for each in found.contexts if key in each.strings.wanted)
        else:
            in_column = is_cell and in_columns.get(key, False)
            field |= {"printed": wanted.translation, "is_left": not wanted.translation, "in_column": in_column}
            if row := earlier.get(key):
                field["earlier"] = {"english": row.english, "translation": row.translation}
        yield field
    # Each has its box, so that it can be copied and emptied.
    lost = {text_key(row.english): (row, each) for each in found.contexts[::-1] for row in lost_rewordings(each)}
    for key, (row, context) in lost.items() if english else ():
        if key not in found.strings:
            heading, form = headings.get(row.where, _OTHERS), _form(context.options)
            yield _field((STRING, language, key), row.translation, row.english, heading, where=row.where, form=form)
    for name, (heading, form) in booklets.items() if english else ():
        yield _field(
            (BOOKLET, name),
            BookletFile(source, name).text(()) or "",
            heading,
            heading,
            "source",
            form=form,
            template=name,
            sets=_sets(c.options for c in found.contexts if name in (template_of(p, source) for p in c.game.parts)),
        )


def _booklets(source: Source, found: Survey) -> Mapping[str, tuple[str, str]]:
    """By template: its heading, and the first form of the set that prints it."""
    booklets: dict[str, tuple[str, str]] = {}
    for context in found.contexts:
        for part in context.game.parts:
            if name := template_of(part, source):
                heading = part.title + " (lean set)" * context.options.lean
                booklets.setdefault(name, (heading, _form(context.options)))
    return booklets


def _sets(drawn: Iterable[Options]) -> list[str]:
    return list(dict.fromkeys("lean" if each.lean else "large" if each.large else "full" for each in drawn))


def _form(options: Options) -> str:
    return "lean" if options.lean else "large" if options.large else "class" if options.pupils else ""


def _field(key: Key, text: str, label: str, heading: str, kind: str = "text", **more: Any) -> Answer:
    return {"key": key_text(key), "text": text, "label": label, "heading": heading, "kind": kind, **more}


def _spoken(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()
