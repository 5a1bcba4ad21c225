"""Python's and Jinja's complaints about a template, said in a designer's words and with a remedy."""

import re
from collections.abc import Iterable

import jinja2

from pnp.faces.values import DrawingError
from referee.base.faults import did_you_mean
from referee.base.patterns import compile_late

_KINDS = {
    **dict.fromkeys(("str", "ShownCell", "_Marked", "Markup"), "text"),
    **dict.fromkeys(("int", "float"), "a number"),
    **dict.fromkeys(("list", "tuple", "_List", "range", "generator", "Selection"), "a list"),
    **dict.fromkeys(("dict", "Fields", "ItemFields"), "a table of settings"),
    **dict.fromkeys(("NoneType", "_Blank"), "an empty value"),
    **dict.fromkeys(("function", "builtin_function_or_method", "partial", "Macro"), "a function"),
    "RowFields": "a card",
    "bool": "true or false",
}
_NAMED_KIND = compile_late(rf"\b(?:{'|'.join(_KINDS)})\b")
_CELL = compile_late(
    r"""\bcard(?:\.(?!qty\b|symbols\b)\w+|\[["'][^"']+["']\])(?!\s*\|\s*(?:int|float|length)|[\w.(])"""
)
_CELL_ROUNDED = r"\| *(?:int|float|sum)\b[^}]*\| *round"
_OPERATOR = r"(?:[-+*/<>]|%(?!\})|[<>]=)"
_ARITHMETIC = (
    r"cannot be interpreted as an integer|can only concatenate str|unsupported operand|can't multiply sequence"
    r"|not supported between|must be real number|bad operand type|__round__|not all arguments converted"
    r"|number is required|Unknown format code|indices must be integers|could not convert string|invalid literal"
    r"|has no attribute '-?\d+'"
)
_TEXT_SUMS = {
    "*": ("* repeats it: 3 * 2 gives 33", ""),
    "+": ("+ joins it to the other: 3 + 4 gives 34", " Do so on both sides. To join texts, use ~."),
    "==": ("it is not compared as a number", " Compare that with a number without quotes."),
}
IN_A_NAMESPACE = "Keep it in a namespace, and write {% set ns.items = ns.items + [item] %}."
# What Python says, the problem, and the remedy. \1 is what the first brackets matched.
_WHILE_RUNNING = (
    (r"by zero|negative power", "There is a division by zero.", "Test the number first, with {% if ... %}."),
    (r"math domain|expected a nonnegative", "There is no square root of a number below 0.", "Use sqrt(max(0, ...))."),
    (r"^(min|max)\(\).* empty", r"\1() is given an empty list.", "Test the list first, with {% if ... %}."),
    (r"range\(\) arg 3", "range() cannot count in steps of 0.", "Give it another step."),
    (r"values to unpack|cannot unpack", "The names before = or in do not match the values.", "Give each one name."),
    (r"is not iterable|has no len|not reversible", "{kind} is used as a list.", "To count up, use range(3)."),
    (r"is not callable", "{kind} is used as a function.", "Take the brackets after it out; to multiply, write *."),
    (r"can only concatenate (list|tuple)", "Only a list can be added to a list.", "Put the item in [ ]."),
    (r"requires string as left", "Only text can be looked for in text.", "Put quotes round it, or add | string."),
    (
        r"macro '(\w+)' takes no keyword argument '(\w+)'",
        r'The macro \1 has no value called "\2".',
        "See its first line.",
    ),
    (
        r"macro '(\w+)' takes not more than (\d+)",
        r"The macro \1 is given more values than its \2.",
        "See its first line.",
    ),
    (r"parameter '(\w+)' was not provided", r'A macro is not given its "\1".', "Add it where the macro is used."),
    (r"unexpected keyword argument '(\w+)'", r'A function or filter has no value called "\1".', "Correct the name."),
    (
        r"positional argument|expected (at \w+ )?\d+ argument|takes (exactly|no|at) |not enough arguments",
        "A function or filter is given too many values, or too few.",
        "See what it takes in the manual's page on templates.",
    ),
    (
        r"(?:not export the requested name|Module object' has no attribute) '(\w+)'",
        r'The imported template has no "\1".',
        "Correct the name.",
    ),
    (r"attribute '(append|extend|insert|pop|remove)'", "A list cannot be changed in place.", IN_A_NAMESPACE),
    (r"has no attribute '(\w+)'", r'{kind} has no "\1".', "Correct it. A filter comes after a bar: card.name | upper."),
    (r"sequence was empty", "The list is empty, so it has no such item.", "Test the list first, with {% if ... %}."),
    (r"non-namespace", "Only a namespace can be changed in place.", "Start with {% set ns = namespace(total=0) %}."),
    (
        r"unhashable|not subscriptable",
        "{kind} cannot be used with [ ] like this.",
        "Look up one text or number, in a list or a table.",
    ),
)
_WHILE_READING = (
    (r"[Uu]nexpected end of template.*tags?: '(end\w+)'", r"A block is never closed.", r"Add {% \1 %}."),
    (r"[Uu]nexpected end of template.*closed is '(\w+)'", r"A {% \1 %} is never closed.", r"Add {% end\1 %}."),
    (r"unknown tag '(elseif|elsif)'", r"There is no {% \1 %}.", "Write {% elif ... %}."),
    (
        r"unknown tag '(end\w*)'.*closed is '(\w+)'",
        r"{% \1 %} stands where a {% \2 %} is open.",
        r"Close that with {% end\2 %}.",
    ),
    (
        r"unknown tag '(end\w*|else|elif)'",
        r"{% \1 %} belongs to no block.",
        "Take it out, or open the block before it.",
    ),
    (
        r"unknown tag '(\w+)'",
        r"There is no {% \1 %}.",
        r"Use if, for, set, macro, import or include. A value prints with {{ \1 }}.",
    ),
    (r"(unexpected|got) '\.'", "A dot stands where it cannot.", "Write 0.5, not .5."),
    (r"got '='|unexpected '='", "One = does not compare.", "Write ==."),
    (r"unexpected char '[&!]'|expected token 'name', got '\|'", "&&, || and ! are not known.", "Write and, or, not."),
    (r"unexpected char '([“”‘’])'", r"\1 is a curly quote.", 'Type a straight one: ".'),
    (r"""unexpected char (?:'"'|"'")""", "A quote is never closed.", "Close it."),
    (r"unexpected char '\?'", "? is not known.", 'Write "yes" if test else "no".'),
    (r"expected token ':', got '\}'", "{{ }} stands inside a tag.", "Inside {% %} or {{ }}, write the name bare."),
    (r"unexpected '(.)', expected '(.)'", r"A bracket is never closed before \1.", r"Add \2."),
    (
        r"unexpected '\}'|[Uu]nexpected end of template",
        "A tag is not closed as it was opened.",
        "Close {{ with }}, and {% with %}.",
    ),
    (
        r"unexpected '([)\]])'",
        r"\1 closes no bracket, or a value is missing before it.",
        "Take it out, or add what is missing.",
    ),
    (r"Expected an expression|unexpected 'end of", "A value is missing.", "Finish what stands between the braces."),
    (r"end of comment", "A comment is never closed.", "Add #}."),
    (r"expected token 'in'", "A loop lacks its in.", "Write it like {% for symbol in card.symbols %}."),
    (
        r"expected token .*, got '(.+)'",
        r'"\1" is not expected there.',
        'Look for a missing comma, bar or }}. A column with a space is read like card["hit points"].',
    ),
)


