"""What the person at the printer chooses. Each option is declared here once, for the command, the API and the page."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from pnp.model.option_types import (
    Amount,
    CardSize,
    Count,
    Declared,
    FilePath,
    GridShape,
    LanguageCode,
    Lengths,
    Names,
    Offset,
    OneOf,
    OptionError,
    OptionType,
    PageList,
    Switch,
    Texts,
    option,
)
from pnp.model.sizes import CARD_SIZES, PAPERS, Size

MOST_SETS = 99
PDF_OPTIONS = ("pages", "back_pages", "back_order", "grid", "gap", "corner")
_PAPERS = OneOf({name: name.capitalize() for name in PAPERS})
_INKS = OneOf({"colour": "Full colour", "low": "Low ink", "grey": "Grey"})
_BACKS = OneOf(
    {"duplex": "Two-sided printer", "manual": "I turn the paper over", "fold": "Fold and glue", "none": "No backs"}
)
_BACK_ORDERS = OneOf({"mirrored": "Mirrored", "same": "As the fronts", "beside": "Beside the fronts"})
_EDGES = OneOf({"long": "long edge", "short": "short edge"})

_printer = partial(option, topic="Paper and printer")
_class = partial(option, topic="For a class")
_some = partial(option, topic="Only some pieces, or a reprint")
_table = partial(option, topic="For a table: what to make of it")
_reading = partial(option, topic="For a table: if it is read wrongly")
_pdf = partial(option, topic="For a PDF of cards")


@dataclass(frozen=True, kw_only=True)
class Options(Declared):
    """How to print. A value that makes no sense raises OptionError."""

    paper: str = _printer("a4", _PAPERS, "NAME", f"One of {', '.join(PAPERS)}.", label="Paper")
    ink: str = _printer("colour", _INKS, "MODE", "colour, low or grey.", label="Ink")
    backs: str = _printer(
        "", _BACKS, "HOW",
        "duplex (a two-sided printer; the default), manual (you turn the stack), fold (beside the front) or none.",
        label="Backs",
    )  # fmt: skip
    # No backs were named, so a lean set may choose its own.
    usual_backs: bool = False
    # The options that were named. Only so can one be asked for at its usual value.
    named: tuple[str, ...] = field(default=(), compare=False)
    # The sizes of the cards in the box, which a lean or a large reprint keeps if it can.
    sizes_in_box: tuple[tuple[float, ...], ...] = ()
    flip: str = _printer(
        "long", _EDGES, "EDGE", "The edge that a sheet turns on: long or short.", label="The sheet turns on its"
    )
    offset: tuple[float, float] | None = _printer(
        None, Offset(), "X,Y", "Move backs right and down, in mm. Default: as calibrated."
    )
    # For sheets that lie on their side, where that differs.
    sideways_offset: tuple[float, float] | None = option(None, Offset(), flag="--offset")
    bleed: float = _printer(0, Amount(0, 10), "MM", "Room round each card, for a guillotine.")
    whole: bool = _printer(False, Switch(), help="Show all of each finished card picture, with nothing cut off.")
    sets: int = _class(1, Count(1, MOST_SETS), "N", "How many sets, each marked and with a box.")
    pupils: int = _class(0, Count(1, 1000), "N", "Work out the sets from the size of the class.", label="Pupils")
    group: int = _class(0, Count(1, 1000), "N", "How many pupils share a set.", label="Pupils to a set")
    lean: bool = _class(
        False, Switch(), help="Less paper and less cutting, for one lesson.", label="Lean set: less paper and cutting"
    )
    large: bool = _class(False, Switch(), help="Large print, for low vision or dyslexia.", label="Large print")
    lang: str = _class("en", LanguageCode(), "CODE", "The language, such as es.")
    seed: int = _class(1, Count(0, 999_999_999), "N", "Another number gives other shuffles, chains and grids.")
    parts: tuple[str, ...] = _some((), Names(), "NAME", "Only this part; may be repeated.", flag="--part")
    only: tuple[str, ...] = _some((), Names(), "ID,ID", "Only these cards or pieces.")
    for_set: int = _some(0, Count(1, MOST_SETS), "N", "One set with this number's mark, to replace its cards.")
    changed: bool = _some(
        False, Switch(), help="Only what differs from the last full build.", label="Changed cards only"
    )

    with_pages: bool = _some(
        False, Switch(), help="With --changed: rulebooks and other pages that are out of date, too.",
        label="Out-of-date pages too",
    )  # fmt: skip

    after_reprint: int = _some(0, Count(1, 999_999), "N", "With --changed: this earlier reprint is in the boxes.")
    since_printed: bool = _some(
        False, Switch(), help="With --changed: compare with the set that the editor was told is printed, and match it."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.after_reprint and (self.since_printed or not self.changed):
            raise OptionError("--after-reprint goes with --changed, and not with --since-printed.")
        if self.since_printed and not self.changed:
            raise OptionError("--since-printed goes with --changed.")
        if (self.sets > 1) + bool(self.pupils) + bool(self.for_set) > 1:
            raise OptionError("Give only one of --sets, --pupils and --for-set.")
        if self.lean and self.large:
            raise OptionError("Give only one of --lean and --large: print a large set beside the lean ones.")
        if self.with_pages and not self.changed:
            raise OptionError("--with-pages goes with --changed: a whole build has every page.")
        if not self.backs:
            object.__setattr__(self, "usual_backs", True)
            object.__setattr__(self, "backs", "duplex")

    def is_unsaid(self, name: str) -> bool:
        if name == "backs":
            return self.usual_backs
        return name not in self.named and getattr(self, name) == getattr(Options, name)

    @property
    def paper_size(self) -> Size:
        return PAPERS[self.paper]

    @property
    def backs_behind(self) -> bool:
        """Whether backs print on the other side of the sheet."""
        return self.backs in ("duplex", "manual")

    @property
    def has_stock_backs(self) -> bool:
        """Whether a list whose rows bring no backs gets any."""
        return self.backs != "none" and not (self.lean and self.usual_backs)

    @property
    def is_full(self) -> bool:
        return not (self.parts or self.only or self.changed)


def _column(holds: str, type: OptionType | None = None) -> Any:
    topic = 'For a table: which column holds what (its heading, its letter, or "" for none)'
    return option(None, type or OptionType(), "HEADING", holds, topic=topic)


@dataclass(frozen=True, kw_only=True)
class TableOptions(Declared):
    """How to read and print a table that is no kit's."""

    layout: str = _table(
        "", OptionType(), "LAYOUT", "The layout, such as flashcards or bingo; see `pnp list --layouts`.", flag="--as"
    )
    title: str = _table("", OptionType(), "TEXT", "Its title. Default: the file's name.")
    size: Any = _table(None, CardSize(), "SIZE", f"{', '.join(CARD_SIZES)}, or WxH in mm.")
    pictures: Path | None = _table(None, FilePath(), "DIR", "The folder that holds its pictures.")
    font: Path | None = _table(None, FilePath(), "FILE", "A .ttf or .otf font to print in.")
    name_column: str | None = _column("The titles.")
    text_column: tuple[str, ...] | None = _column("The text. May be repeated.", Texts())
    back_column: str | None = _column("What goes on the back.")
    qty_column: str | None = _column("How many of each card.")
    kind_column: str | None = _column("The kinds, each with its colour.")
    value_column: str | None = _column("A number for the corner.")
    art_column: str | None = _column("The pictures.")
    fact_column: str | None = _column("The small print.")
    sheet: str = _reading("", OptionType(), "NAME", "The workbook's sheet.")
    encoding: str = _reading("", OptionType(), "NAME", "Its encoding, such as cp1250.")
    no_header: bool = _reading(False, Switch(), help="Its first row is a card too.")
    header_row: int = _reading(0, Count(1, 1_000_000), "N", "The row that holds its headings.")
    separator: str = _reading("", OptionType(), "TEXT", "What stands between its cells; or tab, or none.")
    pages: str | None = _pdf(None, PageList(), "LIST", "The pages of fronts, such as 2-9, 1,3,5- or odd.")
    back_pages: str | None = _pdf(None, PageList(), "LIST", "One page of backs, or one for each front.")
    back_order: str | None = _pdf(
        None, _BACK_ORDERS, "HOW",
        "With --grid: mirrored (the default), same (in the fronts' order), or beside (right of each front).",
    )  # fmt: skip
    grid: tuple[int, int] | None = _pdf(None, GridShape(), "3x3", "The cards across and down a page.")
    gap: tuple[float, float] | None = _pdf(None, Lengths(), "MM", "With --grid: the room between the cards.")
    corner: tuple[float, float] | None = _pdf(
        None, Lengths(), "X,Y", "With --grid: mm from the page's left and top to the first card. Default: centred."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.no_header and self.header_row:
            raise OptionError("Give only one of --no-header and --header-row.")

    @property
    def columns(self) -> dict[str, str]:
        """For each role that was asked about: a header, a column's letter, or "" for none."""
        asked = {name: getattr(self, name) for name in self.declarations() if name.endswith("_column")}
        asked["text_column"] = self.text_column[0] if self.text_column else None
        return {name.removesuffix("_column"): header for name, header in asked.items() if header is not None}


def read_options(**given: Any) -> tuple[Options, TableOptions]:
    """Both kinds of option, from one list of keywords."""
    if "part" in given:
        given["parts"] = given.pop("part")
    for_table = {name: given.pop(name) for name in TableOptions.declarations() if name in given}
    named = tuple(name for name, value in given.items() if value is not None)
    return Options(**{**given, "named": named}), TableOptions(**for_table)
