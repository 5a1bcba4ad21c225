"""Cards that are alike share work, and each still prints as it would by itself."""

import json
import re
import subprocess
import sys
from xml.etree.ElementTree import tostring

import pytest

from pnp.faces.elements.parsing import parsed, without_sources
from pnp.faces.elements.shared_parsing import KnownMarkup
from tests.support.kits import build_demo, build_table, faults_of, near, picture, pixel
from tests.support.prints import write_kit

SHOW = '<textbox x="3" y="3" width="57" height="80">{}</textbox>'
CARDS = "id,name,kind\n" + "".join(f"c{n},Card {n},{'frog' if n < 5 else 'newt'}\n" for n in range(7))
KINDS = ["frog"] * 5 + ["newt"] * 2
NAMES = [f"Card {n}" for n in range(7)]


@pytest.mark.parametrize(
    "markup",
    [
        '<textbox at="a:1">{0}</textbox><g><textbox><b>x</b> &amp; {0}</textbox></g>',
        "<textbox/><textbox>{0}</textbox >\n<textbox>{0}</textbox>",
        "<textbox/><!-- >{0}</textbox> -->",
        "<textbox><![CDATA[>{0}</textbox>]]></textbox><textbox/>",
        "<textbox><textbox>{0}</textbox>{0}!</textbox>",
        '<textbox> at="<b>a</b>{0}</textbox><g at="a:2"/>',
    ],
)
def test_shared_markup_reads_as_it_would_alone(markup):
    known = KnownMarkup()
    for text in ["a", "b", "c", "", " d ", "e > f", "&lt;", "g\r\nh", 'x at="y"', "é\u00a0ж", "<i>j</i>k", "l"] * 2:
        shared, texts = known.split(svg := markup.format(text))
        if shared:
            assert shared.fill(texts) == without_sources(svg)
            assert tostring(shared.root) == tostring(parsed(svg))


def test_cards_that_differ_only_in_their_texts_share_their_markup():
    known = KnownMarkup()
    first, second, third = (known.split(SHOW.format(name))[0] for name in NAMES[:3])
    assert first is None is not second is third


@pytest.mark.parametrize(
    ("back", "wanted"),
    [
        ("{{ card.kind }}", KINDS),
        ('{{ card["name"] }}', NAMES),
        ("{% set row = card %}{{ row.name }}", NAMES),
        ('{% include "name.j2" %}', NAMES),
        ('{% import "tools.j2" as tools with context %}{{ tools.name() }}', NAMES),
        ('{% import "tools.j2" as tools %}{{ tools.count() }}', list("1234567")),
        ('{{ card.name if card.kind == "newt" else "same" }}', ["same"] * 5 + NAMES[5:]),
    ],
)
def test_each_back_shows_its_own_card(tmp_path, back, wanted):
    tools = """{% set runs = namespace(n=0) %}{% macro name() %}{{ card.name }}{% endmacro %}
        {% macro count() %}{% set runs.n = runs.n + 1 %}{{ runs.n }}{% endmacro %}"""
    files = {"back.svg.j2": SHOW.format(back), "name.j2": "{{ card.name }}", "tools.j2": tools}
    files = {f"templates/demo/{name}": text for name, text in files.items()}
    printed = build_demo(tmp_path, SHOW.format("{{ card.name }}"), CARDS, 'back = "back.svg.j2"', files=files)
    assert [printed.text_of(printed.backs(id=f"c{n}")[0]).strip() for n in range(7)] == wanted


def test_a_fault_is_told_for_every_card_that_shares_it(tmp_path):
    table = "name,art\n" + "".join(f"Card {n},{'gone' if n % 2 else 'red'}.png\n" for n in range(8))
    told = faults_of(build_table, write_kit(tmp_path, {"red.png": picture("red")}), table)
    assert all(f"Card {n}" in " ".join(told) for n in (1, 3, 5, 7))


def test_a_cards_digest_does_not_depend_on_the_cards_before_it(tmp_path):
    def digests(folder, numbers):
        rows = "".join(f"Card {n},Hops {n} times,red.png\n" for n in numbers)
        printed = build_table(write_kit(tmp_path / folder, {"red.png": picture("red")}), f"name,text,art\n{rows}")
        return json.loads(printed.path.with_suffix(".json").read_text())["last_full_build"]["designs"]["deck"]

    assert digests("all", range(6))["card-5"] == digests("one", [5])["card-5"]


