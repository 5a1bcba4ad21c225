"""What one layout does with each column of a table. Every filled column gets exactly one use."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pnp.model.languages import is_translation
from pnp.parts.functions.answers import truth_pair
from pnp.sources.columns.bookkeeping import SAMPLE_ROWS, is_for_the_author, is_row_number, numbers_the_rows, sample
from pnp.sources.columns.form_responses import plain_headers
from pnp.sources.columns.picture_columns import answer_picture, pictures_of
from pnp.sources.columns.recognising import Columns, holds_figures, holds_pictures, likeliest_question, words_a_cell
from pnp.sources.columns.roles import heads_quotations, is_aside, is_credit, is_language, is_wrong_answer, only_answers
from pnp.sources.layouts import ANYTHING, Layout
from pnp.text.emoji_cell import is_only_emoji
from referee.base.picture_names import is_pdf_name
from referee.tables.table import Table

_ROLES = ("name", "text", "qty", "kind", "value", "art", "fact", "id", "back", "back_art")
_OF_THE_BACK = ("back", "back_art")
_WORDS_OF_A_TEXT = 4


class ColumnUses(NamedTuple):
    """By their keys. `lines` print with their headings; `left_out` are bookkeeping, or not among those that were named.

    Any other column translates one of these, fills a {slot}, or holds pictures for which there is no place.
    `guessed` are the roles that went by the cells, and `named` those that the user chose.
    """

    roles: Mapping[str, str]
    more_text: tuple[str, ...]
    choices: tuple[str, ...]
    lines: tuple[str, ...]
    left_out: tuple[str, ...]
    guessed: tuple[str, ...]
    named: tuple[str, ...]
    wrong_choices: tuple[str, ...] = ()
    answer_first: bool = False


def uses_for(table: Table, columns: Columns, layout: Layout, has_backs: bool) -> ColumnUses:
    roles = dict(columns.roles)
    if "choices" in layout.places and not columns.choices and "text" not in columns.asked:
        _take_true_or_false(table, roles, columns)
    places = {"qty", "id", *layout.places} - set(() if has_backs or layout.needs_backs else _OF_THE_BACK)
    if "back" in roles and "back" not in layout.places and "text" in places:
        roles["text"] = roles.pop("back")
    if layout.has_halves:
        _ask_with_the_quotation(table, roles, columns)
    elif layout.sorts and "name" in columns.guessed and heads_quotations(table.headers.get(roles.get("fact", ""), "")):
        # The quotations are what is sorted, and a word about them would give the answer away.
        roles = {role: key for role, key in roles.items() if role not in columns.guessed or role == "art"}
        roles["name"] = roles.pop("fact")
    if "art" in places and "art" not in {*roles, *columns.asked} and not layout.has_halves:
        _take_emoji(table, roles, columns)
    for role, key in list(roles.items()):
        is_figure = "figures" in places and role in ("value", "text", "kind") and holds_figures(table, key)
        if role not in places or (is_figure and role not in columns.asked):
            del roles[role]
    choices = columns.choices if "choices" in places else ()
    more_text = columns.more_text if roles.get("text") == columns.roles.get("text") else ()
    spare = [
        key
        for key in table.columns
        if key not in (*roles.values(), *more_text, *choices, *columns.in_slots)
        and not is_translation(key, table.columns)
        and any(row.cells[key] for row in table.rows)
    ]
    left_out = [key for key in spare if is_for_the_author(table, key)]
    left_out += [key for key in spare if is_row_number(table, key) and not (layout.has_halves or key in left_out)]
    pictures = [key for key in spare if _are_pictures(table, key, layout) and key not in left_out]
    lines = [key for key in spare if key not in (*left_out, *pictures)]
    _fill_needs(table, roles, layout, columns, lines, pictures)
    is_only_other = len(lines) == 1 and not more_text and len(roles.keys() - {"qty", "id"}) == 1
    names_all = (columns.asked.get("name") or columns.asked.get("text")) and not columns.prints_the_rest
    if names_all and "figures" not in places and not is_only_other:
        # A column with a usual header was taken even so, and only lost its place to the layout.
        kept = (*columns.roles.values(), *columns.more_text, *columns.choices)
        left_out += [key for key in (*lines, *pictures) if key not in kept]
    left_out += [key for key in (*lines, *pictures) if key in columns.declined and key not in left_out]
    if layout.next_is_text and "art" in roles:
        left_out += [key for key in lines if is_credit(table.headers[key]) and key not in left_out]
    following = next((key for key in lines if key not in left_out), "")
    if layout.next_is_text and following and "text" not in {*roles, *columns.asked} and _varies(table, following):
        roles["text"] = following
        lines.remove(following)
    guessed = [
        role
        for role in ("art", "name", "text")
        if role in roles and (role in columns.guessed or role not in columns.roles)
    ]
    if layout.has_halves and "text" in guessed and (half := _better_half(table, roles, set(lines) - set(left_out))):
        lines = [key for key in table.columns if key in (*lines, roles["text"]) and key != half]
        roles["text"] = half
    if "text" in guessed and not layout.has_halves and _is_one_detail_of_several(table, roles, lines, left_out, layout):
        guessed.remove("text")
        lines = [key for key in table.columns if key in (*lines, roles["text"])]
        del roles["text"]
    if layout.has_two_sides and {"name", "text"} <= set(guessed) and _seldom_repeats(table, roles["text"]):
        # The left column asks, however long its questions and short their answers.
        roles["name"], roles["text"] = sorted((roles["name"], roles["text"]), key=table.indexes.__getitem__)
    if layout.has_halves and not columns.asked.keys() & {"art", "back_art"}:
        _give_the_answer_its_pictures(table, roles, layout, pictures)
        guessed = [role for role in guessed if role in roles]
    return ColumnUses(
        {role: roles[role] for role in _ROLES if role in roles},
        more_text,
        choices,
        tuple(key for key in lines if key not in left_out),
        tuple(key for key in table.columns if key in left_out),
        tuple(guessed),
        tuple(columns.asked),
        tuple(key for key in choices if is_wrong_answer(plain_headers(table)[key])),
        bool(choices) and "text" in roles and table.indexes[roles["text"]] < table.indexes[choices[0]],
    )


def missing_for(table: Table, uses: ColumnUses, layout: Layout) -> tuple[str, ...]:
    """The first of a layout's needs that the table does not meet: any one of these would."""
    there = {*uses.roles, *["choices"] * bool(uses.choices)}
    if "choices" in layout.places and "text" in uses.roles and truth_pair(sample(table, uses.roles["text"])):
        there.add("choices")
    if "figures" in layout.places and sum(holds_figures(table, key) for key in uses.lines) >= 2:
        there.add("figures")
    return next((need for need in layout.needs if there.isdisjoint(need)), ())


