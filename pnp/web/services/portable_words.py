"""Messages as the portable file tells them. Its user has no commands, and no folder that holds the kit."""

import re
import sys

IS_PORTABLE = sys.platform == "emscripten"

_PHRASES = (
    (r"(?<![\w./-])/(?:kit|records|settings)/", ""),
    (r"(?<![\w./-])/(?:kit|records|settings)\b", "this browser"),
    (r"Run pnp play in the folder that holds it\.", "Choose one under “Saved”, in the browser where it was played."),
    (r"Give pnp play its whole path\.", "Make a game of it under “Make and print”."),
    (r"Save it in the art folder, and name that file\.", "Save it on your computer, and drop it on the card."),
    (r"Save each picture beside the table", "Save each picture, drop it on this page"),
    (r"Save it beside the table", "Save it, drop it on this page"),
    (r"keep the pictures in a folder", "drop the pictures on this page"),
    (r", or run this in the toolkit's folder: pip install \S+", "."),
    (r"A build writes them all to a table beside the PDF: .*", "Translate them in “Words and colours”."),
)
_NEEDS_THE_FILES = re.compile(
    r"text editor|\b(?:icons|templates|art) folder|folder named|kit's folder|Move it up one folder|in game\.toml"
    r"|add icons/|[Mm]ake the change (?:in|there)"
)
_BY_WAY_OF_A_ZIP = (
    "To get at the kit's files, use “Download the kit” on the page of all games. “Open a kit” brings the zip back."
)


def portable_words(message: str) -> str:
    for phrase, instead in _PHRASES:
        message = re.sub(phrase, instead, message)
    return f"{message} {_BY_WAY_OF_A_ZIP}" if _NEEDS_THE_FILES.search(message) else message
