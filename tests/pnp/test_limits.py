"""Past a limit, the refusal names it."""

from types import SimpleNamespace

import pytest

from pnp.faces.budget import Budget
from pnp.model.options import TableOptions
from referee.base import limits
from referee.base.faults import FaultError
from tests.support.kits import build_demo, build_table, faults_of, picture
from tests.support.prints import write_kit

MANY = "id,value\n" + "".join(f"card{n},{n}\n" for n in range(2000))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
USES = "".join(f'<g id="a{n}">' + f'<use href="#a{n - 1}"/>' * 10 + "</g>" for n in range(1, 9))


@pytest.mark.parametrize(
    "front",
    [
        "{% for a in range(500) %}{% for b in range(900) %}{% endfor %}{% endfor %}",
        '{% set s = "a" * 4000000 %}{% for a in range(99999) %}{% if "aab" in s %}{% endif %}{% endfor %}',
        '{% for a in range(9000) %}<rect x="{{ card.value }}.{{ a }}" width="1" height="1"/>{% endfor %}',
    ],
    ids=["loops", "searches", "shapes"],
)
def test_a_template_that_is_slow_on_every_card_is_stopped(tmp_path, monkeypatch, front):
    monkeypatch.setattr(limits, "DRAWING_SECONDS", 1)
    monkeypatch.setattr(limits, "FACE_SECONDS", 0)
    [fault] = faults_of(build_demo, tmp_path, front, MANY)
    assert fault.startswith("templates/demo/front.svg.j2: Drawing this is too much work")


def test_the_slow_template_is_blamed_when_time_runs_out_on_a_quick_one(monkeypatch):
    clock = SimpleNamespace(thread_time=lambda: now, monotonic=lambda: now)
    monkeypatch.setattr("pnp.faces.budget.time", clock)
    now = 0
    budget = Budget()
    now = limits.DRAWING_SECONDS - 1
    budget.begin_face("front.svg.j2")
    now += 2
    budget.begin_face("back.svg.j2")
    with pytest.raises(FaultError, match=r"^front\.svg\.j2: Drawing this is too much work"):
        budget.check()


def test_a_deck_that_would_fill_the_memory_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BUILD_BYTES", 5 * limits.MEGABYTE)
    front = '{% for a in range(99) %}<rect x="{{ card.value }}.{{ a }}" width="1" height="1"/>{% endfor %}'
    [fault] = faults_of(build_demo, tmp_path, front, MANY)
    assert "more than 5 MB of memory" in fault


@pytest.mark.parametrize(
    ("named", "told"),
    [
        ({"front": f'<defs><path id="a0" d="M0 0{"l1 1" * 999}"/>{USES}</defs><use href="#a8"/>'}, "200,000 shapes"),
        ({"front": '<g transform="scale(1e6)">' * 60 + "</g>" * 60}, "far beyond any paper"),
        ({"front": '<text y="9">' + "<b>" * 2000 + "x" + "</b>" * 2000 + "</text>"}, "cannot hold <b>"),
        ({"front": "{{ width }}" * 20_000}, "50,000 words"),
        ({"toml": f"[{'.'.join('a' * 2000)}]"}, "nested too deeply"),
        ({"part": "".join(f'[[part]]\nname = "p{n}"\nkind = "sheet"\n' for n in range(200))}, "200 parts"),
        ({"part": 'items = [{ id = "a" }, { id = "a" }]'}, 'Two items have the id "a"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_kit_past_a_limit(tmp_path, named, told):
    [fault] = faults_of(build_demo, tmp_path, cards="id\na\nb\n", **named)
    assert told in fault


def test_a_booklet_past_the_limit(tmp_path):
    files = {"templates/demo/book.md.j2": "{{ 'word ' * 70000 }}"}
    [fault] = faults_of(build_demo, tmp_path, part='[[part]]\nname = "book"\nkind = "booklet"', files=files)
    assert "the limit is 300,000" in fault


def test_too_many_pages(tmp_path):
    [fault] = faults_of(build_table, tmp_path, "name,qty\nA,9000\nB,9000\n", TableOptions(size="180x250"))
    assert "36,000 pages, and the limit is 25,000" in fault


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (SVG.format("<g>" * 2000 + "</g>" * 2000), "nest more than 100 deep"),
        (SVG.format("<g/>" * 200_001), "200,000 shapes"),
        ('<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + SVG.format("&b;"), 'the entity "b"'),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "../secret.txt">]>' + SVG.format("&a;"), 'the entity "a"'),
        (SVG.format('<image href="#/../../outside.png"/>'), "inside the kit"),
        (SVG.format("<flowRoot><flowPara>Hello</flowPara></flowRoot>"), "Convert to Text"),
        ('<svg viewBox="0 0 1e-320 9"><text>a</text></svg>', "how large it is"),
        (
            SVG.format(
                '<filter id="f"><feTurbulence numOctaves="9999999" baseFrequency=".1"/></filter>'
                '<rect width="100" height="100" filter="url(#f)"/>'
            ),
            "cannot be drawn (it takes more than",
        ),
    ],
    ids=["deep", "huge", "entities", "linked entity", "link", "flowed text", "thin", "slow filter"],
)
def test_an_svg_that_cannot_be_printed_is_told_with_its_row(tmp_path, monkeypatch, data, told):
    if "filter" in data:
        monkeypatch.setattr(limits, "DRAWING_SECONDS", 1.0)
    write_kit(tmp_path, {"a.svg": data, "b.png": picture("red")})
    [fault] = faults_of(build_table, tmp_path, "name,art\nB,b.png\nA,a.svg\n")
    assert fault.startswith('deck.csv, row 3, card "A", column art')
    assert told in fault


@pytest.mark.parametrize("styled", ["<style>g{{opacity:{}}}</style><g/>", '<g style="--a:1;opacity:var(--a) {}"/>'])
def test_an_endless_number_in_a_drawings_styles(tmp_path, styled):
    (tmp_path / "a.svg").write_text(f'<svg viewBox="0 0 9 9">{styled.format("9" * 5000)}</svg>')
    [fault] = faults_of(build_table, tmp_path, "name,art\nFrog,a.svg\n")
    assert "row 2" in fault and "a number that is too large" in fault
