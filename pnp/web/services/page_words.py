"""Messages as the page tells them: where one names a flag or a command, it names the page's control instead.

An option with a `label` needs nothing here. A control's name stands in “curly quotes”.
"""

import re
from functools import cache

from pnp.model.options import Options, TableOptions
from pnp.web.services.portable_words import IS_PORTABLE, portable_words

ROLE_LABELS = {
    "name": "Name or question",
    "text": "Text or answer",
    "choice": "Quiz choice",
    "art": "Picture",
    "kind": "Kind",
    "value": "Value",
    "fact": "Small print",
    "back": "Words on the back",
    "back_art": "Picture on the back",
    "qty": "Copies",
    "id": "Id",
    "line": "Labelled line",
    "left-out": "Not printed",
}
SEPARATOR_LABELS = {
    "tab": "Tab", "comma": "Comma", "semicolon": "Semicolon", " - ": "Dash", " – ": "Long dash", ":": "Colon",
    "::": "Two colons", "=": "Equals sign", "->": "->", "=>": "=>", "→": "→", "|": "Bar", "/": "Slash",
    "space": "Space", "none": "None",
}  # fmt: skip
ENCODING_LABELS = {
    "utf-8": "Unicode", "cp1252": "Western", "mac-roman": "Western (Mac)", "cp1250": "Central European",
    "cp1251": "Cyrillic", "cp1253": "Greek", "cp1254": "Turkish", "cp1255": "Hebrew", "cp1256": "Arabic",
    "cp1257": "Baltic",
}  # fmt: skip
# What the import's menus call a flag's values.
_MENUS = {
    "--header-row": {"none": "None"},
    "--separator": {'","': "Comma", '";"': "Semicolon"}
    | {written: label for value, label in SEPARATOR_LABELS.items() for written in (value, f'"{value}"')},
}
# The controls of flags that have no label, or whose label does not read as a name.
_CONTROLS = {
    "--as": "Layout",
    "--title": "Title",
    "--size": "Size",
    "--sheet": "Sheet",
    "--header-row": "Row of headings",
    "--no-header": "Row of headings",
    "--separator": "Split lines at",
    "--encoding": "Alphabet",
    "--sets": "Pupils",
    "--lang": "Language",
    "--lean": "Lean set",
    "--part": "Only some parts",
    "--flip": "The sheet turns on its",
}
# Wordings that do not come right flag by flag.
_PHRASES = (
    (r"--header-row N or --no-header", "--header-row N"),
    (r"use --backs fold or --backs manual", "set “Backs” to Fold and glue, or to I turn the paper over"),
    (r"columns of choices, headed like Option A and Option B", "columns with the role “Quiz choice”"),
    (r"In a column headed Correct answer, write", "As its answer, write"),
    (r" If it holds the headings, --header-row \d+ says so\.", ""),
    (r"Or choose a column with --text-column", "Or give all but one of the answers the role “Not printed”"),
    (r"Then delete that column", "Then give that column the role “Not printed”"),
    (r"Copy only the columns that the class may see.*", "Give each of them the role “Not printed”."),
    (r"Make --group ", "Make “Pupils to a set” "),
    (r"for each group with --(sets|group \d+)", "for each group with “Pupils to a set”"),
    (r" \(--whole keeps it\)", ""),
    (r"--sets or --pupils", "--pupils"),
    (r"\b([Aa])dd --no-header", r"\1dd --header-row none"),
    (r'add --(\w+)-column ""', r"give no column --\1-column"),
    (r"add --name-column [A-Z]+\.", "add --name-column."),
    (r"give --text-column once for each", "give each --text-column"),
    (r"Give --header-row a row", "Set “Row of headings” to a row"),
    (r"Give --separator what stands.*", "Set “Split lines at” to what stands between the cells."),
    (r"--separator none keeps lines whole", "to keep lines whole, add --separator none"),
    (r'--separator (" [-–] "|\S+) (?:would split it|splits the lines at them)', r"to split lines, add --separator \1"),
    (r"Leave it out\. To split a column", "To split a column"),
    (r"--name-column chooses just one of them", "to use just one, copy it into “Paste or type a list”"),
    (r"--sheet chooses another", "choose another under “Sheet”"),
    (r"; --as (.*?) would fit too", r"; \1 would fit too"),
    (r"To print such a column, give it another heading", "To print such a column, give it another role"),
    (r"build (that \.txt file)\. For pictures, give --pictures", r"choose \1, together with the pictures in"),
    (r"put the file in a folder named art beside the table", "drop the picture on this page"),
    (r"Write (its path,|each one's path, such as) art/([^/]+), in a card's art cell. or move it out of the kit",
     r"Type \2 in a card's Picture box, or choose “Remove unused pictures”"),
    (r"Take it out, or (install|name) (a font that has it|the latest Noto).*", "Choose “Add a font”, or take it out."),
    (r"`?pnp customize \S+ \S+ --add-language \S+?`?(?=\.?(?: |$))", "“Words and colours”"),
)  # fmt: skip
_QUOTED = r'"[^"]*"'
_FLAG = r"(?<![\w-])--[a-z][a-z-]*[a-z]"
_VALUE = r'"[^" ]*"|" [-–] "|N\b|\d+(?:[.x]\d+)*|[a-z][a-z\d]*'
_COMMAND = re.compile(rf"{_QUOTED}|({_FLAG}|\bpnp (?:build|check|customize|calibrate|edit|export|list|new)\b)")
_USE = re.compile(rf"{_QUOTED}|(?:\b([Aa]dd|[Uu]se|[Tt]ry) )?({_FLAG})(?: ({_VALUE}))?")
_SENTENCE = re.compile(rf"(?:{_QUOTED}|[^.?]|[.?](?=\S))+[.?]? *")
_CLAUSE = re.compile(rf"(?:{_QUOTED}|(?!; |, or ).)+(?:; |, (?=or ))?")
# After these, a word is the flag's value and not the rest of the sentence.
_WORD_VALUES = {
    "--as": r".*",
    "--part": r"(?!to|or|and).*",
}


