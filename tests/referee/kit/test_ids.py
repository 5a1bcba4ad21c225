import pytest

from referee.kit.card import id_from


@pytest.mark.parametrize(
    ("name", "made"),
    [
        ("H<sub>2</sub>O", "h2o"),
        ('<div><span style="color:red">Red</span></div><div>Fox</div>', "red-fox"),
        ("<i>E. coli</i> <b>K</b>12 *wild*", "e-coli-k12-wild"),
        ("<antibiotic>", "antibiotic"),
        ("The letter <s>", "the-letter-s"),
    ],
)
def test_an_id_holds_a_names_words_and_no_tag(name, made):
    assert id_from(name) == made
