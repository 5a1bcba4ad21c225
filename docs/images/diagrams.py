"""The labelled pictures on the teachers' pages."""

import csv

from PIL import Image, ImageDraw
from printed import INK, TABLE, built, cut_out, font, page, save

RED = "#c62828"
# Everything is drawn this many times too large, and then reduced, to smooth its lines.
FINE = 2
ANIMALS = [
    ["Name", "Type", "Text", "Picture", "Habitat"],
    ["Trout", "Fish", "Catches flies at dusk.", ":fish:", "Rivers"],
    ["Heron", "Bird", "Stands still and waits.", ":bird:", "Marshes"],
    ["Snail", "Mollusc", "Grazes on algae.", ":snail:", "Ponds"],
]


class Diagram:
    def __init__(self, width, height):
        self.image = Image.new("RGB", (width * FINE, height * FINE), TABLE)
        self.pen = ImageDraw.Draw(self.image)

    def put(self, image, x, y, width):
        size = (round(width * FINE), round(width * FINE * image.height / image.width))
        self.image.paste(image.resize(size, Image.Resampling.LANCZOS), (round(x * FINE), round(y * FINE)))

    def say(self, words, x, y, bold=False, anchor="mm", size=16):
        self.pen.text((x * FINE, y * FINE), words, INK, font(size * FINE, bold), anchor=anchor, align="center")

    def box(self, x, y, width, height, fill, outline="#b8bcc6"):
        self.pen.rectangle([side * FINE for side in (x, y, x + width, y + height)], fill, outline, FINE)

    def line(self, *points):
        self.pen.line([each * FINE for each in points], RED, 2 * FINE)

    def arrow(self, x, y):
        outline = ((-16, -4), (2, -4), (2, -12), (16, 0), (2, 12), (2, 4), (-16, 4))
        self.pen.polygon([((x + right) * FINE, (y + down) * FINE) for right, down in outline], INK)

    def save(self, name):
        save(self.image.reduce(FINE), name)


def write_table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def save_spreadsheet(folder):
    document, pieces = built(write_table(folder / "Wetland.csv", ANIMALS), folder)
    diagram, x = Diagram(1040, 250), 16
    columns = [("", "1", "2", "3", "4"), *zip("ABCDE", *ANIMALS, strict=True)]
    for column, width in zip(columns, (26, 64, 78, 166, 68, 78), strict=True):
        for row, cell in enumerate(column):
            diagram.box(x, 45 + row * 32, width, 32, "white" if row and column[0] else "#f1f2f5")
            diagram.say(cell, x + 8, 61 + row * 32, bold=row == 1 and bool(column[0]), anchor="lm", size=14)
        x += width
    diagram.arrow(x + 30, 125)
    for index, piece in enumerate(pieces):
        diagram.put(cut_out(document, piece, 130), 554 + index * 160, 20, 150)
    diagram.save("spreadsheet.png")


def save_sets(folder):
    diagram = Diagram(720, 372)
    sets = {"Lean set": {"lean": True}, "Full set": {}, "Large print": {"large": True}}
    for index, (label, options) in enumerate(sets.items()):
        document, pieces = built("bacttle", folder, parts="bacterial", **options)
        sheet = page(document, pieces[0]["page"], 60)
        diagram.put(sheet.rotate(90, expand=True) if sheet.width > sheet.height else sheet, 15 + index * 235, 15, 220)
        diagram.say(label, 125 + index * 235, 349, bold=True)
    diagram.save("sets.png")


def save_backs(folder):
    rows = [("Question", "Answer"), *((f"{number} × 7", number * 7) for number in range(1, 10))]
    table = write_table(folder / "Sevens.csv", rows)
    document, _ = built(table, folder, "duplex")
    diagram = Diagram(1000, 385)
    for x, number, label in ((16, 1, "Fronts"), (280, 2, "Backs, on the other side")):
        diagram.put(page(document, number, 60), x, 48, 210)
        diagram.say(label, x + 105, 364)
    diagram.say("Two-sided: flip on the long edge, like a page of a book", 253, 24, bold=True)
    diagram.arrow(253, 196)

    document, pieces = built(table, folder, "fold")
    front, back = (
        next(p for p in pieces if p["side"] == side and p["id"] == pieces[0]["id"]) for side in ("front", "back")
    )
    pair = {**front, "x": min(front["x"], back["x"]), "width": 2 * front["width"]}
    diagram.say("Fold and glue: any printer", 775, 24, bold=True)
    diagram.put(cut_out(document, pair, 110), 570, 112, 240)
    for y in range(98, 292, 14):
        diagram.line(690, y, 690, y + 8)
    diagram.say("Cut out the pair, and fold", 690, 316)
    diagram.arrow(837, 196)
    diagram.put(cut_out(document, front, 110), 864, 112, 120)
    diagram.say("Glue it shut", 924, 316)
    diagram.save("backs.png")


def save_cutting(folder):
    document, pieces = built("bacttle", folder, parts="challenge")
    pieces = [piece for piece in pieces if piece["page"] == pieces[0]["page"]]
    diagram, scale = Diagram(720, 372), 1.05
    diagram.put(page(document, pieces[0]["page"], 60), 16, 15, 210 * scale)
    for x in {round(piece["x"] + side * piece["width"], 1) for piece in pieces for side in (0, 1)}:
        diagram.line(16 + x * scale, 9, 16 + x * scale, 333)
    diagram.say("1. Cut into strips", 126, 351, bold=True)
    diagram.arrow(272, 170)
    strip = {**pieces[0], "y": 0, "height": 297}
    diagram.put(cut_out(document, strip, 60), 322, 15, strip["width"] * scale)
    for y in {round(piece["y"] + side * piece["height"], 1) for piece in pieces for side in (0, 1)}:
        diagram.line(312, 15 + y * scale, 399, 15 + y * scale)
    diagram.say("2. Cut across", 355, 351, bold=True)
    diagram.arrow(438, 170)
    for index, piece in enumerate(piece for piece in pieces if piece["x"] == strip["x"]):
        diagram.put(cut_out(document, piece, 60), 478 + index * 78, 124, strip["width"] * scale)
    diagram.save("cutting.png")


def save_diagrams(folder):
    for draw in (save_spreadsheet, save_sets, save_backs, save_cutting):
        draw(folder)
