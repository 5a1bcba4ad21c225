"""The colours and places asserted here are those that Chromium draws."""

import pytest

from tests.support.kits import build_demo, near, pixel
from tests.support.pictures import BLUE, GREEN, RED, WHITE, Shown, holding, svg

ALL = 'width="60" height="40"'
XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'
COLOURS = {
    "light-dark(rgb(255, 136, 0), #000)": (255, 136, 0),
    "var(--missing, teal)": (0, 128, 128),
    "color(srgb 1 .5 0)": (255, 128, 0),
    "color(display-p3 .392 .627 .235)": (78, 162, 39),
    "rgb(0 0 255 / 50%)": (127, 127, 255),
    "hsl(120deg 50% 40%)": (51, 153, 51),
    "#f008": (255, 119, 119),
    "oklch(62.8% .2577 29.23)": RED,
    "lab(50 0 0)": (119, 119, 119),
    "color-mix(in srgb, red 30%, blue)": (77, 0, 179),
    "color-mix(in srgb, currentColor 20%, transparent)": (204, 255, 204),
    "currentColor": GREEN,
    "transparent": WHITE,
}


@pytest.mark.parametrize(
    "shape",
    [
        '<rect {box} fill="{colour}"/>',
        '<rect {box} fill="#123" style="fill:{colour}"/>',
        '<style>.c{n} {{ fill: {colour} }}</style><rect {box} class="c{n}"/>',
    ],
    ids=["attribute", "style", "sheet"],
)
def test_a_colour_is_read_in_every_notation(tmp_path, shape):
    shapes = (shape.format(box=f'x="{4 * n}" width="4" height="40"', colour=c, n=n) for n, c in enumerate(COLOURS))
    shown = Shown(tmp_path, svg("".join(shapes), 'viewBox="0 0 60 40" color="lime"'))
    assert [c for n, c in enumerate(COLOURS) if not near(shown.at(4 * n + 2), COLOURS[c], 2)] == []
    assert shown.warnings == []


LEFT_RED = {
    "variables": '<style>:root{--a:red;--b:var(--a)} rect{fill:var(--b)}</style><rect width="30" height="40"/>',
    "important": '<style>g>rect{fill:red!important}</style><g><rect width="30" height="40" style="fill:blue"/></g>',
    "dark mode": "<style>rect{fill:red} @media (prefers-color-scheme: dark){rect{fill:blue}}</style>"
    '<rect width="30" height="40"/>',
    "variable of a use": '<defs><rect id="r" width="30" height="40" fill="var(--c, blue)"/></defs>'
    '<use href="#r" style="--c:red"/><use href="#r" x="30" style="--c:white"/>',
    "inherited currentColor": '<g fill="currentColor" color="blue"><rect width="30" height="40" color="red"/></g>',
    "CSS transform": '<rect x="30" width="30" height="40" fill="red" style="transform:translateX(-30px)"/>',
    "gradient": '<linearGradient id="g"><stop style="stop-color:light-dark(red,blue)"/></linearGradient>'
    '<rect width="30" height="40" style="fill:url(\'#g\')"/>',
    "Illustrator's switch": '<switch><foreignObject requiredExtensions="ai" width="1" height="1"><x/></foreignObject>'
    '<rect width="30" height="40" fill="red"/></switch>',
    "even-odd clip": '<clipPath id="c" clip-rule="evenodd"><path d="M0 0H60V40H0ZM30 0H60V40H30Z"/></clipPath>'
    f'<rect {ALL} fill="red" clip-path="url(#c)"/>',
}


@pytest.mark.parametrize("case", LEFT_RED)
def test_styles_apply_as_in_a_browser(tmp_path, case):
    shown = Shown(tmp_path, svg(LEFT_RED[case]))
    assert [shown.at(15), shown.at(45), shown.warnings] == [RED, WHITE, []]


@pytest.mark.parametrize("width", ["100", "100%"], ids=["vector", "pixels"])
@pytest.mark.parametrize(
    ("rule", "wanted"),
    [
        ("none", [RED, RED, BLUE]),
        ("xMidYMid", [WHITE, WHITE, BLUE]),
        ("xMinYMid meet", [RED, WHITE, BLUE]),
        ("xMidYMax slice", [BLUE, BLUE, BLUE]),
    ],
)
def test_the_roots_size_and_aspect_rule_place_the_drawing(tmp_path, rule, wanted, width):
    body = f'<rect width="{width}" height="50" fill="red"/><rect y="50" width="100" height="50" fill="blue"/>'
    shown = Shown(tmp_path, svg(body, f'width="9cm" height="60mm" viewBox="0 0 100 100" preserveAspectRatio="{rule}"'))
    assert [shown.at(5, 15), shown.at(55, 15), shown.at(30, 30)] == wanted


