"""What pictures are called."""

import re
import unicodedata

from referee.base.patterns import compile_late

# Where a name without an ending could mean two files in one of the usual folders, the earlier ending is taken.
PICTURE_ENDINGS = (
    *(".svg", ".png", ".jpg", ".jpeg"),
    *(".jfif", ".webp", ".avif", ".gif", ".tif", ".tiff", ".bmp", ".heic", ".heif"),
)

WORKBOOK_PICTURE = "workbook-picture-"
_OF_A_WORKBOOK = compile_late(rf"{WORKBOOK_PICTURE}[0-9a-f]{{12}}\.[a-z]+")
_PDF = compile_late(r"(.+\.pdf)(?:#(?:page=)?([^#./\\]*))?", re.IGNORECASE)
_PLAINLY_FRAMING = compile_late(r"\d[\d.,]* ?%[\s,;]*\d[\d.,]* ?%.*|zoom ?[\d.,]+", re.IGNORECASE)


def split_framing(text: str) -> tuple[str, str]:
    """A picture's name, and what follows the @ in "frog.png @ 30% 60% zoom 2". "me @ zoo.png" is all name."""
    if " @" not in text:
        return text, ""
    name, _, framing = (part.strip() for part in text.rpartition(" @"))
    is_file = name.lower().rstrip('"').endswith(PICTURE_ENDINGS) or _PDF.fullmatch(name)
    is_framed = (is_file or _PLAINLY_FRAMING.fullmatch(framing)) and not framing.lower().endswith(PICTURE_ENDINGS)
    return (name, framing) if name and is_framed and "\n" not in text else (text, "")


def is_picture_name(text: str) -> bool:
    text = split_framing(text)[0]
    return text.lower().endswith(PICTURE_ENDINGS) and text.rfind(".") > 0 and "\n" not in text


def is_pdf_name(text: str) -> bool:
    """Such as art.pdf, or art.pdf#2 for one of its pages."""
    return bool(_PDF.fullmatch(split_framing(text)[0]))


def split_pages(name: str) -> tuple[str, str]:
    """A file's name, and whatever follows the # after a PDF's. Any framing is left off."""
    name = split_framing(name)[0]
    return (match[1], (match[2] or "").strip()) if (match := _PDF.fullmatch(name)) else (name, "")


def is_workbook_picture(text: str) -> bool:
    """Whether this is the name that a picture inside a workbook is given."""
    return bool(_OF_A_WORKBOOK.fullmatch(split_framing(text)[0]))


def name_key(name: str) -> str:
    """Windows and macOS ignore capitals in file names, and a Mac may store accents apart from their letters.

    It also puts a narrow space, which nobody types, in a screenshot's name.
    """
    return unicodedata.normalize("NFC", name.lower().replace("\u202f", " "))
