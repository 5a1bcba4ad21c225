"""A tiny game to try the engine on."""

import io

import pytest
from PIL import Image

from referee.base.faults import FaultError
from referee.kit.saving import with_game_rows
from referee.tables.write import table_bytes
from tests.support.prints import build, write_kit

ONE_CARD = "id,name,text\nspore,Spore,Waits\n"


def demo_kit(folder, front=None, cards=ONE_CARD, part="", toml="", files=None):
    """The game "demo": one deck, drawn by `front` if that is given. `toml` goes before the part, `part` after."""
    own = 'front = "front.svg.j2"\n' if front is not None else ""
    game = f'title = "Demo"\n{toml}\n[[part]]\nname = "main"\nkind = "deck"\n{own}{part}\n'
    kit = {"cards.csv": cards, "templates/demo/game.toml": game, "templates/demo/front.svg.j2": front or ""}
    return write_kit(folder / "kit", {**kit, **(files or {})})


def build_demo(folder, *arguments, options=None, **named):
    """Only the deck, without a first page, unless the options say otherwise."""
    kit = demo_kit(folder, *arguments, **named)
    return build("demo", folder / "out", kit, **{"parts": ("main",), **(options or {})})


def faults_of(make, *arguments, **named):
    """What the call is refused with, as the user reads it."""
    with pytest.raises(FaultError) as refusal:
        make(*arguments, **named)
    return [str(fault) for fault in refusal.value.faults if not fault.warning]


def build_table(folder, text, table=None, **options):
    return build(write_kit(folder, {"deck.csv": text}) / "deck.csv", folder / "out", table=table, **options)


def picture(colour, size=(700, 500), format="PNG", mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, format)
    return file.getvalue()


def pixel(printed, piece, x, y):
    """The colour at a point of a piece, in millimetres."""
    return printed.image_of(piece, 100).getpixel((int(x * 100 / 25.4), int(y * 100 / 25.4)))


def near(colour, wanted, tolerance=12):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, wanted, strict=True))


def write_table(path, columns, rows):
    path.write_bytes(table_bytes(path, columns, rows))


def replace_game_rows(path, game, rows):
    path.write_bytes(with_game_rows(path, path.read_bytes(), game, rows))
