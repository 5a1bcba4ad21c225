"""Questions that each have their answer straight after the question mark, as in "Who won? Henry Tudor"."""

import re
from collections.abc import Sequence

from pnp.sources.reading.stray_rows import reads_like_a_heading

# An answer does not begin with what divides cells, nor with a bracket, such as that of "(2 marks)".
_ANSWERED = re.compile(r"(\d{1,3}[.)] ++)?+([^?\t|]{6,}+\?) ++(?![-–—=:;,/>→(\[_.…])([^?\t|]++)")
_GOES_ON_ASKING = re.compile(
    r"(?i)(?:why|how|explain|give|name|describe|discuss|justify|show|prove|tell|say|write|draw|circle|tick|choose|use"
    r"|list|talk|find|yes or|true or|miss|go|move|take|lose|gain|roll|pay|collect|pick|swap|skip|advance|stand|sit"
    r")\b|.*(?:\b(?:your?|marks?)\b|__| or |\b[Aa][.):] |answer\W*:)"
)
_MOST_WORDS = 8
_FEWEST_QUESTIONS = 3


def with_labelled_answers(lines: Sequence[str]) -> list[str]:
    """Line for line. Only where nearly all are so, since a second sentence is as often more of the question."""
    found = {at: match for at, line in enumerate(lines) if (match := _ANSWERED.fullmatch(line))}
    plain = [m[3] for m in found.values() if m[3].count(" ") < _MOST_WORDS and not _GOES_ON_ASKING.match(m[3])]
    body = [line for line in lines[min(found, default=0) :] if line and ("?" in line or not reads_like_a_heading(line))]
    if len(plain) < max(_FEWEST_QUESTIONS, 0.7 * len(body)) or len(found) < 0.8 * len(body):
        return list(lines)
    if 2 * len(set(plain)) <= len(plain) and any(" " in answer for answer in plain):
        return list(lines)  # the same request after each
    return [f"{m[1] or 'Q: '}{m[2]} Answer: {m[3]}" if (m := found.get(at)) else line for at, line in enumerate(lines)]
