"""Recognising what each column of an unknown table holds, before any layout is chosen."""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from pnp.model.languages import is_translation
from pnp.model.options import TableOptions
from pnp.parts.card_fields import slots_in
from pnp.parts.functions.answers import truth_pair
from pnp.parts.functions.figures import are_figures
from pnp.sources.columns.bookkeeping import SAMPLE_ROWS, is_for_the_author, numbers_the_rows, sample
from pnp.sources.columns.form_responses import is_recorded_by_a_form, plain_headers
from pnp.sources.columns.roles import (
    are_articles,
    is_bookkeeping,
    is_choice,
    is_credit,
    is_numbered_picture,
    is_reason,
    is_right_answer,
    is_wrong_answer,
    names_role_outright,
    only_answers,
    role_of,
    side_of,
)
from pnp.text.emoji_cell import is_only_emoji
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.patterns import compile_late
from referee.base.picture_names import is_picture_name, split_pages
from referee.kit.card import read_quantity
from referee.tables.grid import column_letters
from referee.tables.header import column_key
from referee.tables.table import Table

# The most characters that a card has room for.
_LONGEST = {"name": 100, "kind": 40, "value": 24}
_YEARS = compile_late(r"\d{4}(?: ?(?:[-–—/]|to) ?(?:\d{2,4}|[^\W\d]*))?(?:[,;] .*)?")


class Columns(NamedTuple):
    """Columns go by their keys. `guessed` are the roles that went by the cells and not by a header.

    `shape` is "choices", "sides", "figures" or "anything". `asked` is what the user said of each role, and
    `declined` are the columns that would have had a role for which the user wants none. Asking for the name or the
    text leaves the columns with no role out, unless it `prints_the_rest`. `in_slots` are those that a {slot} names.
    """

    roles: Mapping[str, str]
    more_text: tuple[str, ...]
    choices: tuple[str, ...]
    guessed: tuple[str, ...]
    asked: Mapping[str, str]
    declined: tuple[str, ...]
    shape: str
    in_slots: frozenset[str]
    prints_the_rest: bool = False


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+#]?\d[\d.,]*%?", cell))


def is_picture(cell: str) -> bool:
    # A PDF with no page number is more often a document that the row refers to.
    return is_picture_name(cell.strip('"')) or (split_pages(cell)[1].isdecimal() and "://" not in cell)


def offers_true_or_false(cell: str, column: Sequence[str]) -> bool:
    """Such as "True or false?" and "T/F", over such answers."""
    words = re.findall(r"\w+", cell.casefold())
    return (
        len(words) in (2, 3)
        and words[0] != words[-1]
        and bool(truth_pair((words[0], words[-1])) and truth_pair(column))
    )


def holds_figures(table: Table, key: str) -> bool:
    """Numbers, perhaps with units."""
    return are_figures(sample(table, key))


def holds_pictures(table: Table, key: str) -> bool:
    return bool(cells := sample(table, key)) and all(map(is_picture, cells))


