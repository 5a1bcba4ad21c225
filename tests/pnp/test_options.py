"""The command, the API and the editor's page take the same options."""

import pytest

import pnp
from pnp.model.options import Options, TableOptions
from tests.support.editor import Editor
from tests.support.kits import build_demo, build_table
from tests.support.prints import Printed, run_pnp, write_kit


@pytest.mark.parametrize(
    "options",
    [
        {"sets": 2.5},
        {"sets": "two"},
        {"sets": 0},
        {"pupils": float("nan")},
        {"bleed": "3mm"},
        {"offset": 3},
        {"offset": (1, 2, 3)},
        {"offset": ("a", "b")},
        {"lang": 7},
        {"paper": ["a4"]},
        {"parts": 3},
        {"only": [1]},
        {"changed": "no"},
        {"size": "poker"},
    ],
    ids=str,
)
def test_a_senseless_option_is_a_value_error(tmp_path, options):
    for call in (lambda: pnp.build("evolution", out=tmp_path, **options), lambda: pnp.check("evolution", **options)):
        with pytest.raises(ValueError, match=r"--|For a table"):
            call()
    assert not any(tmp_path.iterdir())


def test_one_name_will_do_for_a_list_of_them(tmp_path):
    built = pnp.build("evolution", out=tmp_path, parts="rules")
    assert built.pdf.read_bytes() == pnp.build("evolution", out=tmp_path / "tuple", parts=("rules",)).pdf.read_bytes()


def test_every_flag_of_build_is_a_keyword_with_the_same_result(tmp_path):
    table = write_kit(tmp_path, {"t.csv": "a,b\nFrog,Hops\n"}) / "t.csv"
    flags = ("--size", "mini", "--name-column", "b", "--text-column", "a", "--ink", "Gray", "--sets", "2")
    assert run_pnp("build", "t.csv", *flags, cwd=tmp_path).returncode == 0
    built = pnp.build(table, out=tmp_path / "api", size="mini", name_column="b", text_column="a", ink="Gray", sets=2)
    assert built.pdf.read_bytes() == (tmp_path / "output/t.pdf").read_bytes()
    shown = run_pnp("build", "--help", cwd=tmp_path).stdout
    assert all(each.flag in shown for group in (Options, TableOptions) for each in group.declarations().values())


def test_the_page_is_told_the_options_and_the_commands_advice(tmp_path):
    editor = Editor(tmp_path)
    game = editor.open("evolution")
    backs = next(option for option in game["options"] if option["name"] == "backs")
    assert [value for value, _ in backs["choices"]] == ["duplex", "manual", "fold", "none"]
    advice = editor.post("evolution", "print", rows=game["rows"], backs="manual").json["advice"]
    assert run_pnp("build", "evolution", "--backs", "manual", cwd=tmp_path).stdout.endswith(f": {advice}\n")


def test_a_kit_that_is_named_with_a_table_must_exist_and_is_used(tmp_path):
    mine = {"mine/templates/common/plain-card.svg.j2": '<text x="3" y="9">Mine: {{ card.name }}</text>'}
    write_kit(tmp_path, {"t.csv": "name\nFrog\n", **mine})
    refused = run_pnp("build", "t.csv", "--kit", "nonesuch", cwd=tmp_path)
    assert (refused.returncode, "nonesuch" in refused.stderr) == (1, True)
    printed = Printed(pnp.build(tmp_path / "t.csv", kit=tmp_path / "mine", out=tmp_path).pdf)
    assert printed.text_of(printed.fronts()[0]) == "Mine: Frog"


@pytest.mark.parametrize(
    ("lang", "names"), [("pt-br", ["Sapo", "Tritão"]), ("pt_BR", ["Sapo", "Tritão"]), ("pt", ["Rã", "Tritão"])]
)
def test_a_regional_column_falls_back_to_its_language(tmp_path, lang, names):
    printed = build_table(tmp_path, "Title,Title_pt,Title_pt_br\nFrog,Rã,Sapo\nNewt,Tritão,\n", lang=lang)
    assert [printed.text_of(card) for card in printed.fronts()] == names
    assert not any(warning.place.file == "deck.csv" for warning in printed.warnings)


def test_a_region_falls_back_to_its_language_in_cards_booklets_and_labels(tmp_path):
    mexican, spanish = (pnp.build("micro-combat", out=tmp_path / lang, lang=lang) for lang in ("es-mx", "es"))
    assert (Printed(mexican.pdf).text, list(mexican.warnings)) == (Printed(spanish.pdf).text, [])


def test_english_of_any_region_needs_no_translation(tmp_path):
    assert build_demo(tmp_path, options={"lang": "en-gb"}).warnings == []
