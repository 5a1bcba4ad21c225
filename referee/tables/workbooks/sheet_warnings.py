"""What a workbook's user may not expect to be read, or to be left out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from referee.base.faults import Fault, Place
from referee.base.prose import listed
from referee.tables.grid import Grid, column_letters

_MOST_NAMED = 12


def rows_named(numbers: Iterable[int]) -> str:
    """`row 3`, or `rows 3, 5 to 9 and 12`."""
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][-1] == number - 1:
            spans[-1].append(number)
        else:
            spans.append([number])
    names = [name for span in spans[:_MOST_NAMED] for name in ([f"{span[0]} to {span[-1]}"] if span[2:] else span)]
    more = sum(map(len, spans[_MOST_NAMED:]))
    noun = "row" if sum(map(len, spans)) == 1 else "rows"
    return f"{noun} {listed([*map(str, names), *[f'{more:,} more'] * bool(more)])}"


def headings_among(grid: Grid, body: Mapping[int, Sequence[str]]) -> list[int]:
    """The rows whose only cell is merged across most of the table."""
    if not grid.merged_rows:
        return []
    filled = {index for n, cells in body.items() if n not in grid.merged_rows for index, c in enumerate(cells) if c}
    spanned = {n: sum(index in columns for index in filled) for n, columns in grid.merged_rows.items() if n in body}
    return sorted(number for number, count in spanned.items() if count > 1 and 2 * count > len(filled))


def heading_warning(grid: Grid, number: int) -> Fault:
    text = next(filter(None, grid.rows[number]))
    problem = f'"{text[:40]}" is merged across the table like a heading, so it is left out.'
    remedy = "If it is a card, unmerge its cells; if not, delete the row."
    return Fault(Place(grid.file, number), problem, remedy, True, "merged-heading", text)


def struck_warnings(grid: Grid, body: Mapping[int, Sequence[str]]) -> Iterator[Fault]:
    """For rows that are mostly struck through. One such cell beside another is more likely a mistake to correct."""
    rows = [
        number
        for number, shown in grid.shown.items()
        if number in body
        and "</s>" in "".join(shown.values())
        and 2 * sum(map(_is_struck, shown.values())) > sum(map(bool, body[number]))
    ]
    if rows and len(rows) < len(body):
        verb, them = ("is", "it") if len(rows) == 1 else ("are", "them")
        problem = f"In the spreadsheet, {rows_named(rows)} {verb} struck through, but {verb} read all the same."
        yield Fault(Place(grid.file), problem, f"To leave {them} out, delete {them}.", True, "struck-rows")


def _is_struck(shown: str) -> bool:
    from referee.tables.workbooks.emphasis import runs_of

    return all("s" in emphasis for text, emphasis in runs_of(shown) if text.strip())


def hidden_warnings(grid: Grid, body: Mapping[int, Sequence[str]], named: Sequence[str]) -> Iterator[Fault]:
    if rows := grid.hidden_rows.intersection(body):
        verb, them = ("is", "it") if len(rows) == 1 else ("are", "them")
        problem = f"In the spreadsheet, {rows_named(rows)} {verb} hidden or filtered out, but {verb} read all the same."
        remedy = f"Unhide {them}, or copy the rows that you want to a new sheet."
        yield Fault(Place(grid.file), problem, remedy, True, "hidden-rows", " ".join(map(str, sorted(rows))))
    for index in sorted(grid.hidden_columns):
        if index < len(named) and any(any(cells[index : index + 1]) for cells in body.values()):
            header = f' ("{" ".join(named[index].split())[:40]}")' if named[index] else ""
            problem = f"In the spreadsheet, column {column_letters(index)}{header} is hidden, but is read all the same."
            remedy = "Unhide it, or delete it if it must not print."
            yield Fault(Place(grid.file), problem, remedy, True, "hidden-column", column_letters(index))
