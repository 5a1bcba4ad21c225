"""Sheets that a teacher keeps in the same workbook as a list, and seldom means to print."""

from collections.abc import Sequence

from pnp.sources.columns.roles import is_choice, role_of, side_of
from referee.base.patterns import compile_late
from referee.tables.workbooks.sheet_choice import SheetUse

# Which class or term it is for changes nothing: "8B marks", "Seating plan (Autumn)".
_WHICH = compile_late(r"(?i)\b(?:\w{0,2}\d+\w{0,2}|year|term|autumn|spring|summer|my|test|quiz|exam)\b|[\W_]")
_OF_PUPILS = compile_late(
    r"(?i)(?:(?:class|pupil|student)s?(?:list|names|data)s?|pupils|students|register|roster|attendance|seating(?:plan)?"
    r"|(?:class|pupil|student)?(?:marks|scores|grades|results)|(?:mark|grade)book|tracker|tracking"
    r"|klassenliste|schüler|noten|sitzplan|élèves|alumnos|calificaciones)"
)
_GUIDE = compile_late(
    r"(?i)instructions?|intro(?:duction)?|starthere|readme|about|help|info|cover|contents|index|howtouse|settings|(?:teacher)?s?notes"
)
_HEADS_PUPILS = compile_late(r"(?i)(?:pupil|student)(?: name)?|surname|(?:last|first|fore) ?name|form|tutor group")


def sheet_use(name: str, headers: Sequence[str]) -> SheetUse:
    bare = _WHICH.sub("", name)
    has_card_text = any(side_of(h) or is_choice(h) or (role_of(h) or [""])[0] in ("text", "art") for h in headers)
    if _OF_PUPILS.fullmatch(bare) and not has_card_text:
        return SheetUse.OTHER
    if _GUIDE.fullmatch(bare) or (any(map(_HEADS_PUPILS.fullmatch, headers)) and not has_card_text):
        return SheetUse.UNLIKELY
    return SheetUse.ANY
