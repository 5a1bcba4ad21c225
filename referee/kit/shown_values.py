"""The number behind a value that was edited as it is shown, such as £3.50 or +2 points."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from referee.kit.card import Card
from referee.tables.workbooks.emphasis import without_emphasis

_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,20})?")
_FIGURES = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?")


class FormattedValue(NamedTuple):
    """`row` is one whose value has the format."""

    number: str
    row: int


class ShownValues:
    """Learns the formats from the cards that a workbook already has."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._by_card: dict[tuple[str, str], FormattedValue] = {}
        self._by_text: dict[str, FormattedValue] = {}
        self._by_shape: dict[str, FormattedValue] = {}
        for card in cards:
            if "value" in card.unformatted and card.row:
                shown, value = without_emphasis(card.cells["value"]), FormattedValue(card.value, card.row)
                self._by_card[card.id, shown] = value
                if _NUMBER.fullmatch(card.value):
                    self._by_text[shown] = value
                    figures = _figures(shown)
                    if figures and float(figures) == abs(float(card.value)) and shown != card.value:
                        self._by_shape[_FIGURES.sub("0", shown)] = value

    def of_card(self, card_id: str, text: str) -> FormattedValue | None:
        """What that card's cell holds, if this is still what it shows."""
        return self._by_card.get((card_id, without_emphasis(text)))

    def like_others(self, text: str) -> FormattedValue | None:
        """The number that shows as this text in some card's format."""
        shown = without_emphasis(text)
        if _NUMBER.fullmatch(shown):
            return None
        if shown in self._by_text:
            return self._by_text[shown]
        if (like := self._by_shape.get(_FIGURES.sub("0", shown))) and (figures := _figures(shown)):
            return FormattedValue(f"{float(figures) * (-1 if like.number.startswith('-') else 1) + 0.0:.15g}", like.row)
        return None


def _figures(shown: str) -> str:
    found = _FIGURES.findall(shown)
    return found[0].replace(",", "") if len(found) == 1 and len(found[0]) < 20 else ""
