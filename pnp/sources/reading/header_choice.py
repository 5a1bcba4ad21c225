"""Whether a table has a header, and where. A card that is taken for one is lost, so it takes evidence."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pnp.parts.functions.figures import are_figures, is_unit
from pnp.sources.columns.form_responses import opens_a_form
from pnp.sources.columns.header_names import TRANSLATED_SUBJECTS
from pnp.sources.columns.recognising import is_number, is_picture, offers_true_or_false
from pnp.sources.columns.roles import is_usual_header, names_a_subject, role_name, role_of, starts_with_article
from pnp.sources.reading.stray_rows import reads_like_a_heading
from referee.base.patterns import compile_late
from referee.tables.above_header import Rows, cards_above, column_of, count_filled, is_form_line, is_unlike, rows_below
from referee.tables.header import IsKnown, column_key, count_known, find_first_row, find_header

_SURE = 2
_FEW_WORDS = compile_late(r"(?:\d+[ -])?[^\W\d][a-zß-ÿ]{3,}(?: [^\W\d_]+){0,2}")
_SIGN, _WORD = compile_late(r"[\d²³¼-¾⅐-⅞₀-₉+*/^=<>≤≥√π×÷$]"), compile_late(r"(?<!\\)\b[A-Z]?[a-z]{4}")
_FUNCTION = compile_late(r"[xy]|dy/dx|∫? ?[fgF](?:[′″'’]{1,2}|⁻¹)?\([xt]\)(?: ?d[xt])?")


class TableStart(NamedTuple):
    """`row` is the header, or else the first card.

    `in_doubt` says that the header could well be a card, and `is_guessed` that little shows that it is none.
    """

    row: int
    is_header: bool
    in_doubt: bool = False
    is_guessed: bool = False


def find_start(rows: Rows, is_known: IsKnown, asked: Collection[str], bold: Collection[int]) -> TableStart:
    """`asked` holds the keys of the columns that the user named, and `bold` the rows that are bold throughout."""
    if opens_a_form(rows[top := min(rows)]) and rows.get(top + 1, [""])[0][:1].isdecimal():
        return TableStart(top, True)  # though its headers are whole sentences
    number = find_header(rows, is_known)
    if (
        count_known(rows[number], is_known)
        and cards_above(rows, number)
        and not (_heads_what_follows(rows, number, asked) or _is_under_bold_title(rows, number, bold))
    ):
        number = min(number, find_first_row(rows, is_known))
    if bold and number not in bold and _is_under_bold_header(rows, number, top := min(bold), bold):
        number = top
    cells, below = rows[number], rows_below(rows, number)
    known = count_known(cells, is_known)
    if any(len(cell) > 1 and column_key(cell) in asked for cell in cells):
        return TableStart(number, True)
    if any(_asks_for_a_group(cell, column_of(below, index)) for index, cell in enumerate(cells) if index):
        return TableStart(number, True, is_guessed=True)
    if known and count_filled(cells) == 1 and len(below) > 1 and all(count_filled(row) > 1 for row in below):
        return _start_below_title(rows, number, is_known, asked, bold)
    following = next((other for other in rows if other > number), 0)
    has_empty_corner = not cells[0] and all(cells[1:]) and len(cells) > 2
    is_as_wide = all(count_filled(row) <= count_filled(cells) + has_empty_corner for row in below[:1])
    if number in bold and following not in bold and is_as_wide:
        # Where other rows are bold too, bold may mark hard words or sections. The last may be a total.
        is_rivalled = any(
            number < other < max(rows) and _is_like(rows[other], cells) for other in bold if other in rows
        )
        return TableStart(number, True, in_doubt=is_rivalled and not (known or any(map(names_a_subject, cells))))
    if set(bold) == {number, following} and len(below) > 2 and all(count_filled(row) == 1 for row in (cells, *below)):
        return TableStart(following, True)  # under a bold title
    if has_empty_corner and below[1:] and all(row[0] for row in below) and not _looks_like_a_card(cells, below):
        return TableStart(number, True, in_doubt=not all(cell[0].isupper() for cell in cells[1:]), is_guessed=not known)
    blends_in = known > 0 and _blends_in(cells, below)
    if blends_in and _is_an_entry(cells, below):
        return TableStart(_first_card(rows, number), False)
    if not (_looks_like_a_card(cells, below) and 2 * known < min(count_filled(cells), 4)):
        if known:
            others = [cell for cell in cells if cell and not (is_known(cell) or names_a_subject(cell))]
            is_guessed = blends_in and known == 1 and len(others) == count_filled(cells) - 1 > 0
            # Capitals on short words are how most headers are written.
            in_doubt = is_guessed and all(cell[0].islower() or len(cell.split()) > 2 for cell in others)
            in_doubt = in_doubt or (_may_be_a_pair(cells, is_known) and not _contrast(cells, below))
            return TableStart(number, True, in_doubt, is_guessed)
        evidence = _contrast(cells, below) + _subjects(cells, below) + _words_over_signs(cells, below)
        evidence += _names_functions(cells, below)
        # A list of words or of pairs seldom has a header, and a wider table seldom lacks one.
        if evidence or count_filled(cells) > 2:
            is_mixed = len(cells) == 2 and cells[0][:1].isupper() and cells[1].islower() and cells[1][2:].isalpha()
            return TableStart(number, True, evidence < _SURE or is_mixed or bool(cards_above(rows, number)))
    if count_filled(cells) == 1 and len(below) > 1 and _is_title_of_list(rows, number, below):
        return _start_below_title(rows, number, is_known, asked, bold)
    return TableStart(_first_card(rows, number), False)


def joined_header(rows: Rows, number: int, bold: Collection[int]) -> list[str]:
    """The headers, if the next row has their units, or names the columns under one that spans several. Else nothing."""
    upper, lower, below = rows[number], rows.get(number + 1, ()), rows_below(rows, number + 1)
    pairs = list(zip_longest(upper, lower, fillvalue=""))
    if _are_units(pairs, below):
        return [_with_unit(above, own) if index else above for index, (above, own) in enumerate(pairs)]
    spans = any(own and not above and any(upper[:index]) for index, (above, own) in enumerate(pairs))
    if not (spans and below) or count_filled(lower) < 2 or _looks_like_a_card(lower, below):
        return []
    if not (
        (number + 1 in bold and number + 2 not in bold)
        or any(above and above == own for above, own in pairs)  # merged downwards
        or all(is_usual_header(cell) or names_a_subject(cell) for cell in lower if cell)
        or (not lower[0] and _contrast(lower, below) >= _SURE)
        or sum(_contrast([*[""] * index, own], below) >= _SURE for index, own in enumerate(lower)) > 1
    ):
        return []
    groups = [next(filter(None, reversed(upper[: index + 1])), "") for index in range(len(pairs))]
    return [
        f"{group} {own}".strip() if own and lower.count(own) > 1 else own or above
        for group, (above, own) in zip(groups, pairs, strict=True)
    ]


def spans_repeats(rows: Rows, number: int) -> bool:
    """Whether the row above these headers has one cell over each run of them: Primary over Social and Economic."""
    upper, lower = rows.get(number - 1, ()), [cell for cell in rows[number] if cell]
    starts = [index for index, cell in enumerate(upper) if cell and cell not in upper[:index]]
    repeated = next((cell for cell in lower if lower.count(cell) > 1), "")
    firsts = [index for index, cell in enumerate(rows[number]) if cell == repeated]
    return bool(repeated) and starts == firsts and not any(map(is_usual_header, lower))


def _with_unit(header: str, unit: str) -> str:
    if not unit.strip("-–()[]"):
        return header
    return f"{header} {unit}" if unit[0] in "([" else f"{header} ({unit})"


def _are_units(pairs: Sequence[tuple[str, str]], below: Sequence[Sequence[str]]) -> bool:
    """Whether the row under the headers has no name, and only a short word over each column of figures.

    One word alone must show that it is a unit, since it may be a nameless card's value, such as "X".
    """
    (first, name), *rest = pairs
    units = [(index, above, own) for index, (above, own) in enumerate(rest, 1) if own]
    return (
        bool(first and units)
        and name.casefold().rstrip("s:") in ("", "unit", "einheit", "unidad", "unité", first.casefold().rstrip("s:"))
        and all(above and above != own and len(own) < 15 and not own[0].isdecimal() for _, above, own in units)
        and (bool(name) or len({own for *_, own in units}) > 1 or units[0][2][0] in "([" or is_unit(units[0][2]))
        and not any(are_figures([own]) for *_, own in units)
        and all(are_figures(column_of(below, index)) for index, *_ in units)
    )


def _start_below_title(
    rows: Rows, title: int, is_known: IsKnown, asked: Collection[str], bold: Collection[int]
) -> TableStart:
    rest = {number: cells for number, cells in rows.items() if number != title}
    return find_start(rest, is_known, asked, bold)


def _is_like(row: Sequence[str], other: Sequence[str]) -> bool:
    return row != other and count_filled(row) == count_filled(other)


def _is_title_of_list(rows: Rows, number: int, below: Sequence[Sequence[str]]) -> bool:
    cell, column = rows[number][-1], column_of(below, len(rows[number]) - 1)
    if cell.endswith(":"):
        return not any(other.endswith(":") for other in column)
    if not number == min(rows) < 4:
        return False
    if column and all(map(_is_listed, column)) and not _is_listed(cell):
        return _heads_a_list(cell, column)  # the first item may merely have lost its number
    is_a_task = re.match(r"\w+ [\d.,]+ (?:to|up|down|of)\b", cell)  # "Round 47 to the nearest ten"
    if reads_like_a_heading(cell) and not is_a_task and not any(map(reads_like_a_heading, column)):
        return True
    return number + 1 not in rows and number + 3 in rows and is_unlike(cell, column)


def _heads_a_list(cell: str, column: Sequence[str]) -> bool:
    """Whether it stands above a numbered or bulleted list that lacks no first item."""
    return all(map(_is_listed, column)) and not _is_listed(cell) and not re.match(r"0*[2-9]", column[0])


def _is_listed(cell: str) -> bool:
    """Whether it begins with a list's number or bullet."""
    return bool(re.match(r"\d{1,3}[.)] ?[^\W\d]|[•◦▪] ?\S", cell))


