"""Gives the commands a file just past each limit, in 2 GiB of memory, and prints what refusing it took. For Linux.

Run: python -m tests.benchmark.limits [WORD ...], where a word picks the cases whose names hold it.
"""

import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmark.past_limits import CASES

MEMORY, MOST_SECONDS = 2 * 1024**3, 60


def confine():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def write(case, folder):
    for name, data in case.files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())


def run(case, folder):
    """What the command said, its exit code, and what it used."""
    # A command's peak memory starts at its parent's, so the files are made elsewhere.
    writer = multiprocessing.get_context("fork").Process(target=write, args=(case, folder))
    writer.start()
    writer.join()
    with tempfile.TemporaryFile() as said:
        process = subprocess.Popen(
            [sys.executable, "-m", *case.command.split()],
            cwd=folder,
            env={**os.environ, "PNP_SETTINGS": str(folder / ".settings")},
            stdin=subprocess.DEVNULL,
            stdout=said,
            stderr=said,
            preexec_fn=confine,
        )
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        said.seek(0)
        return " ".join(said.read().decode().split()), process.returncode, used


def main(words):
    wrong = 0
    for case in (case for case in CASES if not words or any(word in case.name for word in words)):
        with tempfile.TemporaryDirectory() as folder:
            said, code, used = run(case, Path(folder))
            wrote = any(Path(folder).glob("output/*"))
        ended_well = code == 0 if case.only_warns else code > 0 and not wrote
        is_right = ended_well and case.says in said and "Traceback" not in said
        wrong += not is_right
        cost = f"{used.ru_utime + used.ru_stime:5.1f} s of CPU {used.ru_maxrss / 1024:5.0f} MiB"
        print(f"{case.name:38}{cost}{'' if is_right else f'  WRONG (exit {code})'}\n    {said[-330:]}", flush=True)
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