def running_slip(error: Exception, line: str) -> DrawingError:
    """`line` is the template's own, where it stopped."""
    said = str(error)
    if re.search(_ARITHMETIC, said):
        return _wrong_kind(said, line)
    kind = next((_KINDS[name] for name in _NAMED_KIND.findall(said)), "a value").capitalize()
    if told := _first_match(_WHILE_RUNNING, said):
        return DrawingError(told[0].replace("{kind}", kind), told[1])
    return DrawingError(f"The template stopped: {said.rstrip('.')}.", "Correct that line, or the value it reads.")


def text_sum_slips(operator: str, texts: list[str], line: str) -> list[DrawingError]:
    """One that has a `value` is about the cell that holds it."""
    if operator in _TEXT_SUMS:
        return [slip] if (slip := _sum_slip(operator, texts, line)) else []
    if operator == "round":
        remedy = "To round halves up, add a little first: (VALUE + 0.000001) | round."
        slip = DrawingError(f"| round takes {texts[0]}, where a spreadsheet rounds up.", remedy)
        return [slip] if re.search(_CELL_ROUNDED, re.sub(r'\w="\{\{.*?\}\}', "", line)) else []
    return [_no_number(operator, text) for text in texts]


def _no_number(operator: str, text: str) -> DrawingError:
    outcome = "the list is sorted as text, with 10 before 9" if operator == "sort" else f"| {operator} makes 0 of it"
    remedy = "Write only a number, such as 1200 or 6.75, in that column or in a new one."
    if operator == "sort":
        remedy += ' For dates, times or measures, use in_order(cards(), "COLUMN").rows in place of sort.'
    elif text.endswith("%"):
        remedy = "Print it as it is, with no | int. To calculate, use | float, which reads 10% as 0.1."
    else:
        remedy += f" If 0 is meant, write | {operator}(0)."
    return DrawingError(f'"{text[:40]}" is not a plain number, so {outcome}.', remedy, value=text)