def page_words(message: str) -> str:
    """What has no control on the page is left out, with its clause. A user's words in quotation marks stay."""
    for phrase, instead in _PHRASES:
        message = re.sub(phrase, instead, message)
    if _names_command(message):
        message = _USE.sub(_as_control, message)
        message = "".join(map(_without_commands, _SENTENCE.findall(message))).strip()
    return portable_words(message) if IS_PORTABLE else message


def _as_control(match: re.Match[str]) -> str:
    verb, flag, value = (text or "" for text in match.groups())
    role = flag.removeprefix("--").removesuffix("-column")
    if flag.endswith("-column") and role in ROLE_LABELS:
        return " ".join(filter(None, (_like(verb, "use"), f"the role “{ROLE_LABELS[role]}”", value)))
    if flag not in _controls():
        return match[0]
    label, choices, is_switch = _controls()[flag]
    choices = _MENUS.get(flag, choices)
    is_word = value[:1].islower() and value not in choices and not re.fullmatch(_WORD_VALUES.get(flag, ""), value)
    value, rest = ("", f" {value}") if is_word else (choices.get(value, "" if value == "N" else value), "")
    if not verb:
        return f"“{label}”{f' set to {value}' * bool(value)}{rest}"
    action = "tick" if is_switch else "set" if value else "change"
    return f"{_like(verb, action)} “{label}”{f' to {value}' * bool(value)}{rest}"


@cache
def _controls() -> dict[str, tuple[str, dict[str, str], bool]]:
    """For each flag: its control's name, what that calls each value, and whether it is a box to tick."""
    return {
        each.flag: (label, dict(each.type.control().get("choices", ())), each.default is False and bool(each.label))
        for each in (*Options.declarations().values(), *TableOptions.declarations().values())
        if (label := _CONTROLS.get(each.flag, each.label))
    }


def _like(verb: str, instead: str) -> str:
    return verb and (instead.capitalize() if verb[0].isupper() else instead)


def _names_command(text: str) -> bool:
    return any(match[1] for match in _COMMAND.finditer(text))


def _without_commands(sentence: str) -> str:
    if not _names_command(sentence):
        return sentence
    kept = "".join(clause for clause in _CLAUSE.findall(sentence) if not _names_command(clause))
    kept = kept.removeprefix("or ").rstrip(" ,;.")
    return kept and f"{kept[0].upper()}{kept[1:]}. "
