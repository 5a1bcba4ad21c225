"""The programs' help, and that no flag of the release goes untried."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

from tests.released.support import expected, run

FLAGS = expected("flags")


def command_lines(path):
    """What a test file passes to `run` and `serve`, with the file's constants filled in."""
    tree = ast.parse(path.read_text("utf-8"))
    texts = [node for node in tree.body if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)]
    constants = {node.targets[0].id: node.value.value for node in texts}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("run", "serve"):
            line = ast.unparse(node.args[0]).removeprefix("f")[1:-1]
            yield re.sub(r"{(\w+)}", lambda slot: constants.get(slot[1], slot[0]), line).split()


def test_every_flag_in_the_releases_help_is_run_by_a_test():
    tried = defaultdict(set)
    for path in Path(__file__).parent.glob("test_*.py"):
        for words in command_lines(path):
            tried[words[0] if words[1].startswith("-") else " ".join(words[:2])].update(words)
    assert set(FLAGS) <= set(tried)
    assert [(name, flag) for name, flags in FLAGS.items() for flag in flags.split() if flag not in tried[name]] == []


@pytest.mark.parametrize("program", ["pnp", "referee"])
def test_help_lists_every_command(program):
    commands = {name.split()[1] for name in FLAGS if name.startswith(f"{program} ")}
    assert commands <= {line.split()[0] for line in run(f"{program} --help").splitlines() if line.strip()}


def test_a_command_has_help_of_its_own():
    assert set(FLAGS["pnp build"].split()) <= set(run("pnp build -h").split())
    assert set(FLAGS["referee score"].split()) <= set(run("referee score -h").split())


def test_version():
    assert re.match(r"pnp \d+\.\d+", run("pnp --version"))
    assert re.match(r"referee \d+\.\d+", run("referee --version"))
