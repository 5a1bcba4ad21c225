"""A list whose bullets or numbers have a space after them, as in Markdown, or whose terms are bold."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from pnp.sources.columns.roles import is_usual_header, names_a_subject
from pnp.sources.reading.list_titles import is_title_with_a_dash
from pnp.sources.reading.markdown_text import as_cell, is_heading, is_rule
from pnp.sources.reading.outside_lines import asides_as_headings, told_outside
from pnp.sources.reading.stray_rows import reads_like_a_heading
from referee.base import limits
from referee.base.faults import Fault
from referee.tables.above_header import is_unlike
from referee.tables.delimited import check_line_count

_MARK = re.compile(r"([-*•◦▪]|\d{1,3}(?=[.)]))[.)]?\s++(?=\S)")
_BOLD_TERM = re.compile(r"\*\*([^*]++)(?:(?<=:)\*\*|\*\*\s?[:—]|\*\*\s[-–])\s*+(?=\S)")
_WORD = re.compile(r"[^\W\d]{3}|°")
_DASH = re.compile(r"\s[-–—]\s")
_FOR_THE_TEACHER = re.compile(
    r"\W*+(?:(?:\w++['’]?s? )?(?:tips?|notes?)|how to (?:play|use)\b.*|instructions)\W*", re.I
)
_GERMAN_MONTH = re.compile(r"(?:januar|februar|märz|april|mai|juni|juli|august|\w{3,6}ber)\b", re.IGNORECASE)
_SAMPLE = 200


class MarkedList(NamedTuple):
    """By each card's row: its text, or its term and definition; and the heading above it, if it heads a group."""

    cells: dict[int, list[str]]
    groups: dict[int, str]
    had_marks: bool
    is_outline: bool
    remarks: tuple[str, ...]
    warnings: tuple[Fault, ...]


@dataclass
class _Line:
    row: int
    text: str
    mark: str
    indent: int
    heading: str = ""
    heading_row: int = 0
    # The lines that are indented under it, or carry it on.
    under: list["_Line"] = field(default_factory=list)

    @property
    def halves(self) -> list[str]:
        """Its term and its definition, or else all of it."""
        if term := _BOLD_TERM.match(self.text):
            return [term[1].removesuffix(":").rstrip(), self.text[term.end() :]]
        return _DASH.split(self.text, 1)

    @property
    def names_columns(self) -> bool:
        return all(is_usual_header(half) or names_a_subject(half) for half in self.halves)


def marked_list(
    typed: Sequence[str], file: str, may_divide: bool, header_row: int, with_groups: bool
) -> MarkedList | None:
    """Nothing unless most lines are its items. Unless it `may_divide`, a bold term stays in its line."""
    check_line_count(typed, file)
    lines = [_line(row, line) for row, line in enumerate(typed, 1) if line.strip() and not is_rule(line)]
    if is_outline := _is_outline(lines):
        lines = [replace(line, mark="-") for line in lines]
    marked = [line for line in lines if line.mark]
    # Where " - " divides the cells, it begins a row whose first is empty.
    begins_empty = any(line.startswith(" - ") for line in typed) and any(" - " in e.text for e in lines if not e.mark)
    if begins_empty or not (_are_marks(marked) if marked else may_divide):
        return None
    pairs = [line for line in marked if line.halves[1:]]
    are_pairs = not marked or 2 * len(pairs) > len(marked)
    # Selecting a list often misses its first bullet, and an entry may be added without one.
    entries = {line.row for line in lines if line.mark or (are_pairs and _is_like(line, pairs[:_SAMPLE]))}
    if marked and _is_title_of(lines[0], marked[0]):
        entries.discard(lines[0].row)
    items, outside = _items(lines, {*entries, header_row}, are_pairs)
    if len(entries) < 2 or sum(not is_heading(line.text) for line in outside) >= max(len(entries), 3):
        return None
    cards = [item for item in items if not _is_for_the_teacher(item.heading, are_pairs)] or items
    tips = {each.row for item in items for each in (item, *item.under)}
    tips -= {each.row for item in cards for each in (item, *item.under)}
    if _are_headings(cards):
        outside += [replace(item, text=f"**{item.text.strip('*:')}**") for item in cards]
        cards = [replace(each, heading=item.text, heading_row=item.row) for item in cards for each in item.under]
    is_divided = (
        may_divide
        and 4 * sum(bool(card.under or card.halves[1:]) for card in cards) >= 3 * len(cards)
        and any(card.under or _BOLD_TERM.match(card.text) for card in cards)
    )
    if not (marked or is_divided):
        return None
    doubtful = tips | {line.row for line in outside[:_SAMPLE] if _may_be_a_card(line, cards, are_pairs)}
    passed = {line.row: line.text for line in outside} | {row: typed[row - 1] for row in tips}
    groups = _groups(cards) if with_groups else {}
    headings = {card.heading_row: card.heading for card in cards if groups and card.heading}
    passed = {row: text for row, text in passed.items() if row not in headings}
    remarks, warnings = told_outside(file, passed, lines[0].row, range(cards[0].row, cards[-1].row), doubtful)
    cells = {card.row: _cells(card, is_divided) for card in cards}
    warnings += tuple(asides_as_headings(file, headings))
    return MarkedList(cells, groups, bool(marked) and not is_outline, is_outline, remarks, warnings)


