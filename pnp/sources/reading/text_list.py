"""Text that no spreadsheet saved: a list of lines, or terms and definitions as Quizlet writes them, with no quoting."""

import csv
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pnp.sources.reading.split_doubts import joined_heading_doubts, rival_sign_doubts, second_dash_doubts
from pnp.sources.reading.stray_rows import reads_like_a_heading
from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.tables.above_header import named_rows
from referee.tables.delimited import DELIMITERS, Records, choose_delimiter, split_records, table_text
from referee.tables.grid import Doubt
from referee.tables.header import IsKnown, count_known

if TYPE_CHECKING:
    from pnp.sources.reading.marked_list import MarkedList

WITHOUT_LIST_MARKS = "Left out the list's numbers or bullets; to make a column of them, add --separator tab."
_WITHOUT_BULLETS = "Left out the list's numbers or bullets; --separator none keeps each line as it is."
_WITHOUT_NUMBERS = "Left out the list's numbers; to keep them, add --separator tab."
_AS_OUTLINE = "Each indented line belongs to the one above it; --separator none keeps each line as it is."
_UNSPLIT = "Each line is one cell"
_NO_SEPARATOR = "\n"
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "none": _NO_SEPARATOR}
_DASHES = (" - ", " – ", " — ")
# Not that of "pre- and post-war".
_DASH_AFTER_WORD = compile_late(r"(?<=[^\W\d]{2})[-–] (?!(?:and|or|to|und|oder|en|of)\b)(?=\w)")
_BRACKETED_DASH = compile_late(r"(\([^()\n]{1,40}?) ([-–—]) (?=[^()\n]{1,40}\))")
_LIKELY_SEPARATOR = compile_late(r"::|\t|[-=]>|→|[=:;,|/—]| [-–] ")
_LABEL_AND_LIST = compile_late(r"[^:,]{1,40}: [^,:]++, [^:]*+$")
_TITLE_LINES = 3
_AMOUNT = compile_late(r"[-−+€£$]? ?\d[\d.]*(,\d+)? ?[^\d,;|\t]{0,6}")


def separator_from(option: str) -> str:
    return _NAMED.get(option.lower(), option.replace("\\t", "\t"))


def split_text(
    text: str, file: str, is_known: IsKnown, separator: str = "", with_groups: bool = False, header_row: int = 0
) -> tuple[Records, tuple[str, ...]]:
    """The text's cells, and remarks on any split that its reader might not expect.

    `with_groups` adds to each item of a list the heading that it stands under, if there are several. A
    `header_row` is kept though it is no item.
    """
    text = table_text(text, file)
    if "|" in text and (table := _markdown_table(text, file, is_known, separator)):
        return table, ()
    if separator != _NO_SEPARATOR and not is_csv(file) and not ("\t" in text and separator == "\t"):
        from pnp.sources.reading.marked_list import marked_list
        from pnp.sources.reading.word_list import as_outline

        has_cells = re.search(r"\S *+\t", text)
        lines = as_outline(text, with_groups) if has_cells else text.expandtabs(4).split("\n")
        if listed := marked_list(lines, file, separator in ("", ":", *_DASHES), header_row, with_groups):
            return _list_records(listed, file, separator)
    if "\t" not in text or separator == "\t":
        return _split_lines(text, file, is_known, separator)
    from pnp.sources.reading.word_list import without_list_marks, without_typed_numbers

    text, list_row, of_titles = without_list_marks(text)
    if not (list_row or is_csv(file)) and (bare := without_typed_numbers(text)) != text:
        text, of_titles = bare, (_WITHOUT_NUMBERS,)
    records, remarks = _split_lines(text, file, is_known, separator)
    return records._replace(list_row=list_row), (*[WITHOUT_LIST_MARKS] * bool(list_row), *of_titles, *remarks)


