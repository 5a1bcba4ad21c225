"""Feeds each reader damaged and odd input, and lists tracebacks, hangs and silent losses. For Linux and macOS.

Run: python -m tests.fuzz [READER ...] [--seconds 120] [--seed 1]
A case depends only on the reader, the seed and its number, so `--case N` runs it again, with its traceback.
"""

import argparse
import logging
import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import chdir
from itertools import count
from pathlib import Path

from tests.fuzz.readers import READERS, run_case

HANG_SECONDS = 15


class Hang(BaseException):
    """No `except Exception` in the product may swallow it."""


def hang(*_):
    raise Hang(f"more than {HANG_SECONDS} s")


def fuzz(name, case, seed, seconds):
    """Prints the first finding at each line of code, and gives how many there were."""
    ends, found, slowest = time.process_time() + seconds, Counter(), (0, 0)
    results = Counter()
    for number in count():
        if (started := time.process_time()) > ends:
            break
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            results[run_case(name, case, seed, number)] += 1
        except (Exception, Hang) as error:
            frames = traceback.extract_tb(error.__traceback__)[:-1] if isinstance(error, Hang) else None
            frames = frames or traceback.extract_tb(error.__traceback__)
            ours = [each for each in frames if "site-packages" not in each.filename and "/lib/" not in each.filename]
            place = f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}"
            if not found[place]:
                print(f"  {name} --case {number}: {place}: {str(error)[:400]!r}", flush=True)
            found[place] += 1
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, (time.process_time() - started, number))
    print(
        f"{name}: {number:,} cases in {seconds:g} s of CPU; {results['read']:,} read, {results['refused']:,} refused, "
        f"{found.total():,} failed; the slowest (case {slowest[1]}) took {slowest[0]:.1f} s",
        flush=True,
    )
    return found.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(READERS))
    parser.add_argument("--seconds", type=float, default=120, help="of CPU for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--case", type=int)
    asked = parser.parse_args()
    if unknown := set(asked.readers) - set(READERS):
        parser.error(f"No reader is called {', '.join(unknown)}. Choose from {', '.join(READERS)}.")
    logging.disable()
    signal.signal(signal.SIGPROF, hang)
    failed = 0
    for name in asked.readers or READERS:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            os.environ["PNP_SETTINGS"] = str(Path(folder, "settings"))
            case = READERS[name](Path(folder))
            if asked.case is None:
                failed += fuzz(name, case, asked.seed, asked.seconds)
            else:
                print(run_case(name, case, asked.seed, asked.case))
    return bool(failed)


sys.exit(main())
