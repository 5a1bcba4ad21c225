"""The layout that a game had when an earlier table was its own. Those rows may mean nothing in another."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from pnp.web.services.kit_store import KitStore
from pnp.web.services.layout_change import has_layout
from referee.base.faults import FaultError
from referee.kit.based_on import settings_file

_OF_THE_LAYOUT = ("table-layout", "table-columns", "layout-parts")


def layout_at(store: KitStore, game: str, time: datetime) -> dict[str, Any]:
    """Its settings just before that time, if their columns or headings differ from today's. Else nothing."""
    import tomllib

    copies = [copy for copy in store.earlier.copies_of(settings_file(game)) if copy.replaced_at >= time]
    if copies and has_layout(store.kit, game):
        with suppress(FaultError, ValueError):
            then, now = tomllib.loads(copies[-1].read().decode("utf-8-sig")), store.kit.toml(settings_file(game))
            if isinstance(then.get("table-layout"), str) and then.get("table-columns") != now.get("table-columns"):
                return {key: then.get(key, {}) for key in _OF_THE_LAYOUT}
    return {}


def bring_back_layout(store: KitStore, game: str, layout: Mapping[str, Any]) -> None:
    """The title, the colours and the rest stay as they are."""
    import tomlkit

    file = settings_file(game)
    version, settings = store.file_version(file), tomlkit.parse(store.kit.read_text(file))
    settings.update(layout)
    store.write_file(file, settings.as_string().encode(), version)
