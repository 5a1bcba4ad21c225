"""What the page needs in order to move and zoom a card's picture: the picture, and the frame that it shows in."""

from contextlib import suppress
from dataclasses import replace

from pnp.faces.pictures.framing import LEAST_ZOOM, MOST_ZOOM, Framing, framing_of
from pnp.faces.renderer import Drawn
from pnp.faces.values import DrawingError
from pnp.model.options import Options
from pnp.model.shapes import Face, Placed, move
from pnp.parts.making import make_parts
from pnp.pipeline.drawing import start_drawing
from pnp.web.services.answers import Answer, base64_text
from pnp.web.services.draft import card_at, draft_source
from pnp.web.services.image_cache import View, png
from pnp.web.services.kit_store import KitStore
from pnp.web.services.request_fields import read_field, read_rows
from referee.base.faults import Fault, FaultError, Place
from referee.base.picture_names import split_framing

_PIXELS = 1100
# In millimetres: at print quality, about as many pixels as are shown.
_DRAWN_SIDE = 95


def picture_frame(store: KitStore, game: str, body: object) -> Answer:
    """For the `column` of the row at `index`. With no framing, `framing` is the one that is most like its print."""
    source = draft_source(store.kit, game, read_rows(body))
    card, column = card_at(source, read_field(body, "index", 0)), read_field(body, "column", "art")
    if not card or not (cell := card.cells.get(column, "")):
        raise FaultError(Fault(Place(), "This card has no picture.", "Drop one on the page, or paste one."))
    file, framing = split_framing(cell)[0], None
    with suppress(DrawingError):
        framing = framing_of(cell, {})
    # A framing that cannot be read would keep the picture from being drawn.
    card = replace(card, qty=1, cells={**card.cells, column: file})
    source = source._replace(cards=tuple(card if each.row == card.row else each for each in source.cards))
    drawn: list[Drawn] = []
    context = start_drawing(source, Options(), drawn.append)
    make_parts(context, [part for part in source.game.parts if part.deck == card.deck], [card])
    try:
        picture = context.assets.pictures.get(file)
        scale = _DRAWN_SIDE / max(picture.face.width, picture.face.height)
        picture.prepare(picture.face.width * scale)
    except DrawingError as error:
        raise FaultError(Fault(Place(), error.problem, error.remedy)) from None
    frames = [frame for face, _ in drawn for frame in face.frames if frame.name == file]
    if not frames:
        raise FaultError(Fault(Place(), "This card has no place for this picture, so there is nothing to move.", ""))
    frame = max(frames, key=lambda each: each.width * each.height)
    whole = Face(picture.face.width * scale, picture.face.height * scale, [Placed(picture.face, move(0, 0, scale))])
    return {
        "file": file,
        "picture": f"data:image/png;base64,{base64_text(png(whole, View(), _PIXELS))}",
        "size": [whole.width, whole.height],
        "frame": [frame.width, frame.height],
        "framing": (framing or Framing(zoom=max(LEAST_ZOOM, frame.zoom)))._asdict(),
        "zooms": [LEAST_ZOOM, MOST_ZOOM],
    }
