"""Telling Anki's files from other tables."""

import re

from pnp.sources.columns.roles import is_usual_header
from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.tables.header import count_known

CLOZE_START = compile_late(r"\{\{c(\d{1,4}(?:,\d{1,4})*)::")
_SETTING = compile_late(
    r'"?#(separator|html|columns|tags|deck|notetype|if matches|(?:notetype|deck|tags|guid) column)\s*:(.*)', re.I
)


def refuse_package(data: bytes, file: str) -> None:
    if data.startswith(b"PK") and b"collection.anki2" in data:
        remedy = (
            'In Anki, choose File > Export and "Notes in Plain Text", tick "Include HTML and media references", '
            "and build that .txt file. For pictures, give --pictures Anki's collection.media folder."
        )
        raise FaultError(Fault(Place(file), "This is an Anki package, not a table.", remedy, code="anki-package"))


def is_anki(text: str) -> bool:
    """Older exports have no # lines, and are known by what their fields hold."""
    if anki_settings(text)[0]:
        return True
    first = text.lstrip("\n").partition("\n")[0][:2000]
    if CLOZE_START.search(text) or ("\t" in first and re.search(r"\[sound:|<img src=", text)):
        return not count_known([cell.strip('" ') for cell in re.split("[\t;,]", first)], is_usual_header)
    return False


def anki_settings(text: str) -> tuple[dict[str, str], int]:
    """The `#key:value` lines at the top, and the number of lines up to the last of them."""
    settings, top = {}, 0
    for number, line in enumerate(text[:20_000].split("\n"), 1):
        if match := _SETTING.match(line):
            settings[match[1].lower()], top = match[2], number
        elif line.strip() and not line.startswith("#"):
            break
    return settings, top
