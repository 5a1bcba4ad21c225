"""Building in a test, and reading the PDF back as a user would see it."""

import json
import subprocess
import sys
from functools import cached_property
from pathlib import Path

import pypdfium2
from PIL import ImageStat

from pnp.model.options import Options
from pnp.pipeline.output_files import build_files
from pnp.sources.source import open_source

POINTS = 72 / 25.4


class Printed:
    """A PDF and its piece list. Pages count from 1 and lengths are millimetres, as in the list."""

    def __init__(self, pdf, warnings=()):
        self.path = Path(pdf)
        self.warnings = list(warnings)
        self.pieces = json.loads(self.path.with_suffix(".json").read_text("utf-8"))["pieces"]
        self.document = pypdfium2.PdfDocument(self.path.read_bytes())
        self._images = {}
        self._text_pages = {}

    def __len__(self):
        return len(self.document)

    def fronts(self, part=None, id=None):
        return self.sides("front", part, id)

    def backs(self, part=None, id=None):
        return self.sides("back", part, id)

    def sides(self, side, part=None, id=None):
        return [p for p in self.pieces if p["side"] == side and part in (None, p["part"]) and id in (None, p["id"])]

    def page_size(self, page):
        return tuple(side / POINTS for side in self.document[page - 1].get_size())

    def text_page(self, page):
        if page not in self._text_pages:
            self._text_pages[page] = self.document[page - 1].get_textpage()
        return self._text_pages[page]

    def page_text(self, page):
        return _spaced(self.text_page(page).get_text_range())

    @cached_property
    def text(self):
        return " ".join(self.page_text(page) for page in range(1, len(self) + 1))

    def text_of(self, piece):
        """The text inside a piece's trim."""
        top = self.page_size(piece["page"])[1] - piece["y"]
        box = (piece["x"], top - piece["height"], piece["x"] + piece["width"], top)
        return _spaced(self.text_page(piece["page"]).get_text_bounded(*(side * POINTS for side in box)))

    def image(self, page, dpi=60):
        if (page, dpi) not in self._images:
            self._images[page, dpi] = self.document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")
        return self._images[page, dpi]

    def image_of(self, piece, dpi=60):
        box = (piece["x"], piece["y"], piece["x"] + piece["width"], piece["y"] + piece["height"])
        return self.image(piece["page"], dpi).crop([round(side * dpi / 25.4) for side in box])

    def ink(self, page):
        """The share of full coverage, averaged over cyan, magenta and yellow."""
        return 1 - sum(ImageStat.Stat(self.image(page, 100)).mean) / 3 / 255

    def bookmarks(self):
        return {mark.get_title(): mark.get_dest().get_index() + 1 for mark in self.document.get_toc()}


def build(source, out, kit=None, table=None, **options):
    """`pnp build`, in this process. Faults raise FaultError."""
    built = build_files(open_source(source, kit, table, Options(**options)), Options(**options), Path(out))
    return Printed(built.pdf, built.warnings)


def write_kit(folder, files):
    """Write text or bytes under each name, and return the folder."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def run_pnp(*arguments, cwd):
    """The real command, in a process of its own."""
    command = [sys.executable, "-X", "utf8", "-m", "pnp", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)


def _spaced(text):
    # PDFium reports a hyphen at the end of a line as one of these.
    return " ".join(text.replace("\x02", "-").replace("\ufffe", "-").split())
