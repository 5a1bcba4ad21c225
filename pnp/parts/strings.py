"""A game's words in the build's language, and an account of those that were asked for."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from pnp.faces.passages import fill_slots, has_words
from pnp.faces.tracing import MARK
from pnp.model.languages import is_english, spellings
from pnp.parts.strings_table import (
    BRACES,
    MISTRANSLATED,
    OF_CARDS,
    OTHER_NUMBER,
    SLOT,
    StringsRow,
    read_entries,
    text_key,
)
from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.kit import Kit

UNTRANSLATED = "untranslated"
_SHARED_FOLDER = compile_late(r"templates/(common|(layouts|families)/.*)")
# A longer text that only repeats the English was copied, not translated.
_MOST_WORDS_ALIKE = 3


class Wanted(NamedTuple):
    """A text that a print asked for. `translation` is empty if it has none, which is no lack unless it `is_needed`."""

    english: str
    where: str
    translation: str
    is_needed: bool = True

    @property
    def is_missing(self) -> bool:
        return self.is_needed and not self.translation


class _Known(NamedTuple):
    entry: StringsRow
    is_users: bool
    is_games: bool


class Strings:
    """Reads strings.LANG in each folder, the user's rows over the shipped ones. Raises FaultError.

    `kept` are texts that are the same in every language. `headers` are those of a teacher's list, in any language.
    Its `title` is kept too, unless the game's own table translates it.
    """

    def __init__(
        self,
        kit: Kit,
        folders: Sequence[str],
        language: str,
        kept: Sequence[str] = (),
        headers: Sequence[str] = (),
        title: str = "",
    ) -> None:
        self.language, self._is_english = language, is_english(language)
        self._folder, self._headers = folders[0], [text_key(header).casefold() for header in headers]
        self.file = kit.own_table(name := f"{self._folder}/strings.{language}.csv") or name
        self.faults: list[Fault] = []
        self.wanted: dict[str, Wanted] = {}
        # The texts that were asked for, but are wanted under the words that strings.en gives them.
        self.reworded: set[str] = set()
        # The rows that wait for their translation.
        self.blank: dict[str, StringsRow] = {}
        # The columns of the card table that the user's own table has rows for.
        self.card_columns: set[str] = set()
        self._known: dict[str, _Known] = {}
        self._reworded: dict[str, _Known] = {}
        self._shipped: dict[str, str] = {}
        for known in self._read(kit, folders, language):
            self._take(known)
        for known in () if self._is_english else self._read(kit, folders, "en"):
            old = self._reworded.get(key := text_key(known.entry.english))
            if known.entry.translation and not (old and old.entry.translation == known.entry.translation):
                self._reworded[key] = known
        self._kept, self._title = {text_key(text) for text in kept}, text_key(title)
        self.finished = {*self._kept, *(text_key(known.entry.translation) for known in self._known.values())}

    def __call__(self, english: object, /, **values: object) -> str:
        """The text in the build's language, with each {slot} filled."""
        return self.filled(english, "labels", values)

    def filled(self, english: object, where: str, values: dict[str, object]) -> str:
        text = str(english).strip()
        if MARK in text:
            return f"{MARK}{self.filled(text.replace(MARK, ''), where, values)}{MARK}"
        text = self.translation(text, where) or text
        return fill_slots(text, values) if values else text

    def translation(self, english: str, where: str) -> str:
        """What to print in its place, or nothing. The text is noted as wanted."""
        key = text_key(english)
        if key in self._kept:
            return self._of_title(english, where) if key == self._title and not self._is_english else ""
        known, reworded = self._known.get(key), self._reworded.get(key)
        if reworded:
            self.reworded.add(key)
            # A shipped translation is not one of the user's new words.
            is_stale = known and reworded.is_users and not known.is_users
            english = reworded.entry.translation
            known = self._known.get(key := text_key(english)) or (None if is_stale else known)
        found = known.entry.translation if known else ""
        if key not in self.wanted and has_words(english) and (found or key not in self.finished):
            is_header = any({*_words(key)} <= {*_words(header)} for header in self._headers)
            self.wanted[key] = Wanted(english, where, found, self.is_expected(key) or not is_header)
        return found

    def is_expected(self, text: str) -> bool:
        """A teacher's list is in whatever language she wrote, until she starts to translate it."""
        return bool(self.card_columns) or text_key(text) in self.blank

    def _of_title(self, title: str, where: str) -> str:
        found = row.translation if (row := self.games_rows.get(self._title)) else ""
        if has_words(title):
            self.wanted.setdefault(self._title, Wanted(title, where, found, self.is_expected(title)))
        return found

    @cached_property
    def games_rows(self) -> dict[str, StringsRow]:
        """The filled rows of the game's own tables, which alone translate its cards."""
        return {key: known.entry for key, known in self._known.items() if known.is_games}

    def find(self, english: str) -> StringsRow | None:
        """Its row, without noting that it is wanted."""
        known = self._known.get(text_key(english))
        return known.entry if known else None

    def of_cell(self, cell: str, columns: Collection[str] = ()) -> str:
        """Only a game's own table translates its cards. With `columns`, only a row that names one of them does."""
        if self._is_english or not self._known:
            return ""
        if (key := text_key(cell)) in self._kept and key != self._title:
            return cell
        known = self._known.get(key)
        wheres = [OF_CARDS + each for each in columns]
        suits = known and known.is_games and (not wheres or known.entry.where in wheres)
        return known.entry.translation if known and suits else ""

    def of_plural(self, plural: str, name: str, translated_name: str) -> str:
        """A shipped plural is not that of a name which the user has translated otherwise."""
        known, shipped = self._known.get(text_key(plural)), self._shipped.get(text_key(name))
        is_stale = known and not known.is_users and shipped and shipped != translated_name
        return "" if is_stale else self.of_cell(plural)

    @property
    def users_rows(self) -> list[StringsRow]:
        """Those that change what is printed."""
        return [known.entry for known in self._known.values() if known.is_users and not known.entry.is_same]

    @property
    def unused_rewordings(self) -> list[StringsRow]:
        """The user's changes to the English that nothing has asked for so far."""
        rows, asked = (self._known, self.wanted) if self._is_english else (self._reworded, self.reworded)
        return [
            entry
            for key, (entry, is_users, _) in rows.items()
            if is_users and key not in asked and text_key(entry.translation) != key
            if not (self._is_english and self._shipped.get(key) == entry.translation)
        ]

    def row_behind(self, printed: str) -> StringsRow | None:
        """The row that gave the most of a printed text."""
        rows = (known.entry for known in self._known.values() if not known.entry.is_same)
        inside = (row for row in rows if all(part in printed for part in SLOT.split(row.translation)[::2]))
        row = max(inside, key=lambda row: len(SLOT.sub("", row.translation)), default=None)
        return row if row and 3 * len(SLOT.sub("", row.translation)) > len(printed) else None

    def keep(self, text: str) -> None:
        """Let a text that is already in the build's language pass."""
        self.finished.add(text_key(text))

    @property
    def missing(self) -> list[str]:
        return [] if self._is_english else [each.english for each in self.wanted.values() if each.is_missing]

    @property
    def without_rows(self) -> list[str]:
        return [text for text in self.missing if text_key(text) not in self.blank]

    @property
    def remedy(self) -> str:
        """How to come by the rows that are needed."""
        if _SHARED_FOLDER.fullmatch(self._folder):
            return "A build writes them all to a table beside the PDF: fill it in, and add its rows to this file."
        command = f"pnp customize {self._folder.rpartition('/')[2]} DIR --add-language {self.language}"
        return f"For a table to fill in, run this, with your kit's folder for DIR: {command}"

    def untranslated(self) -> list[Fault]:
        if not (missing := self.missing):
            return []
        listed = "; ".join(f'"{text[:60]}"' for text in missing[:8]) + "; ..." * (len(missing) > 8)
        count = len(missing)
        many = f"{count} texts are untranslated and print" if count > 1 else "1 text is untranslated and prints"
        rows = [self.blank.get(text_key(text)) for text in missing]
        if all(rows) and rows[0]:
            place, remedy = Place(rows[0].place.file), "Fill in their rows."
        else:
            place, remedy = Place(self.file), self.remedy
        return [Fault(place, f"{many} in English: {listed}.", remedy, True, UNTRANSLATED)]

    def _read(self, kit: Kit, folders: Sequence[str], language: str) -> Iterator[_Known]:
        """The weakest first."""
        for folder in reversed(folders):
            for name in (f"{folder}/strings.{code}.csv" for code in reversed(spellings(language))):
                holders = [Kit(reads=kit.reads)] * bool(Kit().find(name)) + [kit] * bool(kit.own_table(name))
                for holder in holders:
                    entries, faults = read_entries(holder.table(name))
                    self.faults += (
                        _with_order_checked(entries, faults) if holder is kit and language != "en" else faults
                    )
                    is_games = not _SHARED_FOLDER.fullmatch(folder)
                    yield from (_Known(entry, holder is kit, is_games) for entry in entries)

    def _take(self, known: _Known) -> None:
        entry, key = known.entry, text_key(known.entry.english)
        if known.is_users and known.is_games and entry.where.startswith(OF_CARDS):
            self.card_columns.add(entry.where.removeprefix(OF_CARDS))
        is_copy = (
            not entry.is_same and _words(entry.translation) == _words(key) and len(key.split()) > _MOST_WORDS_ALIKE
        )
        if entry.translation and not (is_copy and not self._is_english):
            self._known[key] = known
            if not known.is_users:
                self._shipped[key] = entry.translation
        else:
            self.blank[key] = entry


def _with_order_checked(entries: list[StringsRow], faults: list[Fault]) -> list[Fault]:
    from pnp.parts.translation_order import order_fault

    if not (found := order_fault(entries)):
        return faults
    if any(fault.code == BRACES and not fault.warning for fault in faults):
        raise FaultError(replace(found, warning=False))
    # It stands for the rows' own slips, and fails a check if they would.
    if any(fault.code in (BRACES, MISTRANSLATED) for fault in faults):
        found = replace(found, code=MISTRANSLATED)
    return [found, *(fault for fault in faults if fault.code not in (BRACES, MISTRANSLATED, OTHER_NUMBER))]


def _words(text: str) -> list[str]:
    """Other spacing, capitals or punctuation do not make a translation."""
    return re.findall(r"\w+", text_key(text).casefold())
