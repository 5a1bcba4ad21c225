"""Answers that are probably slips, since no simulated game came near them."""

from collections.abc import Iterator

from referee.session.class_sheet.sheet import ClassSheet
from referee.session.class_sheet.simulated import SimulatedTables

# Among fewer, a real game would too often set a record, so it must be well beyond them.
_MANY_GAMES, _WELL_BEYOND = 100, 2
_FEWEST_GAMES = 30


def unlikely_answers(sheet: ClassSheet, simulated: SimulatedTables | None) -> Iterator[str]:
    """They still count. What is possible depends on the kit's cards, which the bots play with. Raises FaultError."""
    for table, row in sorted(sheet.rows.items()):
        games = simulated.like(sheet, row) if simulated else []
        for name, column in sheet.questionnaire.columns.items():
            if not (column.is_number and name in row) or column.counts_players:
                continue
            theirs = [game[name] for game in games if name in game]
            margin = 1 if len(theirs) >= _MANY_GAMES else _WELL_BEYOND
            if len(theirs) >= _FEWEST_GAMES and float(row[name]) > margin * float(most := max(theirs, key=float)):
                yield (
                    f"Table {table} has {row[name]} for {name}, but the bots never had more than {most}. "
                    "Look at its score sheet again."
                )
