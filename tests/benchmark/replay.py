"""Times the referee's start, and shows that replay is linear. Run: python -m tests.benchmark.replay"""

import os
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from referee import GAMES, replay

SAMPLES = Path(__file__).parents[2] / "docs" / "samples"
RUNS = 5
# Lines that can be repeated for ever.
ENDLESS = {
    "moves": ("", ["spin Ana green", "spin Ben red", "roll 2", "set Ana bacteria 7", "set Ben bacteria 4"]),
    "tally": ("option tally on", ["Ana +1", "Ben = 7"]),
}


def start_up(game):
    """The least wall time and the mean CPU time of scoring a sample, whole process."""
    command = [sys.executable, "-m", "referee", "score", str(SAMPLES / f"{game}.txt")]
    walls, used = [], sum(os.times()[2:4])
    for _ in range(RUNS):
        started = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        walls.append(time.perf_counter() - started)
    return min(walls), (sum(os.times()[2:4]) - used) / RUNS


def microseconds_a_line(option, lines, count):
    text = "\n".join(["game evolution", "players Ana Ben", option, *islice(cycle(lines), count)])
    started = time.process_time()
    assert replay(text).violation is None
    return (time.process_time() - started) / count * 1e6


def main():
    for game in GAMES:
        print("referee score {:<14} {:.2f} s wall, {:.2f} s CPU".format(game, *start_up(game)))
    for name, (option, lines) in ENDLESS.items():
        for count in (1_000, 10_000, 99_000):
            print(f"replay {count:>6} lines of {name}: {microseconds_a_line(option, lines, count):.0f} µs a line")


if __name__ == "__main__":
    main()