def _give_the_answer_its_pictures(table: Table, roles: dict[str, str], layout: Layout, spare: Sequence[str]) -> None:
    if "back_art" not in layout.places:
        # Such a layout shows a text that names a picture as that picture.
        worded = {role for role in ("name", "text") if role in roles and sample(table, roles[role])}
        over_text = pictures_of(table, roles.get("text", ""))
        own = next(iter(spare), answer_picture(table, roles))
        if own and not worded and "art" in roles and own != roles["art"]:
            pair = roles.pop("art"), own
            are_answers = own == over_text and only_answers(table.headers[roles["text"]])
            roles["name"], roles["text"] = reversed(pair) if are_answers else pair
        elif own and "text" not in worded and roles.get("art", own) == own:
            roles.pop("art", "")
            roles["text"] = own
        elif own and own == over_text and len(worded) == 2 and roles.get("art", own) == own:
            # Only the name has room for a picture beside it.
            roles["name"], roles["text"], roles["art"] = roles["text"], roles["name"], own
    elif answer_picture(table, roles):
        other, roles["back_art"] = roles.get("back_art"), roles.pop("art")
        roles |= {"art": other} if other else {}


def _ask_with_the_quotation(table: Table, roles: dict[str, str], columns: Columns) -> None:
    """In Quote, Speaker, Act, the first is no small print. With one other column it becomes a half in any case."""
    is_first = roles.get("fact") == table.columns[0] and "fact" not in columns.asked
    if is_first and "name" in columns.guessed and sum(not is_for_the_author(table, key) for key in table.columns) > 2:
        if "text" in columns.guessed or "text" not in {*roles, *columns.asked}:
            roles["text"] = roles["name"]
        roles["name"] = roles.pop("fact")


def _take_emoji(table: Table, roles: dict[str, str], columns: Columns) -> None:
    """A column of emoji under that heading is the picture, unless it is wanted as a card's other half."""
    key = next((key for key in table.columns if key in ("emoji", "emojis")), "")
    role = next((role for role, own in roles.items() if own == key), "")
    if (
        key
        and role not in columns.asked
        and roles.keys() - {role}
        and all(map(is_only_emoji, sample(table, key) or [""]))
    ):
        roles.pop(role, "")
        roles["art"] = key
        if "name" not in roles and "text" in columns.guessed and "text" in roles:
            roles["name"] = roles.pop("text")


