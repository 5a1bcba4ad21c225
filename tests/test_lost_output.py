"""Both commands do their work when their output has no reader, is closed, or goes to a full disk."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")

SAMPLE = str(Path(__file__).parent.parent / "docs/samples/evolution.txt")
# Far more is said about these than a pipe or a buffer holds.
LINES = ["game evolution", "players Ana Ben", "option tally on", *["Ana +1", "Ben +2"] * 150]
TYPED = "\nhelp\n".join(LINES)
FULL = "Some of the output could not be written: No space left on device."
BUILD, SIMULATE = "pnp build t.csv", "referee simulate evolution --games 4 --jobs 2 --json --records games"

# Each command, and a file that it writes.
COMMANDS = {
    BUILD: "output/t.pdf",
    "pnp new frogs": "frogs/cards.csv",
    "pnp check t.csv --json": None,
    "pnp --help": None,
    "pnp build --help": None,
    "referee --version": None,
    "referee rules evolution": None,
    "referee score sample.txt --csv class.csv": "class.csv",
    "referee score sample.txt --json": None,
    SIMULATE: "games/*4.txt",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("t.csv").write_text("name,text\nFrog,It jumps\n")
    Path("sample.txt").write_bytes(Path(SAMPLE).read_bytes())


def run(command, redirection="", typed="", stdout=subprocess.PIPE):
    words = [sys.executable, "-m", *command.split()]
    words = ["sh", "-c", f'exec "$@" {redirection}', "sh", *words] if redirection else words
    done = subprocess.run(words, input=typed, stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8")
    for sign in ("Traceback", "Exception ignored"):
        assert sign not in f"{done.stdout}{done.stderr}"
    return done


def run_unread(command, redirection="", typed=""):
    reading, writing = os.pipe()
    os.close(reading)
    try:
        return run(command, redirection, typed, writing)
    finally:
        os.close(writing)


def need_work_done(command):
    if pattern := COMMANDS[command]:
        (path,) = Path().glob(pattern)
        assert "It jumps" in PdfReader(path).pages[0].extract_text() if path.suffix == ".pdf" else path.read_bytes()


def saved():
    return [line for line in Path("game.txt").read_text().splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("command", COMMANDS)
def test_with_the_reader_gone_the_work_is_done_and_all_is_well(command):
    assert run_unread(command).returncode == 0
    need_work_done(command)


@posix
@pytest.mark.parametrize("redirection", [">&-", "2>&-", "<&- >&- 2>&-", "1</dev/null", "2>&1"])
@pytest.mark.parametrize("command", [BUILD, SIMULATE])
def test_with_a_stream_closed_the_work_is_done_and_all_is_well(command, redirection):
    assert run_unread(command, redirection).returncode == 0
    need_work_done(command)


@full_disk
@pytest.mark.parametrize("command", COMMANDS)
def test_with_output_to_a_full_disk_the_work_is_done_and_the_loss_is_told(command):
    done = run(command, ">/dev/full")
    assert done.returncode == 1
    assert done.stderr.count(f"Fault in standard output:\n  {FULL}\n  Make room") == 1
    need_work_done(command)


@full_disk
def test_errors_lost_to_a_full_disk_are_told_on_standard_output():
    done = run("referee score sample.txt --csv class.csv", "2>/dev/full")
    assert (done.returncode, Path("class.csv").exists()) == (1, True)
    assert f"Fault in standard error:\n  {FULL}" in done.stdout
    assert FULL in run("pnp build nonesuch.csv", "2>/dev/full").stdout


@full_disk
def test_with_both_streams_on_a_full_disk_the_status_still_tells():
    assert run(BUILD, ">/dev/full 2>&1").returncode == 1
    need_work_done(BUILD)


@full_disk
def test_a_full_disk_to_which_nothing_is_written_is_no_fault():
    done = run("referee score sample.txt --json", "2>/dev/full")
    assert (done.returncode, json.loads(done.stdout)["legal"]) == (0, True)


@full_disk
@pytest.mark.parametrize(("command", "status"), [("referee check sample.txt nonsense", 1), ("pnp build --nonesuch", 2)])
def test_a_failure_keeps_its_own_status(command, status):
    assert run_unread(command, "2>&1").returncode == run(command, ">/dev/full 2>&1").returncode == status


@pytest.mark.parametrize(
    ("flag", "redirection", "status"),
    [
        ("", "", 0),
        pytest.param("", ">&- 2>&-", 0, marks=posix),
        pytest.param("", ">/dev/full", 1, marks=full_disk),
        pytest.param("--json", "2>/dev/full", 1, marks=full_disk),
    ],
)
def test_piped_scoring_loses_no_line(flag, redirection, status):
    assert run_unread(f"referee score --save game.txt {flag}", redirection, TYPED).returncode == status
    assert saved() == LINES
