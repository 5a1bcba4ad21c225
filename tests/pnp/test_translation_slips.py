"""What a translator of a shipped game gets wrong is told at her own row."""

import csv
import io

import pytest

import pnp
from pnp.checks.language_table import add_language
from pnp.cli.customize import customize
from pnp.parts.strings import Strings
from referee.kit import Kit
from tests.support.kits import demo_kit
from tests.support.prints import build, write_kit

STRINGS = "templates/antibody/strings.fr.csv"
RULES = {row["number"]: row["text"] for row in (row.cells for row in Kit().table("templates/antibody/rules.csv").rows)}


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows([("english", "translation", "where"), *rows])
    return text.getvalue()


def rulebook(kit, lang="fr"):
    return build("antibody", kit / "output", kit, lang=lang, parts=("rules",))


def test_a_plural_is_translated_and_never_guessed(tmp_path):
    rows = [("Cell", "Noyau", ""), ("Antigen", "Agent viral", ""), ("Cells", "Noyaux", "cards: plural")]
    write_kit(tmp_path, {STRINGS: table(*rows)})
    printed = rulebook(tmp_path)
    assert "20 noyaux, 24 antigens" in printed.text
    (warning,) = (fault.problem for fault in printed.warnings if "plural" in fault.problem)
    assert "antigen" in warning
    assert " cell " not in warning


def test_a_shipped_plural_does_not_outlive_its_name(tmp_path):
    write_kit(tmp_path, {"templates/antibody/strings.es.csv": table(("Cell", "Castillo", ""))})
    printed = rulebook(tmp_path, "es")
    assert "20 cells, 24 antígenos" in printed.text
    assert any("plural" in fault.problem for fault in printed.warnings)


def test_the_first_table_is_whole_and_a_slip_fails_the_check_at_its_row(tmp_path):
    add_language(Kit(tmp_path), "antibody", "fr")
    _, *rows = csv.reader(io.StringIO((tmp_path / STRINGS).read_text("utf-8-sig")))
    assert {row[0] for row in rows if row[2] == "cards: plural"} == {"Cells", "Antigens", "Antibodies", "B-cells"}
    slips = {
        "Where are new viruses made?": ("Where are new viruses made ?", "only repeats the English"),
        "**Add** one {antigen} to every infected {cell}.": ("**Ajoute un {antigen} par {cell}.", "stars"),
        RULES["A12"]: ("Tenir bon : l’attaquant gagne.", "{cells_needed} and {last_round}"),
        ":antigen: Attacker": (":antigène: Attaquant", "no icon"),
    }
    words = {"Cell": "Noyau", "Cells": "Noyaux", **{english: typed for english, (typed, _) in slips.items()}}
    words[RULES["A6"]] = RULES["A6"] + " Elle éclate quand elle est bien pleine." * 100
    write_kit(tmp_path, {STRINGS: table(*((row[0], words.get(row[0], "same"), row[2]) for row in rows))})
    found = pnp.check("antibody", kit=tmp_path, lang="fr")
    assert {fault.place.file for fault in found} == {STRINGS}
    told = {(rows[fault.place.row - 2][0], fault.warning): fault.problem for fault in found}
    assert set(told) == {*((english, False) for english in slips), (RULES["A6"], True)}
    assert all(problem in told[english, False] for english, (_, problem) in slips.items())
    assert "pages, not 4" in told[RULES["A6"], True]


def test_a_fault_names_the_table_in_the_format_that_the_kit_has(tmp_path):
    kit = demo_kit(tmp_path)
    add_language(Kit(kit), "demo", "fr", xlsx=True)
    assert Strings(Kit(kit), ["templates/demo"], "fr").file == "templates/demo/strings.fr.xlsx"


def test_a_title_that_a_booklet_prints_untranslated_is_found(tmp_path):
    files = {"templates/demo/rules.md.j2": "\n# {{ game.title | upper }}\n"}
    kit = demo_kit(tmp_path, part='[[part]]\nname = "rules"\nkind = "booklet"', files=files)
    title = Kit(kit).settings("demo")["title"]
    write_kit(kit, {"templates/demo/strings.fr.csv": table((title, "Le jeu", ""))})
    (fault,) = (fault for fault in pnp.check("demo", kit=kit, lang="fr") if fault.place.file.endswith(".md.j2"))
    assert (fault.place.line, fault.remedy, fault.warning) == (2, "Write _(game.title) there.", False)


@pytest.mark.parametrize("typed", ["2 * 3", "2*3", r"Note\*", "**{name}** et *{b}*", "$a^*$"])
def test_stars_that_are_meant_pass(tmp_path, typed):
    write_kit(tmp_path, {STRINGS: table(("Words", typed, "rule A1"))})
    assert Strings(Kit(tmp_path), ["templates/antibody"], "fr").faults == []


def test_a_new_game_is_told_how_to_reword_its_booklets(tmp_path, capsys):
    customize("evolution", tmp_path / "kit", name="moths")
    assert f"pnp customize moths {tmp_path / 'kit'} --add-language en" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("english", "typed", "problem"),
    [
        (":antigen: Attacker", ":antibody: Attaquant", "the icon :antibody: where the English has :antigen:"),
        ("**Add** one {antigen} to every infected {cell}.", "**Ajoute** un {antigen}.", "lacks {cell}"),
    ],
)
def test_a_wrong_icon_or_a_lost_slot_is_a_warning_in_a_build_and_fails_a_check(tmp_path, english, typed, problem):
    write_kit(tmp_path, {STRINGS: table((english, typed, ""), (":antibody: Defender", ":antibody: Défenseur", ""))})
    for faults, warning in (
        (rulebook(tmp_path).warnings, True),
        (pnp.check("antibody", kit=tmp_path, lang="fr"), False),
    ):
        assert [(fault.place.row, fault.warning) for fault in faults if problem in fault.problem] == [(2, warning)]
