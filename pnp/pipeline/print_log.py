"""The file in which a kit remembers what was printed of a game, how and when."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pnp.model.options import Options
from pnp.pipeline.boxes import REMEMBERED, Print
from pnp.pipeline.piece_list import UNREADABLE, full_build_from, full_build_json
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.base.paths import read_file
from referee.kit import Kit
from referee.kit.kit_files import PRINT_LOGS

FORMAT = 1
DAMAGED = "damaged-print-log"
_MOST_BOXES, _MOST_UNCONFIRMED = 12, 5


def log_name(game: str) -> str:
    return f"{PRINT_LOGS}/{game}.json"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class PrintLog:
    """A file that cannot be read raises FaultError, and is never written over."""

    def __init__(self, folder: Path, game: str) -> None:
        self._kit, self._name, self._path = Kit(folder), log_name(game), folder / log_name(game)

    def read(self) -> list[Print]:
        """The oldest first."""
        if not self._kit.find(self._name):
            return []
        place = Place(str(self._path))
        try:
            saved = json.loads(read_file(self._path, self._name))
            if saved["format"] > FORMAT:
                problem = "The list of what was printed comes from a later version of the toolkit."
                raise FaultError(Fault(place, problem, "Update the toolkit."))
            return [_print_from(each) for each in saved["prints"]]
        except UNREADABLE:
            problem = "The list of what was printed cannot be read."
            raise FaultError(
                Fault(place, problem, "Start a new one in the editor's print panel.", code=DAMAGED)
            ) from None

    def add(self, new: Print) -> int:
        """Gives its number. The same download again takes the place of one that still waits for its answer."""
        prints = self.read()
        number = max((each.number for each in prints), default=0) + 1
        kept = {each.into for each in prints} | {each.number for each in prints if each.is_printed}
        others = [each for each in prints if each.number in kept or _substance(each) != _substance(new)]
        self._write(_recent([*others, new._replace(number=number)]))
        return number

    def mark(self, number: int, is_printed: bool) -> None:
        self._write([each._replace(is_printed=is_printed) if each.number == number else each for each in self.read()])

    def forget(self, number: int) -> None:
        """With the reprints that went into it."""
        self._write([each for each in self.read() if number not in (each.number, each.into)])

    def start_anew(self) -> None:
        """In place of a damaged file, which is kept beside it."""
        try:
            self.read()
        except FaultError as error:
            if error.faults[0].code != DAMAGED:
                raise
            write_files({self._path.with_suffix(".damaged"): read_file(self._path, self._name)})
            self._write([])

    def _write(self, prints: Sequence[Print]) -> None:
        lines = ",\n".join(json.dumps({**each._asdict(), "holds": full_build_json(each.holds)}) for each in prints)
        write_files({self._path: f'{{"format": {FORMAT}, "prints": [\n{lines}\n]}}\n'.encode()})


def _print_from(saved: dict[str, Any]) -> Print:
    how = {name: saved["how"][name] for name in REMEMBERED}
    Options(**how)
    return Print(
        int(saved["number"]),
        datetime.fromisoformat(saved["when"]).isoformat(),
        how,
        int(saved["sheets"]),
        full_build_from(saved["holds"]),
        int(saved["into"]),
        list(map(str, saved["take_out"])),
        saved["is_printed"] is True,
    )


def _substance(each: Print) -> str:
    return json.dumps([each.how, each.into, full_build_json(each.holds)], sort_keys=True)


def _recent(prints: Sequence[Print]) -> list[Print]:
    """Without the oldest boxes, and the oldest downloads that nobody said were printed."""
    dropped = [each.number for each in prints if each.is_printed and not each.into][:-_MOST_BOXES]
    amended = {each.into for each in prints if each.is_printed}
    waiting = [each.number for each in prints if not each.is_printed and each.number not in amended]
    dropped += waiting[:-_MOST_UNCONFIRMED]
    return [each for each in prints if each.number not in dropped and each.into not in dropped]
