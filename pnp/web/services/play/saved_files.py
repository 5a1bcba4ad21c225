"""The records and class sheets in the folder that the command was run in, where `referee score` keeps them too."""

import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Generic, TypeVar

from pnp.web.services.answers import Answer
from referee.base.faults import Fault, FaultError, Place
from referee.games.refusals import Refusal
from referee.games.tally import PAD
from referee.kit import Kit
from referee.record.lines import split_lines, split_words
from referee.record.opening import CLASS_VERB, verb_of
from referee.record.playback import read_record, replay
from referee.record.undo_history import free_path

_MOST_LISTED = 60
_MOST_OPEN = 20
_OPENING_LINES = 20
# A last sentence that says what to type at the prompt.
_TYPING_ADVICE = re.compile(r"(?<=\.) [^.]*, (first )?type\b.*")

Opened = TypeVar("Opened")


class RecordFolder:
    """The page names a file by its bare name, so it can reach no other folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path_of(self, name: str) -> Path:
        if found := next((path for path in self._text_files() if path.name == name), None):
            return found
        problem = f'There is no saved file "{name[:80]}" in {self.folder}.'
        raise FaultError(Fault(Place(), problem, "Run pnp play in the folder that holds it."))

    def new_path(self, stem: str) -> Path:
        return free_path(stem, self.folder)

    def listing(self) -> list[Answer]:
        """The newest first."""
        paths = sorted(self._text_files(), key=lambda path: _stamp(path)[1], reverse=True)
        return list(islice(filter(None, map(_entry, islice(paths, 10 * _MOST_LISTED))), _MOST_LISTED))

    def records(self) -> list[Path]:
        return sorted(filter(_entry, self._text_files()))

    def _text_files(self) -> Iterator[Path]:
        with suppress(OSError):
            for path in self.folder.iterdir():
                if path.suffix.lower() == ".txt" and not path.name.startswith((".", "~$")) and not path.is_symlink():
                    yield path


class OpenFiles(Generic[Opened]):
    """What was read from each file, kept until something else changes that file. One request at a time uses it."""

    def __init__(self, folder: RecordFolder, read: Callable[[Path], Opened]) -> None:
        self._folder, self._read = folder, read
        self._kept: OrderedDict[str, tuple[tuple[int, int], Opened]] = OrderedDict()
        self._lock = threading.Lock()

    @contextmanager
    def using(self, name: str, *, afresh: bool = False) -> Iterator[Opened]:
        with self._lock:
            path = self._folder.path_of(name)
            kept = self._kept.pop(name, None)
            opened = kept[1] if kept and kept[0] == _stamp(path) and not afresh else self._read(path)
            try:
                yield opened
            finally:
                self._kept[name] = _stamp(path), opened
                if len(self._kept) > _MOST_OPEN:
                    self._kept.popitem(last=False)


@contextmanager
def refusals_as_faults() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise FaultError(Fault(Place(), _TYPING_ADVICE.sub("", str(refusal)), "")) from None


@contextmanager
def naming_the_refused_line(kit: Kit, path: Path) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refused = replay(read_record(path), kit).violation
        place = Place(path.name, line=refused.line if refused else None)
        raise FaultError(Fault(place, str(refusal), "Mend or remove that line in a text editor.")) from None


def _stamp(path: Path) -> tuple[int, int]:
    with suppress(OSError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns
    return -1, -1


def _entry(path: Path) -> Answer | None:
    """None for a file that is no record."""
    try:
        lines = split_lines(read_record(path))
        opening = [words for words in map(split_words, lines[:_OPENING_LINES]) if words]
    except (FaultError, Refusal):
        return None
    if not opening or len(opening[0]) < 2 or verb_of(opening[0]) not in ("game", CLASS_VERB):
        return None
    game = opening[0][1].lower()
    is_pad = game == PAD or ["option", "tally", "on"] in opening
    return {
        "file": path.name,
        "kind": "class" if verb_of(opening[0]) == CLASS_VERB else "pad" if is_pad else "round",
        "game": game,
        "players": _players(opening),
        "when": f"{datetime.fromtimestamp(max(0, _stamp(path)[1]) / 1e9):%d %b, %H:%M}",
    }


def _players(opening: Sequence[Sequence[str]]) -> Sequence[str]:
    return next((words[1:] for words in opening if verb_of(words) == "players"), [])
