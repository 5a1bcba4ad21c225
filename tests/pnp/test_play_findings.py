"""Whoever only builds a kit is told what would spoil its game."""

import pytest

import pnp
from pnp.sources.new_kits.customize import customize
from referee.kit import Kit
from referee.tables.write import table_bytes
from tests.pnp.test_kit_slips import kit_of
from tests.support.prints import run_pnp


def told(game, kit, **options):
    """The problems that both commands give."""
    built = pnp.build(game, kit=kit, out=kit.parent / "out", **options).warnings
    assert sorted(map(str, built)) == sorted(map(str, pnp.check(game, kit=kit, **options)))
    return [fault.problem for fault in built]


def with_rule(tmp_path, number, text):
    rules = table_bytes(tmp_path / "rules.csv", ("number", "text"), [{"number": number, "text": text}])
    return kit_of(tmp_path, "bacttle", files={"templates/bacttle/rules.csv": rules})


@pytest.mark.parametrize("game", Kit().games())
def test_an_unchanged_copy_has_no_warning(tmp_path, game):
    customize(Kit(), game, tmp_path / "kit")
    assert not pnp.build(game, kit=tmp_path / "kit", out=tmp_path, lean=True, pupils=28).warnings


@pytest.mark.parametrize(
    ("game", "change", "said"),
    [
        ("bacttle", {"conjugation": {"qty": "0"}}, "Rules B6 and B8 still teach Conjugation"),
        ("bacttle", {"capsule": {"name": "Biofilm"}}, "takes this name for the card in row 6"),
        ("antibody", {"antigen": {"qty": "10"}}, "can need 15 antigens"),
        ("evolution", {"antibiotic-treatment": {"name": "Penicillin"}}, 'still says "antibiotic treatment"'),
        ("micro-combat", {"mateo": {"name": "Mr Jones"}}, '"Mateo", but its fact still begins with that name'),
    ],
)
def test_a_build_warns_as_a_check_does(tmp_path, game, change, said):
    (problem,) = told(game, kit_of(tmp_path, game, change))
    assert said in problem


def test_a_kit_with_no_rules_to_reword_is_told_where_to_get_them(tmp_path):
    [warning] = pnp.check("bacttle", kit=kit_of(tmp_path, "bacttle", {"conjugation": {"qty": "0"}}))
    assert "copy one from a new kit that pnp customize makes" in warning.remedy


def test_a_race_with_more_players_than_pieces(tmp_path):
    run_pnp("new", "river", "--like", "race", cwd=tmp_path)
    table = tmp_path / "river/cards.csv"
    table.write_bytes(table.read_bytes().replace(b"daisy,1", b"daisy,0"))
    assert told("river", table.parent) == ["The game is for up to 4 players, but has 3 pieces to move."]


@pytest.mark.parametrize("lean", [False, True])
def test_what_the_referee_refuses_is_one_warning_of_a_build(tmp_path, lean):
    kit = kit_of(tmp_path, "bacttle", {"capsule": {"excludes": "nothing"}})
    (fault,) = pnp.check("bacttle", kit=kit, lean=lean)
    (warning,) = pnp.build("bacttle", kit=kit, out=tmp_path, lean=lean).warnings
    assert (fault.warning, warning.problem) == (False, f"The referee cannot use this: {fault.problem}")


@pytest.mark.parametrize(
    ("rule", "text", "says"),
    [
        ("B1", "For 2 to 4 players. Start with {first_tokens} tokens, and hold 5 cards.", "5"),
        ("B1", "For 2 to 4 players. Start with {first_tokens} tokens, and hold 2 cards.", "2"),
        ("B1", "Start with {first_tokens} tokens. Take five cards.", "5"),
        ("B4", "You may have up to 6 cards in play. With {most_in_play} there, replace one.", "6"),
        ("B1", "Two to four can play for 20 minutes. Start with {first_tokens} tokens, and hold 4 cards.", ""),
        ("B1", "Between 2 and 4 can play. Start with {first_tokens} tokens and a hand of cards.", ""),
        ("B1", "Play for 20 minutes, with {first_tokens} tokens and {hand} cards.", ""),
    ],
)
def test_another_number_in_place_of_a_slot(tmp_path, rule, text, says):
    found = [problem.partition(", but")[0] for problem in told("bacttle", with_rule(tmp_path, rule, text))]
    assert found == [f"Rule {rule} now says {says}"] * bool(says)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Penicillin", "You survive **penicillin**."),
        ("Penicillin", "You survive penicillin, an antibiotic treatment."),
        ("Traitement antibiotique", "Tu survis à chaque traitement antibiotique."),
        ("Long antibiotic treatment", "You survive every antibiotic treatment."),
    ],
)
def test_texts_that_follow_a_new_name_are_not_told(tmp_path, name, text):
    change = {card: {"text": text} for card in ("changed-target", "closed-door", "drug-pump")}
    assert told("evolution", kit_of(tmp_path, "evolution", {**change, "antibiotic-treatment": {"name": name}})) == []


def test_a_plural_that_may_be_irregular_is_told_until_it_is_typed(tmp_path):
    names = {"cell": "Sheep", "antigen": "Wolf", "antibody": "Dog"}
    change = {card: {"name": name, "text": "It moves.", "plural": ""} for card, name in names.items()}
    assert [problem.split('"')[1] for problem in told("antibody", kit_of(tmp_path, "antibody", change))] == [
        "sheeps",
        "wolfs",
    ]
    change["cell"]["plural"], change["antigen"]["plural"] = "Sheep", "Wolves"
    assert told("antibody", kit_of(tmp_path, "antibody", change)) == []
