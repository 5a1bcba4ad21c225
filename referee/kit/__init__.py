"""Finding a kit, and handing out its cards, boards and settings as plain, frozen data."""

from referee.kit.board import Board, space_name, space_position
from referee.kit.card import Card
from referee.kit.kit import Kit
from referee.kit.opening import KitOrPath, open_kit

__all__ = ["Board", "Card", "Kit", "KitOrPath", "open_kit", "space_name", "space_position"]
