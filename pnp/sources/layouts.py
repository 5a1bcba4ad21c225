"""The layouts that a kit has, and the one that suits a table."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.option_types import OptionError
from pnp.parts import settings
from pnp.parts.settings import is_list_of
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean, stop_on_errors
from referee.kit import Kit, open_kit
from referee.kit.card_table import deck_key

LAYOUTS = "templates/layouts"
PLACES = ("name", "text", "kind", "value", "art", "fact", "back", "back_art", "choices")
ANYTHING = "anything"
# The `numbers` of a table whose rows have no kinds.
NO_KINDS = {"": 0}


def _names(example: str, known: tuple[str, ...], joints: str = "[|]") -> settings.Setting:
    def is_right(value: Any) -> bool:
        return is_list_of(value, str) and all(name in known for entry in value for name in re.split(joints, entry))

    return settings.checked([], is_right, f"{example}, with names out of {', '.join(known)}")


_OF_A_LAYOUT = {
    "about": settings.text(),
    "needs": _names('needs = ["name|art", "text"]', (*PLACES, "figures")),
    "wants": _names('wants = ["text"]', PLACES),
    "places": _names('places = ["name", "text"]', PLACES),
    "interprets": _names('interprets = ["text"]', PLACES),
    "rows": settings.checked([1, limits.TABLE_ROWS], lambda v: is_list_of(v, int) and len(v) == 2, "rows = [9, 75]"),
    "distinct": _names('distinct = ["name+art", "text"]', PLACES, "[|+]"),
    "next-is-text": settings.switch(False),
    "lines-in-key": settings.switch(False),
    "prints-lines": settings.switch(True),
    "default-for": settings.one_of("", "sides", "choices", "figures", ANYTHING),
    "needs-backs": settings.switch(False),
    "sorts": settings.switch(False),
    "reads": settings.one_of("rows", "headings"),
}


class Layout(NamedTuple):
    """A manifest: its [layout] table, which docs/own-layouts.md explains, and the rest, which is a game.toml."""

    name: str
    about: str
    needs: tuple[tuple[str, ...], ...]
    places: tuple[str, ...]
    interprets: tuple[str, ...]
    rows: range
    default_for: str
    needs_backs: bool
    game: Mapping[str, Any]
    warnings: tuple[Fault, ...]
    wants: tuple[tuple[str, ...], ...] = ()
    sorts: bool = False
    reads_headings: bool = False
    distinct: tuple[str, ...] = ()
    lines_in_key: bool = False
    next_is_text: bool = False
    prints_lines: bool = True

    @property
    def main_part(self) -> str:
        return part_name(self.game["part"][0])

    @property
    def has_two_sides(self) -> bool:
        return len(self.needs) > 1 and any("text" in need for need in self.needs)

    @property
    def has_halves(self) -> bool:
        """Whether the name and the text print apart, to be matched."""
        return self.needs_backs or (bool(self.distinct) and not self.sorts)

    @property
    def deck(self) -> str:
        """That of the table's rows."""
        return deck_key(str(self.game["part"][0].get("deck", self.main_part)))

    def under(self, own: Mapping[str, Any]) -> dict[str, Any]:
        """A game's whole settings: its own, and the manifest's wherever it says nothing."""
        title, changes = own["title"], own.get("layout-parts", {})
        main, *others = self.game["part"]
        parts = [
            {**settings.with_plain_keys(part), **settings.with_plain_keys(changes.get(part_name(part), {}))}
            for part in ({"title": title, "numbers": NO_KINDS, **main, "deck": self.deck}, *others)
        ]
        given = {key: value for key, value in own.items() if key != "layout-parts"}
        if isinstance(columns := own.get("table-columns", {}), dict):
            given["table-columns"] = {"interpreted": list(self.interprets), **columns}
        return {**self.game, "never-translated": [title], **given, "part": [*parts, *own.get("part", ())]}


def part_name(entry: Mapping[str, Any]) -> str:
    return str(entry.get("name", entry.get("deck", entry.get("kind", "cards")))).strip().lower()


