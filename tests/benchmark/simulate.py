"""Times `referee simulate`, whole process, against its targets. Run: python -m tests.benchmark.simulate"""

import os
import subprocess
import sys
import time

# Games to play, and the seconds that they may take on two cores.
TARGETS = {
    "evolution": (1000, 5),
    "bacttle": (1000, 5),
    "micro-combat": (1000, 5),
    "antibody": (100, 20),
    "symbionts": (100, 20),
}


def main():
    print(f"{'game':<14}{'games':>6}{'wall s':>8}{'CPU s':>8}{'target s':>10}")
    missed = False
    for game in sys.argv[1:] or TARGETS:
        games, target = TARGETS[game]
        command = [sys.executable, "-m", "referee", "simulate", game, "--games", str(games), "--json"]
        started, used = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        wall, cpu = time.perf_counter() - started, sum(os.times()[2:4]) - used
        missed = missed or wall > target
        print(f"{game:<14}{games:>6}{wall:>8.1f}{cpu:>8.1f}{target:>10}{'  missed' if wall > target else ''}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
