"""Whoever only builds a kit is told what would spoil its game."""

import pytest

import pnp
from pnp.sources.new_kits.customize import customize
from referee.games import rules_for
from referee.kit import Kit
from referee.tables.write import table_bytes
from tests.pnp.test_kit_slips import kit_of
from tests.support.prints import run_pnp, write_kit


def told(game, kit, **options):
    """The problems that both commands give."""
    built = pnp.build(game, kit=kit, out=kit.parent / "out", **options).warnings
    assert sorted(map(str, built)) == sorted(map(str, pnp.check(game, kit=kit, **options)))
    return [fault.problem for fault in built]


def with_rule(tmp_path, number, text, game="bacttle", change=None):
    rules = table_bytes(tmp_path / "rules.csv", ("number", "text"), [{"number": number, "text": text}])
    return kit_of(tmp_path, game, change, {f"templates/{game}/rules.csv": rules})


def shipped_rule(game, number):
    return rules_for(Kit(), game).rule_texts.originals[number]


def shipped_card(game, key):
    return next(card for card in Kit().cards(game) if card.id == key)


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
        ("B1", "Start with {first_tokens} tokens. You hold five cards.", "5"),
        ("B1", "Start with {first_tokens} tokens and a full hand. Draw 1 card a turn.", ""),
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
    ("game", "rule", "old", "new", "says"),
    [
        ("symbionts", "S2", "Fill your hand back up to {hand}, then place one", "Refill your hand, then place 1", ""),
        ("symbionts", "S2", "{hand}", "5 tiles", "5, but the referee goes by 3"),
        ("micro-combat", "M3", "Once all {circle} are dealt", "After step 1", ""),
        ("micro-combat", "M3", "{circle} are dealt", "4 players have looked", ""),
        ("micro-combat", "M11", "which deals the last {circle} attack cards", "or after 20 minutes", ""),
        ("antibody", "A1", "{cell.counted}", "12 cells", "12, but the referee goes by 20"),
        ("bacttle", "B9", "lose 1 token", "lose 2 tokens", "2, but the referee goes by 1"),
        ("bacttle", "B2", "one challenge card", "two challenge cards", "2, but the referee goes by 1"),
        ("evolution", "E1", "1 bacterium", "10 bacteria", "10, but the referee goes by 1"),
        ("bacttle", "B9", "lose 1 token", "lose a token", ""),
        ("bacttle", "B9", "always count.", "always count. Take 2 seconds to look.", ""),
        ("bacttle", "B3", "3, 2, 1", "1, 2, 3", ""),
        ("evolution", "E4", "7 bacteria become 14, 17 or 10", "8 bacteria become 16, 20 or 12", ""),
    ],
)
def test_a_number_is_told_only_in_a_shipped_numbers_place(tmp_path, game, rule, old, new, says):
    text = shipped_rule(game, rule)
    assert old in text
    found = told(game, with_rule(tmp_path, rule, text.replace(old, new), game))
    assert found == [f"Rule {rule} now says {says}."] * bool(says)


def test_a_rule_may_follow_the_kits_number_of_players(tmp_path):
    kit = with_rule(tmp_path, "B1", shipped_rule("bacttle", "B1").replace("2 to 4", "3 to 4"))
    assert told("bacttle", kit) == ["Rule B1 now says 3, but the referee goes by 2."]
    settings = Kit().read_text("templates/bacttle/game.toml").replace("\nplayers = [2, 4]", "\nplayers = [3, 4]")
    assert told("bacttle", write_kit(kit, {"templates/bacttle/game.toml": settings})) == []


@pytest.mark.parametrize(
    ("game", "card", "cells", "says"),
    [
        ("micro-combat", "flu", {"text": "Treat: **antivirals worth 3**.", "value": "2"}, (3, 2)),
        ("micro-combat", "flu", {"text": "Treat: **antivirals worth 2**.", "value": "2"}, None),
        ("micro-combat", "flu", {"text": "Lasts 7 days. Treat: **antivirals worth {value}**."}, None),
        ("bacttle", "midday-glare", {"text": r"Not safe from {symbols}?\n**Lose two tokens.**"}, (2, 1)),
        ("bacttle", "midday-glare", {"text": r"Not safe from {symbols}?\n**Lose 1 token.**"}, None),
    ],
)
def test_another_number_in_a_cards_text(tmp_path, game, card, cells, says):
    said = ["This text now says {}, but the referee goes by {}.".format(*says)] if says else []
    assert told(game, kit_of(tmp_path, game, {card: cells})) == said


