"""A comment in a saved record that tells whether it is replayed with the data it was played with."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Any

from referee.base.faults import Fault, Place
from referee.games.protocol import Rules

_COMMENT = re.compile(r"\s*#\s*rule data ([0-9a-f]{8})\b", re.IGNORECASE)


def fingerprint(rules: Rules[Any]) -> str:
    """Changes with any cell that the rules read, but not with names, text, pictures or the order of rows."""
    cards = sorted(
        (card.deck, card.id, card.qty, card.kind, card.group, value, card.symbols, card.excludes, card.effect)
        for card in rules.cards
        for value in [card.money_value or card.value]
    )
    return sha256(ascii((cards, rules.board_data())).encode()).hexdigest()[:8]


def fingerprint_line(rules: Rules[Any]) -> str:
    return f"# rule data {fingerprint(rules)}"


def line_of_other_data(rules: Rules[Any], lines: Sequence[str]) -> int:
    """0 if the lines were written with these rules' data, or do not say."""
    for number, line in enumerate(lines, 1):
        if found := _COMMENT.match(line):
            return number if found[1].lower() != fingerprint(rules) else 0
    return 0


def fingerprint_warnings(rules: Rules[Any], lines: Sequence[str], file: str) -> Iterator[Fault]:
    if number := line_of_other_data(rules, lines):
        problem = "This game was played with other cards or another board, so the scores may differ."
        yield Fault(Place(file, line=number), problem, "Give --kit the kit that it was played with.", True)