def layouts_here() -> Kit | None:
    """The current folder as a kit, if it has layouts of its own. A copy of the toolkit has only the shipped ones."""
    if not os.path.isdir(LAYOUTS) or not (kit := open_kit(".")).folder:  # noqa: PTH112 (Path's can raise)
        return None
    from referee.kit.own_files import own_files

    probe, shipped = Kit(kit.folder), Kit()
    names = (f"{LAYOUTS}/{name}" for name in own_files(kit.folder / LAYOUTS))
    is_own = any(not shipped.find(name) or shipped.read_bytes(name) != probe.read_bytes(name) for name in names)
    return kit if is_own else None


def layout_names(kit: Kit) -> list[str]:
    return [name for name in kit.names_in(LAYOUTS) if kit.find(manifest_of(name))]


def read_layout(kit: Kit, name: str) -> Layout:
    """Raises OptionError if there is none of that name, and FaultError if its manifest is wrong."""
    names = {each.lower(): each for each in layout_names(kit)}
    if name.lower() not in names:
        remedy = f"{did_you_mean(name, names)}--as takes {', '.join(names)}."
        raise OptionError(f'There is no layout "{name}". {_misplaced(kit, name) or remedy}')
    return _read_manifest(kit, names[name.lower()])


def _misplaced(kit: Kit, name: str) -> str:
    """A remedy, if a layout of that name is nearby, but not where it is looked for."""
    from referee.kit.own_files import own_files

    wanted = manifest_of(name)
    for top in dict.fromkeys(filter(None, (kit.folder, None if kit.named else Path.cwd()))):
        for file in own_files(top, depth=5):
            if file.lower().endswith(f"/{wanted}".lower()) or file.lower() == wanted.lower():
                return f'To use the one in {Path(top, file).parent}, add: --kit "{Path(top, file).parents[3]}"'
            if Path(top, file).parent.name.lower() == name.lower() and ".toml" in file.lower():
                return f"For {Path(top, file)} to be one, it must be {wanted} in the folder that --kit names."
    return ""


def manifest_of(layout: str) -> str:
    return f"{LAYOUTS}/{layout}/layout.toml"


def _read_manifest(kit: Kit, name: str) -> Layout:
    game = settings.with_plain_keys(kit.toml(file := manifest_of(name)))
    own = game.pop("layout", None)
    values, complaints = settings.read_settings(own if isinstance(own, dict) else {}, _OF_A_LAYOUT)
    if not isinstance(own, dict) or not is_list_of(game.get("part"), dict) or not game["part"]:
        complaints.append(settings.Complaint("It needs a [layout] table and a [[part]].", "Add what is missing."))
    stop_on_errors(faults := tuple(Fault(Place(file), *complaint) for complaint in complaints))
    needs = tuple(tuple(entry.split("|")) for entry in values["needs"])
    wants = tuple(tuple(entry.split("|")) for entry in values["wants"])
    places = (*values["places"], *(name for need in (*needs, *wants) for name in need))
    least, most = values["rows"]
    return Layout(
        name, values["about"], needs, places, tuple(values["interprets"]), range(least, most + 1),
        values["default-for"], values["needs-backs"], game, faults, wants, values["sorts"],
        values["reads"] == "headings", tuple(values["distinct"]), values["lines-in-key"], values["next-is-text"],
        values["prints-lines"],
    )  # fmt: skip


def readable_layouts(kit: Kit, report: bool = False) -> Iterator[Layout]:
    """A broken manifest is told if the choice of layout may depend on it."""
    for name in layout_names(kit):
        with suppress(*() if report else (FaultError,)):
            yield _read_manifest(kit, name)


def default_layout(layouts: list[Layout], shape: str, has_backs: bool) -> Layout:
    usable = [layout for layout in layouts if has_backs or not layout.needs_backs]
    return next((each for wanted in (shape, ANYTHING) for each in usable if each.default_for == wanted), layouts[0])
