import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.text.markup import BOLD, ITALIC, Span, parse, plain
from pnp.text.styles import LOWERED, RAISED, STRUCK, UNDERLINED


@pytest.mark.parametrize(
    "cell",
    ["R&D", "a<b", "2*3 and 4*5", "{{ x }}", "<antibiotic>", "at 10:30:15", "a * b * c", "*open", "<b>open", ":nope:"],
)
def test_everything_else_is_plain_text(cell):
    assert parse(cell, ["light"]) == [[Span(cell)]]


@pytest.mark.parametrize(
    ("cell", "spans"),
    [
        ("*E. coli* grows", [("E. coli", ITALIC), (" grows", 0)]),
        ("(**bold**)", [("(", 0), ("bold", BOLD), (")", 0)]),
        ("***both***", [("both", BOLD | ITALIC)]),
        ("**a *b* c**", [("a ", BOLD), ("b", BOLD | ITALIC), (" c", BOLD)]),
        ("***E. coli* grows**", [("E. coli", BOLD | ITALIC), (" grows", BOLD)]),
        ("<B>a</B><i>b</i>", [("a", BOLD), ("b", ITALIC)]),
        ("これは**細菌**です", [("これは", 0), ("細菌", BOLD), ("です", 0)]),
    ],
)
def test_styles(cell, spans):
    assert parse(cell) == [[Span(*span) for span in spans]]


@pytest.mark.parametrize("cell", ["a\nb", "a\\nb", "a<br>b", "a<BR />b", "a\r\nb"])
def test_line_breaks(cell):
    assert parse(cell) == [[Span("a")], [Span("b")]]


def test_icons_may_follow_a_colon_or_each_other():
    assert parse("Need:x:light::light:", ["light"]) == [[Span("Need:x"), *[Span("light", icon=True)] * 2]]


def test_a_backslash_keeps_a_star():
    assert plain(r"\*not italic\*") == "*not italic*"


@given(st.lists(st.sampled_from(["*", "**", "***", " ", "x", "7", ":", "&", "\n", "<", ">", "é", "{"])).map("".join))
def test_nothing_but_stars_is_ever_lost(cell):
    assert plain(cell).replace("*", "") == cell.replace("*", "").replace("\n", " ")


@pytest.mark.parametrize(
    ("cell", "spans"),
    [
        ("H<sub>2</sub>O", [("H", 0), ("2", LOWERED), ("O", 0)]),
        ("<b>10<SUP>6</SUP></b>", [("10", BOLD), ("6", BOLD | RAISED)]),
        ("<u>a</u><ins>b</ins><s>c</s><del>d</del><strike>e</strike>", [("ab", UNDERLINED), ("cde", STRUCK)]),
        ('<span style="color: red; font-weight: 700">a<span>b</span>c</span>d', [("abc", BOLD), ("d", 0)]),
        ("<span style='vertical-align:super;font-style:italic'>a</span>", [("a", RAISED | ITALIC)]),
        ('<b style="font-weight:normal" id=x><font size=2><a href="x?a=1&b=*">link</a></font></b>', [("link", 0)]),
        ("&lt;b&gt;a&lt;/b&gt; &#42;b&#x2a; &amp;lt; &eacute;&nbsp;", [("<b>a</b> *b* &lt; é\xa0", 0)]),
        ("un*believ*able", [("un", 0), ("believ", ITALIC), ("able", 0)]),
        ("**un**happy", [("un", BOLD), ("happy", 0)]),
        ("*un*happy, help*ful*", [("un", ITALIC), ("happy, help", 0), ("ful", ITALIC)]),
        ("*(2+3)*4*", [("(2+3)*4", ITALIC)]),
        ("*Lehrer*innen*", [("Lehrer*innen", ITALIC)]),
    ],
)
def test_html_and_parts_of_words(cell, spans):
    assert parse(cell) == [[Span(*span) for span in spans]]


@pytest.mark.parametrize(
    ("cell", "lines"),
    [
        ("<div>a</div>\n<div>b</div>", ["a", "b"]),
        ("a<div>b<br></div><div><br></div><div>c</div>d", ["a", "b", "", "c", "d"]),
        ("<p>a<p>b", ["a", "b"]),
        ("<ul>\n <li><p>a</p></li>\n <li>b</ul>", ["• a", "• b"]),
        ('Do:<ol start="3"><li>a</li><li>b</li></ol>', ["Do:", "3. a", "4. b"]),
        ("<!--StartFragment--><style>p {}</style><p class=x>a<o:p></o:p></p>", ["a"]),
    ],
)
def test_blocks_are_lines(cell, lines):
    assert ["".join(span.text for span in line) for line in parse(cell)] == lines


@pytest.mark.parametrize(
    "cell",
    [
        *("(2+3)*4 = 20 and (1+1)*(2+2) = 8", "2 * 3 * 4", "a*b*c", "2*pi*r", "V = len*wid*hei", "(a+b)*c or d*(e+f)"),
        *("length*width*height", "x**2 + y**2", "(x)**(y) + (y)**(x)", "Lehrer*innen und Schüler*innen"),
        *("$3 or $4", "a<b and c>d", "the letters <p> and <s>", "What is a <div>?", "R&D; Q&A", "a&notb", "&notit;"),
    ],
)
def test_what_only_looks_like_markup_prints(cell):
    assert parse(cell) == [[Span(cell)]]
