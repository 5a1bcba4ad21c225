"""The size of a root, a power, a multiple of π or a recurring decimal, near enough to put it in order."""

import math
import re
from fractions import Fraction

from referee.base.patterns import compile_late

_FORMULA = compile_late(r"\$+([^$]{1,60})\$+")
_FROM_TEX = (
    (r"\\sqrt\{(\d+)\}", r"√\1"),
    (r"\\sqrt\[3\]\{(\d+)\}", r"∛\1"),
    (r"\\pi\b", "π"),
    (r"\\dot\{(\d)\}", "\\1\u0307"),
    (r"\^\{(-?\d+)\}", r"^\1"),
    (r"^(-?)\\[dt]?frac\{([\d√∛π ]+)\}\{(\d+)\}$", r"\1\2/\3"),
)
_ROOT = compile_late(r"(\d{1,6}(?:\.\d{1,6})?)? ?(?:([√∛])(\d{1,9}(?:\.\d{1,9})?)|π)(?:/([1-9]\d{0,5}))?")
# A year with a raised figure has a footnote.
_POWER = compile_late(r"([1-9]\d?|\d\.\d{0,3}[1-9])\^(-?\d\d?)")
_MARK = "[\u0304\u0305\u0307]"
_RECURRING = compile_late(rf"(\d{{1,9}})[.,](\d{{0,9}})(\d{_MARK}(?:\d{_MARK}?){{0,20}})(?<={_MARK})")


def exact_value(text: str) -> Fraction | None:
    """For a cell as `number_text` gives it."""
    if formula := _FORMULA.fullmatch(text):
        text = re.sub(r"\\(?:overline|bar)\{(\d+)\}", lambda bar: "\u0305".join([*bar[1], ""]), formula[1].strip())
        for pattern, plain in _FROM_TEX:
            text = re.sub(pattern, plain, text)
    size = _unsigned(text.removeprefix("-"))
    return -size if size and text[0] == "-" else size


def _unsigned(text: str) -> Fraction | None:
    if found := _ROOT.fullmatch(text):
        times, sign, under, divisor = found.groups()
        size = float(under) ** (1 / 2 if sign == "√" else 1 / 3) if sign else math.pi
        # Rounded, so that √8 is 2√2 and ∛27 is 3.
        return Fraction(f"{float(times or 1) * size / int(divisor or 1):.13g}")
    if found := _POWER.fullmatch(text):
        return Fraction(found[1]) ** int(found[2])
    if found := _RECURRING.fullmatch(text):
        period = re.sub(_MARK, "", found[3])
        shifted = int(found[1] + found[2]) + Fraction(int(period), int("9" * len(period)))
        return shifted / Fraction(10) ** len(found[2])
    return None
