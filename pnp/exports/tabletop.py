"""Tabletop Simulator: sheets of faces, and the saved object that deals them."""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from pnp.exports.pictures import png_bytes, rendered
from pnp.model.game import Game
from pnp.model.piece import Piece
from pnp.model.shapes import Face
from pnp.pipeline.drawing import Progress
from pnp.text.markup import plain
from referee.kit.card import id_from

_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096


def tabletop_files(
    game: Game, pieces: Sequence[Piece], names: Mapping[str, str], folder: Path, progress: Progress
) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    decks: list[dict[str, Any]] = []
    number = 0
    for part in game.parts:
        own = [piece for piece in pieces if piece.part == part.name]
        sheets: dict[str, Any] = {}
        cards = []
        for start in range(0, len(own), _COLUMNS * _ROWS):
            number += 1
            batch = own[start : start + _COLUMNS * _ROWS]
            stem = folder / f"{id_from(part.name) or 'deck'}-{number}"
            sheets[str(number)] = _sheet(batch, stem, files, progress)
            for slot, piece in enumerate(batch):
                card = {
                    "Name": "Card",
                    "Nickname": plain(names.get(piece.id) or piece.id),
                    "CardID": 100 * number + slot,
                }
                cards += [{**card, "Transform": _transform(len(decks))}] * piece.qty
        if len(cards) == 1:
            decks.append({**cards[0], "CustomDeck": sheets})
        elif cards:
            ids = [card["CardID"] for card in cards]
            deck = {"Name": "DeckCustom", "Nickname": part.title, "Transform": _transform(len(decks))}
            decks.append({**deck, "DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards})
    return {
        **files,
        f"{game.name}.json": json.dumps({"SaveName": game.title, "ObjectStates": decks}, indent=1).encode(),
    }


def _sheet(pieces: Sequence[Piece], stem: Path, files: dict[str, bytes], progress: Progress) -> dict[str, Any]:
    """Add a sheet's pictures to the files, and describe it."""
    # The simulator takes no grid under two by two.
    columns, rows = max(2, min(_COLUMNS, len(pieces))), max(2, math.ceil(len(pieces) / _COLUMNS))
    size = pieces[0].front
    blank = Face(size.width, size.height)
    backs = [piece.back or blank for piece in pieces]
    unique = len(set(backs)) > 1
    front, back = stem.with_name(f"{stem.name}.png"), stem.with_name(f"{stem.name}-back.png")
    files[front.name] = _grid([piece.front for piece in pieces], columns, rows, progress)
    files[back.name] = _grid(backs, columns, rows, progress) if unique else _grid(backs[:1], 1, 1, progress)
    addresses = {"FaceURL": front.as_uri(), "BackURL": back.as_uri()}
    return {**addresses, "NumWidth": columns, "NumHeight": rows, "BackIsHidden": True, "UniqueBack": unique}


def _grid(faces: list[Face], columns: int, rows: int, progress: Progress) -> bytes:
    face = faces[0]
    scale = min(300 / 25.4, _PIXELS // columns / face.width, _PIXELS // rows / face.height)
    width, height = int(face.width * scale + 0.001), int(face.height * scale + 0.001)
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, (_, image) in enumerate(rendered(faces, progress, scale * 25.4)):
        sheet.paste(image.crop((0, 0, width, height)), (slot % columns * width, slot // columns * height))
    return png_bytes(sheet)


def _transform(place: int) -> dict[str, float]:
    """Face down, each deck beside the last."""
    at = {"posX": 3 * place, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {**at, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
