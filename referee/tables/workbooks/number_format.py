"""A number as a spreadsheet shows it in a given format."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from referee.tables.workbooks.date_format import shown_date
from referee.tables.workbooks.format_code import FormatToken, UnknownFormatError, section_for, sections_of

_EXACT = Context(prec=1200, rounding=ROUND_HALF_UP)
_OTHER_FIGURES_OR_CALENDAR = re.compile(r"(?!0?[01]?0[0-2].{4}$|[0-2].{4}$)[0-9A-Fa-f]{5,8}|.*,(?!0?[0-2]$|10[0-2]$).*")
_PADDING = {"0": "0", "?": " ", "#": ""}
# Over one letter a token: d for a digit's place, n for a figure that stands for itself, t for other text.
_FRACTION = re.compile(r"(?:(?P<whole>d[d,]*)t+)?(?P<above>d+)t*/t*(?P<below>n[nd]*|d+)")


def number_text(number: float) -> str:
    """A number as the rules read it: 2, not 2.0; 0.3, not 0.30000000000000004."""
    return f"{number + 0.0:.15g}"


def general_text(number: float) -> str:
    """As Excel's General format shows it, in eleven characters. A whole number keeps all of its 15 figures."""
    size = Decimal(number_text(abs(number)))
    if not size.is_finite() or (size < 10**15 and size == int(size)):
        return number_text(number)
    power = size.adjusted()
    rounded = size.quantize(Decimal(1).scaleb(-min(max(9 - power, 0), 9)), context=_EXACT)
    if -4 <= power < 15 or (power < 0 and rounded == size):
        text = f"{rounded.normalize(_EXACT):f}"
    else:
        text = _scientific(size, sections_of("0.#####E+00")[0].tokens)
    return "-" * (number < 0) + text


def shown_number(number: float, code: str, from_1904: bool = False) -> str:
    """Without the spaces that only line figures up in a column. Raises UnknownFormatError."""
    section, minus = section_for(number, code)
    if section is None:
        return general_text(number)
    if "unknown" in section.kinds or _OTHER_FIGURES_OR_CALENDAR.fullmatch(section.language):
        raise UnknownFormatError(code)
    size, tokens = Decimal(number_text(abs(number))), section.tokens
    if section.is_date:
        text = shown_date(number if minus else abs(number), section, from_1904)
        minus = False
    elif "general" in section.kinds:
        text = "".join(general_text(abs(number)) if kind == "general" else text for kind, text in tokens)
    elif "exponent" in section.kinds:
        text = _scientific(size, tokens)
    elif "/" in section.kinds and (parts := _FRACTION.search("".join(map(_letter, tokens)))):
        text, is_zero = _fraction(size, tokens, parts)
        minus &= not is_zero
    else:
        text, is_zero = _decimal(size, tokens)
        minus &= not is_zero
    text = re.sub(" +", " ", text).strip(" ")
    return f"-{text}" if minus and text else text


@lru_cache(maxsize=64)
def text_affixes(code: str) -> tuple[str, str]:
    """What a format puts before and after a cell that holds text."""
    tokens = sections_of(code)[-1].tokens
    at = next((index for index, token in enumerate(tokens) if token.kind == "@"), None)
    return ("", "") if at is None else (_literal(tokens[:at]).lstrip(), _literal(tokens[at + 1 :]).rstrip())


def _decimal(size: Decimal, tokens: Sequence[FormatToken]) -> tuple[str, bool]:
    """The text, and whether it was rounded to nothing."""
    kept: list[FormatToken] = []
    grouped = False
    for index, token in enumerate(tokens):
        if token.kind == "," and kept and kept[-1].kind in ("digit", "."):
            if next((later.kind for later in tokens[index:] if later.kind != ","), "") == "digit":
                grouped = True
            else:
                size = size.scaleb(-3)
        else:
            size = size.scaleb(2) if token.kind == "%" else size
            kept.append(token)
    point = next((index for index, token in enumerate(kept) if token.kind == "."), len(kept))
    before, after = kept[:point], kept[point + 1 :]
    rounded = size.quantize(Decimal(1).scaleb(-_places(after)), context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    if point < len(kept) and _places(after) and not _places(before):
        before.append(FormatToken("digit", "#"))
    figures = iter(decimals.rstrip("0"))
    tail = [next(figures, _PADDING[text]) if kind == "digit" else text for kind, text in after]
    has_decimals = any(text.strip() for text, token in zip(tail, after, strict=True) if token.kind == "digit")
    mark = "." if point < len(kept) and (has_decimals or not _places(after)) else ""
    return _whole(whole.lstrip("0"), before, grouped) + mark + "".join(tail), not rounded and _places(kept) > 0


def _whole(figures: str, tokens: Sequence[FormatToken], grouped: bool = False) -> str:
    """Places are filled from the right, and the first takes all that is left over."""
    places, written = _places(tokens), 0
    backwards: list[str] = []
    for kind, text in reversed(tokens):
        if kind != "digit":
            backwards.append(text)
            continue
        places -= 1
        taken, figures = (figures[-1:], figures[:-1]) if places else (figures, "")
        for figure in reversed(taken or _PADDING[text]):
            backwards.append(f"{figure}," if grouped and written and written % 3 == 0 and figure != " " else figure)
            written += 1
    return "".join(reversed(backwards))


def _scientific(size: Decimal, tokens: Sequence[FormatToken]) -> str:
    at = next(index for index, token in enumerate(tokens) if token.kind == "exponent")
    point = next((index for index, token in enumerate(tokens[:at]) if token.kind == "."), at)
    step, smallest = max(_places(tokens[:point]), 1), Decimal(1).scaleb(-_places(tokens[point:at]))
    power = size.adjusted() // step * step if size else 0
    if size.scaleb(-power).quantize(smallest, context=_EXACT) >= 10**step:
        power += step
    letter, plus = tokens[at].text[0], tokens[at].text[1]
    sign = "-" if power < 0 else plus.strip("-")
    return _decimal(size.scaleb(-power), tokens[:at])[0] + letter + sign + _whole(str(abs(power)), tokens[at + 1 :])


def _fraction(size: Decimal, tokens: Sequence[FormatToken], parts: re.Match[str]) -> tuple[str, bool]:
    below = _literal(tokens[slice(*parts.span("below"))], "digit")
    if parts["below"].startswith("n"):
        denominator = int(below.replace("?", "").replace("#", ""))
        numerator = int(Fraction(size) * denominator + Fraction(1, 2))
    else:
        numerator, denominator = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    text = f"{numerator}/{denominator}"
    if parts["whole"]:
        whole, rest = divmod(numerator, denominator)
        text = _decimal(Decimal(whole), tokens[slice(*parts.span("whole"))])[0].strip()
        gap = _literal(tokens[parts.end("whole") : parts.start("above")]) if text else ""
        text = f"{text}{gap}{rest}/{denominator}" if rest else text or "0"
    return _literal(tokens[: parts.start()]) + text + _literal(tokens[parts.end() :]), not numerator


def _letter(token: FormatToken) -> str:
    if token.kind == "text":
        return "n" if re.fullmatch("[1-9]", token.text) else "t"
    return token.kind[0]


def _places(tokens: Sequence[FormatToken]) -> int:
    return sum(token.kind == "digit" for token in tokens)


def _literal(tokens: Sequence[FormatToken], also: str = "") -> str:
    if any(token.kind in ("digit", "%", "@") and token.kind != also for token in tokens):
        raise UnknownFormatError
    return "".join(token.text for token in tokens)