def _sum_slip(operator: str, texts: Iterable[str], line: str) -> DrawingError | None:
    """None if the texts are the template's own, as in "0" * 3, or slices, which nobody takes for numbers."""
    sign = r"(?:[=!<>]=|[<>]|(?:not )?in\b)" if operator == "==" else re.escape(operator)
    if re.search(rf":[^\[\]]*\]\s*{sign}", line):
        return None
    beside = (
        cell[0]
        for cell in _CELL.finditer(line)
        if re.match(rf"\s*{sign}", line[cell.end() :]) or re.search(rf"{sign}\s*$", _before(line, cell))
    )
    cell = next(beside, "")
    if not cell and all(f'"{text}"' in line or f"'{text}'" in line for text in texts):
        return None
    outcome, more = _TEXT_SUMS[operator]
    problem = f"{cell} is text, like every cell, so" if cell else "A number here is text, as every cell is, so"
    return DrawingError(f"{problem} {outcome}.", _convert(cell) + more)


def _convert(cell: str) -> str:
    start = f"Write {cell} | int" if cell else "After the cell's name, write | int"
    return f"{start}, or | float if it has decimals."


def reading_slip(error: jinja2.TemplateSyntaxError, filters: Iterable[str]) -> DrawingError:
    said = str(error.message)
    problem, remedy = _first_match(_WHILE_READING, said) or (f"{said.rstrip('.')}.", "Correct that line.")
    return unknown_filter(said, filters) or DrawingError(f"The template cannot be read. {problem}", remedy, final=True)


def unknown_filter(said: str, filters: Iterable[str]) -> DrawingError | None:
    if not (found := re.match(r"No (filter|test) named '(\w+)'", said)):
        return None
    near = did_you_mean(found[2], [name for name in filters if name[0] != "_"]) if found[1] == "filter" else ""
    remedy = "Correct the name after the bar." if found[1] == "filter" else "To compare, write == in place of is."
    return DrawingError(f'There is no {found[1]} "{found[2]}".', near + remedy, final=True)


def _wrong_kind(said: str, line: str) -> DrawingError:
    kinds = set() if "has no attribute" in said else {_KINDS[name] for name in _NAMED_KIND.findall(said)}
    if "'float' object cannot be interpreted" in said:
        return DrawingError("A whole number is needed here.", "Round it with | int, as in (width / 8) | int.")
    if other := sorted(kinds - {"text", "a number"}):
        remedy = "A list's size is its | length; a function needs ( ); and | int makes 0 of an empty value."
        return DrawingError(f"{other[0].capitalize()} is used as a number.", remedy)
    cell = _reckoned_cell(line)
    problem = f"{cell} is text, like every cell, and" if cell else "Text"
    remedy = f"{_convert(cell)} To join texts, use ~."
    return DrawingError(f"{problem} is used as a number.", remedy)


def _reckoned_cell(line: str) -> str:
    """The cell that a line seems to calculate with, if that is plain."""
    cells = list(_CELL.finditer(line))
    reckoned = [
        cell
        for cell in cells
        if re.search(
            rf"(?:{_OPERATOR}|\b(?:range|sin|cos|sqrt|min|max|floor|ceil)\((?:[^()]*,)?)\s*$", _before(line, cell)
        )
        or re.match(rf"\s*(?:{_OPERATOR}|\|\s*(?:round|abs))", line[cell.end() :])
    ]
    return reckoned[0][0] if reckoned else ""


def _before(line: str, cell: re.Match[str]) -> str:
    return re.split(r"\{[{%][-+]?", line[: cell.start()])[-1][-200:]


def _first_match(table: Iterable[tuple[str, str, str]], said: str) -> tuple[str, str] | None:
    for pattern, problem, remedy in table:
        if found := re.search(pattern, said):
            return found.expand(problem), found.expand(remedy)
    return None
