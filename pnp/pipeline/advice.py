"""The closing words of a build: how much there is, how to print it, and what it takes to make."""

from pnp.pipeline.document import Document
from pnp.pipeline.laying_out import FOLDING
from pnp.sheets.cutting import Cutting
from referee.base.prose import counted, listed


def printing_advice(document: Document) -> str:
    options = document.options
    pages, sheets, how = len(document.pages), document.sheets, "one-sided."
    if pages > sheets and options.backs == "duplex":
        how = f"two-sided, flip on the {options.flip} edge."
    elif pages > sheets:
        how += f" Stop after page {sheets}. {' '.join(printing_steps(document)[1:])}"
    elif any(entry.side == "back" for page in document.pages for entry in page.entries):
        how += f" {FOLDING}"
    paper = f"{counted(sheets, 'sheet')} of {options.paper.capitalize()}"
    advice = f"{counted(pages, 'page')} on {paper}. Print at actual size, {how}"
    if (cutting := document.cutting).pieces:
        each = -(-cutting.minutes // document.sets)
        shared = f", or {each} if each group cuts its own" * (each < cutting.minutes)
        advice += f" {_work(cutting)}{shared}."
    return f"{advice} Bring: {'; '.join(document.bring)}." if document.bring else advice


def printing_steps(document: Document) -> list[str]:
    """What to do at the printer, in order."""
    options, pages, sheets = document.options, len(document.pages), document.sheets
    size = f"at actual size on {options.paper.capitalize()}"
    if pages > sheets and options.backs == "duplex":
        return [f"Print {size}, two-sided, flipped on the {options.flip} edge."]
    if turned := pages - sheets:
        return [
            f"Print {_pages(1, sheets)} {size}, one-sided.",
            f"Turn {_pages(sheets - turned + 1, sheets)} over on the {options.flip} edge, and feed "
            + (f"them in again, page {sheets - turned + 1} first." if turned > 1 else "it in again."),
            f"Print {_pages(sheets + 1, pages)} on the other side." + " Try one sheet first." * (turned > 1),
        ]
    folded = any(entry.side == "back" and not entry.piece.is_page for page in document.pages for entry in page.entries)
    return [f"Print {size}, one-sided.", *[FOLDING] * folded] if pages else []


def _pages(first: int, last: int) -> str:
    return f"pages {first}–{last}" if last > first else f"page {first}"


def lean_advice(sheets: int, cutting: Cutting) -> str:
    return f"With --lean it would take {counted(sheets, 'sheet')}, printed on one side. {_work(cutting)}."


def _work(cutting: Cutting) -> str:
    ways = [counted(cutting.cuts, "straight cut")] * bool(cutting.cuts)
    ways += [f"{counted(cutting.shaped, 'outline')}"] * bool(cutting.shaped)
    time = f"an estimated {counted(cutting.minutes, 'minute')}"
    return f"{counted(cutting.pieces, 'piece')} to cut out{' by ' * bool(ways)}{listed(ways)}: {time}"
