"""Choosing which column of an unknown table plays which role."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from pnp.sources.roles import ROLES, is_aside, role_of
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.picture_names import is_picture_name
from referee.tables.grid import column_letters
from referee.tables.header import column_key
from referee.tables.table import Table

_SAMPLE_ROWS = 200


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+#]?\d[\d.,]*%?", cell))


def is_picture(cell: str) -> bool:
    return is_picture_name(cell.strip('"'))


def choose_columns(table: Table, wanted: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The key of the column for each role that has one, and the roles that were guessed from the cells.

    What the user asks for comes first, then the usual headers. Only name, text and picture are ever guessed.
    """
    chosen = {role: _asked_for(table, role, name) for role, name in wanted.items() if name}
    samples = {key: [cell for row in table.rows[:_SAMPLE_ROWS] if (cell := row.cells[key])] for key in table.columns}
    usual = []
    for key, header in table.headers.items() if table.header_row else ():
        if match := role_of(header):
            usual.append((not samples[key], match[1], table.indexes[key], _as_used(match[0], key, samples[key]), key))
    for *_, role, key in sorted(usual):
        if role and role not in wanted and role not in chosen and key not in chosen.values():
            chosen[role] = key

    guessed: list[str] = []
    for role in ("art", "name", "text"):
        if role not in wanted and role not in chosen:
            free = {key: cells for key, cells in samples.items() if cells and key not in chosen.values()}
            if key := _guess(role, free, table, sure=len(chosen) > len(guessed)):
                chosen[role] = key
                guessed.append(role)
    return {role: chosen[role] for role in ROLES if role in chosen}, guessed


def _as_used(role: str, key: str, cells: Sequence[str]) -> str:
    """The role that a usual header has in this table, for those that mean different things in different ones."""
    if role == "art" and cells and not any(map(is_picture, cells)):
        if key == "art":  # German for kind
            return "kind" if fmean(len(cell.split()) for cell in cells) <= 2 else ""
        # Words about a picture that is yet to be drawn, or an emoji, are not files.
        return role if any(re.fullmatch(r"[\w./\\-]+|.*\.\w{2,4}", cell) for cell in cells) else ""
    if role == "name" and key not in ("name", "title") and cells and all(map(is_number, cells)):
        return ""  # French "nombre" is a number, and "card" may number the cards
    return role


def _guess(role: str, free: Mapping[str, Sequence[str]], table: Table, sure: bool) -> str:
    """`sure` says that other columns were recognised, so that one more needs better evidence."""
    if role == "art":
        return next((key for key, cells in free.items() if all(map(is_picture, cells))), "")
    words = {
        key: fmean(len(cell.split()) for cell in cells)
        for key, cells in free.items()
        if not all(map(is_number, cells)) and not is_aside(table.headers[key])
    }
    if role == "name":
        short = [key for key in words if words[key] <= 5]
        distinct = [key for key in short if len(set(free[key])) > 0.6 * len(free[key])]
        return next(iter(distinct or ([] if sure else short)), "")
    longest = max(words, key=words.__getitem__, default="")
    return longest if longest and (words[longest] >= 3 or not sure) else ""


def _asked_for(table: Table, role: str, name: str) -> str:
    if role not in ROLES:
        raise ValueError(f"{role!r} is not one of {ROLES}")
    by_letter = {column_letters(index).lower(): key for key, index in table.indexes.items()}
    by_number = {str(index + 1): key for key, index in table.indexes.items()}
    by_header = {column_key(header): key for key, header in reversed(list(table.headers.items()))}
    if key := (by_number | by_letter | by_header).get(column_key(name.strip())):
        return key
    headers = list(table.headers.values())
    remedy = f"{did_you_mean(name, headers)}Give --{role}-column a column's letter, or one of: {', '.join(headers)}."
    raise FaultError(Fault(Place(table.file), f'This table has no column "{name}".', remedy))
