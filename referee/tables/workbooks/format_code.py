"""The grammar of Excel's number formats, such as `"£"#,##0.00;[Red]-0`."""

import operator
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r"""  "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | _(?P<gap>.) | \*(?P<fill>.)
        | \[(?P<elapsed>h+|m+|s+)\] | \[(?P<bracket>[^\]]*)\]
        | (?P<general>general) | (?P<noon>am/pm|a/p) | (?P<exponent>e[+-])
        | (?P<date>y+|m+|d+|h+|s+) | (?P<digit>[0\#?]) | (?P<sign>[.,%/@;])
        | (?P<unknown>[beg"\[]|a{3,}|n{2,}) | (?P<other>.)""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"(<=|>=|<>|<|>|=) *(-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]+)?)", re.IGNORECASE)
_COLOUR = re.compile(r"black|blue|cyan|green|magenta|red|white|yellow|color ?[0-9]+", re.IGNORECASE)
_COMPARE = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne,
}  # fmt: skip
_LONGEST = 255


class UnknownFormatError(ValueError):
    """The format, or this number in it, cannot be shown here as a spreadsheet shows it."""


class FormatToken(NamedTuple):
    """`kind` is "text", one of the signs `. , % / @`, or the name of a group in the grammar."""

    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class FormatSection:
    """One of the parts between semicolons. `language` is a Windows number in hexadecimal, or a tag such as pl-PL."""

    tokens: tuple[FormatToken, ...]
    kinds: frozenset[str]
    condition: tuple[str, float] | None
    language: str

    @property
    def is_date(self) -> bool:
        return not self.kinds.isdisjoint(("date", "elapsed", "noon"))

    def holds_for(self, number: float) -> bool:
        return not self.condition or bool(_COMPARE[self.condition[0]](number, self.condition[1]))


@lru_cache(maxsize=512)
def sections_of(code: str) -> tuple[FormatSection, ...]:
    if len(code) > _LONGEST:
        raise UnknownFormatError(code)
    sections: list[FormatSection] = []
    tokens: list[FormatToken] = []
    condition, language = None, ""
    for match in _TOKEN.finditer(code):
        kind = match.lastgroup or ""
        text = match[kind]
        if kind == "sign" and text == ";":
            sections.append(_section(tokens, condition, language))
            tokens, condition, language = [], None, ""
        elif kind in ("quoted", "escaped", "other", "gap", "fill"):
            tokens.append(FormatToken("text", "" if kind == "fill" else " " if kind == "gap" else text))
        elif kind != "bracket":
            tokens.append(FormatToken(text if kind == "sign" else kind, text))
        elif text.startswith("$"):
            currency, _, language = text[1:].partition("-")
            tokens.append(FormatToken("text", currency))
        elif found := _CONDITION.fullmatch(text):
            condition = found[1], float(found[2])
        elif not _COLOUR.fullmatch(text):
            tokens.append(FormatToken("unknown", text))
    return (*sections, _section(tokens, condition, language))


def has_colour(code: str) -> bool:
    return any(_COLOUR.fullmatch(match["bracket"] or "") for match in _TOKEN.finditer(code))


def section_for(number: float, code: str) -> tuple[FormatSection | None, bool]:
    """The section that shows a number, if any, and whether a minus sign must be put before what it gives."""
    sections = [section for section in sections_of(code)[:3] if "@" not in section.kinds]
    if not sections:
        return None, number < 0
    if not any(section.condition for section in sections):
        index = 1 if number < 0 and len(sections) > 1 else 2 if number == 0 and len(sections) > 2 else 0
        return sections[index], number < 0 and index == 0
    for index, section in enumerate(sections):
        for_negatives = index == 1 and len(sections) == 3 and not section.condition
        if number < 0 if for_negatives else section.holds_for(number):
            # A section that only negative numbers can reach writes its own sign.
            sign, bound = section.condition or ("", 0)
            for_negatives |= (sign == "<" and bound <= 0) or (sign in ("<=", "=") and bound < 0)
            for_negatives |= index == 1 and not sign and sections[0].condition in ((">", 0), (">=", 0))
            return section, number < 0 and not for_negatives
    return None, number < 0


def _section(tokens: list[FormatToken], condition: tuple[str, float] | None, language: str) -> FormatSection:
    return FormatSection(tuple(tokens), frozenset(token.kind for token in tokens), condition, language)
