"""Follows docs/tutorial.md as a reader would: the commands and edits are taken from the page itself."""

import csv
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

from tests.support.prints import Printed, run_pnp

PAGE = Path(__file__).parents[2] / "docs/tutorial.md"
BLOCK = re.compile(r"```(\w+)\n(.*?)```|((?:^\|[^\n]*\n)+)|((?:^[^\n]+\n)+)", re.DOTALL | re.MULTILINE)


class Reader:
    def __init__(self, folder):
        self.folder = folder
        self.runs = []
        self.unexplained = None
        self.sentence = ""

    @property
    def file(self):
        return self.folder / re.search(r"`([\w/.-]+\.(?:csv|toml|j2|png))`", self.sentence)[1]

    def follow(self, page):
        for language, code, table, paragraph in BLOCK.findall(page):
            if language:
                getattr(self, language)(code)
            elif table:
                head, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
                self.table(head, rows)
            else:
                self.sentence = paragraph
                if paragraph.startswith("Save a photograph"):
                    Image.new("RGB", (660, 470), "#ff00ff").save(self.file)
        assert not self.unexplained, self.unexplained

    def sh(self, code):
        for program, *arguments in map(shlex.split, code.splitlines()):
            assert not self.unexplained, self.unexplained
            if program == "cd":
                self.folder /= arguments[0]
                continue
            assert program == "pnp"
            run = run_pnp(*arguments, cwd=self.folder)
            self.runs.append(said := run.stdout + run.stderr)
            self.unexplained = said if run.returncode or "Warning" in said else None

    def text(self, shown):
        """A command may complain only if the page shows the complaint."""
        assert shown.strip() in self.runs[-1]
        self.unexplained = None

    def toml(self, code):
        text = self.file.read_text("utf-8")
        if "at the end of" in self.sentence:
            text += code
        else:
            for line in code.splitlines():
                text, count = re.subn(rf"(?m)^{line.split()[0]} = .*", line, text)
                assert count == 1
        self.file.write_text(text, "utf-8")

    def markdown(self, code):
        line = re.search("above the line `(.*)`", self.sentence)[1]
        text = self.file.read_text("utf-8")
        assert text.count(line) == 1
        self.file.write_text(text.replace(line, f"{code}\n{line}"), "utf-8")

    def table(self, head, rows):
        if not self.sentence.startswith(("Make", "Add these rows", "In `")):
            return
        with self.file.open(encoding="utf-8-sig", newline="") as file:
            grid = list(csv.reader(file))
        if self.sentence.startswith("Make"):
            grid = rows
        else:
            for row in rows:
                self._enter(grid, dict(zip(head, row, strict=True)))
        with self.file.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(grid)

    def _enter(self, grid, cells):
        if self.sentence.startswith("Add"):
            grid.append(line := [""] * len(grid[0]))
        else:
            (line,) = (line for line in grid if line[grid[0].index("id")] == cells["id"])
        for column, cell in cells.items():
            line[grid[0].index(column)] = cell


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    reader = Reader(tmp_path_factory.mktemp("tutorial"))
    reader.follow(PAGE.read_text("utf-8"))
    return reader.folder / "output"


def test_the_changed_card_is_printed_again_alone(output):
    changed = Printed(output / "pond-quiz-changed.pdf")
    assert [piece["id"] for piece in changed.fronts()] == ["giant-leap"] * 2
    assert "Jump exactly 4 spaces" in changed.text_of(changed.fronts()[0])


def test_every_edit_is_in_the_class_set(output):
    printed = Printed(output / "pond-quiz.pdf")
    assert {piece["set"] for piece in printed.fronts("questions")} == set(range(1, 8))
    assert len(printed.fronts("questions")) == 4 * 7
    assert printed.fronts("box")
    assert printed.text_of(printed.fronts("board")[0]).count("Quiz") == 1 + 4
    assert "Play again" in printed.text_of(printed.fronts("prizes", "prizes")[0])
    for words in ("Rocket jump", "the 17 move cards", "Quiz pads", "Know your pond", "Made by Class 5."):
        assert words in printed.text
    heron = printed.image_of(printed.fronts("questions", "heron")[0])
    assert heron.getpixel((heron.width // 2, heron.height // 3)) == (255, 0, 255)
