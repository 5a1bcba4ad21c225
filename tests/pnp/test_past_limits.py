"""The quickest of the files past a limit; tests/benchmark/limits.py tries them all, and measures."""

import pytest

import pnp
from referee.base import limits
from tests.benchmark.past_limits import CASES
from tests.support.kits import build_demo, faults_of
from tests.support.prints import write_kit

QUICK = ("xlsx: files inside", "formula: a table of them", "anki: cloze cards")


@pytest.mark.parametrize("case", [case for case in CASES if case.name in QUICK], ids=lambda case: case.name)
def test_the_refusal_names_the_file_and_the_limit(tmp_path, case):
    (name,) = files = case.files()
    (fault,) = faults_of(pnp.build, write_kit(tmp_path, files) / name, out=tmp_path / "out")
    assert name in fault and case.says in fault and not (tmp_path / "out").exists()


def test_a_kits_formulas_are_counted_too(tmp_path):
    rows = "".join(f"c{n},C,{' '.join(f'$x^{n}_{m}$' for m in range(500))}\n" for n in range(11))
    (fault,) = faults_of(build_demo, tmp_path, cards=f"id,name,text\n{rows}")
    assert "row 12" in fault and "5,000 different formulas" in fault


@pytest.mark.parametrize("case", [case for case in CASES if case.says == "style sheets"], ids=lambda case: case.name)
def test_style_sheets_that_would_take_hours_are_stopped(tmp_path, monkeypatch, case):
    monkeypatch.setattr(limits, "STYLE_SECONDS", 0.2)
    (fault,) = faults_of(pnp.build, write_kit(tmp_path, case.files()) / "a.csv", out=tmp_path / "out")
    assert "row 2" in fault and "a.svg" in fault and "style sheets take more than" in fault
