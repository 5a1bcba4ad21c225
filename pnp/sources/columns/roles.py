"""What a column is for, as far as its header tells."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from pnp.sources.columns import header_names as names
from referee.base.patterns import compile_late

# What follows these explains the header: "Question - up to 120 letters", "Name (ES)".
_EXPLANATION = compile_late(r"(?<=\S)\s*[(\[].*|\s[-–—]\s.*", re.DOTALL)
_WORD, _ACCENT = compile_late(r"[^\W\d_]+|\d+"), compile_late("[\u0300-\u036f]")
_LETTER_OR_NUMBER = compile_late(r"\d{1,2}|[a-hабвг]")
# Their plurals mean something else: "Tips" are no kinds, and "Powers" no number.
_SINGULAR_ONLY = {"ad", "art", "tip", "ime", "power", "strength", "back", "front", "right", "key", "no", "number"}


@lru_cache(maxsize=4096)
def role_of(header: str) -> tuple[str, int] | None:
    """The role that a header usually has, and its rank among that role's names."""
    roles = _roles()
    if found := next((roles[key] for key in _readings(header) if key in roles), None):
        return found
    if side := side_of(header):
        return roles[side]
    words = _core(header)
    for cut in range(1, len(words)):
        for side_words, rest in (words[:cut], words[cut:]), (words[cut:], words[:cut]):
            role, rank = next((roles[key] for key in _spellings(rest) if key in roles), ("", 0))
            if role == "art" and (side := side_of(" ".join(side_words))):
                return ("art" if side == "front" else "back_art"), rank
        role, rank = roles.get("".join(words[:cut]), ("", 0))
        if role == "qty" and _keys(names.QUANTITY_FILLERS).issuperset(words[cut:]):
            return role, rank
    return None


def role_name(header: str) -> str:
    """The role that a header usually has. Else nothing."""
    return found[0] if (found := role_of(header)) else ""


def names_role_outright(header: str) -> bool:
    """Whether it is one of a role's own names, not a plural or a phrase that may mean something else."""
    return not _roles().keys().isdisjoint(("".join(_words(header)), "".join(_core(header))))


def side_of(header: str) -> str:
    """`front` or `back` if the header says so, or says question or answer. Else nothing."""
    readings = {*_readings(header), *_spellings(_without(names.SIDE_FILLERS, _core(header)))}
    if readings & _keys(names.FRONTS, names.QUESTIONS):
        return "front"
    return "back" if readings & _keys(names.BACKS, names.ANSWERS) else ""


def only_answers(header: str) -> bool:
    """Unlike Response and Back, which may head a detail of a disaster or of a swimmer."""
    words = _without(names.SIDE_FILLERS, _core(header))
    return _is_among(words, names.ANSWERS) and not _is_among(words, "response")


def is_choice(header: str) -> bool:
    """Whether it heads one of a question's choices: "Option A", "Answer 2", "Wrong answer"."""
    words = _core(header)
    rest = [word for word in words if not _LETTER_OR_NUMBER.fullmatch(word)]
    if len(rest) < len(words) and _is_among(rest, names.OPTIONS, names.ANSWERS, names.WRONG):
        return True
    return _is_among(rest, names.DISTRACTORS) or _is_answer_called(names.WRONG, rest)


def is_numbered_picture(header: str) -> bool:
    """Such as "Picture 2"."""
    *words, last = _core(header) or [""]
    return bool(words and _LETTER_OR_NUMBER.fullmatch(last)) and role_name(" ".join(words)) == "art"


def heads_all_choices(header: str) -> bool:
    """Whether it says "Options" or the like, with no letter or number."""
    return _is_among(_core(header), names.OPTIONS)


def is_wrong_answer(header: str) -> bool:
    """Whether it heads a choice that is never the right one."""
    rest = [word for word in _core(header) if not _LETTER_OR_NUMBER.fullmatch(word)]
    return _is_among(rest, names.DISTRACTORS, names.WRONG) or _is_answer_called(names.WRONG, rest)


