"""Reading the values of SVG attributes: lengths, colours and transforms."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pnp.model.shapes import IDENTITY, POINT, Colour, Matrix, move, then, turn
from referee.base.patterns import compile_late

T = TypeVar("T")

_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_LENGTH = compile_late(rf"({_NUMBER})\s*(mm|cm|in|pt|px|)")
_UNITS = {"": 1, "px": 1, "mm": 1, "cm": 10, "in": 25.4, "pt": POINT}
_TRANSFORM = compile_late(r"[\s,]*(\w+)\s*\(([^)]*)\)\s*")
_LONGEST_TRANSFORM = 1000
LARGEST = 1e6
# Templates are given this attribute on every element, holding the file and line where it was written.
SOURCE = "at"


class DrawingError(Exception):
    """Something in a template or picture that cannot be drawn.

    `value` is the offending text, and `source` its file and line, once known.
    After a `final` error the template is not tried on further cards. Those with the same `shared_by` are told as one.
    Of those with a `severity` that are about one picture in one cell, only the worst is told.
    """

    def __init__(self, problem: str, remedy: str, final: bool = False, value: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.remedy = remedy
        self.final = final
        self.value = value
        self.source = ""
        self.shared_by = ""
        self.severity = 0


class Caveat(NamedTuple):
    """How a picture prints otherwise than its maker meant. `problem` goes on from the picture's name."""

    problem: str
    remedy: str


@lru_cache(maxsize=4096)
def length(text: str) -> float:
    match = _LENGTH.fullmatch(text.strip())
    if not match or abs(float(match[1])) > LARGEST:
        raise DrawingError(f'"{text[:40]}" is not a length.', _length_remedy(text.strip()[:100]), value=text)
    return float(match[1]) * _UNITS[match[2]]


def _length_remedy(text: str) -> str:
    if re.fullmatch(rf"{_NUMBER}\s*%", text):
        share = float(text[:-1]) / 100
        times = f" * {share:g}" * (share != 1)
        return f"Write {{{{ width{times} }}}} or {{{{ height{times} }}}} for a length, or {share:g} for an opacity."
    if re.search(r"[\d)]\s*[-+*/]\s*[\d(.]|\b(?:width|height)\b", text):
        return "Move the whole sum inside the braces, as in {{ width - 8 }}."
    return "Write a number of millimetres, or one like 9pt."


def numbers(text: str) -> list[float]:
    if re.sub(_NUMBER, "", text).strip(" ,\t\n"):
        raise DrawingError(f'"{text[:40]}" is not a list of numbers.', "Separate plain numbers by spaces.", value=text)
    return [length(number) for number in re.findall(_NUMBER, text)]


def fraction(text: str) -> float:
    return min(1, max(0, length(text)))


def choice(text: str, choices: Mapping[str, T]) -> T:
    if text not in choices:
        raise DrawingError(f'"{text[:40]}" is not known here.', f"Use one of: {', '.join(choices)}.", value=text)
    return choices[text]


@lru_cache(maxsize=1024)
def colour(text: str) -> Colour:
    text = text.strip()
    if re.fullmatch("#[0-9a-fA-F]{3}", text):
        text = "#" + "".join(digit * 2 for digit in text[1:])
    if re.fullmatch("#[0-9a-fA-F]{6}", text):
        return int(text[1:3], 16), int(text[3:5], 16), int(text[5:], 16)
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(text)  # type: ignore[misc]
    except ValueError:
        raise DrawingError(f'"{text[:40]}" is not a colour.', _colour_remedy(text.lower()), value=text) from None
    return min(red, 255), min(green, 255), min(blue, 255)


def _colour_remedy(text: str) -> str:
    if text in ("transparent", "none"):
        return 'For no paint, write fill="none" or stroke="none". In a gradient, give a colour and stop-opacity="0".'
    if re.fullmatch(r"#[0-9a-f]{4}|#[0-9a-f]{8}|(?:rgb|hsl)(?:a\(.*|\(.*/.*)", text):
        return (
            'Write it like #1f7a4d, and let the ground through with fill-opacity="0.5", stroke-opacity or stop-opacity.'
        )
    return "Write it like #1f7a4d, or name it in English."


def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(old + (new - old) * share) for old, new in zip(base, other, strict=True))
    return red, green, blue


def transform(text: str) -> Matrix:
    if len(text) > _LONGEST_TRANSFORM or _TRANSFORM.sub("", text).strip():
        raise DrawingError(
            f'"{text[:40]}" is not a transform.', "Write it like translate(10 5) rotate(90).", value=text
        )
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        matrix = within_reach(then(_one_transform(name, numbers(arguments)), matrix))
    return matrix


def within_reach(matrix: Matrix) -> Matrix:
    if max(map(abs, matrix)) > LARGEST * 100:
        raise DrawingError("This is moved or scaled far beyond any paper.", "Check its transform, and those round it.")
    return matrix


def _one_transform(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [_] | [_, _]:
            return move(*arguments, *[0.0] * (2 - len(arguments)))
        case "scale", [_] | [_, _]:
            return (arguments[0], 0, 0, arguments[-1], 0, 0)
        case "rotate", [_] | [_, _, _]:
            return turn(*arguments)
        case "skewX", [angle]:
            return (1, 0, math.tan(math.radians(angle)), 1, 0, 0)
        case "skewY", [angle]:
            return (1, math.tan(math.radians(angle)), 0, 1, 0, 0)
    raise DrawingError(
        f"{name}() with {len(arguments)} numbers is not a transform.", "Use translate, rotate, scale, skewX or matrix."
    )
