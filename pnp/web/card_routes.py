"""Showing a draft: one card at once, and all of them soon after."""

from base64 import b64encode
from typing import Any

from flask import Blueprint

from pnp.checks.colours import confusable_colours
from pnp.web import asked
from pnp.web.draft import card_at, described, draft_source, index_of
from pnp.web.image_cache import ImageCache, png
from pnp.web.kit_store import KitStore
from pnp.web.previews import Previews

_FEWEST_PIXELS, _MOST_PIXELS = 100, 1400
_THUMBNAIL_PIXELS = 380


def card_routes(store: KitStore, images: ImageCache) -> Blueprint:
    routes = Blueprint("cards", __name__)
    # With an previews of its own, the preview never waits for the gallery.
    for_one, for_all = Previews(), Previews()

    @routes.post("/games/<game>/preview")
    def preview(game: str) -> dict[str, Any]:
        source, view, index = draft_source(store.kit, game, asked.rows()), asked.view(), asked.field("index", 0)
        pixels = min(_MOST_PIXELS, max(_FEWEST_PIXELS, asked.field("pixels", 600)))
        card = card_at(source, index)
        fronts, faults = for_one.draw(source, [card] if card else [], view, store.looks(source.game.name))
        face = fronts.get(card.id) if card else None
        return {
            "picture": face and f"data:image/png;base64,{b64encode(png(face, view, pixels)).decode()}",
            "size": face and [face.width, face.height],
            "faults": described(fault for fault in faults if index_of(fault.place) == index),
        }

    @routes.post("/games/<game>/gallery")
    def gallery(game: str) -> dict[str, Any]:
        rows, view = asked.rows(), asked.view()
        source = draft_source(store.kit, game, rows)
        looks = store.looks(source.game.name)
        fronts, faults = for_all.draw(source, source.cards, view, looks)
        cards: list[dict[str, Any] | None] = [None] * len(rows)
        for card in source.cards:
            face = fronts.get(card.id)
            cards[index_of(card.place()) or 0] = {
                "id": card.id,
                "qty": card.qty,
                "picture": face and images.address(face, view, looks, _THUMBNAIL_PIXELS),
                "size": face and [face.width, face.height],
            }
        return {"cards": cards, "faults": described([*faults, *confusable_colours(source.game)])}

    return routes
