"""The faults of one build, each told once."""

from dataclasses import replace

from referee.base.faults import Fault, Place
from referee.base.picture_names import is_workbook_picture
from referee.base.prose import some_of

_MOST_NAMED = 12


class FaultLog:
    def __init__(self) -> None:
        # Each fault, with the cards on which it showed if it is a template's.
        self._faults: dict[Fault, dict[Place, None]] = {}
        self._first_of: dict[str, Fault] = {}
        self._other_values: dict[Fault, dict[str, Place]] = {}
        self._first_at: dict[tuple[Place, str], Fault] = {}
        self._worst: dict[Fault, tuple[int, Fault]] = {}
        self.errors = 0

    def __contains__(self, fault: Fault) -> bool:
        return fault in self._faults

    def add(self, *faults: Fault, on_card: Place | None = None) -> None:
        for fault in faults:
            self.errors += not fault.warning and fault not in self._faults
            cards = self._faults.setdefault(fault, {})
            if on_card:
                cards[on_card] = None

    def add_once(self, cause: str, fault: Fault) -> None:
        """Of the faults with one cause the first is told, and names the others' values."""
        self.add(first := self._first_of.setdefault(cause, fault))
        if fault.value != first.value:
            self._other_values.setdefault(first, {}).setdefault(fault.value, fault.place)

    def add_worst(self, fault: Fault, severity: int) -> None:
        """Of the faults about one value at one place, the worst is told, since its remedy mends them all."""
        self.add(first := self._first_at.setdefault((fault.place, fault.value), fault))
        if first not in self._worst or severity > self._worst[first][0]:
            self._worst[first] = severity, fault

    @property
    def faults(self) -> list[Fault]:
        return [_on_cards(self._as_told(fault), list(cards)) for fault, cards in self._faults.items()]

    def _as_told(self, fault: Fault) -> Fault:
        if fault in self._worst:
            return self._worst[fault][1]
        if not (others := self._other_values.get(fault)):
            return fault
        named = some_of((_named(*other) for other in others.items()), _MOST_NAMED)
        return replace(fault, problem=f"{fault.problem} The same goes for {named}.")


def _named(value: str, place: Place) -> str:
    return f"the picture in row {place.row}" if is_workbook_picture(value) and place.row else f'"{value}"'


def _on_cards(fault: Fault, cards: list[Place]) -> Fault:
    if len(cards) == 1:
        return replace(fault, place=replace(cards[0], file=f"{fault.place}, drawing {cards[0].file}"))
    if not cards:
        return fault
    rows = some_of(str(card.row) for card in sorted(cards, key=lambda card: card.row or 0))
    return replace(fault, problem=f"{fault.problem} This happens in {cards[0].file}, rows {rows}.")