def recognise_columns(table: Table, options: TableOptions, two_sided: bool = False) -> Columns:
    """What the user asks for comes first, then the usual headers. Only name, text and picture are ever guessed."""
    asked = options.columns
    roles = {role: column_named(table, role, name) for role, name in asked.items() if name}
    more_text = tuple(column_named(table, "text", name) for name in (options.text_column or ())[1:])
    headers = {
        key: header
        for key, header in plain_headers(table).items()
        if table.header_row
        and not (key in more_text or numbers_the_rows(table, key) or is_recorded_by_a_form(table, key))
    }
    choices = _choices(table, {key: header for key, header in headers.items() if key not in roles.values()})
    samples = {key: sample(table, key) for key in table.columns if key not in (*more_text, *choices)}

    def take(role: str, key: str) -> bool:
        if free := bool(role and key) and role not in asked and role not in roles and key not in roles.values():
            roles[role] = key
        return free

    sides = {}
    for key in reversed([key for key in samples if key in headers and samples[key]]):
        if (side := side_of(headers[key])) and holds_pictures(table, key) and not _names_a_choice(table, key, choices):
            take("art" if side == "front" else "back_art", key)
        else:
            sides[side] = key
    if list(headers)[:2] == ["q", "a"] and "b" not in headers:
        sides = {"front": "q", "back": "a"} | sides
    elif choices and "q" in headers:
        sides.setdefault("front", "q")
    right = next((key for key in samples if key in headers and samples[key] and is_right_answer(headers[key])), "")
    if "front" in sides and right:
        sides.setdefault("back", right)
    guessed: list[str] = []
    truths = (key for key in samples if key in headers and offers_true_or_false(headers[key], samples[key]))
    if not (choices or "back" in sides or asked.keys() & {"name", "text"}) and (truth := next(truths, "")):
        sides["back"] = truth
        others = [key for key in samples if key != truth and samples[key] and not holds_pictures(table, key)]
        if "front" not in sides and (statement := likeliest_question(table, others, truth)):
            sides["front"] = statement
            guessed.append("name")
    sided = "front" in sides and ("back" in sides or "back" in roles)
    if choices:
        take("name", sides.get("front", ""))
        take("text", right or sides.get("back", "") or _answers_by_look(table, samples, choices))
    elif sided:
        take("name", sides["front"])
        take("text", sides.get("back", ""))
    usual = [
        (not samples[key], match[1], table.indexes[key], _as_used(match[0], key, samples[key]), key)
        for key in samples
        if key in headers and (match := role_of(headers[key])) and _could_be(match[0], headers[key], samples[key])
    ]
    for *_, role, key in sorted(usual):
        # Beside choices the text is the answer, which a description or an explanation is not.
        take("" if choices and role == "text" else role, key)
    declined = tuple(key for *_, role, key in usual if asked.get(role) == "")
    if not choices:
        take("back", sides.get("back", ""))
    # An answer does not belong beside what it answers, whatever that is headed.
    answer = sides.get("back", "") if not choices and "text" not in asked else ""
    is_answered = bool(answer) and roles.get("text") == answer
    is_answered = is_answered and (only_answers(headers[answer]) or sum(map(bool, samples.values())) == 2)
    for role in ("art", "name", "text")[: 2 if choices else 3]:
        free = {
            key: cells
            for key, cells in samples.items()
            if cells and key not in roles.values() and not is_translation(key, table.columns)
        }
        if choices and role == "name":
            likeliest = likeliest_question(table, list(free), choices[0])
        elif is_answered and role == "name" and "art" not in roles:
            likeliest = likeliest_question(table, list(free), answer)
        else:
            likeliest = _guess(role, free, table, len(roles) > len(guessed), has_pictures="art" in roles)
        if take(role, likeliest):
            guessed.append(role)
    # A picture may be a whole side. Pasted ones get a column of their own, and leave that side's empty.
    worded = {role for role, key in roles.items() if sample(table, key)}
    sided |= "front" in sides and "back_art" in roles and "text" not in worded
    sided |= "back" in sides and "art" in roles and "name" not in worded
    sided |= is_answered and "name" in worded
    if choices and "name" in roles:
        shape = "choices"
    elif two_sided or sided or ("back" in asked and "back" in roles and "text" not in roles.keys() - {*guessed}):
        shape = "sides"
    else:
        shape = "figures" if not asked.get("text") and _is_mostly_figures(table, roles) else "anything"
    braced = (cell for row in table.rows for cell in row.cells.values() if "{" in cell)
    in_slots = frozenset(map(column_key, slots_in(braced)))
    return Columns(roles, more_text, choices, tuple(guessed), asked, declined, shape, in_slots)


def _choices(table: Table, headers: Mapping[str, str]) -> tuple[str, ...]:
    """Columns headed like Option A, or else just A, B, C."""
    has_question = any(side_of(header) == "front" for header in headers.values())
    wrong = [key for key, header in headers.items() if has_question and is_wrong_answer(header)]
    found = [key for key, header in headers.items() if is_choice(header) or key in wrong]
    letters = [key for key in headers if len(key.rstrip(".")) == 1 and key[0] in ascii_lowercase and key[0] != "q"]
    in_order = "".join(key[0] for key in letters) == ascii_lowercase[: len(letters)]
    # In algebra, q is a letter like a, b and c.
    is_abbreviated = "q" in headers and len(letters) > 1 and any(side_of(h) == "back" for h in headers.values())
    answers = (sample(table, key) for key, h in headers.items() if is_right_answer(h) or side_of(h) == "back")
    are_named = any(cells and {cell.lower() for cell in cells} <= set(letters) for cells in answers)
    if not found and in_order and (has_question or is_abbreviated or (are_named and len(headers) > len(letters) + 1)):
        found = letters
    pictured = [key for key, header in headers.items() if is_numbered_picture(header) and holds_pictures(table, key)]
    if not found and has_question and pictured[2:] and any(side_of(header) == "back" for header in headers.values()):
        found = pictured
    has_answer = any(is_right_answer(header) or (wrong and side_of(header) == "back") for header in headers.values())
    enough = 1 if has_answer else 2
    return tuple(found) if len(found) >= enough else ()


def _names_a_choice(table: Table, key: str, choices: Sequence[str]) -> bool:
    rows = (row.plain for row in table.rows[:SAMPLE_ROWS] if row.plain[key])
    return all(any(cells[key] == cells[choice] for choice in choices) for cells in rows)


def _answers_by_look(table: Table, keys: Iterable[str], choices: Sequence[str]) -> str:
    """The column before wrong answers, or the first where each row has one of its choices, or its letter or heading."""
    keys = [key for key in keys if not role_of(table.headers[key])]
    headers = plain_headers(table)
    if all(is_wrong_answer(headers[key]) for key in choices):
        return next((key for key in keys if table.indexes[key] == table.indexes[choices[0]] - 1), "")
    names = (*ascii_lowercase[: len(choices)], *(headers[choice].lower() for choice in choices))

    def is_answer(cells: Mapping[str, str], key: str) -> bool:
        return bool(cells[key]) and cells[key].lower() in (*names, *(cells[choice].lower() for choice in choices))

    rows = [row.plain for row in table.rows[:SAMPLE_ROWS]]
    return next((key for key in keys if all(is_answer(row, key) for row in rows)), "")


