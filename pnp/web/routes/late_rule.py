"""Routes that are quick to declare, which the portable file's start depends on."""

from collections.abc import Callable
from functools import cache
from typing import Any

from werkzeug.routing import Rule


class LateRule(Rule):
    """Werkzeug compiles two functions a route to write its address. This leaves that until an address is asked for.

    The method is not public. If it goes, routes only become slower to declare.
    """

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        compiled = cache(super()._compile_builder)

        def build(*given: Any, **values: Any) -> tuple[str, str]:
            return compiled(append_unknown)(*given, **values)

        return build