def test_a_lean_set_does_not_warn_of_texts_that_follow_a_new_name(tmp_path):
    change = {"antibiotic-treatment": {"name": "Penicillin"}}
    [problem] = told("evolution", kit_of(tmp_path, "evolution", change), lean=True)
    assert problem.startswith("You renamed")
    change |= {card: {"text": "The drug cannot harm you."} for card in ("changed-target", "closed-door", "drug-pump")}
    assert told("evolution", kit_of(tmp_path, "evolution", change), lean=True) == []
    change["new-food"] = {"text": "Take another turn."}
    [problem] = told("evolution", kit_of(tmp_path, "evolution", change), lean=True)
    assert (
        problem == f'The lean set does not print the text that you gave "{shipped_card("evolution", "new-food").name}".'
    )


def test_a_lean_set_does_not_warn_of_a_rule_reworded_without_a_removed_card(tmp_path):
    text = shipped_rule("bacttle", "B16").replace(", unless they played {sporulation} this round", "")
    [problem] = told("bacttle", with_rule(tmp_path, "B16", text, change={"sporulation": {"qty": "0"}}), lean=True)
    assert problem.startswith("Rules B6 and B7 still teach")


def test_a_copied_card_has_not_changed_its_text(tmp_path):
    rows = [card.cells for card in Kit().cards("evolution")]
    rows.append({**shipped_card("evolution", "new-food").cells, "id": "", "name": "Cold lover"})
    kit = write_kit(tmp_path / "kit", {"cards.csv": table_bytes(tmp_path / "cards.csv", list(rows[0]), rows)})
    assert told("evolution", kit, lean=True) == []


@pytest.mark.parametrize(
    ("name", "is_wrong"),
    [(name, False) for name in ("Virus", "Human", "Chief", "Boss", "Drum", "Rhino", "Lens", "Mongoose", "Blouse")]
    + [(name, True) for name in ("Mouse", "Bacterium", "Germs", "Snowman")],
)
def test_only_a_wrong_plural_is_told(tmp_path, name, is_wrong):
    change = {card: {"text": "It moves."} for card in ("cell", "antibody")}
    kit = kit_of(tmp_path, "antibody", {**change, "antigen": {"name": name}})
    assert ["for more than one" in fault.problem for fault in pnp.check("antibody", kit=kit)] == [True] * is_wrong


def test_the_starters_pictures_may_be_left_unused_but_not_ones_own(tmp_path):
    run_pnp("new", "river", "--like", "race", cwd=tmp_path)
    table, art = tmp_path / "river/cards.csv", tmp_path / "river/templates/river/art"
    table.write_bytes(table.read_bytes().replace(b"frog-pink.svg", b":sun:"))
    built = pnp.build("river", kit=table.parent, out=tmp_path)
    assert (list(built.warnings), "frog-pink" in built.kit.summary) == ([], False)
    (art / "frog-pink.svg").write_bytes((art / "frog-green.svg").read_bytes())
    assert told("river", table.parent) == ["This picture is not used."]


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


def test_a_wrong_plural_is_told_until_it_is_typed(tmp_path):
    names = {"cell": "Sheep", "antigen": "Wolf", "antibody": "Dog"}
    change = {card: {"name": name, "text": "It moves.", "plural": ""} for card, name in names.items()}
    assert [problem.split('"')[1] for problem in told("antibody", kit_of(tmp_path, "antibody", change))] == [
        "sheeps",
        "wolfs",
    ]
    change["cell"]["plural"], change["antigen"]["plural"] = "Sheep", "Wolves"
    assert told("antibody", kit_of(tmp_path, "antibody", change)) == []


def test_a_card_that_is_typed_over_is_told_of_what_it_inherits(tmp_path):
    def inherited(**cells):
        problems = told("micro-combat", kit_of(tmp_path, "micro-combat", {"malaria": cells}))
        return [problem for problem in problems if "still has its caveat" in problem]

    another = {"name": "Sleeping sickness", "species": "Trypanosoma brucei"}
    assert len(inherited(**another)) == 1
    assert inherited(**another, caveat="indirect") == inherited(name="Paludisme") == []