@pytest.mark.parametrize(
    "second", ['<path d="M20 0V40H60C60 20 60 10 60 0Z"/>', '<circle cx="-40" cy="20" r="20" transform="scale(-1 1)"/>']
)
def test_a_clip_is_the_union_of_its_shapes_in_a_picture_and_in_a_template(tmp_path, second):
    body = f'<clipPath id="c"><rect width="40" height="40"/>{second}</clipPath>'
    body += f'<rect {ALL} fill="red" clip-path="url(#c)"/>'
    for printed in (Shown(tmp_path, svg(body)).printed, build_demo(tmp_path, body)):
        assert [pixel(printed, printed.fronts()[0], x, 20) for x in (10, 30, 50)] == [RED] * 3


@pytest.mark.parametrize("shape", ['circle r="15"', 'ellipse rx="15" ry="14"', 'ellipse rx="15"'])
def test_dashes_start_at_three_oclock_and_run_clockwise(tmp_path, shape):
    ring = f'<{shape} cx="30" cy="20" fill="none" stroke="red" stroke-width="4" stroke-dasharray="10 200"/>'
    shown = Shown(tmp_path, svg(ring))
    assert [shown.at(44.5, 23), shown.at(44.5, 17), shown.at(33, 5.5)] == [RED, WHITE, WHITE]


LABEL = f'<foreignObject {ALL}><div {XHTML} style="color:red;font-size:20px"><p>Cell</p></div></foreignObject>'


@pytest.mark.parametrize(
    ("body", "ink", "absent"),
    [(LABEL, RED, BLUE), (f'<switch>{LABEL}<text y="30" font-size="20" fill="blue">Cell</text></switch>', BLUE, RED)],
    ids=["Mermaid", "draw.io"],
)
def test_an_html_label_prints_as_plain_text_and_is_told(tmp_path, body, ink, absent):
    shown = Shown(tmp_path, svg(body), "cell.svg")
    assert shown.count(ink) > 1000
    assert shown.count(absent) == 0
    [warning] = shown.warnings
    assert '"cell.svg" has HTML labels' in warning


def test_a_notice_for_old_viewers_and_an_empty_label_print_nothing(tmp_path):
    notice = '<switch><g requiredFeatures="x"/><a href="help.html"><text y="30" fill="red">No</text></a></switch>'
    empty = f'<foreignObject width="0" height="0"><div {XHTML}/></foreignObject>'
    shown = Shown(tmp_path, svg(notice + empty, 'viewBox="0 0 60 40" style="background-color:light-dark(blue,red)"'))
    assert [shown.count(RED), shown.at(), shown.warnings] == [0, BLUE, []]


@pytest.mark.parametrize("body", ['<circle r="30" fill="light-dark(red,blue)"/>', '<text y="30" fill="red">HH</text>'])
def test_an_svg_inside_an_svg_is_drawn(tmp_path, body):
    assert Shown(tmp_path, holding(svg(body), "svg+xml")).count(RED) > 1000


def test_a_translucent_group_shows_in_a_drawing_with_large_numbers(tmp_path):
    body = '<g opacity=".5"><rect width="27000" height="18000" fill="red"/></g>'
    assert near(Shown(tmp_path, svg(body, 'viewBox="0 0 27000 18000"')).at(55, 35), (255, 127, 127))


@pytest.mark.parametrize(
    ("body", "told"),
    [
        (f'<rect {ALL} fill="var(--brand)"/>', '"var(--brand)"'),
        (f'<rect {ALL} fill="red" style="fill:rgb(from red r g 200)"/>', "rgb(from"),
        (f'<rect {ALL} style="--a:var(--a) var(--a);fill:var(--a)"/>', '"var(--a)"'),
        (f'<rect {ALL} fill="gren"/>', '"gren"'),
        (f'<rect {ALL} stroke="red" vector-effect="non-scaling-stroke"/>', "vector-effect"),
        (f'<rect {ALL} style="clip-path:circle(40%)"/>', "clip-path"),
        (f'<rect {ALL}><animate attributeName="x" to="9" dur="1s"/></rect>', "animation"),
        (f'<foreignObject {ALL}><div {XHTML} style="background:conic-gradient(red,blue)"/></foreignObject>', "HTML"),
        ('<style>@font-face{font-family:Own}</style><text y="20" font-family="Own">Hi</text>', "its own font"),
        (f"<style>@media (min-width:9px){{rect{{fill:red}}}}</style><rect {ALL}/>", "depend on the screen"),
    ],
)
def test_what_only_a_browser_could_draw_is_told(tmp_path, body, told):
    [warning] = Shown(tmp_path, svg(body), "own.svg").warnings
    assert all(words in warning for words in ("row 2", '"own.svg"', told))
