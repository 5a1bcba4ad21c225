"""Telling of the lines of pasted text that are no part of its list or its questions."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence

from pnp.sources.reading.markdown_text import is_heading
from pnp.sources.reading.stray_rows import reads_like_a_heading
from referee.base.faults import Fault, Place
from referee.tables.above_header import has_blanks, named_rows, quoted_row

_LONGEST_TALK = 200
_ROUND = re.compile(
    r"(?:round|section) (?:\d\d?|[a-h]|one|two|three|four|five|six|seven|eight|nine|ten)(?: ?[-–—:] ?[^.?]{1,40})?",
    re.IGNORECASE,
)
_PART = re.compile(
    r"(?:Part|Section|Round) [A-Z\d]{1,3}\b|True or [Ff]alse\W*$"
    r"|(?:Circle|Choose|Tick|Select|Underline) the (?:correct|right|best) (?:answer|option|letter)s?\W*$"
)
_TASK = re.compile(r"(?:put|sort|order|arrange|cut out) (?:these|the|them)\b", re.IGNORECASE)
# What a chat assistant says before and after. Any other sentence may be a passage, or the end of an answer.
_ASIDE = re.compile(
    r"!\W{0,4}$|\blet me know\b|(?:^\W*+|! )(?:here(?:['’]s| is| are| you)|sure|certainly|of course|would you like"
    r"|(?:do you )?want (?:me|more)|shall I|I (?:can also|hope)|feel free|instructions|tip)\b",
    re.IGNORECASE,
)


def heads_a_round(line: str) -> bool:
    return bool(_ROUND.fullmatch(line))


def told_outside(
    file: str, lines: Mapping[int, str], first: int, among: range, doubtful: Container[int] = ()
) -> tuple[tuple[str, ...], tuple[Fault, ...]]:
    """A remark on the titles and the writer's asides, and a warning of the other rows, and of the `doubtful` ones.

    The text's `first` row may be any title. A sentence `among` the cards is no aside, since the next card may need it.
    """
    doubted = sorted(row for row in lines if row in doubtful or not _is_talk(lines[row], row == first, row in among))
    passed = sorted(set(lines) - set(doubted))

    def named(some: Sequence[int]) -> str:
        return (
            f"{named_rows(some)} ({quoted_row([title.strip('#* ') if is_heading(title := lines[some[0]]) else title])})"
        )

    remarks = (f"Passed over {named(passed)} as headings or comments.",) if passed else ()
    if not doubted:
        return remarks, ()
    problem = f"Nothing is printed for {named(doubted)}, which may belong to the cards."
    remedy = (
        "If it does, put it among them and start it as they start, or join it to its card's line. If not, delete it."
    )
    return remarks, (Fault(Place(file, doubted[0]), problem, remedy, True, "left-out-line"),)


def asides_as_headings(file: str, headings: Mapping[int, str]) -> Iterator[Fault]:
    for row, line in headings.items():
        if line.count(" ") > 2 and (_ASIDE.search(line[:_LONGEST_TALK]) or _TASK.match(line.lstrip("#* "))):
            problem = "This line is printed as the heading of a group, though it reads like a comment."
            remedy = "Put the group's name in its place. To put all the cards in one order, delete the headings."
            yield Fault(Place(file, row), problem, remedy, True, "doubtful-split")


def _is_talk(line: str, is_first: bool, is_among_cards: bool) -> bool:
    if len(line := line.strip()) > _LONGEST_TALK:
        return False
    is_title = (is_first and line[-1] not in ".?") or is_heading(line) or reads_like_a_heading(line)
    is_title |= heads_a_round(line)
    return is_title or bool(_PART.match(line) or has_blanks([line]) or (_ASIDE.search(line) and not is_among_cards))
