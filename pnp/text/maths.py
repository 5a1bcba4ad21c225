"""A formula in LaTeX, laid out by ziamath and made into outlines. Slow to import."""

import re
import warnings
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp.model.words import FormulaStretch
from pnp.text.maths_outline import svg_outline
from referee.base import limits

# It finds its font by a call that Python has deprecated.
with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    import ziamath
    from ziamath.tex import tex2mml

# The maths font's letters are smaller than the text's, so it is set at 112 units where the text's em has 100.
_SIZE, _UNITS = 112, 100
# In ems. A shorter formula is never broken.
_LONG = 7
_BREAK_AFTER = set("=<>≠≤≥≈≡→⇒⇔⇌+−±")
_ENVIRONMENTS = re.compile(r"(?:[pbBvV]|small)?matrix\*?|cases|array|align(?:ed|\*)?|split")
_IMPLY_ROWS = ("math", "msqrt", "menclose", "mpadded", "mphantom", "mstyle")
_HUGE = re.compile(r"(?<![\d.])[1-9]\d{2,}(?![\d%])|\de\+?\d")
_CHECK_IT = "Check its commands and braces."
_WORDS_OR_NUMBERS = r"\\text\w*\{[^{}]*\}|(?:[(\[\]]|\\\{)[-\d,]+(?:[)\[\]]|\\\})|\d+(?:,\d+)*"


class Formula(NamedTuple):
    """The stretches between which a line may break; or none, and what is wrong."""

    pieces: tuple[FormulaStretch, ...] = ()
    problem: str = ""
    remedy: str = ""


class _UnreadableError(Exception):
    """Its arguments are the problem and the remedy."""


@lru_cache(maxsize=1024)
def formula(typed: str) -> Formula:
    """`typed` has its dollar signs. Between two of each, fractions and sums are set at full size."""
    signs = 2 if typed.startswith("$$") else 1
    try:
        with warnings.catch_warnings(action="ignore"):
            root = mathml(typed[signs:-signs], inline=signs == 1)
            whole = _drawn(root)
            return Formula(tuple(map(_drawn, _stretches(root))) if whole.width > _LONG else (whole,))
    except _UnreadableError as error:
        return Formula((), *error.args)
    # The libraries have no error of their own for bad input: any exception at all may be the formula's fault.
    except Exception:
        return Formula((), "something in it is missing or out of place", _CHECK_IT)


def mathml(latex: str, inline: bool) -> Element:
    """Refuses what the libraries would pass over, or print as it stands."""
    if len(latex) > limits.FORMULA_CHARACTERS:
        raise _UnreadableError(f"it has more than {limits.FORMULA_CHARACTERS} characters", "Split it.")
    depths = list(accumulate(({"{": 1, "}": -1}.get(token, 0) for token in re.findall(r"\\.|[{}]", latex)), initial=0))
    if depths[-1] or min(depths) < 0:
        raise _UnreadableError("its braces do not pair up", "Give each { its }.")
    # A macro can unfold into far more than was typed.
    if macro := re.search(r"\\(?:(?:re)?new(?:command|environment)|def|let|DeclareMathOperator)(?![a-zA-Z])", latex):
        raise _UnreadableError(f"{macro[0]} is not available", "Write the formula out in full.")
    for name in re.findall(r"\\begin\s*\{([^{}]*)\}", latex):
        if not _ENVIRONMENTS.fullmatch(name):
            raise _UnreadableError(f'"{name}" is not known', "Use matrix, pmatrix, cases, array or aligned.")
    # To LaTeX the rest would be a comment, which nobody means in a cell.
    latex = re.sub(_WORDS_OR_NUMBERS, _with_close_commas, latex)
    markup = tex2mml(re.sub(r"(?<!\\)%", r"\\%", latex), inline)
    markup = re.sub(r"&(?!#x)", "&amp;", markup)
    markup = re.sub(r"(?<=<mtext>).*?(?=</mtext>)", lambda text: text[0].replace("<", "&lt;"), markup)
    root = ElementTree.fromstring(re.sub(' xmlns="[^"]*"', "", markup, count=1))
    if _steps(root) > limits.FORMULA_STEPS:
        raise _UnreadableError("it is nested too deeply", "Write it more simply.")
    for element in root.iter():
        # A bracket is built up piece by piece to the size of what it holds.
        if any(_HUGE.search(value) for name, value in element.items() if "color" not in name and "ground" not in name):
            raise _UnreadableError("a length in it is far too large", "Make it smaller.")
        if command := re.search(r"\\[a-zA-Z]+", element.text or ""):
            remedy = "Write H<sub>2</sub>O, without dollar signs." if command[0] == r"\ce" else "Check its spelling."
            raise _UnreadableError(f"{command[0]} is not known", remedy)
    return root


def _with_close_commas(found: re.Match[str]) -> str:
    """TeX puts a space after every comma, which suits a point such as (3,4), but not a decimal or a thousand."""
    is_number = re.fullmatch(r"\d+(?:,\d+|(?:,\d{3})+)", found[0])
    return found[0].replace(",", "{,}") if is_number else found[0]


def _steps(element: Element) -> int:
    """The work of laying it out: ziamath goes through each row twice, and so through a row in a row four times."""
    is_row = element.tag in ("mrow", "mtd") or (len(element) > 1 and element.tag in _IMPLY_ROWS)
    return 1 + (1 + is_row) * sum(map(_steps, element))


def _stretches(root: Element) -> Iterator[Element]:
    """The formula, cut after each sign that stands between two terms and outside all brackets."""
    terms = list(root[0]) if len(root) == 1 and root[0].tag == "mrow" else list(root)
    start = depth = 0
    for end, term in enumerate(terms, 1):
        base = term[0] if term.tag in ("msup", "msub", "msubsup") else term
        depth += (base.text in ("(", "[", "{")) - (base.text in (")", "]", "}"))
        last = end == len(terms)
        if last or (term.text in _BREAK_AFTER and depth <= 0 and end > start + 1):
            stretch = Element(root.tag, root.attrib)
            row = ElementTree.SubElement(stretch, "mrow")
            # With something after it, the sign keeps its room on both sides.
            row.extend([*terms[start:end], *[Element("mspace", width="0em")] * (not last)])
            yield stretch
            start = end


def _drawn(root: Element) -> FormulaStretch:
    laid_out: Any = ziamath.Math(ElementTree.tostring(root, encoding="unicode"), size=_SIZE, margin=0)
    svg = laid_out.svgxml()
    if any(symbol.get("id", "").endswith("_0") for symbol in svg.iter("symbol")):
        raise _UnreadableError("the maths font lacks one of its characters", "Put words outside the dollar signs.")
    box = laid_out.node.bbox
    left = min(0, box.xmin)
    width, above, below = (length / _UNITS for length in (box.xmax - left, box.ymax, -box.ymin))
    return FormulaStretch(svg_outline(svg, -left, 1 / _UNITS), width + 0.04, above, below)
