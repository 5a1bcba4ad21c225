"""A formula as one line of plain signs, such as 1/x or sec² x, for messages."""

import re
import unicodedata
from xml.etree.ElementTree import Element

from pnp.text.markup import decoded, parse
from pnp.text.maths import mathml

_SMALL = "0123456789+-−∘′"
_SCRIPTS = {"^": str.maketrans(_SMALL, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻°′"), "_": str.maketrans(_SMALL, "₀₁₂₃₄₅₆₇₈₉₊₋₋∘′")}
_SCRIPT_MARKS = {"msup": "^", "msub": "_", "msubsup": "_^", "munderover": "_^", "munder": "_"}


def with_formulas_in_words(cell: str) -> str:
    """The cell on one line, without its styles. A formula that cannot be read stays as typed, as it does in print."""
    return " ".join("".join(_said(each.text) if each.formula else each.text for each in line) for line in parse(cell))


def _said(typed: str) -> str:
    signs = 2 if typed.startswith("$$") else 1
    try:
        root = mathml(typed[signs:-signs], inline=True)
    # The library has no error of its own for bad input.
    except Exception:
        return typed
    return re.sub(r"(?<=[(−]) | (?=[)/\u0300-\u036f])", "", " ".join(_words(root).split()))


def _words(element: Element) -> str:
    parts = [_words(child) for child in element]
    if marks := _SCRIPT_MARKS.get(element.tag):
        after = " " * (parts[0].endswith(" ") or len(marks) > 1)
        return parts[0].rstrip() + "".join(map(_script, marks, parts[1:])) + after
    if element.tag == "mfrac":
        between = " " if element.get("linethickness") == "0" else "/"
        return f" {between.join(map(_bracketed, parts))} "
    if element.tag == "msqrt":
        return f"√{_bracketed(''.join(parts))} "
    if element.tag == "mroot":
        return f" {_script('^', parts[-1])}√{_bracketed(parts[0])} "
    if element.tag in ("mtable", "mtr"):
        return ("; " if element.tag == "mtable" else ", ").join(parts)
    text = unicodedata.normalize("NFKC", decoded(element.text or ""))
    is_name = element.tag != "mtext" and len(text) > 1 and text.isalpha()
    return f" {text} " if is_name or element.tag == "mspace" else text + "".join(parts)


def _script(mark: str, words: str) -> str:
    words = words.strip()
    return words.translate(_SCRIPTS[mark]) if set(words) <= set(_SMALL) else mark + _bracketed(words, longest=1)


def _bracketed(words: str, longest: int = 20) -> str:
    words = words.strip()
    return words if len(words) <= longest and re.fullmatch(r"[\d.]+|\D\w?|√\w+", words) else f"({words})"
