"""What is to be printed: a game with its cards, whether from a kit or from any table."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pnp.faces.pictures.workbook_pictures import WorkbookKit
from pnp.model.game import Game
from pnp.model.option_types import OptionError
from pnp.model.options import PDF_OPTIONS, Options, TableOptions
from pnp.sources.formula_count import check_formulas_of_cards
from pnp.sources.game_file import game_from, read_game
from pnp.sources.game_names import naming_a_kit
from pnp.sources.layouts import layouts_here, read_layout
from pnp.sources.table_game import TableGame, headings_game, table_game
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.base.unpacked import note_outside
from referee.kit import Card, Kit, KitOrPath, open_kit
from referee.kit.card import COLUMNS
from referee.kit.opening import is_kit

if TYPE_CHECKING:
    from pnp.sources.finished.finished_cards import FinishedCards


KIT_TABLE_AS_LIST = "kit-table-as-list"
_WITH_DEFAULTS = ("qty", "kind", "group", "symbols", "excludes", "effect")
_OPTIONAL = (*_WITH_DEFAULTS, "art", "fact")


class Source(NamedTuple):
    """`faults` are those found in reading, and `summary` says what was read and how.

    `needed_columns` are the usual columns that may not be missing. `picture_kits` are searched before the kit, and
    `picture_folder` before those. `original` is a PDF that it was cut from. `made_as` tells apart the activities of
    one file: it has the layout, and any sheet. `named` is the file or folder that was given in place of a game.
    """

    kit: Kit
    game: Game
    cards: tuple[Card, ...]
    faults: tuple[Fault, ...] = ()
    summary: str = ""
    needed_columns: tuple[str, ...] = ()
    picture_kits: tuple[Kit, ...] = ()
    picture_folder: Path | None = None
    original: Path | None = None
    made_as: str = ""
    named: Path | None = None


def open_source(
    name: str | Path, kit: KitOrPath = None, table: TableOptions | None = None, options: Options | None = None
) -> Source:
    table = table or TableOptions()
    if name == "":
        return _open_layout(table, open_kit(kit))
    is_path = isinstance(name, Path) or bool(Path(name).suffix) or "/" in name or os.sep in name
    if os.path.isdir(name):  # noqa: PTH112 (Path's can raise)
        from pnp.sources.finished.picture_folder import folder_cards, is_picture_folder

        if is_picture_folder(name, is_path, kit):
            return _open_finished(folder_cards(Path(name), table, options or Options()), Path(name), table, kit)
    if Path(name).suffix.lower() == ".pdf":
        from pnp.sources.finished.pdf_cards import pdf_cards

        return _open_finished(pdf_cards(Path(name), table, options or Options()), Path(name), table, kit)
    if given := [each for each in PDF_OPTIONS if getattr(table, each)]:
        raise OptionError(f"{table.declarations()[given[0]].flag} applies only to a PDF.")
    if is_path:
        note_outside(Path(name).name)
        return _open_named_table(Path(name), table, kit, not options or options.backs != "none")
    if replace(table, font=None) != TableOptions():
        raise OptionError(
            "Flags listed under 'For a table' do not apply to a game: its game.toml and cards.csv decide."
        )
    source = open_game(open_kit(kit), str(name))
    return source._replace(game=_in_font(source.game, table.font))


def _open_named_table(path: Path, table: TableOptions, folder: KitOrPath, has_backs: bool) -> Source:
    """People name their kit's zip or its card table in place of its game."""
    kit = None if folder is None else open_kit(folder)
    try:
        source = open_table(path, table, kit, has_backs)
    except FaultError:
        if path.suffix.lower() != ".zip" or not os.path.isfile(path):  # noqa: PTH113 (Path's can raise)
            raise
        remedy = f"Unpack it, and name what is inside. Is it a kit? {naming_a_kit(path)}"
        raise FaultError(Fault(Place(str(path)), "A zip cannot be printed as it is.", remedy)) from None
    beside_templates = os.path.isdir(path.parent / "templates")  # noqa: PTH112 (Path's can raise)
    if path.stem.lower() == "cards" and not table.layout and beside_templates and is_kit(path.parent):
        problem = "This is a kit's card table, but is read as a plain list, without its pictures and rules."
        warning = Fault(Place(str(path)), problem, naming_a_kit(path.parent), True, KIT_TABLE_AS_LIST)
        return source._replace(faults=(warning, *source.faults))
    return source


def _in_font(game: Game, font: Path | None) -> Game:
    if not font:
        return game
    fonts = {"regular": read_file(font, str(font)), "fallback": game.settings["fonts"].get("fallback", [])}
    return game._replace(settings={**game.settings, "fonts": fonts})


def open_game(kit: Kit, name: str) -> Source:
    game = read_game(kit, name)
    kit = kit.for_game(game.name)
    cards, faults = kit.read_cards(game.name)
    if not cards and not all(fault.warning for fault in faults):
        raise FaultError(*faults)
    check_formulas_of_cards(cards)
    if game.settings["table-layout"]:
        cards = tuple(map(_with_typed_value, cards))
    needed, blank = _shipped_columns(kit, game, cards)
    return Source(kit, game, _with_decks(game, cards), (*game.warnings, *faults, *blank), needed_columns=needed)


