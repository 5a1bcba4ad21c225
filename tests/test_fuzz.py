"""A few cases of each reader's fuzzer, so that it stays in step with the product."""

import pytest

from tests.fuzz.readers import READERS, run_case


@pytest.mark.parametrize("name", READERS)
def test_each_fuzzer_gets_some_input_past_its_reader(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    case = READERS[name](tmp_path)
    assert any(run_case(name, case, 1, number) == "read" for number in range(20))
