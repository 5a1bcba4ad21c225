"""What stands above a table: titles and lines to fill in, which may be passed over, and rows that may be cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, islice

from referee.base.faults import Fault, Place
from referee.base.patterns import compile_late
from referee.base.prose import listed

Rows = Mapping[int, Sequence[str]]

_TO_FILL_IN = compile_late(
    r"""(?:(?:first|last|full|student|pupil|your)\s)?
    (?:name|surname|class|form|group|period|date|score|teacher|nom|prénom|classe|nombre|apellidos?|clase|curso|fecha
    |vorname|klasse|datum|nome|cognome|data|turma|naam|klas|imię(?:\si\snazwisko)?|nazwisko|klasa|jméno|třída|namn
    |navn|klass|dato|имя|фамилия|класс|дата)\b\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_ABOUT_THE_TABLE = compile_late(
    r"game|title|subject|topic|unit|lesson|author|teacher|version|deck|set|jeu|juego|spiel|thema|tema|temat|.*:",
    re.IGNORECASE,
)
_SAMPLE_ROWS = 50


def is_form_line(cells: Sequence[str]) -> bool:
    """Whether it is a worksheet's "Name, Class, Date", with or without blanks and answers."""
    filled = [cell for cell in cells if cell.strip("_. …")]
    labels = [cell[match.end() :] for cell in filled if (match := _TO_FILL_IN.match(cell))]
    colons = sum(rest.startswith(":") for rest in labels)
    if labels and has_blanks(cells):
        return True
    bare = sum(not rest or rest.startswith(":") for rest in labels)
    return bare > 1 and len(filled) <= bare + colons


def has_blanks(cells: Sequence[str]) -> bool:
    """Whether a label in it is followed by a line to write on."""
    line = " ".join(cells).strip()
    return bool((label := _TO_FILL_IN.match(line)) and re.match(r":?\s*(__|\.{4}|……)", line[label.end() :]))


def rows_below(rows: Rows, number: int) -> list[Sequence[str]]:
    """The first few, as a sample of the table."""
    return list(islice((cells for other, cells in rows.items() if other > number), _SAMPLE_ROWS))


def column_of(rows: Iterable[Sequence[str]], index: int) -> list[str]:
    return [cell for cells in rows for cell in cells[index : index + 1] if cell]


def count_filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def is_unlike(cell: str, column: Sequence[str]) -> bool:
    """Whether a cell reads like a title beside those of a column: much longer, or the only one with a capital."""
    longest = max((len(other.split()) for other in column), default=0)
    capital = cell[0].isupper() and len(column) > 1 and all(other[0].islower() for other in column)
    return cell.endswith(":") or cell.startswith("# ") or len(cell.split()) > longest + 1 or capital


def cards_above(rows: Rows, header: int) -> list[int]:
    """The rows above the header that could be cards. The others are titles, instructions or lines to fill in."""
    above = [number for number in rows if number < header]
    body = (rows_below(rows, header) or [rows[header]]) if above else []
    above = [number for number in above if not _is_labelled(rows[number])]
    if count_filled(rows[header]) == 1 and all(count_filled(cells) == 1 for cells in body):
        column = column_of(body, len(rows[header]) - 1)
        alike = [number for number in above if not is_unlike(rows[number][-1], column)]
    else:
        alike = [number for number in above if count_filled(rows[number]) > 1 and _fits(rows[number], body)]
        # A title and a subtitle or two are usual. More short lines than that are a list.
        short = [number for number in above if count_filled(rows[number]) == 1 and len(rows[number][-1].split()) < 4]
        alike = sorted(alike + short) if len(short) > 3 else alike
    set_apart = len(alike) == 1 and alike[0] + 1 not in rows and not any(map(_is_figure, rows[alike[0]]))
    return [] if set_apart else alike


def warn_of_cards_above(file: str, rows: Rows, header: int, remedy: str = "") -> tuple[Fault, ...]:
    """`remedy` is one more, besides moving them."""
    if not header or not (numbers := cards_above(rows, header)):
        return ()
    verb, them = ("is", "it") if len(numbers) == 1 else ("are", "them")
    problem = (
        f"{named_rows(numbers).capitalize()} ({quoted_row(rows[numbers[0]])}) {verb} above the headings "
        f"in row {header}, and {verb} left out."
    )
    remedy = f"Move {them} below the headings, or delete {them}. {remedy}".strip()
    return (Fault(Place(file, numbers[0]), problem, remedy, warning=True, code="above-header"),)


def named_rows(numbers: Iterable[int]) -> str:
    """`row 2`, or `rows 1 to 4 and 7`."""
    ordered = sorted(set(numbers))
    runs = [[n for _, n in run] for _, run in groupby(enumerate(ordered), lambda pair: pair[1] - pair[0])]
    parts = [part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run))]
    return f"row{'s' * (len(ordered) > 1)} {listed(parts)}"


def quoted_row(cells: Sequence[str]) -> str:
    text = " ".join(", ".join(filter(None, cells)).split())
    return f'"{text if len(text) <= 40 else text[:39] + "…"}"'


def _is_labelled(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return is_form_line(cells) or (len(filled) == 2 and bool(_ABOUT_THE_TABLE.fullmatch(filled[0])))


def _fits(cells: Sequence[str], body: Sequence[Sequence[str]]) -> bool:
    """Whether it is nearly as full as the table's rows, with no words where they have numbers."""
    if any(map(_is_figure, cells)) or count_filled(cells) > 2:
        return True
    columns = [column_of(body, index) for index, cell in enumerate(cells) if cell]
    return min(map(count_filled, body)) <= 3 and not any(column and all(map(_is_figure, column)) for column in columns)


def _is_figure(cell: str) -> bool:
    return cell.isdecimal() and len(cell) < 4
