"""Builds one deck with pnp and with Typst, each as a whole process, and prints the ratios.

python -m tests.benchmark.print_speed [CARDS ...]        needs: pip install -e ".[benchmark]"; Linux or macOS
"""

import csv
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

import pymupdf_fonts

from tests.benchmark.measuring import ROOT, cost_of, shipped_words, show, show_ratio

RUNS = 5

# The same card as pnp's plain one: a frame, a band with the title, a badge, a picture, and text shrunk to fit its box.
TYPST = """
#set page(paper: "a4", margin: (x: 9.75mm, y: 15.14mm))
#set text(font: "FiraGO", fill: rgb("#1d2747"))
#let fitted(body, width, height) = context {
  let size = 10pt
  while size > 7pt and measure(block(width: width, text(size, body))).height > height { size -= 0.5pt }
  block(width: width, height: height, align(horizon, text(size, body)))
}
#let card(row) = box(width: 63.5mm, height: 88.9mm, stroke: 0.12mm + gray, {
  place(dx: 3.5mm, dy: 9mm, rect(width: 56.5mm, height: 35mm, radius: 3mm, fill: rgb("#e4eef1")))
  place(dx: 3.5mm, dy: 14.5mm, image(row.art, width: 56.5mm, height: 29.5mm, fit: "contain"))
  place(dx: 3.5mm, dy: 3.5mm, rect(width: 56.5mm, height: 12mm, radius: 3mm, fill: rgb("#1f6f8b")))
  place(dx: 4.6mm, dy: 4.5mm, circle(radius: 5mm, fill: white, align(center + horizon, text(18pt, strong(row.value)))))
  place(dx: 16.2mm, dy: 7.5mm, text(12pt, white, strong(row.name)))
  place(dx: 6mm, dy: 45mm, fitted(row.text, 51.5mm, 37mm))
})
#for sheet in csv("deck.csv", row-type: dictionary).chunks(9) { page(grid(columns: 3, ..sheet.map(card))) }
"""
RUN_PNP = ("-m", "pnp", "build", "deck.csv", "--backs", "none")
RUN_TYPST = (
    "-c",
    "import typst; typst.compile('deck.typ', 'typst.pdf', font_paths=['fonts'], ignore_system_fonts=True)",
)
# What no build can do without: Python, and the libraries that read its flags, fill, shape and write its cards.
LOAD_LIBRARIES = (
    "-c",
    "import gc, os; gc.disable(); import typer, jinja2.sandbox, uharfbuzz, PIL; PIL.Image = None; "
    "import reportlab.pdfgen.canvas; os._exit(0)",
)


def write_deck(folder, cards):
    """Distinct cards of 15 to 45 words, drawn from the words of the shipped table, with one of eight pictures."""
    chance = random.Random(1)
    words = shipped_words()
    pictures = sorted((ROOT / "templates/bacttle/art").glob("*.svg"))[:8]
    for picture in pictures:
        shutil.copy(picture, folder)
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["name", "value", "art", "text"])
        for number in range(cards):
            text = " ".join(chance.choices(words, k=chance.randint(15, 45))).capitalize() + "."
            table.writerow(
                [f"{chance.choice(words).title()} {number}", number % 9 + 1, pictures[number % 8].name, text]
            )
    (folder / "deck.typ").write_text(TYPST)
    (folder / "fonts").mkdir(exist_ok=True)
    for font in ("figo", "figbo"):
        (folder / "fonts" / f"{font}.ttf").write_bytes(pymupdf_fonts.myfont(font))


def measure(folder, output, *arguments, runs=RUNS):
    """The least CPU seconds of several runs, and with it the wall seconds, peak MiB and the output's MB."""
    return min((*cost_of(arguments, folder), (folder / output).stat().st_size / 1e6) for _ in range(runs))


def main():
    # An installed package has its bytecode, and so has all that it imports. The first run writes whatever is missing.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    show("", ["CPU s", "wall s", "MiB", "file MB"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for cards in [int(count) for count in sys.argv[1:]] or (100, 1000, 10000):
            write_deck(folder, cards)
            # In turns, so that a busy spell slows both.
            turns = [
                (measure(folder, "output/deck.pdf", *RUN_PNP, runs=1), measure(folder, "typst.pdf", *RUN_TYPST, runs=1))
                for _ in range(RUNS if cards <= 1000 else 2)
            ]
            ours, theirs = map(min, zip(*turns, strict=True))
            show(f"pnp, {cards:,} cards", ours)
            show(f"Typst, {cards:,} cards", theirs)
            show_ratio("  pnp / Typst", ours, theirs)
            show(
                "  pnp with an empty cache", cost_of(RUN_PNP, folder, {**os.environ, "PNP_SETTINGS": f"{name}/{cards}"})
            )
        show("Loading the libraries alone", min(cost_of(LOAD_LIBRARIES, folder) for _ in range(2 * RUNS)))
        for game in () if sys.argv[1:] else sorted(path.parent.name for path in ROOT.glob("templates/*/game.toml")):
            one, seven = (measure(folder, f"output/{game}.pdf", "-m", "pnp", "build", game, "--sets", n) for n in "17")
            show(f"pnp build {game}", one)
            show_ratio("  seven sets / one", seven, one)


if __name__ == "__main__":
    main()