def test_a_scaled_faces_digest_is_as_it_was_released(tmp_path):
    printed = build_table(tmp_path, "name,text\nFrog,Hops\nNewt,Swims\n", large=True)
    designs = json.loads(printed.path.with_suffix(".json").read_text())["last_full_build"]["designs"]
    assert designs["deck"]["frog"] == ["ab584d76e826e8013f7a6b42190a07e3", 1]


def test_a_plain_build_loads_nothing_heavy_that_it_does_not_use(tmp_path):
    write_kit(tmp_path, {"deck.csv": "name,text\nFrog,Hops\nNewt,Swims\n"})
    code = "import atexit, sys, pnp.cli; atexit.register(lambda: print(*sys.modules)); pnp.cli.main()"
    said = subprocess.check_output([sys.executable, "-c", code, "build", "deck.csv"], cwd=tmp_path, text=True)
    heavy = """PIL.Image pypdf pypdfium2 rich flask openpyxl python_calamine tinycss2 concurrent.futures
        referee.games.protocol referee.tables.pictures.objects referee.tables.write pnp.text.emoji pnp.text.maths
        pnp.sources.finished pnp.faces.templates.slips pnp.sources.reading.anki pnp.faces.pictures.raster"""
    assert "Wrote" in said
    assert set(heavy.split()) & set(said.split()) == set()


def test_a_drawing_is_read_once_until_it_changes(tmp_path, monkeypatch):
    def built(colour):
        drawing = f'<svg viewBox="0 0 9 9" id="{tmp_path.name}"><path d="M0 0H9V9H0z" fill="{colour}"/></svg>'
        return build_table(write_kit(tmp_path, {"a.svg": drawing}), "name,art\nFrog,a.svg\n")

    red, blue = built("#f00"), built("#00f")
    assert near(pixel(red, red.fronts()[0], 32, 40), (255, 0, 0))
    assert near(pixel(blue, blue.fronts()[0], 32, 40), (0, 0, 255))
    monkeypatch.setattr("pnp.faces.svg.file.ShapeReader", lambda _: pytest.fail("It was read again."))
    again = built("#f00")
    assert again.image(1).tobytes() == red.image(1).tobytes()


def test_a_kept_drawing_warns_as_it_did_when_it_was_read(tmp_path):
    drawing = f'<svg viewBox="0 0 9 9" id="{tmp_path.name}"><rect width="9" height="9" style="fill: rde"/></svg>'
    first, again = (build_table(write_kit(tmp_path, {"a.svg": drawing}), "name,art\nFrog,a.svg\n") for _ in "12")
    assert first.warnings == again.warnings != []


def test_a_drawing_follows_the_picture_that_it_links_to(tmp_path):
    drawing = '<svg viewBox="0 0 9 9"><image href="b.png" width="9" height="9" preserveAspectRatio="none"/></svg>'
    for name, colour in (("red", (255, 0, 0)), ("blue", (0, 0, 255))):
        built = build_table(write_kit(tmp_path, {"a.svg": drawing, "b.png": picture(name)}), "name,art\nFrog,a.svg\n")
        assert near(pixel(built, built.fronts()[0], 32, 40), colour)


def test_each_card_of_a_long_deck_has_its_own_words_and_faults(tmp_path):
    texts = [f"Word{n} {'**bold**' if n % 7 else 'plain'} café{n % 9}" for n in range(250)]

    def table(texts):
        return "name,text\n" + "".join(f"Card {n},{text}\n" for n, text in enumerate(texts))

    printed = build_table(tmp_path, table(texts), backs="none")
    shown = [printed.text_of(card).split() for card in printed.fronts()]
    assert shown == [f"Card {n} {text.replace('*', '')}".split() for n, text in enumerate(texts)]
    for n, text in ((40, "long " * 400), (101, "Lost \U000f0000"), (230, "long " * 400)):
        texts[n] = text
    told = faults_of(build_table, tmp_path, table(texts))
    assert [re.search(r"row (\d+)", fault)[1] for fault in told] == ["42", "103", "232"]
