"""What the benchmarks share."""

import csv
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Cost(NamedTuple):
    cpu: float
    wall: float
    mebibytes: float


def cost_of(arguments, folder, variables=None):
    """Runs Python with these arguments, as a whole process. For Linux and macOS."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], cwd=folder, env=variables, stdout=subprocess.DEVNULL)
    _, process.returncode, used = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(arguments)}")
    memory = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(used.ru_utime + used.ru_stime, time.perf_counter() - start, memory)


def shipped_words():
    """Those of the facts in the shipped table."""
    with (ROOT / "cards.csv").open(encoding="utf-8-sig") as file:
        facts = " ".join(row["fact"] for row in csv.DictReader(file))
    return [word for word in facts.split() if word.isascii() and word.isalpha()]


def show(name, figures):
    """Headings, or numbers."""
    cells = (figure if isinstance(figure, str) else f"{figure:.2f}" for figure in figures)
    print(f"{name:<34}" + "".join(f"{cell:>10}" for cell in cells), flush=True)


def show_ratio(name, ours, other):
    show(name, [a / b for a, b in zip(ours, other, strict=True)])
