"""Rows that print and play, but are unlike the others in a way that is most often a slip."""

from collections import Counter
from collections.abc import Iterator

from pnp.sources.source import Source
from referee.base.faults import Fault, did_you_mean
from referee.games import has_referee
from referee.games.family import deck_in_play
from referee.kit import Card
from referee.kit.card import id_from


def odd_rows(source: Source) -> list[Fault]:
    searches = (_without_names, _same_names, _named_as_commands, _misspelt_symbols, _in_other_decks, _multiplied)
    return [fault for search in searches for fault in search(source)] if source.game.referee else []


def _without_names(source: Source) -> Iterator[Fault]:
    decks = Counter(card.deck for card in source.cards)
    named = Counter(card.deck for card in source.cards if card.name)
    for card in source.cards:
        if card.qty and not card.name and 2 * named[card.deck] >= decks[card.deck]:
            problem = "This card has no name, though others in its deck do."
            yield Fault(card.place("name"), problem, "Give it one.", warning=True)


def _same_names(source: Source) -> Iterator[Fault]:
    """Players name a card to the referee, which takes a card's id before any other card's name."""
    if not has_referee(source.kit, source.game.referee):
        return
    by_id = {card.id: card for card in source.cards if card.qty}
    for card in by_id.values():
        taken = by_id.get(id_from(card.name), card)
        if taken.deck == card.deck and _in_play(taken) != _in_play(card):
            problem = f"The referee takes this name for the card in row {taken.row}, which plays differently."
            remedy = "Give this card another name, or that one another id."
            yield Fault(card.place("name"), problem, remedy, warning=True)


def _named_as_commands(source: Source) -> Iterator[Fault]:
    """Of the cards that a family's referee asks for by name."""
    if not (deck := deck_in_play(source.game.settings)):
        return
    from referee.session.phrases import GAME_COMMANDS, command_in

    for card in source.cards:
        words = card.name.split()
        if (
            card.qty
            and card.deck == deck
            and words
            and (command_in(words, GAME_COMMANDS) or id_from(card.name) == "stop")
        ):
            problem = "Typed by itself, this name is a command to the referee, and does not play the card."
            yield Fault(card.place("name"), problem, "Add a word to the name.", warning=True)


def _misspelt_symbols(source: Source) -> Iterator[Fault]:
    """The rules tell of a card that has no useful symbol at all."""
    known = sorted({symbol for card in source.kit.shipped_cards(source.game.referee) for symbol in card.symbols})
    counts = Counter(symbol for card in source.cards for symbol in set(card.symbols))
    for card in source.cards:
        for symbol in card.symbols if card.qty and not set(known).isdisjoint(card.symbols) else ():
            if (
                symbol not in known
                and counts[symbol] == 1
                and len(symbol) > 3
                and (near := did_you_mean(symbol, known))
            ):
                problem = f'No other card has the symbol "{symbol}", so it does nothing.'
                yield Fault(card.place("symbols"), problem, near.strip(), warning=True)


def _in_play(card: Card) -> tuple[object, ...]:
    return card.kind, card.group, card.value, card.symbols, set(card.excludes), card.effect


def _in_other_decks(source: Source) -> Iterator[Fault]:
    """Going by the deck in which the shipped game has each kind."""
    homes: dict[str, set[str]] = {}
    for card in source.kit.shipped_cards(source.game.referee):
        homes.setdefault(card.kind, set()).add(card.deck)
    decks = set().union(*homes.values())
    for card in source.cards:
        if card.qty and card.kind and card.deck in decks and card.deck not in homes.get(card.kind, decks):
            home = min(homes[card.kind])
            problem = f'The kind "{card.kind}" belongs in the {home} deck, and this card is in the {card.deck} deck.'
            yield Fault(card.place("deck"), problem, f"Make its deck {home}, or change its kind.", warning=True)


def _multiplied(source: Source) -> Iterator[Fault]:
    """The rules and the rulebook count a deck's cards in the table."""
    kit, game = source.kit, source.game
    for part in (part for part in game.parts if part.copies > 1 and part.deck):
        if part.deck in (deck_in_play(game.settings), *(card.deck for card in kit.shipped_cards(game.referee))):
            problem = (
                f"copies = {part.copies} changes only the print. The referee and the stock rulebook go by the table."
            )
            yield part.fault(
                problem, "Take it out, and raise the qty of its rows. For several sets, give --sets.", True
            )