def _list_records(listed: "MarkedList", file: str, separator: str) -> tuple[Records, tuple[str, ...]]:
    records = Records([listed.cells.get(row, []) for row in range(1, max(listed.cells) + 1)], "\t", "", {})
    remarks: tuple[str, ...] = ()
    if all(len(cells) == 1 for cells in listed.cells.values()):
        lines = "".join(f"{''.join(cells)}\n" for cells in records.fields)
        records, remarks = _split_lines(lines, file, lambda _: False, separator)
    if listed.groups:
        width = max(map(len, records.fields))
        for row, cells in enumerate(records.fields, 1):
            cells += [*[""] * (width - len(cells)), listed.groups.get(row, "")] * any(cells)
    remarks = (*[_WITHOUT_BULLETS] * listed.had_marks, *[_AS_OUTLINE] * listed.is_outline, *listed.remarks, *remarks)
    return records._replace(
        list_row=min(listed.cells) * (listed.had_marks or listed.is_outline), warnings=listed.warnings
    ), remarks


def is_csv(file: str) -> bool:
    return file.lower().endswith((".csv", ".tsv"))


def _markdown_table(text: str, file: str, is_known: IsKnown, separator: str) -> Records | None:
    """Not one that is only a cell of a spreadsheet's file."""
    from pnp.sources.reading.markdown_text import markdown_table

    may_be_quoted = '"' in text and (is_csv(file) or "\t" in text)
    chosen = separator or (choose_delimiter(text, is_known) if may_be_quoted else "|")
    return markdown_table(text.split("\n")[:-1], file) if chosen == "|" else None


def may_be_split(remarks: Sequence[str]) -> bool:
    """Whether the lines were kept whole, though most hold something that may divide them."""
    return any(remark.startswith(_UNSPLIT) for remark in remarks)


def was_split_at_dashes(remarks: Sequence[str]) -> bool:
    return any(_remarks((), dash)[0] in remarks for dash in _DASHES)


