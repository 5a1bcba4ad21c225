"""Running the programs from outside, and comparing with what the release gave."""

import json
import shlex
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

DATA = Path(__file__).parent / "data"
BROWSER_DATA = Path(__file__).parent / "browser-data"


def expected(name):
    return json.loads((DATA / "expected" / f"{name}.json").read_bytes())


def command(line):
    return [sys.executable, "-X", "utf8", "-m", *shlex.split(line)]


def run(line, *, status=0, typed=""):
    """What a command line writes to standard output."""
    done = subprocess.run(command(line), input=typed, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stdout + done.stderr
    return done.stdout


@contextmanager
def serve(line, cwd=None):
    """The address that an editor prints, for as long as it runs."""
    with subprocess.Popen(command(line), cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def known(found, released):
    """`found` without the keys that were added after the release, so that it should equal `released`."""
    if isinstance(found, dict) and isinstance(released, dict):
        return {key: known(found[key], released[key]) for key in released if key in found}
    return found


def lacks(found, keys):
    return set(keys.split()) - set(found)


def lost_words(text, released):
    return list((Counter(released.split()) - Counter(text.split())).elements())


def size_of(piece):
    return round(piece["width"], 1), round(piece["height"], 1)


def page_size(printed, page=1):
    return tuple(round(side) for side in printed.page_size(page))


def back_shift(printed, part, id, flip="long"):
    """How far a back is from lying behind its front, right and down."""
    [front], [back] = printed.fronts(part, id), printed.backs(part, id)
    width, height = printed.page_size(front["page"])
    if (flip == "long") == (width < height):
        x, y = width - front["x"] - front["width"], front["y"]
    else:
        x, y = front["x"], height - front["y"] - front["height"]
    return round(back["x"] - x, 1), round(back["y"] - y, 1)


def change(path, old, new):
    before = Path(path).read_bytes()
    assert before.count(old.encode()) == 1
    Path(path).write_bytes(before.replace(old.encode(), new.encode()))
