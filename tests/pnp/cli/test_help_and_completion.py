"""What a user meets around the commands: their help, the Tab key, and `--open`."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pexpect
import pytest

from tests.support.prints import run_pnp
from tests.support.terminal import NEEDS_A_TERMINAL

NEEDS_BASH = pytest.mark.skipif(sys.platform == "win32" or not shutil.which("bash"), reason="It needs bash")


@cache
def help_of(program, *command):
    words = [sys.executable, "-m", program, *command, "--help"]
    return subprocess.run(words, capture_output=True, text=True, check=True, env=os.environ | {"COLUMNS": "80"}).stdout


def groups_in(text):
    """Each heading, and the first word of its rows."""
    found = re.findall(r"^(\S.*):\n((?:  .*\n)+)", text, re.MULTILINE)
    return {heading: re.findall(r"^  (\S+)", rows, re.MULTILINE) for heading, rows in found}


def commands_of(program):
    groups = groups_in(help_of(program))
    return [name for heading, names in groups.items() if heading not in ("Examples", "Options") for name in names]


def test_commands_are_grouped_by_task_and_told_in_full():
    groups = groups_in(help_of("pnp"))
    assert groups["Print"][:2] == ["list", "build"]
    assert {"edit", "play"} <= set(groups["Work in your browser"])
    assert "..." not in help_of("pnp").split("\n", 1)[1]


def test_builds_flags_stand_in_short_groups_after_its_examples():
    groups = groups_in(help_of("pnp", "build"))
    assert list(groups)[:3] == ["Arguments", "Examples", "Options"]
    assert {"--pupils", "--lean", "--large"} <= set(groups["For a class"])
    assert max(map(len, groups.values())) <= 9


@pytest.mark.parametrize("program", ["pnp", "referee"])
def test_every_command_has_examples_whose_flags_exist(program):
    for command in ["", *commands_of(program)]:
        examples = re.findall(rf"^  ({program} .*)", help_of(program, *command.split()), re.MULTILINE)
        assert examples, command
        for _, name, *words in map(shlex.split, examples):
            assert command in ("", name)
            assert {word for word in words if word.startswith("--")} <= set(help_of(program, name).split())


def write_program(folder, name, script):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


@pytest.fixture
def bash(tmp_path):
    """Starts a shell in a home of its own, with both commands on its path."""
    for program in ("pnp", "referee"):
        write_program(tmp_path / ".bin", program, f'exec "{sys.executable}" -m {program} "$@"')
    (tmp_path / ".bashrc").write_text("PS1='> '\n")
    path = f"{tmp_path / '.bin'}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"HOME": str(tmp_path), "PATH": path, "TERM": "dumb"}
    shells = []

    def start():
        shells.append(pexpect.spawn("bash", ["-i"], cwd=tmp_path, env=environment, encoding="utf-8", timeout=60))
        shells[-1].expect_exact("> ")
        return shells[-1]

    yield start
    for shell in shells:
        shell.close(force=True)


@NEEDS_A_TERMINAL
@NEEDS_BASH
def test_tab_completes_commands_flags_games_layouts_and_files(bash, tmp_path):
    assert run_pnp("new", "pond", "--like", "race", cwd=tmp_path).returncode == 0
    (tmp_path / "my words.csv").write_text("a,b\n")
    first = bash()
    for program in ("pnp", "referee"):
        first.sendline(f"{program} --install-completion")
        first.expect_exact(f"Tab now completes {program}'s")
    shell = bash()
    for typed, rest in {
        "pnp cus": "tomize ",
        "pnp build bac": "ttle ",
        "pnp build bacttle --pup": "ils ",
        "pnp build my": r"\ words.csv ",
        "pnp build t.csv --as bin": "go ",
        "pnp build bacttle --paper let": "ter ",
        "pnp build bacttle --part gu": "ide ",
        "pnp build pond --kit pond --part bl": "ank ",
        "pnp build bacttle --only capsu": "le ",
        "pnp build bacttle --lang es": " ",
        "pnp balance --kit pond po": "nd ",
        "referee score ta": "lly ",
        "referee rules --kit pond po": "nd ",
    }.items():
        shell.send(f"{typed}\t")
        shell.expect_exact(typed + rest)
        shell.send("\x15")


@pytest.mark.parametrize("shell", ["powershell", "pwsh"])
def test_powershell_keeps_its_execution_policy(shell, monkeypatch):
    from referee.base.completion import install_for, script_for

    monkeypatch.setattr("shellingham.detect_shell", lambda: (shell, shell))
    monkeypatch.setattr(subprocess, "run", lambda *words, **_: pytest.fail(f"It ran {words}"))
    assert "pnp --show-completion | Out-String | Invoke-Expression" in install_for("pnp")
    assert "Register-ArgumentCompleter -Native -CommandName pnp" in script_for("pnp")


def test_a_shell_with_no_completion_is_told_which_have(monkeypatch):
    from referee.base.completion import install_for
    from referee.base.faults import FaultError

    monkeypatch.setattr("shellingham.detect_shell", lambda: ("cmd", "cmd.exe"))
    with pytest.raises(FaultError) as raised:
        install_for("pnp")
    assert "bash, zsh, fish or PowerShell" in raised.value.faults[0].remedy


@pytest.fixture
def opener(tmp_path, monkeypatch):
    def install(script):
        for name in ("xdg-open", "open"):
            write_program(tmp_path / "bin", name, script)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    return install


@NEEDS_BASH
@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("build t.csv", "t.pdf"),
        ("calibrate", "calibrate.pdf"),
        ("balance evolution --games 50", "evolution-balance.pdf"),
        ("export t.csv --to png", "t-png"),
    ],
)
def test_open_shows_what_was_written(command, written, opener, tmp_path):
    (tmp_path / "t.csv").write_text("name,text\nFrog,Hops\n")
    opener(f'test -e "$1" && echo "$1" >"{tmp_path}/opened"')
    done = run_pnp(*command.split(), "--open", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert Path((tmp_path / "opened").read_text().strip()) == tmp_path.resolve() / "output" / written


@NEEDS_BASH
@pytest.mark.parametrize("has_opener", [True, False])
def test_with_nothing_to_open_it_the_file_is_kept_and_its_place_told(has_opener, opener, tmp_path):
    opener("exit 3")
    if not has_opener:
        shutil.rmtree(tmp_path / "bin")
    done = run_pnp("calibrate", "--open", cwd=tmp_path)
    assert done.returncode == 0
    assert f"Open it yourself: it is at {tmp_path.resolve() / 'output/calibrate.pdf'}" in done.stderr
    assert (tmp_path / "output/calibrate.pdf").is_file()
