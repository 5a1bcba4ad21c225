"""The game's data as templates see it, and where each text of it was typed. Nothing is read until it is asked for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from pnp.faces.assets import Assets
from pnp.faces.fault_log import FaultLog
from pnp.faces.fields import Fields, ItemFields, RowFields, SettingFields, as_fields, rows_in
from pnp.faces.renderer import Recipe
from pnp.faces.tracing import Origin
from pnp.faces.values import DrawingError
from pnp.model.game import Game, Part
from pnp.model.languages import is_english, spellings
from pnp.model.options import Options
from pnp.parts.card_fields import CardFields
from pnp.parts.functions import template_functions
from pnp.parts.measuring import is_picture, measure
from pnp.parts.strings import Strings
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.prose import listed
from referee.kit import Board, Card, Kit, space_position
from referee.kit.card import COLUMNS
from referee.kit.card_table import deck_key
from referee.kit.rule_texts import RuleCell
from referee.tables.header import column_key
from referee.tables.table import Row

UNUSABLE_RULE_DATA = "unusable-rule-data"
# A page may quote any card, but nobody writes a rulebook for a table longer than this.
_MOST_SEARCHED = 500
_MOST_HEADINGS = 6
# Templates look things up by these, so a fault is never theirs.
_NAMING_SETTINGS = ("name", "kind", "deck", "id")


def board_fields(board: Board, log: FaultLog) -> Fields:
    log.add(*board.warnings)
    spaces = [
        Fields(name=name, column=at[0], row=at[1], value=value, label=board.labels.get(name, value))
        for name, value in board.spaces.items()
        if (at := space_position(name))
    ]
    return Fields(columns=board.columns, rows=board.rows, spaces=spaces)


def unusable_warning(fault: Fault, more_remedy: str = "") -> Fault:
    """The referee's fault as a build tells it."""
    problem = f"The referee cannot use this: {fault.problem}"
    return Fault(fault.place, problem, fault.remedy + more_remedy, True, UNUSABLE_RULE_DATA, fault.value)


