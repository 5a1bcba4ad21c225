"""Redraws the manual's pictures from real builds: python docs/images/draw.py [pieces] [diagrams] [screenshots]

The screenshots need Chromium on the PATH.
"""

import sys
import tempfile
from pathlib import Path

from diagrams import save_diagrams
from PIL import Image, ImageDraw, ImageOps
from printed import HERE, INK, TABLE, built, cut_out, font, page, save_row
from screenshots import save_screenshots

from pnp.sources.new_kits.starter import start_game

CARDS = ("phototroph", "piercing-weapon", "phage-swarm", "conjugation", "deep-sea-vent")
# For each game, the parts whose first sheets stand beside its first page.
GALLERY = {
    "bacttle": ("challenge", "board"),
    "evolution": ("mutation", "spinner"),
    "micro-combat": ("character", "attack"),
    "antibody": ("board", "standee"),
    "symbionts": ("tile", "board"),
}
# For each layout, its sample's title and how many of its main pieces to show.
LAYOUTS = {
    "cards": ("Wetland", 3), "flashcards": ("Tiere", 2), "quiz": ("Planets", 2), "stats": ("Planets", 3),
    "pairs": ("Rivers", 3), "bingo": ("Rivers", 2), "loop": ("Number facts", 3), "dominoes": ("Les animaux", 2),
    "triangles": ("Number facts", 1), "sort": ("States of matter", 3), "pictures": ("Weather", 2),
    "blank": ("Animals", 1),
}  # fmt: skip


def layout_pieces(layout, folder):
    """Some fronts of each part, and a back; or, of pieces as large as a sheet, the whole pages."""
    title, count = LAYOUTS[layout]
    document, pieces = built(HERE.parent / f"samples/{layout}.csv", folder, "duplex", layout=layout, title=title)
    fronts = list({(p["part"], p["id"]): p for p in pieces if p["side"] == "front"}.values())
    main = [piece for piece in fronts if piece["part"] == layout]
    shown = main[:: max(1, len(main) // count)][:count]
    shown += list({piece["part"]: piece for piece in fronts if piece["part"] != layout}.values())
    shown += [piece for piece in pieces if piece["side"] == "back" and piece["id"] == shown[0]["id"]][:1]
    if shown[0]["width"] > 150:
        return [page(document, number, 38) for number in (1, len(document))]
    return [cut_out(document, piece, 90) for piece in shown]


def save_overview(pictures, columns=6, side=230):
    sheet = Image.new("RGB", (columns * side, len(pictures) // columns * (side + 34)), TABLE)
    for index, (layout, image) in enumerate(pictures.items()):
        x, y = index % columns * side, index // columns * (side + 34)
        small = ImageOps.contain(image, (side - 24, side - 16), Image.Resampling.LANCZOS)
        sheet.paste(small, (x + (side - small.width) // 2, y + 6 + (side - small.height) // 2))
        ImageDraw.Draw(sheet).text((x + side / 2, y + side + 14), layout, INK, font(19, bold=True), anchor="mm")
    save_row([sheet], "layouts.png", 6, 0)


def save_families(folder):
    pages = []
    for name, family, numbers in (("river-race", "race", (2, 4)), ("pond-four", "placement", (3, 4))):
        start_game(Path(folder, name), family)
        document, _ = built(name, folder, kit=Path(folder, name))
        pages += [page(document, number, 46) for number in numbers]
    save_row(pages, "own-referee.png", 12, 0)


def save_gallery(folder):
    document, pieces = built("gallery", folder, "duplex", kit=HERE.parent / "samples/gallery")
    sides = {(piece["part"], piece["side"]): piece for piece in pieces}
    shown = [(part, "front") for part in ("poster", "spell", "portrait", "wide")]
    shown.insert(3, ("portrait", "back"))
    save_row([cut_out(document, sides[side], 120) for side in shown], "gallery.png", 18, 14)


def save_pieces(folder):
    save_gallery(folder)
    save_families(folder)
    document, pieces = built("bacttle", folder)
    cards = [cut_out(document, next(piece for piece in pieces if piece["id"] == name), 140) for name in CARDS]
    save_row(cards, "cards.png", 22, 16)
    for game, parts in GALLERY.items():
        document, pieces = built(game, folder)
        pages = [sorted(piece["page"] for piece in pieces if piece["part"] == part) for part in parts]
        numbers = [1, 2, *(sheets[len(sheets) // 2] for sheets in pages)]
        save_row([page(document, number, 46) for number in numbers], f"{game}.png", 12, 0)
    (HERE / "layouts").mkdir(exist_ok=True)
    rows = {layout: layout_pieces(layout, folder) for layout in LAYOUTS}
    for layout, images in rows.items():
        save_row(images, f"layouts/{layout}.png", 14, 10)
    save_overview({layout: images[0] for layout, images in rows.items()})


if __name__ == "__main__":
    groups = {"pieces": save_pieces, "diagrams": save_diagrams, "screenshots": save_screenshots}
    for group in sys.argv[1:] or groups:
        with tempfile.TemporaryDirectory() as scratch:
            groups[group](Path(scratch))