def _heads_what_follows(rows: Rows, number: int, asked: Collection[str]) -> bool:
    """Whether known words are a header in spite of the cards above them. "front, back" may be two opposites."""
    cells = rows[number]
    uses = {(role_of(cell) or (cell,))[0] for cell in cells if role_of(cell) or (cell and column_key(cell) in asked)}
    if len(uses) > 2:
        return True
    return len(uses) == 2 and (number - 1 not in rows or _contrast(cells, rows_below(rows, number)) > 0)


def _is_under_bold_title(rows: Rows, number: int, bold: Collection[int]) -> bool:
    """Whether "Question, Answer" stands under a title in two cells, such as "Year 3, Spring"."""
    return (
        all(other in bold for other in rows if other < number)
        and not any(
            is_usual_header(cell) or names_a_subject(cell) for cell in rows.get(number - 1, ()) if cell.isalpha()
        )
        and all(cell[0].isupper() and is_usual_header(cell) for cell in rows[number] if cell)
        and any(map(str.isdecimal, "".join(rows.get(number - 1, ()))))
    )


def _is_under_bold_header(rows: Rows, number: int, top: int, bold: Collection[int]) -> bool:
    """Whether known words, such as "picture, answer, kind", are only a row in the table that a bold row heads."""
    return (
        top < number
        and 1 < count_filled(rows[number]) <= count_filled(rows.get(top, ()))
        and all(count_filled(rows.get(each, ())) > 1 and each not in bold for each in range(top + 1, number))
        and not is_form_line(rows[top])
        and all(cell[:1].islower() for cell in rows[number] if cell)
        and not _contrast(rows[number], rows_below(rows, number))
    )


