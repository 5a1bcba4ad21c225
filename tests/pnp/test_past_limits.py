"""The quickest of the files past a limit; tests/benchmark/limits.py tries them all, and measures."""

import pytest

import pnp
from tests.benchmark.past_limits import CASES
from tests.support.kits import faults_of
from tests.support.prints import write_kit

QUICK = ("xlsx: files inside", "formula: a table of them", "anki: cloze cards")


@pytest.mark.parametrize("case", [case for case in CASES if case.name in QUICK], ids=lambda case: case.name)
def test_the_refusal_names_the_file_and_the_limit(tmp_path, case):
    (name,) = files = case.files()
    (fault,) = faults_of(pnp.build, write_kit(tmp_path, files) / name, out=tmp_path / "out")
    assert name in fault and case.says in fault and not (tmp_path / "out").exists()
