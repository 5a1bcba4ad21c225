"""Regular expressions that are compiled when first used, so that starting does not wait for those that never are."""

import re
from typing import Any, cast


class _Late:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)
        return found


def compile_late(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Call its methods: it cannot be passed to the functions of `re`."""
    return cast("re.Pattern[str]", _Late(pattern, flags))
