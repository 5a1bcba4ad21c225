"""Small functions that templates can call. Each takes the build's seed first, so the same seed gives the same print."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

# The module that holds each. It is imported at the first call.
_HOMES = {
    "alike": "likeness",
    "grouped": "likeness",
    "figures": "figures",
    "questions": "questions",
    "having": "filled_cells",
    "in_order": "ordering",
    "lacking": "filled_cells",
    "scattered": "scattering",
    "shuffled": "shuffles",
}


def template_functions(seed: int) -> dict[str, Callable[..., Any]]:
    def bound(name: str, module: str) -> Callable[..., Any]:
        return lambda *args, **named: getattr(import_module(f"{__name__}.{module}"), name)(seed, *args, **named)

    return {name: bound(name, module) for name, module in _HOMES.items()}
