"""Lines of an own game.toml or layout.toml that change nothing, most often under the wrong heading."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from pnp.model.game import Part
from pnp.parts.kind import read_part
from pnp.parts.settings import near_miss, plain_key, with_plain_keys
from pnp.sources.game_file import OF_A_GAME
from pnp.sources.layouts import manifest_of
from pnp.sources.lean import OF_A_LEAN_SET
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.games.family import FAMILIES, family_named
from referee.kit import Kit
from referee.kit.based_on import part_name
from referee.kit.card_table import phrase_key
from referee.kit.own_files import own_files

# These are read where they are used, and so are not declared.
_ALSO_OF_A_GAME = ("leave-out", "layout-parts")
_ALSO_OF_A_PART = ("shape", "called", "called-by", "calling-front", "calling-back", "calling-size")
_HEADING = re.compile(r"\s*\[+\s*([\w.-]+)\s*\]")


class _Table(NamedTuple):
    """The settings under the `number`th heading of that name. `holder` is what templates call it."""

    heading: str
    number: int
    given: Mapping[str, Any]
    declared: Collection[str]
    holder: str
    described: str
    part: Part | None = None


def idle_settings(source: Source) -> list[Fault]:
    # A kit of its own, so that what is only searched here does not count as used.
    kit, layout = Kit(source.kit.folder), source.game.settings["table-layout"]
    found: list[Fault] = []
    with suppress(FaultError):
        if source.kit.reads.get(source.game.file):
            found += _Search(kit, source, source.game.file).warnings()
        if layout and source.kit.reads.get(manifest_of(layout)):
            found += _Search(kit, source, manifest_of(layout)).layout_warnings()
    return found


class _Search:
    def __init__(self, kit: Kit, source: Source, file: str) -> None:
        self._kit, self._game, self._cards, self._file = kit, source.game, source.cards, file
        self._typed = kit.toml(file)

    def warnings(self) -> Iterator[Fault]:
        yield from self._unread_settings()
        yield from self._among_labels()
        yield from self._unused_colours()

    def layout_warnings(self) -> Iterator[Fault]:
        yield from self._unread_settings(also_of_a_game=("layout",))
        yield from self._unused_colours()
        if "title" in self._typed:
            place = self._place(next(self._tables()), "title")
            remedy = "Take it out. The title is the name of the table's file, or what --title gives."
            yield Fault(place, '"title" changes nothing in a layout.', remedy, True, "idle-setting", "title")

    def _unread_settings(self, also_of_a_game: Collection[str] = ()) -> Iterator[Fault]:
        for table in self._tables():
            for typed, value in table.given.items():
                key = plain_key(typed)
                if key.replace("_", "-") in (*table.declared, *also_of_a_game) or near_miss(key, table.declared):
                    continue
                if not self._is_read(key, table.holder, strictly=bool(home := self._home(key, value, table))):
                    problem = f'"{typed}" is no setting of {table.described}, so it changes nothing.'
                    remedy = (
                        home
                        or "No template reads it either. Take it out, or start the line with # to keep it as a note."
                    )
                    yield Fault(self._place(table, typed), problem, remedy, True, "idle-setting", typed)

    def _tables(self) -> Iterator[_Table]:
        typed = with_plain_keys(self._typed)
        yield _Table("", 0, self._typed, (*OF_A_GAME, *_ALSO_OF_A_GAME), "game", "the game")
        parts = {"part": typed.get("part")}
        if isinstance(lean := typed.get("lean"), dict):
            yield _Table("lean", 0, lean, (*OF_A_GAME, *OF_A_LEAN_SET), "game", "[lean]")
            parts["lean.part"] = with_plain_keys(lean).get("part")
        kinds = {part.name: part.kind for part in (*self._game.parts, *self._game.left_out)}
        for heading, entries in parts.items():
            for number, entry in enumerate(entries if isinstance(entries, list) else ()):
                if isinstance(entry, dict):
                    plain = with_plain_keys(entry)
                    part, _ = read_part({"kind": kinds.get(part_name(plain), ""), **plain}, number, "")
                    if part.kind:
                        declared = (*part.values, *_ALSO_OF_A_PART)
                        yield _Table(heading, number, entry, declared, "part", f'the part "{part.name}"', part)

    def _home(self, key: str, value: object, table: _Table) -> str:
        """Where it belongs, if that can be told."""
        settings = self._game.settings
        if key in FAMILIES.get(family_named(settings), ()):
            return "Move the line, to stand under [referee]."
        if not family_named(settings) and key in self._without_their_heading:
            return "The referee's settings need a line above them that reads [referee]."
        if table.part and key in ("qty", "quantity", "count", "number"):
            if table.part.traits.takes_rows:
                return "Give each piece's quantity in its own row of the card table, in the column qty."
            return f"To print more than one, write copies = {value if type(value) is int else 2}."
        of_lean = key in OF_A_LEAN_SET and not (key == "leave-out" and settings["based-on"])
        if key != "part" and (of_lean or (table.heading == "lean.part" and key in OF_A_GAME)):
            return "Move the line, to stand right under [lean]."
        if key in _ALSO_OF_A_GAME or (key in OF_A_GAME and table.heading):
            return "It is a setting of the whole game: move the line above the first [heading]."
        if not table.heading and _are_parts(value):
            return "Start each part with a line that reads [[part]]."
        if not table.part and key in self._game.parts[0].values:
            heading = next(iter(self._typed.get("layout-parts") or ()), "")
            under = f"[layout-parts.{heading}]" if heading else "its [[part]]"
            return f"It is a part's setting: move the line under {under}."
        return ""

    @cached_property
    def _without_their_heading(self) -> tuple[str, ...]:
        """The settings of a family that is named outside [referee]."""
        named = (table.given.get("family") for table in self._tables())
        return next((("family", *FAMILIES[name]) for name in named if isinstance(name, str) and name in FAMILIES), ())

    def _is_read(self, key: str, holder: str, strictly: bool) -> bool:
        """A template of the user's may know the part by any name, or work out the setting's, unless `strictly`."""
        name = "[-_]".join(map(re.escape, re.split("[-_]", key)))
        exact = re.compile(rf"""\b{holder}(?:\.{name}\b|\[["']{name}["'])""", re.IGNORECASE)
        worked_out = rf"""\b{holder}\[(?!["'][\w-]+["']\])"""
        loose = exact if strictly else re.compile(rf"""\.{name}\b|["']{name}["']|{worked_out}""", re.IGNORECASE)
        return any((loose if is_own else exact).search(text) for text, is_own in self._templates)

    @cached_property
    def _templates(self) -> list[tuple[str, bool]]:
        """The text of each that the game could use, and whether it is a game's own, and no stock one."""
        assert self._kit.folder
        games = [f"templates/{name}" for name in (self._kit.lineage(self._game.referee) if self._game.referee else ())]
        paths = {f"{each}/{name}": each in games for each in self._game.folders for name in self._kit.names_in(each)}
        paths |= dict.fromkeys(own_files(self._kit.folder), True)
        return [(self._kit.read_text(path), is_own) for path, is_own in paths.items() if path.endswith(".j2")]

    def _among_labels(self) -> Iterator[Fault]:
        """These end the file of a game that was made from a list, so a line that is added falls among them."""
        table = _Table("table-columns.labels", 0, {}, (), "", "")
        for key, value in self._game.settings["table-columns"].get("labels", {}).items():
            if (
                not any(key in card.cells for card in self._cards)
                and self._cards
                and (home := self._home(key, value, table))
            ):
                problem = f'"{key}" stands among the columns\' labels, so it changes nothing.'
                yield Fault(self._place(table, key), problem, home, True, "idle-setting", key)

    def _unused_colours(self) -> Iterator[Fault]:
        """A kind may well have no cards just now, so only a near miss is told."""
        own = with_plain_keys(self._typed).get("colours")
        colours = own.get("kinds") if isinstance(own, dict) else None
        if (
            colours
            and self._game.settings["table-layout"]
            and not any(is_own and "kinds" in text for text, is_own in self._templates)
        ):
            problem = "An activity that is made from a list chooses the colours of its kinds itself."
            yield Fault(Place(self._file), problem, "Take out [colours.kinds].", True, "idle-setting")
        elif isinstance(colours, dict):
            kinds = {card.kind for card in self._cards}
            uncoloured = kinds - {"", *self._game.settings["colours"].get("kinds", ())}
            for name in (name for name in colours if name not in kinds):
                if meant := did_you_mean(phrase_key(name), uncoloured):
                    place = self._place(_Table("colours.kinds", 0, {}, (), "", ""), name)
                    problem = f'"{name}" is not how a template knows any kind, so this colour is not used.'
                    yield Fault(
                        place,
                        problem,
                        f"{meant}Write it just so, in small letters and quotation marks.",
                        True,
                        "idle-setting",
                    )

    def _place(self, table: _Table, key: str) -> Place:
        starts = re.compile(rf"""\s*\[*\s*["']?{re.escape(key)}["']?\s*[=\].]""")
        heading, seen = "", {"": 0}
        for number, line in enumerate(self._kit.read_text(self._file).split("\n"), 1):
            found = _HEADING.match(line)
            is_inside = (heading, seen[heading]) == (table.heading, table.number)
            if starts.match(line) and (not table.heading if found else is_inside):
                return Place(self._file, line=number)
            if found:
                heading = ".".join(map(plain_key, found[1].split(".")))
                seen[heading] = seen.get(heading, -1) + 1
        return Place(self._file)


def _are_parts(value: object) -> bool:
    entries = value if isinstance(value, list) else [value]
    return bool(entries) and all(isinstance(entry, dict) and "kind" in entry for entry in entries)
