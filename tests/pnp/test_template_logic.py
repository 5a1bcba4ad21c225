"""Jinja that runs, but not as its writer meant, is told with its line; and the remedy works."""

from pathlib import Path

import pytest
from pypdf import PdfReader

import pnp
from pnp.pipeline.logic_slips import logic_slips
from tests.support.prints import write_kit

SETTINGS = '[[part]]\nname = "cards"\nkind = "deck"\n[[part]]\nname = "rules"\nkind = "booklet"\n'
TABLE = "game,name,kind,flies,seen,mass\nmine,Owl,Bird,yes,1912-04-10,2 kg\nmine,Fox,Mammal,no,1969-07-20,\n"
EACH = "{% for c in cards() %}", "{% endfor %}"


def built(folder, rulebook):
    files = {"cards.csv": TABLE, "templates/mine/game.toml": SETTINGS, "templates/mine/rules.md.j2": rulebook}
    made = pnp.build("mine", kit=write_kit(folder / "kit", files), out=folder, part="rules")
    told = [fault for fault in made.warnings if fault.code == "template-slip"]
    return told, " ".join(PdfReader(made.pdf).pages[0].extract_text().split())


@pytest.mark.parametrize(
    ("slip", "remedy", "mended", "right"),
    [
        ("<{% if c.flies %}{{ c.name }}{% endif %}>", '== "yes"', ("c.flies", 'c.flies == "yes"'), "<Owl><>"),
        ('<{{ c.name if c.kind == "Bird" else "" }}>', 'Write "bird"', ('"Bird"', '"bird"'), "<Owl><>"),
        ('<{{ c.name if c.flies == "TRUE" else "" }}>', 'Write "yes"', ('"TRUE"', '"yes"'), "<Owl><>"),
        ('<{{ c.name if c.seen > "1/1/1950" else "" }}>', "1950-01-31", ("1/1/1950", "1950-01-01"), "<><Fox>"),
        ("{% if c.name %}{{ c.name }}{% endif %}\nruns. ", "+%}", ("endif %}", "endif +%}"), "Owl runs. Fox runs."),
    ],
)
def test_a_slip_in_a_loop_is_told_and_its_remedy_works(tmp_path, slip, remedy, mended, right):
    (warning,), text = built(tmp_path, f"Go\n\n{slip.join(EACH)}")
    assert (warning.place.line, remedy in warning.remedy, right in text) == (3, True, False)
    told, text = built(tmp_path, f"Go\n\n{slip.replace(*mended).join(EACH)}")
    assert (told, right in text) == ([], True)


@pytest.mark.parametrize(("column", "told"), [("mass", "The mass in row 3"), ("Seen", "no column"), ("seen", "")])
def test_cards_that_cannot_be_put_in_order_are_told(tmp_path, column, told):
    warnings, _ = built(tmp_path, f'{{{{ in_order(cards(), "{column}").rows | join(", ", "name") }}}}')
    assert [told in warning.problem for warning in warnings] == [True] * bool(told)


def test_a_total_that_a_loop_forgets_is_told(tmp_path):
    (warning,), _ = built(tmp_path, "{% set n = 0 %}" + "{% set n = n + 1 %}".join(EACH) + "Total {{ n }}")
    assert "namespace(n=0)" in warning.remedy
    told, text = built(
        tmp_path, "{% set ns = namespace(n=0) %}" + "{% set ns.n = ns.n + 1 %}".join(EACH) + "Total {{ ns.n }}"
    )
    assert (told, "Total 2" in text) == ([], True)


def test_a_copy_of_a_stock_template_draws_no_warning():
    files = list(Path(pnp.__file__).parents[1].glob("templates/**/*.j2"))
    slips = [
        (file.name, *slip) for file in files for slip in logic_slips(file.read_text("utf-8"), (), ".md." in file.name)
    ]
    assert (len(files) > 100, slips) == (True, [])