def _split_lines(text: str, file: str, is_known: IsKnown, separator: str) -> tuple[Records, tuple[str, ...]]:
    is_saved = is_csv(file)
    if "\xa0" in text and "\t" not in text and not is_saved:  # web pages tie a dash to its words
        text = re.sub("[ \xa0]([-–—])[ \xa0]", r" \1 ", text)
    if "(" in text and "\t" not in text and not is_saved:
        text = _with_bracketed_dashes_tied(text)
    lines = text.split("\n")[:-1]
    filled = [line for line in lines if line.strip()]
    if separator in _DASHES and separator not in text:  # few people can tell the dashes apart
        separator = next((dash for dash in _DASHES if dash in text), separator)
    if separator not in text:
        remedy = "Give --separator what stands between the cells, in quotation marks, or leave it out."
        raise FaultError(Fault(Place(file), f"No line has the separator {_named(separator)}.", remedy))
    if not filled or re.match(r'"?sep=', text, re.IGNORECASE):
        return split_records(text, file, is_known, separator if len(separator) == 1 else ""), ()
    if cards := _between_semicolons(filled, separator):
        return cards, ("Semicolons were taken to divide the cards, and rows are counted by them.",)

    chosen = separator or choose_delimiter(text, is_known)
    if chosen not in text:  # a title such as "Vocabulary" passed for the header of a single column
        unspaced = (mark for mark in ";," if _divides_cells(filled, mark) and not _is_spaced(filled, mark))
        chosen = next(unspaced, chosen)
    remarks: tuple[str, ...] = ()
    if not separator and _are_decimals(filled):
        # In a CSV file they are as likely to be pairs of numbers.
        if not (is_saved and all("," in line for line in filled)):
            remark = 'The commas were taken for part of the numbers; --separator "," splits the lines at them.'
            return split_records(text, file, is_known, "\t"), (remark,)
        remarks = ("Split each line at its comma; if these are decimals, add --separator none.",)
    body = filled[1:] if "," not in filled[0] else filled
    if not separator and not is_saved and chosen == "," and body[1:] and all(map(_LABEL_AND_LIST.match, body)):
        problem = "Each line has a colon before its commas, and was split only at the colon."
        remedy = 'If that is right, add --separator ":". To keep the lines whole, add --separator none.'
        doubt = Doubt(problem, remedy, True, "doubtful-split")
        return Records([line.split(":", 1) for line in lines], ":", "", {lines.index(body[0]) + 1: {0: doubt}}), ()
    doubts = rival_sign_doubts(lines) if chosen == "," and not (separator or is_saved) else {}
    if chosen in tuple(DELIMITERS):
        records = split_records(text, file, is_known, chosen)
        if _has_header(records.fields, is_known) or _is_quoted_by_a_program(filled, records):
            return records, ()
        if not separator and (_is_bracketed(filled, chosen) or not _divides_cells(filled, chosen)):
            chosen = _dividing_dash(filled) or _NO_SEPARATOR
            remarks = _remarks(filled, chosen)
        elif not separator and _is_spaced(filled, chosen) and (dash := _dividing_dash(filled)):
            chosen = dash
            remarks = _remarks(filled, chosen)
        elif max(map(len, records.fields)) > 2 and not _are_pairs(filled, chosen):
            return records._replace(doubts=doubts | records.doubts), ()
    doubts = doubts if chosen == "," else {}
    if chosen == "," and not (separator or is_saved or remarks) and _is_spaced(filled, chosen):
        remarks = _remarks(filled, chosen)
    if not separator and chosen in _DASHES:
        from pnp.sources.reading.run_on_lines import run_on_doubts

        doubts = run_on_doubts(lines, chosen)
        lines, filled = _with_dash(lines, chosen), _with_dash(filled, chosen)
    most = 1 if _are_pairs(filled, chosen) and not _has_header([filled[0].split(chosen)], is_known, 3) else -1
    fields = [line.split(chosen, most) for line in lines]
    if not separator and chosen == "," and _are_sentences(filled):
        problem = "These lines read like sentences, but each was split at its comma, which is not printed."
        doubt = Doubt(problem, "To keep them whole, add --separator none.", True, "doubtful-split")
        doubts[lines.index(filled[-1]) + 1] = {0: doubt}
    if chosen in _DASHES:
        doubts = dict(second_dash_doubts(fields, chosen)) | doubts
    if not is_saved and (joined := _join_run_on_lines(fields)):
        remedy = f"to make a card of such a line, end it with {'a ' * (chosen == chr(9))}{_named(chosen)}"
        remarks += (f"Joined {named_rows(joined)} to the definition above; {remedy}.",)
        # A program writes its tab in every card, but a typist may well leave out a dash.
        if chosen in _DASHES:
            card = next(above for above in range(joined[0] - 1, 0, -1) if fields[above - 1])
            problem = f"With no {_named(chosen)} in {named_rows(joined)}, that text is printed on the card above it."
            remedy = f"Put {_named(chosen)} in each line that is a card of its own."
            doubts.setdefault(card, {})[1] = Doubt(problem, remedy, True, "doubtful-split")
        else:
            doubts = dict(joined_heading_doubts(fields, lines, joined)) | doubts
    return Records(fields, chosen, "", doubts), remarks


def _with_bracketed_dashes_tied(text: str) -> str:
    """With no-break spaces, so that "Jenner (1749 – 1823) – vaccines" is split only at its other dash."""
    lines = ((line, _BRACKETED_DASH.sub("\\1\xa0\\2\xa0", line)) for line in text.split("\n"))
    return "\n".join(tied if any(dash in tied for dash in _DASHES) else line for line, tied in lines)


def _are_sentences(lines: Sequence[str]) -> bool:
    """Whether each ends like one, and most begin as one does and go on so after the comma."""
    split = [line.rstrip() for line in lines if "," in line]
    going_on = sum(not line[0].islower() and bool(re.match(r"[^,]*, (?:I\b|[a-zß-ÿ])", line)) for line in split)
    return all(line.endswith((".", "?", "!")) for line in split) and 2 * going_on > len(split)


