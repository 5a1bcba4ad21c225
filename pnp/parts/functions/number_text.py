"""A cell without its markup, as far as that keeps the meaning of its numbers."""

import re
import unicodedata

from pnp.text.markup import parse
from pnp.text.styles import RAISED
from referee.base.patterns import compile_late

_FRACTION = compile_late(r"\$+(-?)(\d*) ?\\[dt]?frac\{(\d+)\}\{(\d+)\}\$+")


def number_text(cell: str) -> str:
    """Each fraction is written a/b. Raised digits are marked, so that 10<sup>3</sup> is never read as 103."""
    spans = (span for line in parse(cell) for span in line)
    text = "".join(f"^{span.text}" if span.style & RAISED else span.text for span in spans)
    if found := _FRACTION.fullmatch(text):
        text = f"{found[1]}{found[2]}{' ' * bool(found[2])}{found[3]}/{found[4]}"
    text = re.sub("⁻?[⁰¹²³⁴-⁹]+", r"^\g<0>", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/").replace("−", "-")
    return re.sub(r"(?<=[^\W\d])\^([23])$", lambda power: "²³"[int(power[1]) - 2], " ".join(text.split()))
