"""Small functions that templates can call. Each takes the build's seed first, so the same seed gives the same print."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

# The module that holds each. It is imported at the first call.
_HOMES = {
    "alike": "likeness",
    "alphabetical": "alphabet",
    "displayed": "formulas",
    "figures": "figures",
    "grouped": "likeness",
    "hands": "hands",
    "has_amounts": "ordering",
    "having": "filled_cells",
    "in_order": "ordering",
    "is_emoji": "emoji_cells",
    "jigsaw": "jigsaws",
    "lacking": "filled_cells",
    "questions": "questions",
    "scattered": "scattering",
    "selections": "hands",
    "shuffled": "shuffles",
    "unsolved": "jigsaws",
}


def template_functions(seed: int) -> dict[str, Callable[..., Any]]:
    def bound(name: str, module: str) -> Callable[..., Any]:
        return lambda *args, **named: getattr(import_module(f"{__name__}.{module}"), name)(seed, *args, **named)

    return {name: bound(name, module) for name, module in _HOMES.items()}