def _join_run_on_lines(fields: list[list[str]]) -> list[int]:
    """In a list of pairs, a line with no separator continues the one above. Returns the rows that this empties."""
    joined = []
    pair: list[str] = []
    for number, cells in enumerate(fields if max(map(len, fields)) == 2 else (), 1):
        if len(cells) == 2 or not cells[0].strip() or reads_like_a_heading(cells[0]):
            pair = cells if len(cells) == 2 else []
        elif pair:
            pair[1] += f"\n{cells.pop()}"
            joined.append(number)
    return joined


def _are_decimals(lines: Sequence[str]) -> bool:
    """Whether they are a list of numbers, perhaps under a heading, whose only commas are inside them."""
    numbers = lines if any(mark in lines[0] for mark in DELIMITERS) else lines[1:]
    return any("," in line for line in numbers) and all(_AMOUNT.fullmatch(line.strip()) for line in numbers)


def _has_header(rows: Sequence[Sequence[str]], is_known: IsKnown, width: int = 2) -> bool:
    """Whether the first row that is split has known headers, and is no mere line in a list."""
    rows = [row for row in rows[:200] if any(row)]
    split = [index for index, row in enumerate(rows) if len(row) >= width]
    if not split:
        return False
    known = [count_known([cell.strip() for cell in rows[index][:200]], is_known) for index in split[:3]]
    most_are_split = 2 * len(split) > len(rows) - split[0]
    if split[0] == 0:
        needed = 1 if most_are_split or all(map(str.isalpha, rows[0])) else 2
        return known[0] >= needed or (most_are_split and max(known) > 2)
    return max(known) > 1 and len(split) > 1 and most_are_split


def _is_quoted_by_a_program(lines: Sequence[str], records: Records) -> bool:
    """A program quotes every cell, or those that need it. Other quotation marks belong to the text."""
    text, end = "\n".join(lines), re.escape(records.delimiter)
    quoted = re.findall(rf'(?:^|(?<={end})) ?"((?:[^"]|"")*+)" *(?={end}|$)', text, re.MULTILINE)
    if not quoted:
        return False
    if records.delimiter == "\t" and all(line.count("\t") == 1 for line in lines) and "\n" in "".join(quoted):
        return False  # one card opens a quotation and a later one happens to close it
    try:
        list(csv.reader(lines, delimiter=records.delimiter, strict=True))
    except csv.Error:
        return any(records.delimiter in cell for cell in quoted)
    return len(quoted) >= len(lines) or any(re.search(r'[\t;,|"\n]', cell) for cell in quoted)


def _divides_cells(lines: Sequence[str], delimiter: str) -> bool:
    """Whether it is more than punctuation in some lines of a list."""
    if delimiter == "\t":
        return any("\t" in line for line in lines)
    body = _below_titles(lines, delimiter)
    split = [line for line in body if delimiter in line]
    if len(split) < min(2, len(lines)) or all(re.fullmatch(r"\D?\d{1,3}(,\d{3})+", line) for line in split):
        return False
    if not _is_spaced(split, delimiter):
        return 2 * len(split) > len(body)
    sentences = all(
        line.rstrip().endswith((".", "?", "!")) and line.split(delimiter)[0].count(" ") > 1 for line in split
    )
    even = len({line.count(delimiter) for line in split}) == 1 or delimiter != ","
    return len(split) >= 0.9 * len(body) and even and not (sentences and delimiter == ",")


def _is_spaced(lines: Sequence[str], delimiter: str) -> bool:
    """Whether a space mostly follows the first one in a line, as it does punctuation."""
    after = [line.partition(delimiter)[2][:1] for line in lines if delimiter in line]
    return delimiter != "\t" and 2 * after.count(" ") > len(after)


def _is_bracketed(lines: Sequence[str], delimiter: str) -> bool:
    """Whether it mostly comes first inside brackets, as in P(A|B) and (2, 3)."""
    parts = [line.partition(delimiter) for line in lines if delimiter in line and delimiter != "\t"]
    inside = (
        re.search(r"[({][^(){}]+$", head[-10:]) and re.match(r"[^(){}]{1,20}[)}]", tail) for head, _, tail in parts
    )
    return 2 * sum(map(bool, inside)) > len(parts)


