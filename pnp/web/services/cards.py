"""Showing a draft: one card at once, and all of them soon after."""

from pnp.model.shapes import Face
from pnp.sources.source import Source
from pnp.web.services.answers import Answer, base64_text, fault_list
from pnp.web.services.draft import card_at, index_of
from pnp.web.services.image_cache import ImageCache, png
from pnp.web.services.kit_store import KitStore
from pnp.web.services.previews import Drawing, Previews
from pnp.web.services.request_fields import read_field, read_only, read_rows, read_view
from pnp.web.services.saved_warnings import SavedWarnings

_FEWEST_PIXELS, _MOST_PIXELS = 100, 1400
_THUMBNAIL_PIXELS = 380


class CardService:
    def __init__(self, store: KitStore, images: ImageCache, warnings: SavedWarnings) -> None:
        self._store, self._images, self._warnings = store, images, warnings
        # Each draws one thing at a time, and the preview must not wait for the gallery.
        self._for_preview, self._for_gallery, self._for_check = Previews(), Previews(), Previews()

    def preview(self, game: str, body: object) -> Answer:
        source, view = self._warnings.draft(game, read_rows(body)), read_view(body)
        index = read_field(body, "index", 0)
        pixels = min(_MOST_PIXELS, max(_FEWEST_PIXELS, read_field(body, "pixels", 600)))
        card, design_version = card_at(source, index), self._store.design_version(source.game.name)
        if card:
            fronts, faults, _, second = self._for_preview.draw_one(source, card, view, design_version)
        else:
            fronts, faults, _, second = self._for_preview.draw(source, [], view, design_version)
        face = fronts.get(card.id) if card else None

        def shown(face: Face) -> Answer:
            picture = f"data:image/png;base64,{base64_text(png(face, view, pixels))}"
            return {"picture": picture, "size": [face.width, face.height]}

        return {
            **(shown(face) if face else {"picture": None, "size": None}),
            "second": second and {**shown(second.face), "is_back": second.is_back},
            "faults": fault_list(fault for fault in faults if index_of(fault.place) == index),
        }

    def gallery(self, game: str, body: object) -> Answer:
        """With `only`, just those rows are drawn. Without, the whole game is checked as `pnp check` would."""
        rows, view, only = read_rows(body), read_view(body), read_only(body)
        source = self._warnings.draft(game, rows)
        design_version = self._store.design_version(source.game.name)
        asked = [card for card in source.cards if not only or index_of(card.place()) in only]
        if only:
            drawing = self._for_gallery.draw(source, asked, view, design_version)
        else:
            drawing = self._for_check.check(source, view, design_version)
        self._images.make_room(len(asked))
        cards: list[Answer | None] = [None] * len(rows)
        copies = {piece.front: piece.qty for piece in drawing.pieces}
        can_print = all(fault.warning for fault in drawing.faults)
        for card in asked:
            face = drawing.fronts.get(card.id)
            cards[index_of(card.place()) or 0] = {
                "id": card.id,
                # A layout may print a row once whatever its copies, or leave it out.
                "qty": card.qty and (copies.get(face, card.qty) if face else 0 if can_print else card.qty),
                "picture": face and self._images.address(face, view, design_version, _THUMBNAIL_PIXELS),
                "size": face and [face.width, face.height],
            }
        of_kit = [] if only else self._warnings.of_kit(source, view.lang)
        pieces = _count_pieces(source, drawing) if can_print and not only else None
        return {"cards": cards, "pieces": pieces, "faults": [*fault_list(drawing.faults), *of_kit], "of_kit": of_kit}


def _count_pieces(source: Source, drawing: Drawing) -> int:
    """Those that the rows make in one set, once they are cut out."""
    decks = {card.deck for card in source.cards}
    of_rows = {part.name for part in source.game.parts if part.deck in decks}
    return sum(piece.qty * piece.cut_into for piece in drawing.pieces if piece.part in of_rows)