class GameData:
    """`needed` holds the usual columns whose absence is a fault; any other is simply empty."""

    def __init__(
        self,
        kit: Kit,
        game: Game,
        cards: Sequence[Card],
        needed: Sequence[str],
        options: Options,
        assets: Assets,
        strings: Strings,
        log: FaultLog,
    ) -> None:
        self._kit, self._game, self._strings, self._log = kit, game, strings, log
        self._budget, self._warnings = assets.budget, 0
        self.cards, self.settings_file = cards, game.file
        # What named() has printed.
        self.quoted: set[str] = set()
        self.rows = CardFields(
            cards,
            options.lang,
            strings,
            assets.pictures.icons,
            needed,
            assets.budget,
            log,
            self._cards_before_renaming,
            bool(game.settings["table-layout"]),
        )
        self.parts = {part.name: self._part_fields(part) for part in game.parts}
        self.values: dict[str, Any] = {
            "_": self._translated,
            "card_code": self.rows.code,
            "symbol_list": self.rows.symbol_list,
            "listed": self.rows.listed,
            "icons": tuple(assets.pictures.icons),
            "ink": options.ink,
            "lang": options.lang,
            "lean": options.lean,
            "large": options.large,
            "options": Fields(
                pupils=options.pupils,
                sets=options.sets,
                for_set=options.for_set,
                backs=options.backs,
                paper=options.paper_size,
            ),
            "warn": self._warn,
            "labelled": partial(self._labelled, "lines"),
            "choices": partial(self._labelled, "choices"),
            "measure": lru_cache(maxsize=2048)(partial(measure, assets)),
            "is_picture": partial(is_picture, assets),
            **(functions := template_functions(options.seed)),
            "figures": partial(functions["figures"], translated=lambda text: self._row_for(text) or text),
            "questions": partial(functions["questions"], translate=strings),
            "game": as_fields(game.settings),
            "part_title": lambda name: strings(self.parts[name]["title"] if name in self.parts else name),
            "cards": cache(self._deck),
            "read_board": cache(lambda name: board_fields(kit.board(str(name)), log)),
            "read_table": cache(self._table_rows),
            "rules": cache(partial(self._printed_rules, options.lang)),
            "named": cache(partial(self._named, options.lang)),
            "aids": cache(lambda: Fields(self._rules.aids)),
        }

    def passage(self, english: str) -> str:
        return self._strings.translation(english, self._where())

    def _warn(self, problem: object, remedy: object) -> str:
        """Of the game's settings. It writes nothing."""
        self._warnings += 1
        if self._warnings <= limits.LISTED_FAULTS:
            self._log.add(Fault(Place(self.settings_file), str(problem)[:300], str(remedy)[:300], warning=True))
        return ""

    def _translated(self, english: object, /, **values: object) -> str:
        return self._strings.filled(english, self._where(), values)

    def _row_for(self, english: str) -> str:
        """Its translation, without asking for one."""
        return row.translation if (row := self._strings.find(english)) else ""

    def _cards_before_renaming(self) -> Sequence[Card]:
        """A kit from before there were tables of rules goes on printing every id, so that its reprints match."""
        game = self._game.referee
        keeps_ids = not self._game.settings["based-on"] and not self._kit.own_table(f"templates/{game}/rules.csv")
        return () if keeps_ids else self._kit.shipped_cards(game)

    def _where(self) -> str:
        """The template that is being drawn, as a translator is told it."""
        return self._budget.file.rpartition("/")[2].partition(".")[0]

    def _table_rows(self, name: object) -> tuple[Fields, ...]:
        table = self._kit.table(str(name))
        self._log.add(*table.faults)
        return tuple(map(_row_fields, table.rows))

    def _printed_rules(self, language: str) -> Mapping[str, str]:
        from pnp.parts.printed_rules import printed_rules

        self._log.add(*self._rules.rule_texts.faults)
        return printed_rules(self._rules, language, self.rows, self._strings, self._log)

    def reworded_rules(self) -> Iterator[tuple[str, RuleCell]]:
        """Each text in the kit's own table of rules, after the shipped English. None if no rule was printed."""
        if self.values["rules"].cache_info().currsize:
            texts = self._rules.rule_texts
            for number, cells in texts.cells.items():
                own = (cell for cell in cells.values() if self._kit.reads.get(cell.place.file))
                yield from ((texts.originals.get(number, ""), cell) for cell in own)

    def _named(self, language: str, slot: object) -> str:
        """What {slot} prints in a rule."""
        slots, text = self._rules.rule_texts.slots, f"{{{slot}}}"
        for problem, remedy in slots.slips(text):
            raise ValueError(f"{problem} {remedy}")
        words = str(slots.filled(text, spellings(language)[-1], self.rows.cell))
        # While it is English, a label with the same words still needs its own row.
        if is_english(language) or words != slots.filled(text):
            self._strings.keep(words)
        self.quoted.add(words)
        return words

    def origins(self, recipe: Recipe) -> Iterator[Origin]:
        cards = [row.card for row in rows_in(recipe.values)] or self.cards[:_MOST_SEARCHED]
        cells = [origin for card in cards for origin in self.rows.origins(card)]
        yield from cells
        # The rules may have picked some words out of a board's cell.
        if "board" in recipe.values and self.values["aids"].cache_info().currsize:
            spaces = (holder for holder, key, _ in _texts(self.values["aids"]()) if key == "words")
            yield from (Origin(space, "words", space["place"]) for space in spaces if "place" in space)
        # A booklet hands its figure a copy of a picture's name.
        for holder, key, _ in _texts(recipe.values.get("figure", {})):
            if place := self._cell_naming(holder[key]):
                yield Origin(holder, key, place)
        # A design that was worked out may have been handed a cell's text under another name.
        handed_on = {id(origin.value): origin.place for origin in cells}
        for holder, key, _ in _texts([self.values["game"], recipe.values]):
            if place := handed_on.get(id(holder[key])):
                yield Origin(holder, key, place)
            elif setting := self._setting_names.get(holder[key]):
                owner = f' of the item "{holder["id"]}"' if isinstance(holder, ItemFields) else ""
                if owner or holder is recipe.values.get("part"):
                    owner += f' in the part "{recipe.values["part"]["name"]}"'
                yield Origin(holder, key, Place(self.settings_file), f'the setting "{setting}"{owner}')

    def _cell_naming(self, picture: str) -> Place | None:
        from referee.base.picture_names import is_picture_name

        rows = (card for card in self.cards if picture in card.cells.values())
        cells = (cell for card in rows for cell in self.rows.origins(card) if cell.value == picture)
        return next((cell.place for cell in cells if cell.key in ("art", "back_art") or is_picture_name(picture)), None)

    def missing_column(self, column: str, line: Place) -> Fault:
        card = next(iter(self.cards), Card("", "", file=self.settings_file))
        aliases = {column_key(header): key for key, header in card.headers.items()}
        key = aliases.get(column_key(column), column_key(column))
        if key != column and (key in card.cells or key in COLUMNS):
            problem = f'A template knows the column "{card.place(key).column}" as {key}, and not as "{column}".'
            return Fault(
                line,
                problem,
                f'Write {_as_field(key)} there, or "{key}" in a filter.',
                code="missing-column",
                value=column,
            )
        meant = did_you_mean(column, set(COLUMNS) & set(card.cells))
        if column not in COLUMNS and meant and meant == did_you_mean(column, card.cells):
            remedy = f"{meant}If not, add a column with that heading."
            return Fault(line, f'The table has no column "{column}".', remedy, code="missing-column", value=column)
        unused = [name for name in card.cells if name not in COLUMNS and name.rpartition("_")[0] not in COLUMNS]
        near = did_you_mean(key, [card.place(name).column for name in unused], asking="Is it the one headed")
        problem = f'There is no column "{column}", and {line} prints it.'
        remedy = "Add a column with that heading; it may be empty."
        if filled := [name for name in unused if any(each.cells.get(name) for each in self.cards)]:
            headings = listed((f'"{card.place(name).column}"' for name in filled[:_MOST_HEADINGS]), "or")
            remedy = (
                f'{near or f"Is it the one headed {headings}? "}If so, head it "{column}". If not, add that column.'
            )
        if key != column:
            remedy += f" In the template, write {_as_field(key)}."
        return Fault(Place(card.file, column=column), problem, remedy, code="missing-column", value=column)

    def _part_fields(self, part: Part) -> Fields:
        defaults = {"colour": self._game.settings["colour"], "picture": ""}
        # An item that no group needs has a quantity of 0 by now.
        items = {"items": part["items"]} if "items" in part.settings else {}
        named = {"name": part.name, "title": part.title}
        return SettingFields(as_fields({**defaults, **part.settings, **items, **named}))

    def _labelled(self, listing: str, card: Fields) -> tuple[Fields, ...]:
        """The row's filled cells in the columns that [table-columns] lists, each with its heading."""
        columns = self._game.settings["table-columns"]
        labels = columns.get("labels", {})
        return tuple(
            Fields(column=key, label=self._strings(labels.get(key, key.replace("_", " ").capitalize())), text=card[key])
            for key in columns.get(listing, ())
            if card.get(key)
        )

    def _deck(self, name: str = "") -> tuple[Fields, ...]:
        key = deck_key(str(name))
        decks = {card.deck for card in self.cards}
        known = {"", *decks, *(part.deck for part in self._game.parts)}
        # A deck may well have no rows, so only a near miss is told.
        if key not in known and (meant := did_you_mean(key, decks)):
            problem = f'A template asks for cards("{name}"), but no row is in that deck.'
            self._log.add(Fault(Place(self.cards[0].file, column="deck"), problem, meant.strip(), warning=True))
        return tuple(self.rows.fields(card) for card in self.cards if card.qty and key in ("", card.deck))

    @cached_property
    def _setting_names(self) -> dict[str, str]:
        """The name of the setting that holds each text of game.toml."""
        tables = [dict(self._game.settings), *(dict(part.settings) for part in self._game.parts)]
        return {holder[key]: name for holder, key, name in _texts(tables) if name not in _NAMING_SETTINGS}

    @cached_property
    def _rules(self) -> Any:
        from referee.games.for_print import rules_for_print

        name = self._game.referee
        kit = replace(self._kit.with_cards(name, self.cards), left_out={})
        found = rules_for_print(kit, name)
        self._log.add(*found.stopping, *(fault for faults in kit.left_out.values() for fault in faults))
        # Cards that the referee cannot follow can still be printed.
        instead = f" Until then, any number that the rulebook works out is for the shipped {listed(found.shipped)}."
        for fault in found.unusable:
            if fault not in found.stopping:
                self._log.add(unusable_warning(fault, instead * bool(found.shipped and not found.stopping)))
        if found.rules is None and found.stopping:
            raise FaultError(*found.stopping)
        if found.rules is None:
            remedy = "A race's or a placement game's settings need a line above them that reads [referee]. "
            raise DrawingError(
                f"This asks for the rules, but {self._game.name} has no referee.",
                f"{remedy}For any other game, take this out.",
            )
        return found.rules


def _as_field(key: str) -> str:
    return f"card.{key}" if key.isidentifier() else f'card["{key}"]'


def _texts(holder: Any, name: str = "") -> Iterator[tuple[Any, Any, str]]:
    """Each text in nested tables and lists: what holds it, its key there, and the name that it stands under."""
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        under = key if isinstance(key, str) else name
        if isinstance(value, str) and value:
            yield holder, key, under
        elif isinstance(value, dict | list) and not isinstance(value, RowFields):
            yield from _texts(value, under)


def _row_fields(row: Row) -> Fields:
    from pnp.parts.shown_cells import shown_cells

    return Fields({**row.cells, **shown_cells(row.cells, row.unformatted)})
