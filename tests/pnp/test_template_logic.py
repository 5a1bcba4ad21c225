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


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        (
            '{{ {1: "easy", 2: "hard"}.get("2", "?") }} {{ {1: "easy"}["1"] }} {{ {1: "a"}.get("3", "?") }}',
            "hard easy ?",
        ),
        ('{{ {"1": "text", 1: "number"}["1"] }}', "text"),
        (
            '{{ ["Zoe", "Émile", "eva", "Ana"] | sort | join(" ") }} {{ ["Zoe", "Émile"] | min }}',
            "Ana Émile eva Zoe Émile",
        ),
    ],
)
def test_lookups_and_orders_come_out_as_in_a_spreadsheet(tmp_path, written, printed):
    told, text = built(tmp_path, f"Go {written} end")
    assert (told, f"Go {printed} end" in text) == ([], True)


@pytest.mark.parametrize(("line", "is_told"), [("{{ c.mass }} kg", True), ("{{ c.mass }} or so", False)])
def test_a_unit_that_the_cells_have_too_is_told(tmp_path, line, is_told):
    told, _ = built(tmp_path, line.join(EACH))
    assert ["kg prints twice" in warning.problem for warning in told] == [True] * is_told


PIPS = '{% for n in range(card.power | int) %}<circle cx="{{ 8 + n * 7 }}" cy="40" r="3"/>{% endfor %}'
STARS = PIPS.replace('circle cx="', 'image href=":star:" x="').replace('cy="40" r="3"', 'y="40" width="6" height="6"')
BAR = '<rect x="5" y="60" width="{{ card.power | int * 6 }}" height="4"/>'
COLUMN = '<rect x="5" y="{{ 80 - card.power | int * 8 }}" width="4" height="{{ card.power | int * 8 }}"/>'
PATTERN = '{% for n in range(12) %}<circle cx="{{ n * 7 }}" cy="2" r="3"/>{% endfor %}'
RIBBON = '{% if card.power == "12" %}<polygon points="40,-9 80,30 80,40 30,-9"/>{% endif %}'


def deck_warnings(folder, front, highest):
    files = {
        "cards.csv": f"game,name,power\nmine,Ant,1\nmine,Fox,5\nmine,Bear,{highest}\n",
        "templates/mine/game.toml": '[[part]]\nname = "cards"\nkind = "deck"\nfront = "front.svg.j2"\n',
        "templates/mine/front.svg.j2": front,
    }
    made = pnp.build("mine", kit=write_kit(folder / "kit", files), out=folder)
    return [fault for fault in made.warnings if fault.code in ("overrun", "drawing")]


@pytest.mark.parametrize(("front", "thing"), [(PIPS, "marks"), (STARS, "marks"), (BAR, "bar"), (COLUMN, "bar")])
def test_marks_and_bars_that_a_number_pushes_off_the_card_are_told(tmp_path, front, thing):
    (warning,) = deck_warnings(tmp_path, PATTERN + front, 12)
    assert (warning.place.row, thing in warning.problem.lower()) == (4, True)
    assert deck_warnings(tmp_path, PATTERN + front, 7) == []


def test_a_marker_off_the_card_and_a_bar_below_zero_are_told(tmp_path):
    (warning,) = deck_warnings(tmp_path, '<circle cx="{{ 5 + card.power | int }}" cy="40" r="2"/>', 90)
    assert (warning.place.row, "over the edge" in warning.problem) == (4, True)
    (warning,) = deck_warnings(tmp_path, BAR, -2)
    assert (warning.place.row, "below 0" in warning.problem) == (4, True)


def test_decoration_may_run_over_the_edge(tmp_path):
    assert deck_warnings(tmp_path, PATTERN + RIBBON, 12) == []


def test_a_half_that_is_rounded_down_is_told_where_it_prints(tmp_path):
    text = '<text x="9" y="20">{{ (card.power | int / 2) | round }}</text>'
    warnings = deck_warnings(tmp_path, text, 7)
    assert [(each.place.row, "2.5 down to 2" in each.problem) for each in warnings] == [(2, False), (3, True)]
    assert deck_warnings(tmp_path, text.replace("/ 2", "/ 2 + 0.000001"), 7) == []
    assert deck_warnings(tmp_path, '<circle cx="9" cy="9" r="{{ (card.power | int / 2) | round }}"/>', 7) == []