def _groups(cards: Sequence[_Line]) -> dict[int, str]:
    # Steps that are numbered right through have an order, whatever phases they are in.
    are_steps = [card.mark for card in cards] == [str(number + 1) for number in range(len(cards))]
    groups = {card.row: as_cell(card.heading.strip("#*: ")) for card in cards}
    return groups if len(set(groups.values())) > 1 and not are_steps else {}


def _line(row: int, typed: str) -> _Line:
    text = typed.strip()
    found = _MARK.match(text)
    return _Line(row, text[found.end() :] if found else text, found[1] if found else "", typed.index(text[0]))


def _is_outline(lines: Sequence[_Line]) -> bool:
    """With no bullets, but with something indented under each line at the margin."""
    tops = [at for at, line in enumerate(lines) if not line.indent]
    if len(tops) < 2 or tops[0] or any(line.mark for line in lines):
        return False
    has_under = all(lines[at + 1 : at + 2] and lines[at + 1].indent > 1 for at in tops)
    # Verse and program code are indented too.
    texts = [lines[at].text for at in tops]
    are_terms = all(text.count(" ") < 4 or text.endswith("?") for text in texts)
    return has_under and are_terms and not any(re.search(r"[,;|=]|\w\(|^[a-z]++ .*:$|\s[-–—]\s", t) for t in texts)


def _are_marks(lines: Sequence[_Line]) -> bool:
    """Not minus signs, nor the numbers of "1. Mai" and "2. Weltkrieg"."""
    are_sums = all(line.mark == "-" and line.text[0].isdecimal() and not _WORD.search(line.text) for line in lines)
    if len(lines) < 2 or are_sums or all(re.match(r"[-–—=:]\s|\d[\d.,/]*$", line.text) for line in lines):
        return False
    numbers = [int(line.mark) for line in lines if line.mark.isdecimal()]
    if len(numbers) < len(lines) or all(line.text.startswith("**") for line in lines):
        return True
    counts_up = numbers[0] <= 2 and all(after in (before + 1, 1) for before, after in pairwise(numbers))
    terms = {line.halves[0] for line in lines}
    return counts_up and len(terms) > 2 and not all(map(_GERMAN_MONTH.match, terms))


def _is_like(line: _Line, pairs: Sequence[_Line]) -> bool:
    """Whether a line with no mark has a term and a definition, as the list's items have. Its headings are no item."""
    term, *rest = line.halves
    if not rest or line.text[0] == "#" or line.text[-1] == ":" or (pairs and _FOR_THE_TEACHER.fullmatch(term)):
        return False
    if line.names_columns:
        return False
    if _BOLD_TERM.match(line.text):
        return not pairs or any(_BOLD_TERM.match(each.text) for each in pairs)
    longest = max((each.halves[0].count(" ") for each in pairs), default=-2)
    return term.count(" ") <= longest + 1 and line.text[-1] != "!"


