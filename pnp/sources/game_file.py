"""A game as its game.toml describes it."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnp.faces.colour_vision import LEAST_CONTRAST, contrast
from pnp.faces.values import colour, mix
from pnp.model.game import Game, Part
from pnp.model.shapes import WHITE
from pnp.parts import settings
from pnp.parts.kind import read_part
from pnp.parts.settings import Complaint, is_list_of
from pnp.sources.game_names import known_game
from pnp.sources.layouts import LAYOUTS, layout_names, part_name, read_layout
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.games import GAMES
from referee.games.family import FAMILY_TEMPLATES, family_named
from referee.kit import Kit

COMMON = "templates/common"


def _is_count(value: object) -> bool:
    return type(value) is int and value > 0


def _is_range(value: object) -> bool:
    return _is_count(value) or (isinstance(value, list) and len(value) == 2 and all(map(_is_count, value)))


def _is_column_table(value: object) -> bool:
    labelling = ("labels", "left-out-labels")
    if not isinstance(value, dict) or not all(isinstance(value.get(key, {}), dict) for key in labelling):
        return False
    lists = [list(names.values()) if key in labelling else names for key, names in value.items()]
    return all(is_list_of(names, str) for names in lists)


OF_A_GAME = {
    **dict.fromkeys(("title", "tagline", "credits", "picture", "margin-note"), settings.text()),
    **dict.fromkeys(("age", "minutes"), settings.anything()),
    "colour": settings.colour_name("#1f6f8b"),
    "players": settings.checked([2, 4], _is_range, "players = [2, 4]"),
    "group": settings.checked(0, _is_count, "group = 4"),
    "largest-group": settings.checked(0, _is_count, "largest-group = 4"),
    "bring": settings.checked([], lambda value: is_list_of(value, str), 'bring = ["a pencil", "a paper clip"]'),
    "colours": settings.checked({}, lambda value: isinstance(value, dict), "a table, under the heading [colours]"),
    "fonts": settings.checked({}, lambda value: isinstance(value, dict), "a table, under the heading [fonts]"),
    "part": settings.anything(),
    "referee": settings.anything(),
    "lean": settings.anything({}),
    "based-on": settings.text(),
    "table-layout": settings.text(),
    "table-columns": settings.checked(
        {}, _is_column_table, 'a table with lines = ["habitat"] and labels = { habitat = "Home" }'
    ),
    "print-first-page": settings.switch(True),
    "two-sided-pages": settings.switch(True),
    "box-for-sets": settings.switch(True),
    "never-translated": settings.checked([], lambda value: is_list_of(value, str), 'never-translated = ["Pond Life"]'),
}


def read_game(kit: Kit, name: str) -> Game:
    name = known_game(kit, name)
    folders = [f"templates/{each}" for each in kit.lineage(name)]
    own = {"title": name, **settings.with_plain_keys(kit.settings(name))}
    if family_named(own) and (base := kit.lineage(name)[-1]) in GAMES:
        remedy = "Delete the table [referee], or start a game of your own: pnp new NAME --like race"
        raise FaultError(Fault(Place(f"{folders[0]}/game.toml"), f"This game has the referee of {base}.", remedy))
    game = game_from(name, _with_layout(kit, own, f"{folders[0]}/game.toml"), folders[0])
    return game._replace(folders=(*folders, *game.folders[1:]))


def _with_layout(kit: Kit, own: dict[str, Any], file: str) -> dict[str, Any]:
    """A game that was kept from a table takes what it does not say from its layout, unless it lists all its parts."""
    name, changes = own.get("table-layout"), own.get("layout-parts", {})
    if not name or not isinstance(name, str) or ("part" in own and "layout-parts" not in own):
        return own
    if name not in (names := layout_names(kit)):
        remedy = f"{did_you_mean(name, names)}Give table-layout one of: {', '.join(names)}."
        raise FaultError(Fault(Place(file), f'There is no layout "{name}".', remedy))
    layout = read_layout(kit, name)
    tables = list(changes.values()) if isinstance(changes, dict) else None
    if not is_list_of(tables, dict) or not is_list_of(own.get("part", []), dict):
        remedy = f"Change a part under a heading like [layout-parts.{layout.main_part}], and add one under [[part]]."
        raise FaultError(Fault(Place(file), "Its parts cannot be read.", remedy))
    parts = [part_name(part) for part in layout.game["part"]]
    stop_on_errors(
        Fault(Place(file), f'The layout {name} has no part "{part}".', f"Under [layout-parts], use {', '.join(parts)}.")
        for part in changes
        if part not in parts
    )
    return layout.under(own)


def _too_pale(name: str) -> Iterator[Complaint]:
    shades = (mix(colour(name), (0, 0, 0), tenths / 10) for tenths in range(10))
    readable = next(shade for shade in shades if contrast(shade, WHITE) >= LEAST_CONTRAST)
    if readable != colour(name):
        problem = f"The game's colour, {name}, is too pale for its headings to be read on white paper."
        yield Complaint(problem, f"Choose a darker one, such as #{bytes(readable).hex()}.", warning=True)


def game_from(name: str, toml: Mapping[str, Any], folder: str = "") -> Game:
    """`folder` is the game's own in a kit. One that is in no kit has no templates of its own, and no referee."""
    file = folder and f"{folder}/game.toml"
    given = {"title": name, **settings.with_plain_keys(toml)}
    values, complaints = settings.read_settings(given, OF_A_GAME)
    players = values["players"] if isinstance(values["players"], list) else [values["players"]] * 2
    values = {**given, **values, "players": players, "group": values["group"] or players[-1], "name": name}
    entries = values.pop("part")
    if not is_list_of(entries, dict) or not entries:
        complaints.append(Complaint("It lists no parts.", "Start each part with a line that reads [[part]]."))
        entries = []
    if values["print-first-page"] and "colour" in given:
        complaints += _too_pale(values["colour"])
    if len(entries) > limits.PARTS:
        raise FaultError(Fault(Place(file), f"It lists more than {limits.PARTS} parts.", "Split it into two games."))
    faults = [Fault(Place(file), *complaint) for complaint in complaints]
    parts: dict[str, Part] = {}
    for number, entry in enumerate(entries, 1):
        part, found = read_part(entry, number, file)
        if part.name in parts:
            found.append(part.fault("Another part has the same name.", "Give each part a name of its own."))
        parts[part.name] = part
        faults += found
    stop_on_errors(faults)
    layout = values["table-layout"] and f"{LAYOUTS}/{values['table-layout']}"
    family = family_named(given)
    folders = tuple(filter(None, (folder, layout, family and f"{FAMILY_TEMPLATES}/{family}", COMMON)))
    return Game(name, values, tuple(parts.values()), folders, file, folder and name, tuple(faults))
