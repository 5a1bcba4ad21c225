"""What a template may do, and how it is told when it does something else."""

from inspect import isroutine

import pytest

from pnp.faces.budget import Budget
from pnp.faces.templates.sandbox import Sandbox
from pnp.model.options import Options
from pnp.pipeline.drawing import start_drawing
from pnp.sources.source import open_game
from referee.kit import Kit
from tests.support.kits import build_demo, faults_of, near, pixel

SHOW = '<textbox x="3" y="3" width="57" height="80">{}</textbox>'


def test_shapes_transforms_clips_and_opacity(tmp_path):
    printed = build_demo(
        tmp_path,
        """<rect x="5" y="5" width="10" height="10" fill="red"/>
        <g transform="translate(30 10) rotate(45)"><ellipse rx="8" ry="2" fill="#00f"/></g>
        <clipPath id="c"><circle cx="10" cy="30" r="5"/></clipPath>
        <rect x="5" y="25" width="10" height="10" fill="#0f0" clip-path="url(#c)"/>
        <g opacity="0.5"><rect x="5" y="45" width="10" height="10"/><rect x="10" y="45" width="10" height="10"/></g>
        <defs><path id="p" d="M0 0h10a5 5 0 0 1-10 0z"/></defs><use href="#p" x="30" y="45" fill="#f0f"/>""",
        cards="id,qty\na,2\n",
    )
    white, grey = (255, 255, 255), (128, 128, 128)
    wanted = {(10, 10): (255, 0, 0), (34, 14): (0, 0, 255), (34, 6): white, (10, 30): (0, 255, 0), (5.5, 25.5): white}
    wanted |= {(7, 50): grey, (12, 50): grey, (35, 48): (255, 0, 255), (35, 43): white}
    assert [at for at, colour in wanted.items() if not near(pixel(printed, printed.fronts()[1], *at), colour)] == []


