"""Reading a colour in any of CSS's notations, as a browser shows it on a light page."""

import math
import re
from functools import lru_cache

import tinycss2
from coloraide import Color
from tinycss2.ast import Node

_SYSTEM = {
    **dict.fromkeys(("canvas", "field", "window"), "white"),
    **dict.fromkeys(("canvastext", "fieldtext", "buttontext", "windowtext"), "black"),
    "graytext": "gray",
    "linktext": "#0000ee",
    "buttonface": "#efefef",
}
_SPACES = {"xyz": "xyz-d65"}
# Inkscape writes a printer's colour after the one for the screen.
_FOR_PRINT = re.compile(r"\s(icc-color|device-cmyk)\(.*")


@lru_cache(maxsize=1024)
def plain_colour(text: str, current: str) -> str | None:
    """As #rrggbb or rgba(), or None if it cannot be read. `current` is what currentColor stands for."""
    try:
        found = _colour(tinycss2.parse_component_value_list(_FOR_PRINT.sub("", text), skip_comments=True), current)
        found = found.convert("srgb").clip()
        red, green, blue = (math.floor(level * 255 + 0.5) for level in found.coords(nans=False))
    except (ValueError, ArithmeticError, RecursionError):
        return None
    alpha = found.alpha(nans=False)
    return f"#{red:02x}{green:02x}{blue:02x}" if alpha >= 1 else f"rgba({red},{green},{blue},{alpha:.4f})"


def _colour(tokens: list[Node], current: str) -> Color:
    [token] = [token for token in tokens if token.type != "whitespace"]
    if token.type == "function" and token.lower_name == "light-dark":
        light, _ = _arguments(token)
        return _colour(light, current)
    if token.type == "function" and token.lower_name == "color-mix":
        return _mixed(_arguments(token), current)
    text = token.serialize().lower()
    return Color(current if text == "currentcolor" else _SYSTEM.get(text, text.replace("(xyz ", "(xyz-d65 ")))


def _arguments(function: Node) -> list[list[Node]]:
    arguments: list[list[Node]] = [[]]
    for token in function.arguments:
        if token == ",":
            arguments.append([])
        elif token.type != "whitespace":
            arguments[-1].append(token)
    return arguments


def _mixed(arguments: list[list[Node]], current: str) -> Color:
    method = [token.serialize().lower() for token in arguments.pop(0)] if len(arguments) == 3 else ["in", "oklab"]
    _, space, *hue = method
    first, second = (_colour([t for t in tokens if t.type != "percentage"], current) for tokens in arguments)
    one, other = (next((t.value / 100 for t in tokens if t.type == "percentage"), None) for tokens in arguments)
    if one is None:
        one = 0.5 if other is None else 1 - other
    total = 1 if other is None else one + other
    mixed = first.mix(second, 1 - one / total, space=_SPACES.get(space, space), hue=hue[0] if hue else "shorter")
    return mixed.set("alpha", mixed.alpha(nans=False) * min(1, total))