def _is_mostly_figures(table: Table, roles: Mapping[str, str]) -> bool:
    apart = {roles.get(role) for role in ("name", "art", "qty", "id", "kind")}
    others = [
        key
        for key, header in table.headers.items()
        if key not in apart
        and sample(table, key)
        and not (is_bookkeeping(header) or is_recorded_by_a_form(table, key))
        and not is_translation(key, table.columns)
    ]
    figures = sum(holds_figures(table, key) for key in others)
    # A cost and a power beside a text are a game's cards, of which the text matters most.
    least = 3 if "text" in roles and not holds_figures(table, roles["text"]) else 2
    return bool(table.header_row) and "name" in roles and figures >= least and 2 * figures > len(others)


def _could_be(role: str, header: str, cells: Sequence[str]) -> bool:
    """A header that only hints at a role needs the cells to agree: "Quantities" may hold "2 cups"."""
    counts = r"(?im)\d|^(?:one|two|three|four|five|six)$"
    if column_key(header) == "quantity" and len(set(cells)) > 2 and not re.search(counts, "\n".join(cells)):
        return False  # in physics, such as force and energy
    if not cells or (role != "back_art" and names_role_outright(header)):
        return True
    if role in ("art", "back_art"):
        files = (cell for cell in cells if not re.match("https?://", cell))
        return any(is_picture(cell) or is_only_emoji(cell) or cell.lower().endswith(".pdf") for cell in files)
    if role == "qty":
        return all(read_quantity(cell) is not None for cell in cells)
    return role not in _LONGEST or max(map(len, cells)) <= _LONGEST[role]


def _as_used(role: str, key: str, cells: Sequence[str]) -> str:
    """The role that a usual header has in this table, for those that mean different things in different ones."""
    if role == "art" and cells and not any(map(is_picture, cells)):
        if key == "art.":  # short for article
            return ""
        if key == "art":  # German for kind
            return "kind" if words_a_cell(cells) <= 2 else ""
        if all(map(is_only_emoji, cells)):
            return role
        # Words about a picture that is yet to be drawn are not files.
        return role if any(re.fullmatch(r"[\w./\\-]+|.*\.\w{2,4}", cell) for cell in cells) else ""
    if role == "name" and key not in ("name", "title") and cells and all(map(is_number, cells)):
        return ""  # French "nombre" is a number, and "card" may number the cards
    if role == "name" and key not in ("name", "title") and cells and all(map(_YEARS.fullmatch, cells)):
        return ""  # a term of office
    return role


def words_a_cell(cells: Sequence[str]) -> float:
    return sum(len(cell.split()) for cell in cells) / len(cells)


def _guess(role: str, free: Mapping[str, Sequence[str]], table: Table, sure: bool, has_pictures: bool = False) -> str:
    """`sure` says that other columns were recognised, so that one more needs better evidence.

    Where a card `has_pictures` already, a further picture would print as its file's name, and a credit is theirs.
    """
    if role == "art":
        links = [key for key in free if any(re.match("https?://", cell) for cell in free[key])]
        return next((key for key, cells in free.items() if key not in links and all(map(is_picture, cells))), "")
    words = {
        key: words_a_cell(cells)
        for key, cells in free.items()
        if not all(map(is_number, cells)) and not is_for_the_author(table, key)
        if not (has_pictures and (is_credit(table.headers[key]) or all(map(is_picture, cells))))
    }
    if role == "name":
        short = [key for key in words if words[key] <= 5]
        distinct = [key for key in short if len(set(free[key])) > 0.6 * len(free[key])]
        distinct.sort(key=lambda key: (are_figures(free[key]), len(words) > 2 and are_articles(free[key])))
        return next(iter(distinct or ([] if sure else short)), "")
    longest = max(words, key=words.__getitem__, default="")
    return longest if longest and (words[longest] >= 3 or not sure) else ""


def likeliest_question(table: Table, keys: Sequence[str], answer: str) -> str:
    """The column with most words. But what follows the answer explains it, if a question can come before."""
    keys = [key for key in keys if not is_reason(table.headers[key])] or keys
    samples = {key: sample(table, key) for key in keys}
    before = {key: cells for key, cells in samples.items() if table.indexes[key] < table.indexes[answer]}
    best = _guess("text", before, table, sure=False)
    is_question = best and len(set(before[best])) > 0.6 * len(before[best]) and not are_figures(before[best])
    return best if is_question else _guess("text", samples, table, sure=False)


def column_named(table: Table, role: str, name: str) -> str:
    by_letter = {column_letters(index).lower(): key for key, index in table.indexes.items()}
    by_number = {str(index + 1): key for key, index in table.indexes.items()}
    by_header = {column_key(header): key for key, header in reversed(list(table.headers.items()))}
    if key := (by_number | by_letter | by_header).get(column_key(name.strip())):
        return key
    headers = list(table.headers.values())
    remedy = f"{did_you_mean(name, headers)}Give --{role}-column a column's letter, or one of: {', '.join(headers)}."
    raise FaultError(Fault(Place(table.file), f'This table has no column "{name}".', remedy))
