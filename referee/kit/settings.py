"""TOML files, with errors that say what to type."""

import re
import tomllib
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late

_POSITION = compile_late(r" \(at (?:line (\d+), column \d+|end of document)\)$")
# Quotes that a word processor has curled, where they enclose a whole value.
_CURLED = compile_late(
    r"""(^|[=\[,{])(\s*)(?:[“”„«]([^"\n]*?)["“”»]|"([^"\n]*?)[”“]|[‘’]([^"\n]*?)[‘’'])(?=\s*([,\]}#=]|$))"""
)
# A name of many dotted parts takes the parser time and memory by the square of their number.
_MANY_DOTS = compile_late(r"""(?:\.[ \t]*+[\w"'-]++[ \t]*+){100}""")
_REPAIRS = 200
_REMEDIES = (
    (r"Cannot overwrite|Duplicate", "This setting is given twice.", "Delete one of the two."),
    (r"Cannot declare|Cannot redefine", "This heading is given twice.", "Rename one, or put the two together."),
    (r"Unescaped|Invalid hex|scalar value", "A backslash cannot stand here.", "Write paths with forward slashes (/)."),
    (r"Illegal character|Unterminated|Expected \"'", "This text has no closing quotation mark.", 'End it with ".'),
    (
        r"Expected '='",
        "This line has no equals sign after its name.",
        'Write it as name = "value", or start it with #.',
    ),
    (r"Unclosed array", "This list lacks a comma or its closing ].", 'Write it as ["one", "two"].'),
    (r"Expected '\]", "This heading is not closed properly.", "Write it as [name] or [[name]], with no spaces."),
)
_GENERAL_REMEDY = (
    'Put text in straight quotes ("like this"); write numbers bare (63.5), and true or false in lower case.'
)


def read_toml(text: str, file: str) -> dict[str, Any]:
    """Curly quotes and no-break spaces are straightened, but only on a line that cannot be read as it stands."""
    return {key: _copied(value) for key, value in _read(text, file)[0].items()}


def readable_toml(text: str, file: str) -> str:
    """The text as `read_toml` reads it."""
    return _read(text, file)[1]


def renamed(table: Mapping[str, Any], name_of: Callable[[str], str]) -> dict[str, Any]:
    """Lists or tables under two spellings of one name, such as [[part]] and [[parts]], are joined."""
    found: dict[str, Any] = {}
    for key, value in table.items():
        earlier = found.get(name := name_of(key))
        if isinstance(earlier, list) and isinstance(value, list):
            value = earlier + value
        elif isinstance(earlier, dict) and isinstance(value, dict):
            value = earlier | value
        found[name] = value
    return found


def _copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _copied(inner) for key, inner in value.items()}
    return list(map(_copied, value)) if isinstance(value, list) else value


# The editor reads the same settings several times at every keystroke. By content, so they are never stale.
@lru_cache(maxsize=16)
def _read(text: str, file: str) -> tuple[dict[str, Any], str]:
    lines = text.split("\n")
    repairs = 0
    too_deep = Fault(
        Place(file), "A list or a name here is nested too deeply, or a number is too long.", "Simplify it."
    )
    if _MANY_DOTS.search(text):
        raise FaultError(too_deep)
    while True:
        try:
            settings = tomllib.loads("\n".join(lines))
            _check_depth(settings, limits.NESTING)
        except tomllib.TOMLDecodeError as error:
            position = _POSITION.search(str(error))
            number = int(position[1]) if position and position[1] else len(text.rstrip().split("\n"))
            line = lines[number - 1]
            mended = _straightened(line) if len(line) < 2_000 else line
            repairs += len(text) // 10_000 + 1
            if mended == line or repairs > _REPAIRS:
                raise FaultError(_explain(str(error), Place(file, line=number), line)) from error
            lines[number - 1] = mended
        except (RecursionError, ValueError) as error:
            raise FaultError(too_deep) from error
        else:
            return settings, "\n".join(lines)


def _check_depth(value: object, left: int) -> None:
    if not left:
        raise RecursionError
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _check_depth(inner, left - 1)


def _straightened(line: str) -> str:
    return _CURLED.sub(r'\1\2"\3\4\5"', line.replace("\xa0", " ").replace("\u200b", ""))


def _explain(error: str, place: Place, line: str) -> Fault:
    heading = re.match(r"\s*\[+\s*((?:lean\.)?part)\s*\]+\s*(?:#|$)", line)
    if heading and re.match(r"Cannot|Expected '\]", error):
        return Fault(
            place, "A part's heading needs two brackets on each side.", f"Write every one as [[{heading[1]}]]."
        )
    for pattern, problem, remedy in _REMEDIES:
        if re.search(pattern, error):
            return Fault(place, problem, remedy)
    return Fault(place, f"This line cannot be read: `{line.strip()[:80]}`.", _GENERAL_REMEDY)
