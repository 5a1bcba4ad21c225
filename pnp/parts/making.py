"""Making the parts of a game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pnp.faces.fields import Design, rows_in
from pnp.model.game import Part
from pnp.model.piece import MadePart, Piece
from pnp.parts.context import Context
from pnp.parts.designs import designs_of_part
from pnp.parts.job import PartJob
from pnp.parts.kind import kind_named
from referee.base import limits
from referee.base.faults import Fault, FaultError, did_you_mean
from referee.base.picture_names import is_picture_name
from referee.kit import Card
from referee.kit.card_table import deck_key


def make_parts(context: Context, parts: Iterable[Part], cards: Sequence[Card] | None = None) -> dict[str, MadePart]:
    """By name; a part that was not asked for, or has a fault, is empty. `cards` are the rows to draw, if not all."""
    _check_rows(context)
    wanted = {part.name for part in parts}
    in_order = sorted(context.game.parts, key=lambda part: part.traits.order)
    made = dict.fromkeys((part.name for part in in_order), MadePart())
    to_resize: list[PartJob] = []
    pictures = context.assets.pictures
    for part in (part for part in in_order if part.name in wanted):
        with pictures.expecting(_pictures_of(card for card in context.data.cards if card.deck == part.deck)):
            job = PartJob(part, designs_of_part(context, part, cards), made, context)
        # Boxes and pages go by the cards' final size.
        if part.traits.is_container or part.traits.is_pages:
            _resize(to_resize, made)
        to_resize += [job] * job.is_resized
        try:
            with pictures.expecting(_pictures_of(_rows_shown(job.designs))):
                made[part.name] = kind_named(part.kind).make(job)
        except FaultError as error:
            context.log.add(*error.faults)
            continue
        if (
            part.deck is not None
            and not made[part.name].pieces
            and part.deck not in {card.deck for card in context.data.cards}
        ):
            remedy = "Add rows, or take the part out."
            if context.game.settings["table-layout"] and (deck := context.game.parts[0].deck) != part.deck:
                remedy = f'To draw the same rows as the first part, give it deck = "{deck}". Or take the part out.'
            job.warn("No row of the table is in its deck.", remedy)
    _resize(to_resize, made)
    return made


def _rows_shown(designs: Iterable[Design]) -> Iterator[Card]:
    return (row.card for design in designs for row in rows_in([design.fields, *design.values.values()]))


def _pictures_of(cards: Iterable[Card]) -> Iterator[str]:
    cells = ((column, cell) for card in cards for column, cell in card.cells.items() if cell)
    return (cell for column, cell in cells if column in ("art", "back_art") or is_picture_name(cell))


def _resize(waiting: list[PartJob], made: dict[str, MadePart]) -> None:
    if waiting:
        from pnp.parts.resizing import resize

        resize(waiting, made)
        waiting.clear()


def pieces_of(made: Mapping[str, MadePart]) -> list[Piece]:
    """All that have copies to print."""
    return [piece for part in made.values() for piece in part.pieces if piece.qty]


def _check_rows(context: Context) -> None:
    cards, game = context.data.cards, context.game
    if (total := sum(card.qty for card in cards)) > limits.PIECES:
        largest = max(cards, key=lambda card: card.qty)
        problem = f"The table asks for {total:,} pieces, and the limit is {limits.PIECES:,}."
        raise FaultError(Fault(largest.place("qty"), problem, "Lower the quantities, or split the table."))
    decks = list(dict.fromkeys(deck for part in (*game.parts, *game.left_out) if (deck := part.deck) is not None))
    used = sorted({card.deck for card in cards} & set(decks)) or decks
    for card in [card for card in cards if card.deck not in decks][: limits.LISTED_FAULTS]:
        problem = f'No part prints the deck "{card.deck}".' if card.deck else "This card is in no deck."
        if any("items" in part.settings and deck_key(part["deck"] or part.name) == card.deck for part in game.parts):
            remedy = f"Its part draws its `items`, and so no rows. Take those out of {game.file}, or delete the row."
        elif not decks:
            remedy = f"No part takes rows. Add one without `items` to {game.file}, or delete the row."
        elif card.deck:
            remedy = f"{did_you_mean(card.deck, used)}Use {', '.join(used)}, or add a part to {game.file}."
        else:
            remedy = f'In a column headed "deck", write one of: {", ".join(used)}. If the row is no card, delete it.'
        context.log.add(Fault(card.place("deck"), problem, remedy, code="unprinted-row", value=card.deck))