def kit_for_table(path: Path, named: KitOrPath) -> Kit:
    """Its own folder, unless a kit is named, or only the current folder has layouts."""
    if named is not None:
        return open_kit(named)
    beside = path.resolve().parent
    here = None if os.path.isdir(beside / "templates") else layouts_here()  # noqa: PTH112 (Path's can raise)
    return here or Kit(beside)


def open_table(path: Path, options: TableOptions, kit: Kit | None = None, has_backs: bool = True) -> Source:
    kit = kit_for_table(path, kit)
    return table_source(read_table(path, options, kit, has_backs), path, options, kit)


def read_table(path: Path, options: TableOptions, kit: Kit, has_backs: bool = True) -> TableGame:
    return table_game(read_file(path, str(path)), path.name, options, kit, has_backs)


def table_source(made: TableGame, path: Path, options: TableOptions, kit: Kit) -> Source:
    beside = Kit(path.resolve().parent)
    game = _in_font(_named_after_file(game_from(path.stem, made.settings)), options.font)
    faults = (*game.warnings, *made.faults)
    sheet = made.table.sheet if made.table and made.table.sheet != "Sheet1" else ""
    return Source(
        kit,
        game,
        made.cards,
        faults,
        made.summary,
        picture_kits=(WorkbookKit(pictures=made.pictures), *([beside] if kit != beside else [])),
        picture_folder=_picture_folder(options.pictures),
        made_as=made.layout.name + f' from "{sheet}"' * bool(sheet),
        named=path,
    )


def _open_layout(options: TableOptions, kit: Kit) -> Source:
    """With no table, which only a layout that prints no rows can do without."""
    from pnp.sources.finished.finished_cards import check_flags

    layout = read_layout(kit, options.layout) if options.layout else None
    if not layout or not layout.reads_headings:
        raise OptionError("Name a game or a table to print. `pnp list` shows the games.")
    check_flags(replace(options, layout=""), "a layout without a table", ("font",))
    return table_source(headings_game(None, options, layout), Path(layout.name), options, kit)


def _open_finished(found: "FinishedCards", path: Path, options: TableOptions, folder: KitOrPath) -> Source:
    from pnp.sources.finished.finished_cards import finished_settings

    kit = Kit() if folder is None else open_kit(folder)
    game = _named_after_file(game_from(found.name, finished_settings(found, options, kit)))
    faults = (*game.warnings, *found.faults)
    return Source(
        kit, game, found.cards, faults, found.summary, picture_kits=(found.files,), original=found.original, named=path
    )


def _named_after_file(game: Game) -> Game:
    """The piece list calls the main pieces after the file."""
    main, *others = game.parts
    others = [replace(part, name=f"{part.name}-2") if part.name == game.name.lower() else part for part in others]
    return game._replace(parts=(replace(main, name=game.name), *others))


def _picture_folder(path: Path | None) -> Path | None:
    if path and not os.path.isdir(path := Path(os.path.expanduser(path))):  # noqa: PTH111, PTH112 (Path's can raise)
        remedy = "Give --pictures the folder that holds the pictures."
        raise FaultError(Fault(Place(str(path)), "There is no such folder.", remedy))
    return path and path.resolve()


def _with_typed_value(card: Card) -> Card:
    """No rules read a layout's rows, so 2.00 need not print as the 2 that they would take it for."""
    return replace(card, cells={**card.cells, "value": card.typed_value}) if card.typed_value else card


def _with_decks(game: Game, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Rows that name no deck belong to the only one that they could."""
    # A layout's other parts work out their designs from the main part's rows.
    takers = [part for part in game.parts[: 1 if game.settings["table-layout"] else None] if part.deck is not None]
    strongest = max((part.traits.claim for part in takers), default=0)
    decks = {part.deck or "" for part in takers if part.traits.claim == strongest}
    if len(decks) != 1:
        return cards
    (deck,) = decks
    return tuple(card if card.deck else replace(card, deck=deck) for card in cards)


def _shipped_columns(kit: Kit, game: Game, cards: tuple[Card, ...]) -> tuple[tuple[str, ...], list[Fault]]:
    """A column that the shipped game fills cannot be missing by design: its heading was lost or misspelt.

    These are the columns that must be there, and warnings for those that can count as blank.
    """
    shipped = kit.shipped_cards(game.name) if kit.folder else ()
    needed = [column for column in COLUMNS if any(card.cells.get(column) for card in shipped)]
    headings = cards[0].cells if cards else needed
    known = {*COLUMNS, *(shipped[0].cells if shipped else ())}
    # Cards can do without a picture or a fact, unless an unknown heading may be that column under another name.
    forgiven = _OPTIONAL if all(heading.partition("_")[0] in known for heading in headings) else _WITH_DEFAULTS
    blank = [column for column in needed if column in forgiven and column not in headings]
    remedy = "Add a column with that heading, or correct the heading."
    warnings = [
        Fault(Place(cards[0].file, column=column), problem, remedy, True, "missing-column", column)
        for column in blank
        for problem in [f'There is no column "{column}", which this game uses, so it counts as blank in every row.']
    ]
    return tuple(column for column in needed if column not in blank), warnings
