"""What can be pointed at: a question, its offers, and for each either the next question or a record's lines."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from referee.games.protocol import Event
from referee.games.scene import ShownPiece, card_click, card_piece, die_face, player_click, space_click
from referee.kit import Card


class Play(NamedTuple):
    """A line, with the seat and id of each card that leaves a hand, if the line does not say so itself."""

    event: Event
    spent: tuple[tuple[int, str], ...] = ()
    # Nobody chose it: it only leads to the move that is asked about, so a ruling leaves it out.
    is_assumed: bool = False


Then: TypeAlias = "Event | list[Play] | Ask | Callable[[], Then]"


@dataclass(frozen=True, slots=True, eq=False)
class Offer:
    """Something to point at, legal or not: the rules say which. It is in the tray unless the scene has its `click`.

    It is legal if any lines that it leads to are. Where those are too many to try, `legal` gives the answer.
    If it is not, the first lines that it leads to say why. If their piece is only `an_example`, it is not shown,
    and no advice is given about it.
    """

    click: str
    then: Then
    label: str = ""
    piece: ShownPiece | None = None
    legal: bool | None = None
    an_example: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Ask:
    """`rule` is cited against pointing at anything else. One that is `automatic` is not put if it has one answer."""

    text: str
    rule: str
    offers: Sequence[Offer]
    automatic: bool = False


def space_offer(name: str, then: Then, legal: bool | None = None) -> Offer:
    return Offer(space_click(name), then, name, legal=legal)


def player_offer(name: str, then: Then, legal: bool | None = None) -> Offer:
    return Offer(player_click(name), then, name, legal=legal)


def card_offer(card: Card, then: Then, legal: bool | None = None, copies: int = 1) -> Offer:
    piece = card_piece(card)._replace(copies=copies)
    return Offer(card_click(card), then, piece.name, piece, legal)


def button(label: str, then: Then, legal: bool | None = None) -> Offer:
    return Offer(f"button:{label}", then, label, legal=legal)


def followed(then: Then) -> Ask | list[Play]:
    while callable(then):
        then = then()
    return [Play(then)] if isinstance(then, tuple) else then


def assuming(events: Sequence[Event], offer: Offer, is_told: bool = False) -> Offer:
    """The same offer, after lines that nobody chose. A ruling hides them, unless `is_told`."""

    def later() -> Then:
        if isinstance(then := followed(offer.then), Ask):
            return replace(then, offers=[assuming(events, each, is_told) for each in then.offers])
        return [*(Play(event, is_assumed=not is_told) for event in events), *then]

    return replace(offer, then=later)


def in_order(*events: Event) -> list[Play]:
    return [Play(event) for event in events if event]


def die_faces(sides: Iterable[int], then: Callable[[str], Then]) -> list[Offer]:
    return [Offer(f"die:{side}", then(side), side, die_face(side)) for side in map(str, sides)]