def _take_true_or_false(table: Table, roles: dict[str, str], columns: Columns) -> None:
    """A column of true and false is the answer, whatever it is called, and the statement is the question."""
    others = {key for role, key in roles.items() if role not in ("name", "text") or role in columns.asked}
    free = [key for key in table.columns if key not in others and sample(table, key)]
    answer = next((key for key in (roles.get("text", ""), *free) if key in free and truth_pair(sample(table, key))), "")
    if not answer:
        return
    if "name" not in columns.asked and ("name" in columns.guessed or roles.get("name", answer) == answer):
        roles.pop("name", "")
        if statement := likeliest_question(table, [key for key in free if key != answer], answer):
            roles["name"] = statement
    roles["text"] = answer


def _better_half(table: Table, roles: Mapping[str, str], lines: Collection[str]) -> str:
    """The column to match with the name, if the one with most words only uses the name in a sentence, or the like."""
    name, text = roles.get("name", ""), roles["text"]
    others = [key for key in table.columns if key in lines and not is_aside(table.headers[key])]
    # Nobody matches a word with its page or its level.
    others = [key for key in others if not _has_digits(sample(table, key))]
    if not (name and others):
        return ""
    # The next language is meant, though a later column has longer words.
    between = range(table.indexes[name], table.indexes[text])
    language = next((key for key in others if table.indexes[key] in between and is_language(table.headers[key])), "")
    if language or is_language(table.headers[text]):
        return language
    # A topic, which repeats itself, is no better a half than an example is.
    if not is_aside(table.headers[text]) and _varies(table, text):
        rows = [row.plain for row in table.rows[:SAMPLE_ROWS]]
        using = sum(
            len(word := row[name].casefold().rpartition(" ")[2]) > 2 and word in row[text].casefold() for row in rows
        )
        between = range(table.indexes[name], table.indexes[text] if 2 * using > len(rows) else 0)
        others = [key for key in others if table.indexes[key] in between]
    return next((key for key in others if _varies(table, key) and _seldom_repeats(table, key)), "")


def _is_one_detail_of_several(
    table: Table, roles: Mapping[str, str], lines: Sequence[str], left_out: Collection[str], layout: Layout
) -> bool:
    """Such as Diet beside Habitat and Lifespan. Its few words mean little without their heading."""
    text, others = roles["text"], [key for key in lines if key not in left_out]
    if not (table.header_row and "name" in roles and layout.default_for == ANYTHING) or text.startswith("column "):
        return False
    words = words_a_cell(sample(table, text))
    rivals = (key for key in others if not numbers_the_rows(table, key) and not key.startswith("column "))
    return words < _WORDS_OF_A_TEXT and any(2 * words_a_cell(sample(table, key)) >= words for key in rivals)


def _has_digits(cells: Sequence[str]) -> bool:
    return 2 * sum(any(map(str.isdecimal, cell)) for cell in cells) > len(cells)


def _varies(table: Table, key: str) -> bool:
    """Unlike a topic, which repeats itself."""
    return 2 * len({row.cells[key].casefold() for row in table.rows} - {""}) > len(table.rows)


def _seldom_repeats(table: Table, key: str) -> bool:
    """Unlike the articles beside a list of nouns."""
    cells = sample(table, key)
    return len(set(cells)) >= 0.9 * len(cells) and not all(len(cell) < 4 and cell.isalpha() for cell in cells)


def _are_pictures(table: Table, key: str, layout: Layout) -> bool:
    """Where a back can only be a picture, a PDF's name is meant as one."""
    wordless = "back_art" in layout.places and {"text", "back"}.isdisjoint(layout.places)
    return holds_pictures(table, key) or (wordless and all(map(is_pdf_name, sample(table, key) or [""])))


def _fill_needs(
    table: Table, roles: dict[str, str], layout: Layout, columns: Columns, lines: list[str], pictures: list[str]
) -> None:
    """In a list of pairs the second column is the answer, whatever it is called. Takes it from the two lists."""
    if "back_art" in layout.places and "back_art" not in roles and pictures and "back" not in layout.places:
        roles["back_art"] = pictures.pop(0)
        # A word before each of two pictures.
        beside = [key for key in lines if table.indexes[key] == table.indexes[roles["back_art"]] - 1]
        if beside and layout.has_halves and "name" in roles and "text" not in {*roles, *columns.asked}:
            roles["text"] = lines.pop(lines.index(beside[0]))
    for need in (*layout.needs, *layout.wants):
        role = need[0]
        if roles.keys() & set(need) or role not in ("name", "text", "kind") or role in columns.asked:
            continue
        minor = next((other for other in ("value", "kind", "fact") if other in roles), "")
        if free := [key for key in lines if not ("art" in roles and is_credit(table.headers[key]))]:
            roles[role] = lines.pop(lines.index(free[0]))
        elif role != "kind" and minor:
            roles[role] = roles.pop(minor)
        elif role == "text" and "art" in roles and "name" in roles and ("name",) not in layout.needs:
            roles[role] = roles.pop("name")
