"""One table for a whole class's records."""

import csv
import io
from collections.abc import Iterator, Mapping

from referee.record import Replay
from referee.session import views
from referee.session.columns import columns
from referee.session.output import Line

_HEADING = ("record", "game", "name", "score", "result", "status")


def table_text(replays: Mapping[str, Replay]) -> Iterator[Line]:
    rows = []
    for file, replayed in replays.items():
        first, *others = _rows(file, replayed)
        rows += [first, *(("", "", *row[2:5], "") for row in others)]
    yield from columns([word.capitalize() for word in _HEADING], rows, right=[3])
    for file, replayed in replays.items():
        if replayed.violation:
            yield from ("", *views.violation(replayed, file))


def table_csv(replays: Mapping[str, Replay]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADING)
    for file, replayed in replays.items():
        for row in _rows(file, replayed):
            writer.writerow(
                cell if column == "score" else _as_text(cell) for column, cell in zip(_HEADING, row, strict=True)
            )
    return text.getvalue()


def _rows(file: str, replayed: Replay) -> list[tuple[str, ...]]:
    match, refused, game = replayed.match, replayed.violation, replayed.record.game
    outcome = match.outcome if match else None
    status = f"refused at line {refused.line}" if refused else "finished" if outcome else "not finished"
    if not match or not match.scores:
        return [(file, game, "", "", "", status)]

    def result(name: str) -> str:
        if not outcome:
            return ""
        if match.rules.cooperative:
            return "team won" if outcome.winners else "team lost"
        return "" if name not in outcome.winners else "won" if len(outcome.winners) == 1 else "shared win"

    named = zip(views.scorers(match), match.scores, strict=True)
    return [(file, game, name, str(score.points), result(score.name), status) for name, score in named]


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