def is_right_answer(header: str) -> bool:
    words = _core(header)
    return _is_among(words, names.SOLUTIONS) or _is_answer_called(names.RIGHT, words)


@lru_cache(maxsize=4096)
def is_bookkeeping(header: str) -> bool:
    """Whether a column serves the author or another program, and is not meant for the card."""
    if is_numbering(header):
        return True
    words = _core(header)
    return _is_among(words, names.BOOKKEEPING) or _is_among(
        _without(names.BOOKKEEPING_OWNERS, words), names.BOOKKEEPING
    )


def is_taught(header: str, others: Iterable[str]) -> bool:
    """Whether it is no note in this table, as Author is none in a list of books, nor Source in one of rivers."""
    beside = [subjects for word, subjects in names.TAUGHT_BESIDE.items() if _is_among(_words(header), word)]
    return bool(beside) and any(_is_among(_core(other), *beside) for other in others)


def may_be_taught(header: str) -> bool:
    return _is_among(_words(header), "note", *names.TAUGHT_BESIDE)


def part_of_a_name(header: str) -> tuple[str, str] | None:
    """`first` or `last`, and any word before that says whose, as in "Author surname"."""
    words = [word for word in _words(header) if word != "s"]
    for start in range(min(2, len(words))):
        for part, usual in (("first", names.FIRST_NAMES), ("last", names.LAST_NAMES)):
            if _is_among(words[start:], usual):
                return part, "".join(words[:start])
    return None


def are_honorifics(cells: Sequence[str]) -> bool:
    return 2 * sum(_is_among(_words(cell), names.HONORIFICS) for cell in cells) > len(cells)


def names_a_measure(header: str) -> bool:
    return _is_among(_core(header), names.MEASURES)


def is_private(header: str) -> bool:
    """In small letters, "sen" is a word of Turkish and of Polish."""
    return _is_among(_core(header), names.PRIVATE) and (len(header) > 3 or header.isupper())


def may_be_private(header: str) -> bool:
    return _is_among(_core(header), names.ALSO_PRIVATE)


def heads_quotations(header: str) -> bool:
    return _is_among(_core(header), "quote, quotation")


def heads_comparisons(header: str) -> bool:
    return _is_among(_core(header), names.COMPARED_BY)


def are_opposed(first: str, second: str) -> bool:
    """Such as Pros and Cons, or Renewable and Non-renewable."""
    one, other = sorted(("".join(_words(first)), "".join(_words(second))), key=len)
    is_negated = bool(one) and other.endswith(one) and other.removesuffix(one) in ("non", "not", "dis", "un", "in")
    return is_negated or not _keys(names.OPPOSED).isdisjoint((one + other, other + one))


def is_numbering(header: str) -> bool:
    """Whether it says no more than "Number"."""
    return header.strip() in ("#", "№", "N°", "n°") or _is_among(_words(header), names.NUMBERINGS)


def may_head_quantities(header: str) -> bool:
    """Such as Number, "No. of cards" and Amount, which may also head something else."""
    return is_numbering(header) or _is_among(_core(header), names.NUMBERINGS, "amount")


@lru_cache(maxsize=4096)
def is_usual_header(header: str) -> bool:
    """Whether a cell names something that cards show, and so speaks for its row being the header."""
    return role_of(header) is not None or is_choice(header) or is_right_answer(header) or is_numbered_picture(header)


def names_a_subject(header: str) -> bool:
    """Whether it has no role and yet sounds like a header: "Italian", "Capital", "Column 2", "English word"."""
    words = [word for word in _core(header) if not word.isdecimal()]
    if len(words) == 2 and _is_among(words[:1], names.SUBJECTS) and role_of(words[1]):
        return True
    return _is_among(words, names.SUBJECTS) or is_bookkeeping(header)


def may_head_a_column(cell: str) -> bool:
    """Such as Cause or Function, which may as well be a card."""
    return (
        _is_among(_core(cell)[-1:], names.COLUMN_WORDS)
        or _is_among(_core(cell), names.COLUMN_WORDS)
        or names_a_subject(cell)
        or is_usual_header(cell)
    )


