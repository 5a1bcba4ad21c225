"""What a designer gets wrong in a template is told in her words, and nothing is ignored in silence."""

import pytest

from tests.support.kits import build_demo, faults_of, picture

IMAGE = '<image href="p.png" width="9" height="9" {}/>'
IGNORED = {
    '<rect width="9" height="9" font-size="3"/>': '"font-size" is ignored on this <rect>',
    '<rect width="9" height="9" stroke-width="2"/>': 'stroke="black"',
    '<line x2="9" stroke="red" fill="red"/>': '"fill" is ignored on this <line>',
    '<polygon points="1 1 5 5 9"/>': "The last number",
    '<circle r="3">5</circle>': "inside this <circle>",
    '<g stroke="red"><text x="9" y="9">a</text></g>': 'A group\'s "stroke"',
    '<text x="9" y="19" fill="none">a</text>': "without a stroke",
    '<text x="9" y="29"><span style="color: red">a</span></text>': '"color" is ignored on this <span>',
    '<textbox width="9" height="9" align="end" text-anchor="end">a</textbox>': '"text-anchor" is ignored',
    IMAGE.format('fill="red"'): "colours of its own",
    IMAGE.format('cut="1 1 2 2"'): 'fit="card"',
    IMAGE.format('fit="contain" zoom="1"'): '"fit" is ignored',
    '<setmark x="9" y="9" opacity="0.5"/>': '"opacity" is ignored on this <setmark>',
    "<defs><style>rect { fill: red }</style></defs>": "<style> is ignored",
    '<clipPath id="c"><path d="M0 0H9V9z" fill-rule="evenodd"/></clipPath>': "inside a <clipPath>",
    '<svg width="20"/>': '"width" is ignored on <svg>',
}


def test_whatever_is_ignored_is_one_warning_at_its_line(tmp_path):
    printed = build_demo(tmp_path, "\n".join(IGNORED), "id\na\nb\n", files={"art/p.png": picture("red")})
    assert len(printed.warnings) == len(IGNORED)
    for line, (warning, told) in enumerate(zip(map(str, printed.warnings), IGNORED.values(), strict=True), 1):
        assert f"front.svg.j2, line {line}" in warning
        assert told in warning


@pytest.mark.parametrize(
    ("template", "told"),
    [
        ("{% for i in range(card.power) %}{% endfor %}", "Write card.power | int"),
        ('<text x="{{ 3 + card.power }}">{{ card.name }}</text>', "Write card.power | int"),
        ("{{ card.name }}{% if card.power > 2 %}{% endif %}", "Write card.power | int"),
        ("{{ card.power | round }}", "Write card.power | int"),
        ("{{ [1, 2][card.power] }}", "| int"),
        ("{{ range(width / 8) }}", "A whole number is needed"),
        ("{{ card.symbols / 2 }}", "| length"),
        ("{% for i in card.qty %}{% endfor %}", "A number is used as a list"),
        ("{{ card.name | uper }}", 'Did you mean "upper"?'),
        ("{{ len(card.name) }}", "| length"),
        ("{{ power }}", "Write card.power."),
        ("{{ [].append(1) }}", "namespace"),
        ('{% import "cards.svg.j2" as ui %}{{ ui.bnad() }}', 'The imported template has no "bnad"'),
        ("{% if 1 %}", "Add {% endif %}"),
        ("{{ width * .5 }}", "Write 0.5"),
        ("{% if card.power = 2 %}{% endif %}", "Write =="),
        ("{% if {{ card.power }} %}{% endif %}", "write the name bare"),
        ("{{ “a” }}", "curly quote"),
    ],
)
def test_a_slip_is_told_with_its_remedy(tmp_path, template, told):
    [fault] = faults_of(build_demo, tmp_path, template, "id,name,power\na,Pike,3\n")
    assert fault.startswith("templates/demo/front.svg.j2, line 1")
    assert told in fault


