"""A record being written at the table: every step of it, for undo, and its file."""

from datetime import datetime
from itertools import count
from pathlib import Path

from referee.base import limits
from referee.games.protocol import Event
from referee.games.refusals import Illegal, Refusal
from referee.kit import Kit
from referee.record.fingerprint import fingerprint_line
from referee.record.lines import spell
from referee.record.playback import steps
from referee.record.record import Record
from referee.record.record_file import RecordFile


class UndoHistory:
    """With no `path`, the file is named after the game and the time, once the players are known."""

    def __init__(self, kit: Kit, path: Path | None = None) -> None:
        self._path = path
        self._file: RecordFile | None = None
        self._unsaved: list[str] = []
        # Each record so far, with the number of the line that made it.
        self._steps = [(0, Record(kit))]

    @classmethod
    def resume(cls, kit: Kit, path: Path) -> "UndoHistory":
        """Go on with a legal record."""
        history = cls(kit, path)
        history._file = RecordFile.reopen(path)
        for number, step in steps(history.record, history._file.lines):
            if isinstance(step, Refusal):
                raise step
            history._steps.append((number, step))
        return history

    @property
    def record(self) -> Record:
        return self._steps[-1][1]

    @property
    def saved_in(self) -> Path | None:
        return self._file.path if self._file else None

    @property
    def _lines(self) -> list[str]:
        return self._file.lines if self._file else self._unsaved

    def write(self, record: Record, event: Event) -> None:
        """Save an accepted line. If that fails, FaultError is raised and the game is as it was."""
        number, lines = len(self._lines) + 1, [spell(event)]
        if number > limits.RECORD_LINES:
            raise Illegal(f"This record is full: it has {limits.RECORD_LINES:,} lines. Start another.")
        if record.rules and not self.record.game:
            lines.append(fingerprint_line(record.rules))
        if self._file:
            self._file.add(lines)
        elif self._path or record.match:
            self._file = RecordFile.create(self._path or _free_path(record.game), self._unsaved + lines)
        else:
            self._unsaved += lines
        self._steps.append((number, record))

    def undo(self) -> str | None:
        """Take back the last line and return it; None if there is nothing after the game's name."""
        if len(self._steps) <= 2:
            return None
        number = self._steps[-1][0]
        line = self._lines[number - 1]
        if self._file:
            self._file.remove(number)
        else:
            del self._unsaved[number - 1]
        self._steps.pop()
        return line


def _free_path(game: str) -> Path:
    stem = f"{game}-{datetime.now():%Y-%m-%d-%H%M}"
    paths = (Path(f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt") for number in count(1))
    return next(path for path in paths if not path.exists())
