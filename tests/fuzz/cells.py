"""What one cell may hold: markup, formulas and number formats."""

import csv
import io
import math
import re

import pnp
from pnp.text.doubts import doubts
from pnp.text.markup import plain
from pnp.text.maths import formula
from referee.tables.workbooks.emphasis import runs_of
from referee.tables.workbooks.format_code import UnknownFormatError
from referee.tables.workbooks.number_format import text_affixes
from referee.tables.workbooks.xlsx_numbers import number_cell
from referee.tables.workbooks.xlsx_styles import CellStyle
from tests.fuzz.damage import NUMBERS, soup, spoiled

TAGS = "b i u s em strong sub sup br p div span ul ol li font small h1 a code table tr td del mark".split()  # noqa: SIM905
MARKUP = [f"<{slash}{tag}>" for tag in TAGS for slash in ("", "/")]
MARKUP += [
    "*",
    "**",
    "***",
    " ",
    " ",
    "\n",
    "\\*",
    "$x$",
    "$5",
    ":star:",
    ":no:",
    "&amp;",
    "&nbsp;",
    "&lt;",
    "<br/>",
] * 3
MARKUP += ["&#0;", "&#1;", "&#xD800;", "&#1114112;", f"&#{'9' * 5000};", "&#x1F600;", "&bogus;", "<img src=a.png>"]
MARKUP += ['<span style="font-weight:bold">', '<font color="red">', '<ol start="7">', "<!-- -->", "{name}", "{{1}}"]
FORMULAS = [
    r"\frac{1}{2}+\sqrt[3]{x^2_i}=\sum_{n=1}^{10} n",
    r"\left(\begin{matrix}1&2\\3&4\end{matrix}\right)\cdot\vec{v}",
    r"f(x)=\begin{cases}1&x<0\\2&\text{else}\end{cases}",
    r"\int_0^1\overline{x}\,dx\hspace{2em}\color{red}{\mathbb{R}}\binom{4}{2}",
    r"\underbrace{a+b}_{2}\lim_{x\to0}\boxed{50\%}\begin{array}{c|r}1&2\\\hline3&4\end{array}",
]
LATEX = re.findall(r"\\[a-zA-Z]+|.", "".join(FORMULAS))
LATEX += r"\big \Huge \kern \rule \phantom \not \over \middle \mathstrut \raisebox \cancel \limits ' \! {} pt".split()  # noqa: SIM905
FORMATS = [
    *'0#?.,%/;@*_\\"Ee+- dmyhs:',
    "0.00",
    "#,##0",
    "E+00",
    "??/??",
    "/16",
    "General",
    "AM/PM",
    "A/P",
    "[h]",
    "[mm]",
]
FORMATS += ["[ss]", "yyyy", "mmmm", "mmmmm", "dddd", ".000", "[Red]", "[>100]", "[<=-1.5]", "[=0]", "[>1e999]", "[>.]"]
FORMATS += [
    "[$£-809]",
    "[$-F800]",
    "[$-40C]",
    "[$-x-sysdate]",
    "[$-]",
    "[DBNum1]",
    '"kg"',
    "0" * 40,
    "?" * 20,
    "/0",
    "b",
]


def print_cells(folder, cells, **options):
    file = io.StringIO()
    csv.writer(file).writerows([["name", "text"], *([f"Card {n}", cell] for n, cell in enumerate(cells))])
    (folder / "cells.csv").write_text(file.getvalue(), "utf-8")
    pnp.build(folder / "cells.csv", out=folder / "out", **options)


def markup(folder):
    def case(random):
        words = [f"Word{n}x" for n in range(random.randint(1, 4))]
        cell = soup(random, MARKUP, 5) + "".join(f" {word} {soup(random, MARKUP, 5)}" for word in words)
        if random.random() < 0.3:
            cell, words = spoiled(random, cell, MARKUP)[:10_000], []
        shown, told = plain(cell), list(doubts(cell))
        runs_of(cell)
        assert told or all(word in shown for word in words), f"a word is lost: {cell}"
        if random.random() < 0.03:
            print_cells(folder, [cell], layout=random.choice(("cards", "flashcards")))

    return case


def maths(folder):
    def case(random):
        latex = spoiled(random, random.choice(FORMULAS), LATEX) if random.random() < 0.5 else soup(random, LATEX)
        signs = random.choice(("$", "$$"))
        made = formula(typed := f"{signs}{latex}{signs}")
        assert made.pieces or (made.problem and made.remedy), f"neither drawn nor refused: {typed}"
        assert all(math.isfinite(size) for piece in made.pieces for size in piece[1:]), f"endless: {typed}"
        if made.pieces and random.random() < 0.2:
            print_cells(folder, [typed])

    return case


def number_formats(_):
    numbers = [
        0,
        1,
        -1,
        0.5,
        59,
        60,
        61,
        45000.999999,
        2958465.99999999,
        2958466,
        1e15,
        1e308,
        -1e308,
        5e-324,
        math.inf,
    ]

    def case(random):
        code = soup(random, FORMATS, 8)
        code = spoiled(random, code, NUMBERS) if random.random() < 0.1 else code
        number = (
            random.choice(numbers) if random.random() < 0.5 else random.uniform(-1, 1) * 10 ** random.randint(-9, 18)
        )
        try:
            assert number_cell(float(number), CellStyle(code=code), random.random() < 0.2).plain
            text_affixes(code)
        except UnknownFormatError:
            pass
        except Exception as error:
            raise AssertionError(f"{error!r} for {number} as {code}") from error

    return case