def _dividing_dash(lines: Sequence[str]) -> str:
    """The commonest that divides the lines. A word processor lengthens some as they are typed, and not others."""
    counts = {dash: count for dash in _DASHES if (count := sum(dash in line for line in lines))}
    dividing = (dash for dash in counts if _divides_pairs(_with_dash(lines, dash), dash))
    return max(dividing, key=counts.__getitem__, default="")


def _with_dash(lines: Sequence[str], dash: str) -> list[str]:
    """In a line that lacks it, it takes the place of the first other dash, or else of one that lacks a space."""
    from pnp.sources.reading.typed_periods import with_periods_closed_up

    lines = with_periods_closed_up(lines)
    lines = [line if dash in line else re.sub("|".join(_DASHES), dash, line, count=1) for line in lines]
    return [line if dash in line else _DASH_AFTER_WORD.sub(dash, line, count=1) for line in lines]


def _divides_pairs(lines: Sequence[str], dash: str) -> bool:
    body = _below_titles(lines, dash)
    split = [line for line in body if dash in line]
    sums = sum(bool(re.search(rf"(\d|\b\w){dash}(\d|\w\b)", line)) for line in split)
    return len(split) >= max(2, 0.8 * len(body)) and 2 * sums <= len(split)


def _are_pairs(lines: Sequence[str], separator: str) -> bool:
    """Whether any separator after a line's first belongs to the definition."""
    counts = {line.count(separator) for line in lines} - {0}
    if separator == "\t" or len(counts) < 2:
        return False
    if separator not in tuple(DELIMITERS):
        return 1 in counts
    unspaced = re.compile(rf"{re.escape(separator)}(?! |(?<=\d,)\d{{3}}\b)")
    return not _is_spaced(lines, separator) and not any(unspaced.search(line.partition(separator)[2]) for line in lines)


def _below_titles(lines: Sequence[str], separator: str) -> Sequence[str]:
    titles = next((index for index, line in enumerate(lines) if separator in line), len(lines))
    return lines[titles:] if titles <= min(_TITLE_LINES, len(lines) // 3) else lines


def _between_semicolons(lines: Sequence[str], separator: str) -> Records | None:
    """Quizlet can put all of a set's cards in one line. A piece with no term continues the definition before it."""
    if separator in (";", _NO_SEPARATOR) or sum(line.count(";") for line in lines) < len(lines):
        return None
    pieces = "\n".join(lines).rstrip("; ").split(";")
    for between in [separator] if separator else ["\t", *_DASHES, ","]:
        cards = sum(between in piece for piece in pieces)
        # Several lines are rows, unless each piece is exactly one card.
        is_rows = len(lines) > 1 and (between == "," or any(piece.count(between) != 1 for piece in pieces))
        if cards < 2 or 2 * cards <= len(pieces) or between not in pieces[0] or is_rows:
            continue
        fields: list[list[str]] = []
        for piece in pieces:
            if between in piece:
                fields.append(piece.split(between, 1))
            else:
                fields[-1][-1] += f";{piece}"
        return Records(fields, between, "", {})
    return None


def _remarks(lines: Sequence[str], separator: str) -> tuple[str, ...]:
    if separator != _NO_SEPARATOR:
        return (f"Split each line at {_named(separator)}; --separator none keeps lines whole.",)
    # Beside another mark, a hyphen is more likely a minus sign, and a colon or slash between numbers divides them.
    of_sums = {" - ", *re.findall(r"\d ?([:/]) ?\d", lines[-1])}
    marks = dict.fromkeys(_LIKELY_SEPARATOR.findall(lines[-1]))
    for mark in sorted(marks, key=lambda mark: (mark in of_sums, lines[-1].count(mark) > 1)):
        marked = _with_dash(lines, mark) if mark in _DASHES else lines
        if len(lines) > 1 and 2 * sum(mark in line for line in marked) > len(lines):
            return (f"{_UNSPLIT}; --separator {_named(mark)} would split it.",)
    return ()


def _named(separator: str) -> str:
    return "tab" if separator == "\t" else f'"{separator}"'