def is_language(header: str) -> bool:
    return _is_among(_core(header), names.LANGUAGES)


def is_aside(header: str) -> bool:
    """Whether it heads something about a word, such as an example or how to say it."""
    return _is_among(_core(header), names.ASIDES)


def is_credit(header: str) -> bool:
    return _is_among(_core(header), names.CREDITS)


def is_reason(header: str) -> bool:
    return _is_among(_core(header), names.REASONS)


def timeline_header(headers: Sequence[str]) -> str:
    """The only one that says Year or Date, or a start beside its end. Else nothing."""
    times, starts, ends = (
        [header for header in headers if _is_among(_core(header), usual)]
        for usual in (names.TIMES, names.STARTS, names.ENDS)
    )
    return times[0] if len(times) == 1 else starts[0] if len(starts) == len(ends) == len(headers) - 1 == 1 else ""


def period_of(header: str) -> str:
    """The number in one such as "Week 3" or "Unit 2: Food". Else nothing."""
    words = _words(header)
    return words[1] if len(words) > 1 and words[1].isdecimal() and _is_among(words[:1], names.PERIODS) else ""


def are_articles(cells: Iterable[str]) -> bool:
    return all(cell.casefold().rstrip("'’") in _keys(names.ARTICLES) for cell in cells)


def starts_with_article(cell: str) -> bool:
    words = _words(cell[:40])
    return len(words) > 1 and words[0] in _keys(names.ARTICLES) and not words[1].isdecimal()


def _is_answer_called(adjectives: str, words: Sequence[str]) -> bool:
    """The adjective stands before the noun in some languages, and after it in others."""
    return len(words) > 1 and any(
        _is_among([adjective], adjectives) and _is_among(noun, names.ANSWERS, names.OPTIONS)
        for adjective, noun in ((words[0], words[1:]), (words[-1], words[:-1]))
    )


def _is_among(words: Sequence[str], *lists: str) -> bool:
    return not _keys(*lists).isdisjoint(_spellings(words))


def _readings(header: str) -> Iterator[str]:
    """The keys that a header may stand for, the most literal first."""
    for words in _words(header), _core(header), _words(_EXPLANATION.sub("", header)):
        yield from _spellings(words)


def _spellings(words: Sequence[str]) -> Iterator[str]:
    if len(words) > 4:
        yield "".join(words)
    else:
        yield from map("".join, product(*map(_with_singulars, words)))


@lru_cache(maxsize=4096)
def _with_singulars(word: str) -> tuple[str, ...]:
    endings = [("s", ""), ("ies", "y"), ("ones", "on"), ("enes", "en"), ("ores", "or")]
    singulars = [word.removesuffix(plural) + singular for plural, singular in endings if word.endswith(plural)]
    return (word, *(singular for singular in singulars if singular and singular not in _SINGULAR_ONLY))


def _core(header: str) -> list[str]:
    return _without(names.FILLERS, _words(_EXPLANATION.sub("", header)))


def _without(fillers: str, words: Sequence[str]) -> list[str]:
    keys = _keys(fillers)
    return [word for word in words if word not in keys]


def _words(header: str) -> list[str]:
    bare = header.casefold()
    if not bare.isascii():
        bare = _ACCENT.sub("", unicodedata.normalize("NFKD", bare)).replace("ł", "l").replace("ı", "i")
    return _WORD.findall(bare)


@cache
def _keys(*lists: str) -> frozenset[str]:
    """Each name of the lists as one word, with its fillers and without."""
    phrases = [_words(name) for name in ",".join(lists).split(",")]
    phrases += [_without(names.FILLERS, words) for words in phrases if len(words) > 1]
    return frozenset(map("".join, phrases)) - {""}


@cache
def _roles() -> dict[str, tuple[str, int]]:
    roles: dict[str, tuple[str, int]] = {}
    for role, usual in names.ROLE_NAMES.items():
        for rank, name in enumerate(usual.split(",")):
            roles.setdefault("".join(_words(name)), (role, rank))
    return roles
