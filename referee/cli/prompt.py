"""Runs a session until its players leave."""

from collections.abc import Iterable
from functools import partial

from referee.base.console import say_faults
from referee.base.faults import FaultError
from referee.cli import views
from referee.cli.keyboard import at_terminal, piped_lines, typed_lines
from referee.cli.session import Session
from referee.cli.terminal import Line, say
from referee.games.refusals import Refusal
from referee.record import Replay, Violation, spell
from referee.record.lines import printable
from referee.record.notebook import Notebook


def run_prompt(notebook: Notebook, game: str = "", *, aside: bool = False, kit_flag: str = "") -> Replay:
    """How the game stands at the end. A person just tries a refused line again; of piped lines, the first is kept."""
    session, tell = Session(notebook, asks_on=at_terminal()), partial(say, aside=aside)
    if game:
        tell(session.hear(spell(("game", game))))
    try:
        if at_terminal():
            _converse(session, aside)
            return Replay(notebook.record, 0)
        violation = _follow_pipe(session, aside)
        match = notebook.record.match
        tell(["", *views.standings(match)] if match and not match.outcome else [])
        return Replay(notebook.record, 0, violation)
    finally:
        tell(_farewell(notebook, kit_flag))


def _converse(session: Session, aside: bool) -> None:
    say(session.ask(), aside=aside)
    for line in typed_lines(session.suggest):
        try:
            say(session.hear(line), aside=aside)
        except Refusal as refusal:
            say([views.refused(refusal)], aside=aside)
        except FaultError as error:
            say_faults(error.faults)
        if session.finished:
            return
        say(["", *session.ask()], aside=aside)


def _follow_pipe(session: Session, aside: bool) -> Violation | None:
    first = None
    say(session.ask(), aside=aside)
    for number, line in enumerate(piped_lines(), 1):
        if not line.strip():
            continue
        try:
            say(session.hear(line), aside=aside)
        except Refusal as refusal:
            say([f"Line {number}: {printable(line)}", views.refused(refusal)], aside=aside)
            first = first or Violation(number, line, refusal)
        if session.finished:
            break
        if not (session.record.match and session.record.match.outcome):
            say(session.ask(), aside=aside)
    return first


def _farewell(notebook: Notebook, kit_flag: str) -> Iterable[Line]:
    match, path = notebook.record.match, notebook.saved_in
    if not path:
        return []
    if match and match.outcome:
        return [f"The game is saved in {path}"]
    file = f'"{path}"' if " " in str(path) else path
    return ["The game is saved. To go on with it, type:", f"  referee score {file} --resume{kit_flag}"]