STOPS = '<stop/><stop offset="1"/></linearGradient>'
DOUBTFUL = {
    "{% set a = card.cost * 2 %}": "card.cost is text, like every cell, so * repeats it",
    "{% set a = card.cost + card.power %}": "Write card.cost | int",
    "{% if card.power == 4 %}{% endif %}": "Write card.power | int",
    '{% if card.cost > "10" %}{% endif %}': "not compared as a number",
    "{% set cost = card.cost %}{% if cost in (2, 3) %}{% endif %}": "| int",
    f'<linearGradient id="a" y2="100">{STOPS}': 'Write y2="100%"',
    '<defs><radialGradient id="b"><stop/><stop offset="50"/></radialGradient></defs>': 'Write offset="50%"',
    '<linearGradient id="c"><stop/><stop/></linearGradient>': "without an offset",
    '<rect width="9"/>': 'Give it "height"',
    '<circle cx="9"/>': 'Give it "r"',
    '<line x2="9"/>': 'stroke="black"',
    '<circle r="9" opacity="50"/>': 'Write opacity="0.5"',
}
SOUND = f"""{{% set a = ["0" * 3, card.id + card.cost, card.cost | int * 2, card.cost == "3", card.id == 3] %}}
{{% set b = card.cost[:1] + card.power[:1] %}}
<linearGradient id="d" gradientUnits="userSpaceOnUse" y2="80">{STOPS}
<g stroke="red"><line x2="9"/></g><rect width="0" height="9"/>"""


def test_what_prints_otherwise_than_meant_is_one_warning_at_its_line(tmp_path):
    printed = build_demo(tmp_path, "\n".join([*DOUBTFUL, SOUND]), "id,cost,power\na,3,4\nb,3,4\n")
    warnings = sorted(printed.warnings, key=lambda warning: warning.place.line)
    assert [warning.place.line for warning in warnings] == list(range(1, len(DOUBTFUL) + 1))
    assert [told for warning, told in zip(warnings, DOUBTFUL.values(), strict=True) if told not in str(warning)] == []


REMEDIES = {
    '<rect style="fill:blue; stroke-width: 2"/>': 'fill="blue" stroke-width="2"',
    '<text align="center">a</text>': 'text-anchor="middle"',
    '<g color="white"/>': 'fill="white"',
    '<image href="sword" width="9" height="9"/>': '":sword:"',
    '<image href=":fire:" width="9" height="9"/>': "Did you mean :flame:",
    '<rect x="{{ width }} - 8"/>': "inside the braces",
    '<rect width="100%"/>': "{{ width }}",
    '<rect fill="rgba(0,0,255,0.5)"/>': "fill-opacity",
    '<rect fill="#f008"/>': "stop-opacity",
    '<rect fill="transparent"/>': 'fill="none"',
}


def test_a_habit_from_the_web_is_told_what_to_write(tmp_path):
    faults = faults_of(build_demo, tmp_path, "\n".join(REMEDIES), "id\na\n")
    for line, told in enumerate(REMEDIES.values(), 1):
        assert told in next(fault for fault in faults if f"line {line}," in fault)


def test_a_blank_cell_in_the_middle_of_a_sentence_is_told(tmp_path):
    table = "id,text,cost\na,Pay {cost} gold.,\nb,Rest. {cost},\nc,Pay {cost} gold.,2\n"
    front = '<textbox x="5" y="5" width="50" height="50">{{ card.text }}</textbox>'
    assert [(fault.place.row, fault.value) for fault in build_demo(tmp_path, front, table).warnings] == [(2, "{cost}")]


@pytest.mark.parametrize(
    ("template", "told"),
    [
        ("{{ card.eat }}", 'Is it the one headed "eats"?'),
        ('{{ (cards() | selectattr("id", "eq", "fox") | first).name }}', 'a card whose id is "fox"'),
        ('<textbox x="50" y="5" width="50" height="20">{{ card.id }}</textbox>', "drawn_at"),
    ],
)
def test_a_fault_names_what_was_meant(tmp_path, template, told):
    [fault] = faults_of(build_demo, tmp_path, template, "id,art,eats\na,,grass\n")
    assert told in fault
