"""Languages' codes, and where to look when a text is missing in one."""

from collections.abc import Iterable
from functools import cache

from referee.base.patterns import compile_late

CODE = compile_late(r"[a-z]{2,3}(?:[-_][a-z0-9]{2,8})?")


@cache
def spellings(language: str) -> tuple[str, ...]:
    """The codes that a file's name may go by, the best first: `es-mx`, `es_mx`, and then `es`."""
    hyphened = language.replace("_", "-")
    return tuple(dict.fromkeys((language, hyphened, hyphened.replace("-", "_"), hyphened.partition("-")[0])))


def column_suffixes(language: str) -> tuple[str, ...]:
    """The endings of the columns that hold a language, the best first. Plain English is the column itself."""
    return tuple(f"_{code}" for code in spellings(language) if "-" not in code and code != "en")


def translation_of(column: str, original: str) -> str:
    """The language in which one column repeats another, as `name_pt_br` does `name`; else nothing."""
    code = column.removeprefix(f"{original}_")
    return code.replace("_", "-") if code != column and CODE.fullmatch(code) else ""


def is_translation(column: str, columns: Iterable[str]) -> bool:
    """Only by a code of two letters: one of three, as in `text_box`, is more often a word."""
    return any(len(translation_of(column, other).partition("-")[0]) == 2 for other in columns)


def is_english(language: str) -> bool:
    return spellings(language)[-1] == "en"