def _looks_like_a_card(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    return (
        any(is_number(cell) and all(map(is_number, column_of(below, index))) for index, cell in enumerate(cells))
        or any(map(is_picture, cells))
        or any(cell[-1:] == "?" and "?" in "".join(column_of(below, index)) for index, cell in enumerate(cells))
        or any(len(cell.split()) > 6 or (len(cell.split()) > 2 and cell.endswith((".", "!"))) for cell in cells)
    )


def _blends_in(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether each cell starts as some in its column do, and nothing else sets the row apart."""
    return not _contrast(cells, below) and all(
        any(other[0].islower() == cell[0].islower() for other in column_of(below, index))
        for index, cell in enumerate(cells)
        if cell
    )


def _is_an_entry(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether a header's word is being defined or translated: "title, the name of a book" or "name, Name"."""
    if len(cells) == 2 and cells[0] != cells[1] and cells[0].lower() == cells[1].lower():
        return True
    return len({found[0] for cell in cells if (found := role_of(cell))}) == 1 < count_filled(cells) and any(
        starts_with_article(cell)
        and (cell[0].islower() or len(cell.split()) > 3)
        and any(map(starts_with_article, column_of(below, index)))
        for index, cell in enumerate(cells)
    )


def _may_be_a_pair(cells: Sequence[str], is_known: IsKnown) -> bool:
    """Whether a known header may be the first word of a vocabulary list: "key, llave" or "word, Wort"."""
    if len(cells) != 2 or not all(cells):
        return False
    first, second = (role_name(cell) for cell in cells)
    if first and first == second:
        return all(map(str.isalpha, cells))
    if all(is_known(cell) or names_a_subject(cell) for cell in cells):
        return False
    return first != "name" and second not in ("name", "text", "fact", "kind", "art", "qty")


def _contrast(cells: Sequence[str], below: Sequence[Sequence[str]]) -> int:
    """How unlike the rows below it a row is. One sign alone may be chance."""
    columns = [(cell, column) for index, cell in enumerate(cells) if cell and (column := column_of(below, index))]
    slots = "".join(cell for row in below for cell in row if "{" in cell).casefold()
    for cell, column in columns:
        # Among fractions, a word with no capital is more likely another, such as "half".
        is_figure = is_number if cell[0].islower() else _is_figure
        if not any(map(str.isnumeric, cell)) and all(is_figure(other) or is_picture(other) for other in column):
            return _SURE
        if set(column) <= set("✓✔√☑✅✗✘❌") and cell not in column:
            return _SURE
        if f"{{{cell.casefold()}}}" in slots or offers_true_or_false(cell, column):
            return _SURE
    columns = [(cell, column) for cell, column in columns if len(column) > 1]
    # German has its nouns, and any language its names, so the capitals must run right across.
    capitals = len(columns) > 1 and all(cell[0].isupper() for cell, _ in columns)
    cased = capitals and any(
        all(other[0].islower() for other in column) or (cell.isupper() and not any(map(str.isupper, column)))
        for cell, column in columns
    )
    from statistics import median

    short = any(
        len(cell.split()) <= 2 and min(lengths) > 2 and median(lengths) >= 4 * len(cell.split())
        for cell, column in columns
        for lengths in [[len(other.split()) for other in column]]
    )
    return cased + short


def _words_over_signs(cells: Sequence[str], below: Sequence[Sequence[str]]) -> int:
    """How many columns of sums or formulae a row of words heads, as "Reactants, Products" does."""
    if len(cells) < 2 or not all(map(_FEW_WORDS.fullmatch, cells)):
        return 0
    columns = (column_of(below, index) for index in range(len(cells)))
    count = sum(len(column) > 3 and 4 * sum(map(_is_signs, column)) >= 3 * len(column) for column in columns)
    # "half" and "3 apples" may as well be a card's words.
    return count if all(cell[0].isupper() for cell in cells) else int(count == len(cells))


def _names_functions(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """As "f(x), f′(x)" and "y, dy/dx" do, over rows that do not."""
    named = [all(map(_FUNCTION.fullmatch, row)) for row in (cells, *below)]
    return len(cells) > 1 and any(cell[1:] for cell in cells) and named[0] and not any(named[1:])


def _is_signs(cell: str) -> bool:
    return bool(_SIGN.search(cell)) and not _WORD.search(cell)


def _asks_for_a_group(cell: str, column: Sequence[str]) -> bool:
    """Such as "Is it attracted to a magnet?", over a few short answers that repeat."""
    are_short = all(other.count(" ") < 2 and "?" not in other for other in column)
    return "?" in cell and cell.count(" ") > 2 and are_short and 1 < len(set(column)) <= 0.75 * len(column)


def _is_figure(cell: str) -> bool:
    return is_number(cell) or bool(
        re.fullmatch(r"(?:\d+ ?)?(?:[¼-¾⅐-⅞]|\d/\d+)|−\d[\d.,]*|\d[-+−]|\d{4}[–-]\d{4}", cell)
    )


def _subjects(cells: Sequence[str], below: Sequence[Sequence[str]]) -> int:
    """What headers such as "Italian" and "Capital" add, unless the cards are such words too."""
    filled = [cell for cell in cells if cell]
    words = set(map(str.casefold, filled))
    is_one_word = any(words <= set(group.split()) for group in TRANSLATED_SUBJECTS.split(","))
    named = 1 if is_one_word else sum(map(names_a_subject, words))
    if sum(any(map(names_a_subject, row)) for row in below) > max(len(below) / 3, 1):
        return 0
    if len(filled) == 1:
        return _SURE * (named and is_unlike(filled[0], column_of(below, len(cells) - 1)))
    return _SURE if named > 1 else int(named and all(cell[0].isupper() for cell in filled) and len(filled) > 2)


def _first_card(rows: Rows, number: int) -> int:
    """With no header to mark the table's top, only what is plainly a title is passed over."""
    column = column_of(rows_below(rows, number), next(index for index, cell in enumerate(rows[number]) if cell))
    if count_filled(rows[number]) > 1:
        column.append(next(filter(None, rows[number])))
    top = [other for other in rows if other < number]
    for other in top:
        cells = rows[other]
        # An empty row closes the titles, unless empty rows stand between the cards too.
        apart = number + 1 in rows and any(later + 1 not in rows for later in top if later >= other) and len(top) < 4
        stands_out = apart or is_unlike(cells[-1], column) or _heads_a_list(cells[-1], [rows[number][0], *column])
        if not (is_form_line(cells) or (count_filled(cells) == 1 and stands_out)):
            return other
    return number
