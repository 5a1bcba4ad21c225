"""The decks, spinners and dice of one game or list, as the caller shows them."""

import re
from dataclasses import dataclass, field

from pnp.faces.fields import Design
from pnp.model.game import Game, Part
from pnp.model.piece import Piece
from pnp.model.shapes import Face, texts_in
from pnp.text.markup import ICON, parse, plain
from pnp.text.styles import LOWERED, RAISED
from pnp.web.services.play.printed_pieces import PrintedPieces
from referee.base.picture_names import is_picture_name

_ICON_BEFORE_ITS_WORD = re.compile(ICON.pattern + r"\s*(?=\*\*|<b>)")
_SMALL_FORMS = {
    RAISED: dict(zip("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", strict=True)),
    LOWERED: dict(zip("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋", strict=True)),
}


@dataclass(frozen=True)
class Call:
    """One thing that can come up. `weight` is its copies, or its share of a spinner, whose `angles` it lies between."""

    label: str
    weight: float
    face: Face
    answer: Face | None = None
    angles: tuple[float, float] | None = None
    caption: str = ""


@dataclass(frozen=True)
class CalledPart:
    """`kind` is deck, spinner or die. `grids` are those that a deck's cards cross off, from number 1."""

    title: str
    kind: str
    calls: dict[str, Call]
    back: Face | None = None
    grids: list[tuple[Design, Piece]] = field(default_factory=list)


def can_be_called(part: Part) -> bool:
    is_deck = part.traits.is_dealt and part.deck is not None and "called-by" not in part.settings
    is_drawn = is_deck or "sectors" in part.values or "faces" in part.values
    return is_drawn and part.settings.get("called") is not False


def called_parts(game: Game, printed: PrintedPieces) -> dict[str, CalledPart]:
    found = {part.name: _called(game, printed, part) for part in printed.parts if can_be_called(part)}
    return {name: part for name, part in found.items() if part and part.calls}


def _called(game: Game, printed: PrintedPieces, part: Part) -> CalledPart | None:
    if not (pieces := printed.pieces(part)):
        return None
    if sectors := printed.template_values(part).get("sectors"):
        calls = {
            str(number): Call(
                _in_words(each["label"]) or plain(each["label"]),
                each["share"],
                pieces[0].front,
                None,
                (each["start"], each["start"] + each["angle"]),
            )
            for number, each in enumerate(sectors)
        }
        return CalledPart(part.title, "spinner", calls, pieces[0].front)
    if faces := printed.die_faces(part):
        calls = {str(number): Call(label or str(number), 1, face) for number, label, face in faces}
        return CalledPart(part.title, "die", calls, faces[0][2])
    # Pieces that come from no row, such as a board's rails, are not for drawing.
    return _deck(game, printed, part) if any(design.card for design in printed.designs(part).values()) else None


def _deck(game: Game, printed: PrintedPieces, part: Part) -> CalledPart:
    designs = printed.designs(part)
    uncalled = {design.id for design in designs.values() if design.values.get("called") is False}
    pieces = [piece for piece in printed.pieces(part) if piece.qty and piece.id not in uncalled]
    backs = {piece.back.digest: piece.back for piece in pieces if piece.back}
    # Backs that differ have something to tell.
    has_answers = len(backs) > 1 and not part.traits.is_placed
    calls = {
        piece.id: Call(
            _label(designs.get(piece.id), piece),
            piece.qty,
            piece.front,
            piece.back if has_answers and piece.back and piece.back.contents != piece.front.contents else None,
            caption=""
            if has_answers or game.settings["table-layout"]
            else _caption(designs.get(piece.id), piece.front),
        )
        for piece in pieces
    }
    grids = [
        (design, piece)
        for other in printed.parts
        if other.settings.get("called-by") == part.name
        for design, piece in zip(printed.designs(other).values(), printed.pieces(other), strict=False)
    ]
    title = game.title if part.name == game.name else part.title
    return CalledPart(title, "deck", calls, None if has_answers else next(iter(backs.values()), None), grids)


def _caption(design: Design | None, face: Face) -> str:
    """A card's text, with what its template adds in the same box. An icon with no word of its own goes by its name."""
    text = " ".join(str(design.fields.get("text", "")).split()) if design else ""
    boxes = (" ".join(box.content.split()) for box, _ in texts_in(face.nodes))
    text = text and next((box for box in boxes if text in box), text)
    return _in_words(ICON.sub(r"\1", _ICON_BEFORE_ITS_WORD.sub("", text)))


def _label(design: Design | None, piece: Piece) -> str:
    """What is read out, which for a clue is not its answer. A picture or a formula has no words."""
    if not design:
        text = piece.id
    else:
        # A row's further piece, such as the other half of a pair, does not go by the row's name.
        name = "" if design.card and design.card.id != design.id else design.fields.get("name", "")
        text = str(design.values.get("called", name))
    return "" if is_picture_name(text) else ICON.sub("", _in_words(text)).strip()


def _in_words(cell: str) -> str:
    """On one line. Nothing if plain letters would say something else, as they would of a formula or a power of x."""
    lines = []
    for spans in parse(cell):
        letters: list[str] = []
        for span in spans:
            forms = _SMALL_FORMS.get(span.style & (RAISED | LOWERED))
            if span.formula or (forms and not set(span.text) <= forms.keys()):
                return ""
            letters += map(forms.__getitem__, span.text) if forms else span.text
        lines.append("".join(letters))
    return " ".join(lines)