@pytest.mark.parametrize(
    ("template", "told"),
    [
        ("<filter/>", "cannot draw <filter>"),
        ('<rect widht="3"/>', 'Did you mean "width"?'),
        ('<rect fill="#12"/>', "not a colour"),
        ('<rect x="nan"/>', "not a length"),
        ('<path d="L 1"/>', "cannot be read"),
        ('<g transform="spin(3)"/>', "not a transform"),
        ("<g>words</g>", "outside any text element"),
        ("<rect>", "not well-formed"),
        ("{{ nmae }}", "'nmae' is undefined"),
        ("{% if %}", "cannot be read"),
        ("{{ 1 / 0 }}", "division by zero"),
        ('{% include "gone.j2" %}', "is missing"),
        ('<g id="a"><use href="#a"/></g>', "nest more than"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_line(tmp_path, template, told):
    [fault] = faults_of(build_demo, tmp_path, "{# two\nlines #}\n" + template)
    assert fault.startswith("templates/demo/front.svg.j2, line 3")
    assert told in fault


def test_a_missing_column_is_told_once(tmp_path):
    [fault] = faults_of(build_demo, tmp_path, SHOW.format("{{ card.power }}"), "id,pwoer\na,1\nb,2\n")
    assert fault.startswith('cards.csv, column power: There is no column "power"')
    assert '"pwoer"' in fault


def test_a_cell_is_text_whatever_it_holds_or_its_column_is_called(tmp_path):
    cards = 'id,items,copy,value\na,"{{ 7*7 }} </textbox> ""R&D"" \x07",Costs {value} {other},3\n'
    printed = build_demo(tmp_path, SHOW.format("{{ card.items }} {{ card.copy }}"), cards)
    assert printed.text_of(printed.fronts()[0]) == '{{ 7*7 }} </textbox> "R&D" Costs 3 {other}'


def test_an_edited_template_or_another_ink_is_never_served_from_the_cache(tmp_path):
    def shown(colour, ink):
        front = f'<rect width="20" height="20" fill="{{{{ "{colour}" | wash(1) }}}}"/>'
        printed = build_demo(tmp_path, front, options={"ink": ink})
        return pixel(printed, printed.fronts()[0], 10, 10)

    assert [shown("red", "colour"), shown("blue", "colour"), shown("blue", "low")] == [
        (255, 0, 0),
        (0, 0, 255),
        (255,) * 3,
    ]


@pytest.mark.parametrize(
    "template",
    [
        "{{ ''.__class__.__mro__ }}",
        "{{ cards.__globals__ }}",
        "{{ _.__self__ }}",
        "{{ is_picture.args[0] }}",
        "{{ (labelled | attr('func')) }}",
        "{{ card['card'].file }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ card['clear']() }}",
        "{{ 'x'.ljust(10**9) }}",
        '{% include "../../../secret.txt" %}',
        '{% include "/etc/passwd" %}',
        '{{ read_table("../secret.txt") }}',
        '<image href="../secret.txt" width="9" height="9"/>',
        '<text x="1" y="9" font-family="../secret.txt">a</text>',
        '<!DOCTYPE a [<!ENTITY e SYSTEM "../secret.txt">]><text>&e;</text>',
    ],
)
def test_a_template_runs_no_code_and_reads_nothing_outside(tmp_path, template):
    (tmp_path / "secret.txt").write_text("hidden words")
    faults = faults_of(build_demo, tmp_path, template)
    assert faults
    assert "hidden words" not in str(faults)


@pytest.mark.parametrize(
    "template",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro f(n) %}{{ f(n) }}{% endmacro %}{{ f(1) }}",
        "{{ 'x' * 10**10 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '{:999999999}'.format(1) }}",
        "{{ ('x' * 99999).replace('x', 'y' * 99999) }}",
        "{{ range(99999) | join('y' * 99999) }}",
        "{{ [1] | batch(10**9, 0) | list }}",
        "{% set n = namespace(s='x') %}{% for i in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
        "{% set n = namespace(s=[1]) %}{% for i in range(99) %}{% set n.s = [n.s, n.s] %}{% endfor %}{{ n.s }}",
        "{% set n = namespace(s='x') %}{% for i in range(99) %}{% set n.s %}{{ n.s }}{{ n.s }}{% endset %}{% endfor %}",
        "{% for a in range(99999) %}" + "<g/>" * 500 + "{% endfor %}",
    ],
    ids=lambda template: template[:40],
)
def test_a_template_that_runs_away_is_stopped(tmp_path, template):
    [fault] = faults_of(build_demo, tmp_path, template, "id\na\nb\n")
    assert "too much work" in fault


def test_nothing_that_a_template_is_given_leads_to_the_toolkits_own_objects():
    context = start_drawing(open_game(Kit(), "evolution"), Options())
    sandbox = Sandbox(Budget())
    given = [*context.data.values.values(), context.data.values["cards"]()[0]]
    reached = [
        getattr(value, name)
        for value in given
        for name in dir(value)
        if hasattr(value, name) and sandbox.is_safe_attribute(value, name, None)
    ]
    assert reached
    assert [value for value in reached if not (isroutine(value) or type(value) is int)] == []


@pytest.mark.parametrize(("deck", "remedies"), [("mian", ['Did you mean "main"?']), ("main", []), ("events", [])])
def test_a_deck_that_is_nearly_named_is_told(tmp_path, deck, remedies):
    front = SHOW.format(f'{{{{ cards("{deck}") | length }}}} cards')
    printed = build_demo(tmp_path, front, "id,deck,name\nspore,main,Spore\n")
    assert [warning.remedy for warning in printed.warnings] == remedies


def test_once_still_remembers_after_many_different_calls(tmp_path):
    template = """{% set count = namespace(calls=0) %}
        {% macro counted(number) %}{% set count.calls = count.calls + 1 %}{% endmacro %}
        {% for number in range(600) | list + [-1] * 50 %}{{ once(counted, number) }}{% endfor %}"""
    printed = build_demo(tmp_path, template + SHOW.format("{{ count.calls }} calls"))
    assert printed.text_of(printed.fronts()[0]) == "601 calls"
