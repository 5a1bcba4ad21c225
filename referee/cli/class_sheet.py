"""`referee score GAME --tables N`, and the sheet that it saves."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Thread
from typing import NoReturn

import typer

from referee.base.faults import FaultError
from referee.cli.arguments import REFUSED, misused, tell_of_kit
from referee.cli.conversation import converse, how_to_resume
from referee.cli.keyboard import at_terminal
from referee.cli.terminal import say, say_json
from referee.games.protocol import StyledText
from referee.kit import Kit
from referee.session.class_sheet.session import ClassSession
from referee.session.class_sheet.sheet import ClassSheet
from referee.session.class_sheet.sheet_file import OTHER_DATA, SheetHistory
from referee.session.class_sheet.views import check_csv_path, save_csv, sheet_csv, sheet_data
from referee.session.output import Line


@dataclass(frozen=True, slots=True)
class SheetCommand:
    """The flags that a new sheet and a saved one share."""

    kit: Kit
    kit_folder: Path | None
    csv: Path | None
    as_json: bool

    def start(self, game: str, tables: int, save: Path | None) -> NoReturn:
        self._run(SheetHistory(replace(ClassSheet.begin(self.kit, [game]), tables=tables), save), fill=True)

    def open(self, path: Path, *, resume: bool) -> NoReturn:
        self._run(SheetHistory.open(self.kit, path), fill=resume)

    def _run(self, history: SheetHistory, *, fill: bool) -> NoReturn:
        prints_csv = str(self.csv) == "-"
        try:
            if self.csv and not prints_csv:
                check_csv_path(self.csv)
        except FaultError as error:
            misused(*error.faults)
        session, aside = ClassSession(history), self.as_json or prints_csv
        tell_of_kit(self.kit, session.sheet.game)
        if history.has_other_data:
            say([[StyledText(f"{OTHER_DATA} Give --kit the kit that it played with.", "yellow")]], to_stderr=True)
        if fill or not aside:
            title = session.sheet.rules.title if session.sheet.rules else session.sheet.game
            say([[StyledText(f"{title}: the class sheet", "bold")]], to_stderr=aside)
            say(session.show(), to_stderr=aside)
        else:
            say(session.sheet.doubts, to_stderr=True)
        refused = fill and self._fill(session, aside)
        if prints_csv:
            say(sheet_csv(session.sheet).splitlines())
        elif self.as_json:
            say_json(sheet_data(session.sheet, session.simulated))
        if self.csv and not prints_csv:
            save_csv(session.sheet, self.csv)
            say([f"The rows are saved in {self.csv}"], to_stderr=True)
        raise typer.Exit(REFUSED if refused else 0)

    def _fill(self, session: ClassSession, to_stderr: bool) -> bool:
        def hear(line: str) -> list[Line]:
            answer = session.hear(line)
            # The bots play while the rest of the row is typed.
            if at_terminal():
                with suppress(RuntimeError):
                    Thread(target=session.prepare, daemon=True).start()
            return answer

        try:
            return bool(converse(session, hear, to_stderr=to_stderr))
        finally:
            if path := session.history.saved_in:
                say(how_to_resume("sheet", path, self.kit_folder), to_stderr=to_stderr)
