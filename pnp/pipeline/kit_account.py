"""Which of a kit's files a game uses, and which it does not."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pnp.model.options import Options
from pnp.parts.making import make_parts, pieces_of
from pnp.pipeline.asked_set import as_asked
from pnp.pipeline.drawing import start_drawing
from pnp.pipeline.laying_out import lay_out
from pnp.pipeline.selection import with_box
from pnp.sources.layouts import LAYOUTS, layout_names, manifest_of
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, Place
from referee.base.unpacked import as_named
from referee.games import rules_for
from referee.kit import Kit
from referee.kit.kit_files import KIT_NOTE
from referee.kit.own_files import own_files, unread
from referee.kit.passed_over import NOTHING_FOR_GAME, kit_warnings, kits_below

_MOST_OF_A_FOLDER = 3
_MOST_LISTED = 12


@dataclass(frozen=True)
class KitAccount:
    """`folder` is None where no kit of the user's was opened. `summary` says it all in a line or two."""

    folder: Path | None = None
    used: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()
    warnings: tuple[Fault, ...] = ()
    summary: str = ""


def kit_account(source: Source, options: Options, cards_drawn: bool = False) -> KitAccount:
    """For the whole game, whatever was chosen of it. `cards_drawn` says that this source's cards were just drawn."""
    kit, game = source.kit, source.game.referee
    if not kit.folder:
        return KitAccount(warnings=tuple(kit_warnings(kit, game)), summary=kits_below(kit, game))
    # The folder that a plain table happens to lie in is not expected to be all about that table.
    if not (game or kit.named):
        return KitAccount()
    from pnp.pipeline.unused_files import UnusedFiles, sort_of

    files = own_files(kit.folder)
    judge = UnusedFiles(source, options.lang, files)
    with suppress(FaultError):
        if game and (table := kit.card_table()) and _has_own_rows(kit, game):
            kit.reads[table.name] = True
        rules_for(replace(kit, forgives_cells=True).with_cards(game, source.cards), game)
    passed_over = unread(kit, files)
    for design in ({}, {"lean": True}, {"large": True}):
        if any(sort_of(name) and not judge.is_for_something_else(name) for name in unread(kit, files)):
            usual = Options(lang=options.lang, paper=options.paper, **design)  # type: ignore[arg-type]
            _draw_whole(source, usual, cards_drawn and options.ink == "colour" and usual.lean == options.lean)
    left = set(unread(kit, files))
    left -= judge.called_for([name for name in left if not judge.is_for_something_else(name)])
    # A plain table is not read through the kit that it lies in.
    is_inside = source.named and source.named.resolve().parent == kit.folder
    left -= {Path(card.file).name for card in source.cards[:1] if is_inside and not game}
    # Every layout's settings are read, to tell which of them suit a table.
    left |= {manifest_of(name) for name in layout_names(kit) if name != source.game.settings["table-layout"]}
    used, unused = [name for name in files if name not in left], [name for name in files if name in left]
    warnings = []
    if game:
        warnings = [fault for fault in kit_warnings(kit, game) if not (used and fault.place.file == str(kit.folder))]
        told = {fault.value for fault in warnings if fault.code != NOTHING_FOR_GAME}
        warnings += judge.warnings([name for name in unused if name not in told])
    if options.lean and options.is_full and cards_drawn:
        warnings += _not_in_lean_set(source, [name for name in passed_over if name in used])
    folder = Path(as_named(kit.folder))
    summary = f"Used from the kit in {folder}: {_listing(used) or 'nothing'}."
    # A copy of a shipped file holds none of the user's work.
    unexpected = [name for name in unused if name != KIT_NOTE and not judge.is_as_shipped(name)]
    summary += f"\nNot used: {_listing(unexpected)}." * bool(unexpected)
    return KitAccount(folder, tuple(used), tuple(unused), tuple(warnings), summary)


def _has_own_rows(kit: Kit, game: str) -> bool:
    """A game with no rows anywhere takes those of its base."""
    holder = next((name for name in kit.lineage(game) if kit.has_rows(name) or name in Kit().games()), game)
    return kit.has_rows(holder)


def _draw_whole(source: Source, options: Options, few_cards: bool) -> None:
    """Only so that the kit learns what is read. The build has told of the faults that concern it."""
    cards = list({card.deck: card for card in source.cards if card.qty}.values()) if few_cards else None
    with suppress(FaultError):
        asked, settled = as_asked(source, options)
        asked = asked._replace(game=with_box(asked.game))
        context = start_drawing(asked, settled)
        made = make_parts(context, asked.game.parts, cards)
        if not context.log.errors and (pieces := pieces_of(made)):
            lay_out(context, made, pieces, [1], marked=True)


def _not_in_lean_set(source: Source, names: Sequence[str]) -> list[Fault]:
    """A change to a template that only the full set is drawn with would otherwise go unseen."""
    kit, shipped = source.kit, Kit()
    changed = [n for n in names if n.endswith(".j2") and shipped.find(n) and shipped.read_text(n) != kit.read_text(n)]
    problem = "It differs from the shipped template, but a lean set is drawn without it."
    remedy = f"To change the lean set too, edit the templates that [[lean.part]] names in {source.game.file}."
    return [Fault(Place(name), problem, remedy, warning=True) for name in changed]


def _listing(names: Sequence[str]) -> str:
    folders: dict[str, list[str]] = {}
    for name in names:
        parts = name.split("/")[:-1]
        folders.setdefault(
            "/".join(parts[: 1 + (parts[:1] == ["templates"]) + name.startswith(f"{LAYOUTS}/")]), []
        ).append(name)
    entries: list[str] = []
    for folder, inside in folders.items():
        entries += [f"{folder}/ ({len(inside):,} files)"] if folder and len(inside) > _MOST_OF_A_FOLDER else inside
    more = [f"and {len(entries) - _MOST_LISTED:,} more"] * (len(entries) > _MOST_LISTED)
    return "".join(char if char.isprintable() else "?" for char in ", ".join([*entries[:_MOST_LISTED], *more]))
