"""A class sheet's lines: on disk as they are added, and read again."""

from pathlib import Path

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.games.protocol import Event
from referee.games.refusals import Illegal, Refusal, Unreadable
from referee.kit import Kit
from referee.record.fingerprint import fingerprint_line, line_of_other_data
from referee.record.lines import spell, split_words
from referee.record.opening import CLASS_VERB, verb_of
from referee.record.record_file import RecordFile
from referee.record.undo_history import free_path
from referee.session.class_sheet.sheet import ClassSheet

OTHER_DATA = "The class played with other cards or another board than the bots now have."


def opening_lines(sheet: ClassSheet) -> list[str]:
    lines = [spell((CLASS_VERB, sheet.game)), f"tables {sheet.tables}"]
    lines += [spell(("option", *option)) for option in sheet.options.items()]
    return [*lines, fingerprint_line(sheet.rules)] if sheet.rules else lines


class SheetHistory:
    """With no `path`, the file is named after the game and the time, once there is an answer to keep."""

    def __init__(self, sheet: ClassSheet, path: Path | None = None) -> None:
        self._path = path
        self._file: RecordFile | None = None
        self.has_other_data = False
        # Each sheet so far, with the number of the line that made it.
        self._steps = [(0, sheet)]

    @classmethod
    def open(cls, kit: Kit, path: Path) -> "SheetHistory":
        """Raises FaultError for the first line that is refused."""
        file, steps = RecordFile.reopen(path), list[tuple[int, ClassSheet]]()
        for number, line in enumerate(file.lines, 1):
            try:
                if number > limits.RECORD_LINES:
                    raise Unreadable(f"A sheet may have {limits.RECORD_LINES:,} lines at most.")
                if words := split_words(line):
                    if not steps and verb_of(words) != CLASS_VERB:
                        raise Unreadable(f"A class sheet starts with its game, such as: {CLASS_VERB} evolution")
                    sheet = steps[-1][1].add_saved(words)[0] if steps else ClassSheet.begin(kit, words[1:])
                    steps.append((number, sheet))
            except Refusal as refusal:
                remedy = "Mend or remove that line in a text editor."
                raise FaultError(Fault(Place(str(path), line=number), refusal.message, remedy)) from None
        if not steps:
            raise FaultError(Fault(Place(str(path)), "This file is empty.", "Start another sheet."))
        # The lines before the first answer are not there to be taken back.
        first = next((at for at, (_, sheet) in enumerate(steps) if sheet.rows), len(steps)) - 1
        history = cls(steps[first][1], path)
        history._file, history._steps = file, steps[first:]
        history.has_other_data = bool(history.sheet.rules and line_of_other_data(history.sheet.rules, file.lines))
        return history

    @property
    def sheet(self) -> ClassSheet:
        return self._steps[-1][1]

    @property
    def saved_in(self) -> Path | None:
        return self._file.path if self._file else None

    def write(self, sheet: ClassSheet, event: Event) -> None:
        """Save an accepted line. If that fails, FaultError is raised and the sheet is as it was."""
        if not self._file:
            path = self._path or free_path(f"{sheet.game}-class")
            self._file = RecordFile.create(path, opening_lines(self._steps[0][1]))
        if len(self._file.lines) >= limits.RECORD_LINES:
            raise Illegal(f"This sheet is full: it has {limits.RECORD_LINES:,} lines. Start another.")
        self._file.add([spell(event)])
        self._steps.append((len(self._file.lines), sheet))

    def undo(self) -> list[str]:
        """Take back the last line and return its words; none if there is nothing to take back."""
        if not self._file or len(self._steps) == 1:
            return []
        number = self._steps[-1][0]
        words = split_words(self._file.lines[number - 1])
        self._file.remove(number)
        self._steps.pop()
        return words
