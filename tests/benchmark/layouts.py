"""Builds each layout from a list, from a tenth of it and from ten times it, and prints how its needs grow.

python -m tests.benchmark.layouts [LAYOUT ...] [--rows 200] [--runs 3] [--no-memory]        Linux or macOS

The growth is what the longest list adds to the middle one, over what that adds to the shortest. So whatever every build
takes is left out, and 10 is in step with the list. Each build is a fork of a process that has built one already.
"""

import argparse
import csv
import gc
import math
import multiprocessing
import os
import random
import sys
import tempfile
import time
import tracemalloc
from contextlib import redirect_stderr, redirect_stdout, suppress
from io import StringIO
from pathlib import Path

from tests.benchmark.measuring import ROOT, shipped_words

LAYOUTS = sorted(path.parent.name for path in ROOT.glob("templates/layouts/*/layout.toml"))
SHORT_LIST = 30
# It refuses a longer one.
LONGEST_LIST = {"triangles": 360}


def rows_for(layout, count, folder):
    """A header, and rows that all differ."""
    chance = random.Random(count)
    known = sorted({word.lower() for word in shipped_words() if len(word) < 9})

    def words(number):
        return " ".join(chance.choices(known, k=number)).capitalize()

    def name(row):
        return f"{words(1)} {row + 10_000}"

    def picture(row):
        circle = f'<circle cx="30" cy="40" r="25" fill="#{row * 4099 % 0xFFFFFF:06x}"/>'
        (folder / f"{row}.svg").write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{circle}</svg>'
        )
        return f"{row}.svg"

    header, row = {
        "cards": ("Name,Type,Cost,Text", lambda n: [name(n), f"Type {n % 5}", n % 9, words(20) + "."]),
        "flashcards": ("Front,Back,Hint", lambda n: [name(n), f"{words(3)} {n}", words(4) + "."]),
        "quiz": ("Question,A,B,C,Answer", lambda n: [f"{words(8)} {n}?", *map(name, range(n, n + 3)), "ABC"[n % 3]]),
        "stats": ("Name,Width,Day,Mass,Moons", lambda n: [name(n), *chance.sample(range(1000), 4)]),
        "sort": ("Name,Type", lambda n: [name(n), f"Group {n % 4}"]),
        "pictures": ("Picture,Qty", lambda n: [picture(n), 1]),
        "blank": ("Animal,Picture,Habitat,Eats", lambda n: [name(n), "", words(1), words(2)]),
    }.get(layout, ("Question,Answer", lambda n: [f"{words(2)} {n}", name(n)]))
    return [header.split(","), *map(row, range(count))]


def command_for(layout, count, folder):
    table = folder / f"{layout}-{count}.csv"
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows_for(layout, count, folder))
    # Blank cards have no rows: there is one for each pupil.
    pupils = ["--pupils", str(count // 2)] if layout == "blank" else []
    return ["build", str(table), "--as", layout, "--out", str(folder / "output"), *pupils]


def build(command):
    from pnp.cli import main

    sys.argv, said = ["pnp", *command], StringIO()
    with redirect_stdout(said), redirect_stderr(said), suppress(SystemExit):
        main()
    if "Wrote " not in said.getvalue():
        sys.exit(f"Failed: pnp {' '.join(command)}\n{said.getvalue()[-1000:]}")


def seconds(command):
    start = time.process_time()
    build(command)
    return time.process_time() - start


def mebibytes(command):
    """The most that Python holds at once. Tracing is slow, so the limit on time is lifted."""
    from referee.base import limits

    limits.DRAWING_SECONDS = 3600
    tracemalloc.start()
    build(command)
    return tracemalloc.get_traced_memory()[1] / 2**20


def forked(measure, command):
    context = multiprocessing.get_context("fork")
    results = context.SimpleQueue()
    gc.freeze()
    process = context.Process(target=lambda: results.put(measure(command)))
    process.start()
    process.join()
    if process.exitcode:
        sys.exit(1)
    return results.get()


def with_growth(short, middle, long):
    return middle, long, (long - middle) / (middle - short) if middle > short else math.nan


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("layouts", nargs="*", default=LAYOUTS)
    parser.add_argument("--rows", type=int, default=200, help="the length of the middle list")
    parser.add_argument("--runs", type=int, default=3, help="the quickest of so many counts")
    parser.add_argument("--no-memory", action="store_true")
    given = parser.parse_args()
    headings = ["rows", *(heading for unit in ("CPU s", "MiB") for heading in (unit, "at 10 times", "growth"))]
    print(f"{'':<12}" + "".join(f"{heading:>13}" for heading in headings))
    with tempfile.TemporaryDirectory() as name:
        os.environ["PNP_SETTINGS"] = name
        for layout in given.layouts:
            build(command_for(layout, SHORT_LIST, Path(name)))
            rows = min(given.rows, LONGEST_LIST.get(layout, sys.maxsize) // 10)
            commands = [command_for(layout, count, Path(name)) for count in (rows // 10, rows, 10 * rows)]
            times = [min(forked(seconds, command) for _ in range(given.runs)) for command in commands]
            memory = [] if given.no_memory else [forked(mebibytes, command) for command in commands]
            figures = [figure for three in (times, memory) if three for figure in with_growth(*three)]
            print(f"{layout:<12}{rows:>13}" + "".join(f"{figure:>13.2f}" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
