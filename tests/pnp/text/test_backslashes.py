import pytest

from pnp.text.doubts import doubts
from pnp.text.markup import plain


@pytest.mark.parametrize(
    "text",
    [
        *(r"C:\new\notes", r"Open C:\Users\Nina now", r"D:\notes.txt", r"C:\Program Files\new"),
        *(r"\\school\share\new", r"..\docs\new", r"a \neq b", r"\newline"),
    ],
)
def test_a_path_or_command_keeps_its_backslashes(text):
    assert (plain(text), list(doubts(text))) == (text, [])


@pytest.mark.parametrize(
    "text", [r"Q:\nWho?\nA:\nMe", r"Vitamin C:\nin fruit", r"one\ntwo\nthree", r"A:\nyes\nB:\nno", r"Sum\nequals"]
)
def test_other_line_breaks_stay(text):
    assert (plain(text), list(doubts(text))) == (text.replace("\\n", " "), [])


def test_what_may_be_a_path_is_a_warning_whose_remedy_works():
    [(_, _, remedy)] = doubts(r"Save it in C:\new")
    assert "&#92;" in remedy
    assert plain("C:&#92;new") == r"C:\new"
