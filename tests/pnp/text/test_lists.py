"""A list in a centred text keeps its marks in line."""

import pytest

from tests.support.study import build_rows
from tests.support.type_sizes import letters_on, spelling


def starts(tmp_path, text, words):
    rows = [["Name", "Text", "Kit", "Pace"], ["Relay", text, "Baton", "Fast"]]
    printed = build_rows(tmp_path, rows, layout="cards", size="a6")
    return [spelling(letters_on(printed, printed.fronts()[0]), word)[0] for word in words]


@pytest.mark.parametrize(
    "text",
    [
        "• Run\n• Hand it over",
        "- Run\\n- Hand it over",
        "a) Run<br>b) Hand it over",
        "<ul><li>Run</li><li>Hand it over</li></ul>",
    ],
)
def test_items_start_in_line_and_stand_apart_from_labelled_lines(tmp_path, text):
    first, second, label, other = starts(tmp_path, text, ["Run", "Hand", "Kit", "Pace"])
    assert (first.x, label.x) == pytest.approx((second.x, other.x), abs=0.5)
    assert label.y - second.y > 1.5 * (second.y - first.y)


@pytest.mark.parametrize("text", ["Run\nHand it over", "Run\n- Hand it over", "-3 Run\n-4 Hand it over"])
def test_other_lines_stay_centred(tmp_path, text):
    first, second, label = starts(tmp_path, text, ["Run", "Hand", "Kit"])
    assert first.x - second.x > 5
    assert label.y - second.y == pytest.approx(second.y - first.y, abs=0.1)
