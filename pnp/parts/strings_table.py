"""Reading one strings.LANG table."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import NamedTuple

from pnp.text.markup import ICON, plain
from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.tables.table import Table

SLOT = compile_late(r"\{(\w+)\}")
# What a translator writes for a text that needs no translation.
SAME = "same"
# How the column `where` begins for a rule's text, and for a cell of the card table.
OF_RULE, OF_CARDS = "rule ", "cards: "
# A build warns of such a translation, and a check fails on it.
MISTRANSLATED = "mistranslated"
# Its value is the English.
BRACES = "other-braces"
OTHER_NUMBER = "other-number"
_NUMBER = compile_late(r"\d+(?:[.,'’ \u00a0\u202f\u066c]\d{3}(?!\d))*(?:[.,\u066b]\d+)?")
# Times, decades, centuries and large numbers are each counted otherwise in some language.
_COUNTED_OTHERWISE = compile_late(
    r"(?i)\d:\d|\d ?[ap]\.?m\b|\b(?:past|clock|centur|thousand|[mb]illion)|\d0s\b|\d\d,?000"
)
_SPACED = compile_late(r"\{ +\w+ *\}|\{\w+ +\}")
_EMPHASIS = compile_late("</?[bius]>")


class StringsRow(NamedTuple):
    """`translation` is empty where the row is still to be filled in. `is_same` means that it was said to need none."""

    english: str
    translation: str
    place: Place
    where: str = ""
    is_same: bool = False


def text_key(text: str) -> str:
    """A spreadsheet may change one kind of space for another, and take emphasis for its own."""
    return " ".join(_EMPHASIS.sub("", text).split())


def shortened(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."


def text_columns(table: Table) -> list[str]:
    """Those headed "english" and "translation", or else the first two."""
    columns = (column for column in table.columns if column != "where")
    return sorted(columns, key=lambda column: (column != "english", column != "translation"))[:2]


def read_entries(table: Table) -> tuple[list[StringsRow], list[Fault]]:
    columns, faults = text_columns(table), list(table.all_faults())
    if table.rows and len(columns) < 2:
        remedy = 'Give it two, headed "english" and "translation".'
        return [], [*faults, Fault(Place(table.file), "This table has only one column.", remedy)]
    entries = []
    for row in table.rows:
        english, typed = row.cells[columns[0]], row.cells[columns[1]]
        is_same = text_key(typed).lower() in (SAME, "=")
        place = Place(table.file, row.number, table.headers[columns[1]])
        entries.append(StringsRow(english, english if is_same else typed, place, row.plain.get("where", ""), is_same))
        faults += [
            *_slips(entries[-1]),
            *star_slips(english, entries[-1].translation, place),
            *_other_number(entries[-1]),
        ]
    return entries, [*faults, *_other_icons(entries)]


def star_slips(english: str, translation: str, place: Place) -> Iterator[Fault]:
    """A passage may begin or end inside an emphasis, so the English may have loose stars too."""
    if _loose_stars(translation) > _loose_stars(english):
        remedy = "Put as many after the words as before them, with no space inside: **bold**, *italic*."
        yield Fault(place, "Some stars here have no partner, and would be printed.", remedy, True, MISTRANSLATED)


def _loose_stars(text: str) -> int:
    if "*" not in text:
        return 0
    words = re.sub(r"\\\*|\$[^$]*\$|\{[^{}]*\}", "x", text)
    # One star between spaces or figures means times.
    return re.sub(r"(?<=[ \d])\*(?=[ \d])", "", plain(words).replace("**", "x*x*x")).count("*")


def _other_icons(entries: list[StringsRow]) -> Iterator[Fault]:
    """A translation that was copied from a like row may keep that row's icon. A rewording may mean to change it."""
    in_use = {icon for entry in entries if ":" in entry.english for icon in ICON.findall(entry.english)}
    for entry in entries:
        if ":" in entry.english and entry.translation and not _is_rewording(entry):
            ours, theirs = (set(ICON.findall(text)) for text in (entry.english, entry.translation))
            if (lost := ours - theirs) and (added := (theirs - ours) & in_use):
                problem = f"The translation has the icon :{min(added)}: where the English has :{min(lost)}:."
                yield Fault(entry.place, problem, "Keep icons as they are.", True, MISTRANSLATED)
            elif lost and not theirs - ours:
                problem = f"The translation lacks the icon :{min(lost)}:, which the English has."
                yield Fault(entry.place, problem, "Keep icons as they are, with no spaces.", True, MISTRANSLATED)


def _other_number(entry: StringsRow) -> Iterator[Fault]:
    """Only where one has taken another's place: a number may be spelt out, and a time or a date recast."""
    if not (ours := _numbers(entry.english)) or _is_rewording(entry) or _COUNTED_OTHERWISE.search(entry.english):
        return
    theirs = _numbers(entry.translation)
    lost, added = sorted(ours.keys() - theirs.keys()), sorted(theirs.keys() - ours.keys())
    if lost and added and len(ours) == len(theirs) and not re.search(r"\d[./-]\d+[./-]\d", entry.translation):
        problem = f"The translation has {theirs[added[0]]} where the English has {ours[lost[0]]}."
        remedy = "Unless you mean it to differ, write the same number."
        yield Fault(entry.place, problem, remedy, True, OTHER_NUMBER)


def _numbers(text: str) -> dict[str, str]:
    """Each as it was typed, by its digits alone."""
    found = _NUMBER.findall(SLOT.sub("", text))
    return {"".join(str(int(digit)) for digit in number if digit.isdecimal()): number for number in found}


def _is_rewording(entry: StringsRow) -> bool:
    return PurePath(entry.place.file).stem == "strings.en"


def _slips(entry: StringsRow) -> Iterator[Fault]:
    """A rule's translation may use any of the rules' slots, and is checked where it is filled."""
    if "{" in entry.english and (spaced := _SPACED.search(entry.translation)) and spaced[0] not in entry.english:
        problem, remedy = f"{spaced[0]} has spaces in its braces.", f"Write {spaced[0].replace(' ', '')}."
        yield Fault(entry.place, problem, remedy, code=BRACES, value=entry.english)
        return
    if not entry.translation or entry.where.startswith(OF_RULE):
        return
    ours, theirs = ({slot.lower() for slot in SLOT.findall(text)} for text in (entry.english, entry.translation))
    if ours != theirs:
        slot = f"{{{min(theirs - ours or ours - theirs)}}}"
        problem = f"The translation has {slot}, which the English lacks."
        if theirs < ours:
            problem = f"The translation lacks {slot}, which the English has."
        if _is_rewording(entry):
            problem = f"Your words have {slot}, which the usual ones lack."
            if theirs < ours:
                problem = f"Your words lack {slot}, which the usual ones have."
        yield Fault(entry.place, problem, "Keep words in braces as they are.", theirs < ours, BRACES, entry.english)
