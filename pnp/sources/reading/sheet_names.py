"""What the name and headings of a sheet say, in a workbook that holds a teacher's other records too."""

from collections.abc import Sequence

from pnp.sources.columns.roles import is_choice, is_language, role_of, side_of
from referee.base.patterns import compile_late
from referee.tables.workbooks.sheet_choice import SheetUse

# Which class or term it is for changes nothing: "8B marks", "Seating plan (Autumn)".
_WHICH = compile_late(r"(?i)\b(?:\w{0,2}\d+\w{0,2}|year|term|autumn|spring|summer|my|test|quiz|exam|team)\b|[\W_]")
_OF_PUPILS = compile_late(
    r"(?i)(?:(?:class|pupil|student)s?(?:list|names|data)s?|pupils|students|register|roster|attendance|seating(?:plan)?"
    r"|(?:class|pupil|student)?(?:marks|scores|grades|results)|(?:mark|grade)book|tracker|tracking"
    r"|klassenliste|schüler|noten|sitzplan|élèves|alumnos|calificaciones)"
)
_OF_PLANS = compile_late(r"(?i)(?:medium|long|lesson|unit|weekly)?(?:plans?|planning)|schemeofwork|sow|timetable")
_OF_A_GUIDE = compile_late(
    r"(?i)instructions?|intro(?:duction)?|starthere|readme|about|help|info|cover|contents|index|howtouse|settings"
    r"|(?:teacher)?s?notes"
)
_HEADS_NAMES = compile_late(r"(?i)(?:\w+ ?)?names?|pupils?|students?|nom|nombre")
_HEADS_RECORDS = compile_late(r"(?i)send?|pp|pupil premium|eal|fsm|iep|ehcp|target(?: grade)?|attendance|tutor group")
_MAY_HEAD_PUPILS = compile_late(r"(?i)(?:pupil|student)(?: name)?|surname|(?:last|first|fore) ?name|form")


def sheet_use(name: str, headers: Sequence[str]) -> SheetUse:
    bare = _WHICH.sub("", name)
    roles = {found[0] for found in map(role_of, headers) if found}
    asks = any(side_of(header) or is_choice(header) for header in headers)
    if _OF_PLANS.fullmatch(bare) and not asks:
        return SheetUse.OTHER
    if not (asks or roles & {"text", "art"}) and any(map(_HEADS_NAMES.fullmatch, headers)):
        if _OF_PUPILS.fullmatch(bare) or any(map(_HEADS_RECORDS.fullmatch, headers)):
            return SheetUse.OTHER
        if any(map(_MAY_HEAD_PUPILS.fullmatch, headers)):
            return SheetUse.UNLIKELY
    if _OF_A_GUIDE.fullmatch(bare):
        return SheetUse.UNLIKELY
    return SheetUse.LIKELY if sum(map(is_language, headers)) > 1 else SheetUse.ANY
