"""Bytes to text, in whichever encoding a spreadsheet or editor saved them."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from referee.base.faults import Fault, FaultError, Place

SAVE_AS_UTF8 = 'Save the file as UTF-8 (in Excel: Save As, "CSV UTF-8").'

_MOST_MARKS = 200
# The UTF-32 mark starts like the UTF-16 one, so it comes first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Decoded(NamedTuple):
    """`doubt` is a warning, given when another encoding fits about as well and spells a word otherwise."""

    text: str
    encoding: str
    doubt: Fault | None = None


def decode_text(data: bytes, file: str) -> str:
    """The text in composed form (NFC), without a byte-order mark, with every line ending a plain newline."""
    decoded = decode(data, file)
    # There is nobody here to hand a warning to, so only the commonest code page gets the benefit of a doubt.
    if decoded.doubt and decoded.encoding != "cp1252":
        raise FaultError(Fault(decoded.doubt.place, decoded.doubt.problem, "Save the file as UTF-8."))
    return decoded.text


def decode(data: bytes, file: str, encoding: str = "") -> Decoded:
    """Like `decode_text`, but says which encoding it took and how sure it is. A named encoding is obeyed."""
    doubt = None
    encoding = encoding or _unicode_encoding(data)
    if not encoding:
        _refuse_binary(data.decode("latin-1"), file)
        encoding, doubt = _code_page(data, file)
    try:
        text = data.decode(encoding)
        text.encode()  # some codecs let half of a surrogate pair through
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        problem = f"This line is not valid {encoding.removesuffix('-sig').upper()} text."
        raise FaultError(Fault(Place(file, line=line), problem, f"Retype its accents. {SAVE_AS_UTF8}")) from error
    except (LookupError, ValueError) as error:
        remedy = "Name one such as utf-8, utf-16, cp1252 (Western), cp1250 (Central European) or cp1251 (Cyrillic)."
        raise FaultError(Fault(Place(file), f'The encoding "{encoding}" cannot be used.', remedy)) from error
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    _refuse_binary(text, file)
    return Decoded(normalised(text, file), encoding, doubt)


def normalised(text: str, file: str) -> str:
    """Text with its accents composed (NFC) and its line endings made alike."""
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    # Composing takes time in the square of the number of accents on one letter.
    if any(len(run) > _MOST_MARKS for run in re.findall(r"[^\w\s\x00-\x7f]{30,}", text)):
        raise FaultError(Fault(Place(file), "A letter in this file has hundreds of accents piled on it.", "Retype it."))
    return unicodedata.normalize("NFC", text)


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(len(start) // 40, 8 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError:
        # UTF-8 with a few stray bytes is damaged UTF-8: any code page would garble all that is sound in it.
        text = data[:1_000_000].decode(errors="replace")
        stray = text.count("\ufffd")
        beside_ascii = len(re.findall("[A-Za-z][\xa0-\u017f\u2010-\u2027]", text))
        sound = len(text) - len(text.encode("ascii", "ignore")) - stray
        return "utf-8" if beside_ascii >= max(stray / 4, 1) or sound > 4 * stray else ""
    return "utf-8"


def _refuse_binary(text: str, file: str) -> None:
    if "\x00" in text.rstrip("\x00") or text.startswith(("%PDF-", "{\\rtf")):
        raise FaultError(Fault(Place(file), "This is not a plain text file.", SAVE_AS_UTF8))


def _code_page(data: bytes, file: str) -> tuple[str, Fault | None]:
    from referee.tables.codepage import likely_code_pages

    best, *rivals = likely_code_pages(data)
    for word in re.finditer(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]{0,20}", data[:200_000] if rivals else b""):
        ours = word[0].decode(best, "replace")
        for rival in rivals:
            if (theirs := word[0].decode(rival, "replace")) != ours:
                problem = (
                    f'The file does not say how its letters are encoded: "{ours}" ({best}, which was taken) '
                    f'could also be "{theirs}" ({rival}).'
                )
                place = Place(file, line=data.count(b"\n", 0, word.start()) + 1)
                return best, Fault(place, problem, SAVE_AS_UTF8, warning=True)
    return best, None
