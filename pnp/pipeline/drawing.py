"""Getting ready to draw a source. Builds, checks, exports and previews all start here."""

from collections.abc import Callable

from pnp.faces.assets import Assets
from pnp.faces.fault_log import FaultLog
from pnp.faces.renderer import Drawn, FaceRenderer
from pnp.model.options import Options
from pnp.parts.context import Context
from pnp.parts.game_data import GameData
from pnp.parts.strings import Strings
from pnp.sources.source import Source
from pnp.text.markup import ICON

# Called with what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]
_SAMPLED_CARDS = 500


def no_progress(stage: str, done: int, total: int) -> None:
    """For callers who show none."""


def read_assets(source: Source, options: Options) -> Assets:
    sample = "".join(card.name + card.cells.get("text", "") for card in source.cards[:_SAMPLED_CARDS])
    return Assets(source.kit, source.game, options, sample, source.picture_kits, source.picture_folder)


def start_drawing(
    source: Source, options: Options, on_face: Callable[[Drawn], None] | None = None, assets: Assets | None = None
) -> Context:
    """`assets` may be kept from an earlier drawing of the same game, ink and language. Raises FaultError."""
    kit, game, log = source.kit, source.game, FaultLog()
    assets = assets or read_assets(source, options)
    assets.budget.start()
    title = game.title if game.settings["table-layout"] else ""
    strings = Strings(kit, game.folders, options.lang, game.settings["never-translated"], _headers(source), title)
    log.add(*source.faults, *strings.faults)
    _add_stand_ins(source, assets, strings)
    data = GameData(kit, game, source.cards, source.needed_columns, options, assets, strings, log)
    return Context(kit, game, options, assets, data, strings, FaceRenderer(assets, data, log, on_face), log)


def _headers(source: Source) -> list[str]:
    if not source.game.settings["table-layout"]:
        return []
    columns = source.game.settings["table-columns"]
    listed = (key.replace("_", " ") for listing in ("lines", "choices") for key in columns.get(listing, ()))
    return [*columns.get("labels", {}).values(), *listed]


def _add_stand_ins(source: Source, assets: Assets, strings: Strings) -> None:
    """Only where a shipped game's look expects an icon. A number or a letter is legible as it is."""
    icons = assets.pictures.icons
    symbols = {symbol for card in source.cards if card.qty for symbol in card.symbols}
    bare = {symbol for symbol in symbols if symbol not in icons and len(symbol) > 2 and ICON.fullmatch(f":{symbol}:")}
    shipped = source.kit.shipped_cards(source.game.referee) if bare else ()
    if any(symbol in icons for card in shipped for symbol in card.symbols):
        from pnp.faces.pictures.stand_ins import stand_ins

        icons.update(stand_ins({symbol: strings(symbol) for symbol in bare}))
        remark = "Letters stand in for these symbols until the kit has icons/NAME.png or .svg for them"
        assets.pictures.remarks.setdefault(remark, {}).update(dict.fromkeys(sorted(bare)))
