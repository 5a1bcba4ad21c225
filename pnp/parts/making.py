"""Making every part of a game."""

from collections.abc import Iterable
from importlib import import_module

from pnp.parts.workshop import Workshop
from pnp.sources.game_file import KINDS, Part
from referee.base import limits
from referee.base.faults import Fault, FaultError, did_you_mean


def make_parts(shop: Workshop, parts: Iterable[Part]) -> None:
    """Fill the workshop's list of pieces, and its list of faults."""
    _check_rows(shop)
    for part in sorted(parts, key=lambda part: list(KINDS).index(part.kind)):
        try:
            made = import_module(f"pnp.parts.{KINDS[part.kind]}").make(part, shop)
        except FaultError as error:
            shop.note(*error.faults)
            continue
        shop.pieces += made
        if not made and part.takes_rows and shop.game.file:
            problem, remedy = "No row of the table is in its deck.", "Add rows, or take the part out."
            shop.note(*(Fault(f.place, f.problem, f.remedy, warning=True) for f in part.error(problem, remedy).faults))


def _check_rows(shop: Workshop) -> None:
    if (total := sum(card.qty for card in shop.cards)) > limits.PIECES:
        largest = max(shop.cards, key=lambda card: card.qty)
        problem = f"The table asks for {total:,} pieces, and the limit is {limits.PIECES:,}."
        raise FaultError(Fault(largest.place("qty"), problem, "Lower the quantities, or split the table."))
    decks = [part.text("deck", part.name).lower() for part in shop.game.parts if part.takes_rows]
    used = sorted({card.deck.lower() for card in shop.cards} & set(decks)) or decks
    for card in [card for card in shop.cards if card.deck.lower() not in decks][: limits.LISTED_FAULTS]:
        remedy = f"{did_you_mean(card.deck, used)}Use {', '.join(used)}, or add a part to {shop.game.file}."
        shop.note(Fault(card.place("deck"), f'No part prints the deck "{card.deck}".', remedy))