def _is_title_of(line: _Line, first_item: _Line) -> bool:
    """Such as "Year 9 RE – Key words": by its words, or since it stands above the number 1."""
    return not line.mark and (first_item.mark == "1" or is_title_with_a_dash(line.halves))


def _items(lines: Sequence[_Line], entries: Container[int], are_pairs: bool) -> tuple[list[_Line], list[_Line]]:
    """Each with its heading and what is under it; and the lines that belong to none."""
    items: list[_Line] = []
    outside: list[_Line] = []
    heading, last = _Line(0, "", "", 0), -1
    listed = [line for line in lines if line.row in entries]
    top, end = min((line.indent for line in listed), default=0), listed[-1].row if listed else 0
    for line in lines:
        is_indented, follows = bool(items) and line.indent > top + 1, line.row - 1 == last
        is_loose = line.row not in entries
        may_go_on = follows and is_loose and not (is_heading(line.text) or reads_like_a_heading(line.text))
        may_go_on &= not (heading.text and line.row + 1 in entries and not is_indented and _is_a_label(line.text))
        if may_go_on and _is_wrapped(above := (items[-1].under or items)[-1], line):
            above.text += f" {line.text}"
        elif (is_indented and (follows or not is_loose)) or (may_go_on and are_pairs and line.row < end):
            items[-1].under.append(line)
        elif is_loose:
            outside.append(line)
            is_title = is_heading(line.text) or reads_like_a_heading(line.text) or line.row + 1 in entries
            heading = line if is_title else heading
            continue
        else:
            items.append(replace(line, heading=heading.text, heading_row=heading.row))
        last = line.row
    return items, outside


def _is_for_the_teacher(heading: str, are_pairs: bool) -> bool:
    """Over single words, one word such as "Notes" may name a group of them."""
    return bool(_FOR_THE_TEACHER.fullmatch(heading)) and (are_pairs or " " in heading.strip("#*: "))


def _is_a_label(text: str) -> bool:
    return text[0].isupper() and text.count(" ") < 4 and text[-1] not in ".,;!?"


def _is_wrapped(above: _Line, line: _Line) -> bool:
    return line.text[0].islower() and len(above.text) <= limits.CELL_CHARACTERS and above.text.count(" ") > 4


def _are_headings(items: Sequence[_Line]) -> bool:
    """Whether the items only name the groups of cards under them, which are short, or else terms with definitions."""
    if not all(item.under and not item.halves[1:] for item in items):
        return False
    under = [each for item in items for each in item.under]
    are_pairs = len({each.halves[0] for each in under if each.halves[1:]}) == len(under)
    return len(under) >= 2 * len(items) and (are_pairs or all(each.text.count(" ") < 3 for each in under))


def _may_be_a_card(line: _Line, cards: Sequence[_Line], are_pairs: bool) -> bool:
    """Whether a line with no mark is like the cards. Above single cells that count from 1, it is their title."""
    text, others = line.text, [card.text for card in cards[:_SAMPLE]]
    if is_heading(text) or reads_like_a_heading(text):
        return False
    is_beside = line.row in (cards[0].row - 1, cards[-1].row + 1) and cards[0].heading == cards[-1].heading
    if are_pairs:
        return is_beside and bool(line.halves[1:]) and not line.names_columns
    if line.row < cards[0].row and cards[0].mark == "1":
        return False
    ends_alike = text[-1] in ".?" and 2 * sum(other[-1] == text[-1] for other in others) > len(others)
    return ends_alike or (is_beside and not is_unlike(text, others))


def _cells(card: _Line, is_divided: bool) -> list[str]:
    more = [as_cell(each.text) for each in card.under]
    if not is_divided:
        return ["<br>".join((as_cell(card.text), *more))]
    term, *rest = card.halves
    return [as_cell(re.sub(r"^\*\*([^*]+?):?\*\*:?$", r"\1", term)), "\n".join((*map(as_cell, rest), *more))]
