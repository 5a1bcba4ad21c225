"""Plays a whole record, as far as it is legal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.games.refusals import Refusal, Unreadable
from referee.kit import Kit, KitOrPath, open_kit
from referee.record.fingerprint import fingerprint_warnings
from referee.record.lines import split_lines, split_words
from referee.record.match import Match
from referee.record.opening import CLASS_VERB, verb_of
from referee.record.record import Record
from referee.tables.decode import decode_text


@dataclass(frozen=True, slots=True)
class Violation:
    """The first refused line: its number, its text and the refusal."""

    line: int
    text: str
    refusal: Refusal


@dataclass(frozen=True, slots=True)
class Replay:
    """A record just before its first refused line, or at its end if there is none."""

    record: Record
    lines: int
    violation: Violation | None = None
    warnings: tuple[Fault, ...] = ()

    @classmethod
    def unreadable(cls, kit: Kit, error: FaultError) -> "Replay":
        """The replay of a file that is not even text."""
        fault = error.faults[0]
        refusal = Unreadable(f"{fault.problem} {fault.remedy}")
        return cls(Record(kit), 0, Violation(fault.place.line or 1, "", refusal))

    @property
    def match(self) -> Match | None:
        """None if the record never got as far as its players."""
        return self.record.match

    def check(self, line: str) -> "Replay":
        """The replay as it would be with one more line."""
        if self.violation:
            return self
        try:
            words = split_words(line)
            if not words or len(split_lines(line)) > 1:
                raise Unreadable("Give exactly one line to check.")
            return replace(self, record=self.record.add(words)[0], lines=self.lines + 1)
        except Refusal as refusal:
            return replace(self, violation=Violation(self.lines + 1, line, refusal))

    def verdict(self) -> dict[str, Any]:
        """The result as plain data, as `--json` prints it."""
        match, refused = self.match, self.violation
        outcome = match.outcome if match else None
        return {
            "game": self.record.game or None,
            "legal": refused is None,
            "over": outcome is not None,
            "winners": list(outcome.winners) if outcome else [],
            "scores": match.points if match else {},
            "violation": refused
            and {
                "line": refused.line,
                "rule": refused.refusal.rule,
                "message": refused.refusal.message,
                "kind": refused.refusal.kind,
            },
            "working": {score.name: list(score.working) for score in match.scores} if match else {},
            "warnings": [str(warning) for warning in self.warnings],
        }


def replay(text: str, kit: KitOrPath = None, file: str = "") -> Replay:
    """Replay a record's text. `file` names it in warnings. A kit that the rules cannot use raises FaultError."""
    lines = split_lines(text)
    record, violation = Record(open_kit(kit)), None
    for number, step in steps(record, lines):
        if isinstance(step, Refusal):
            violation = Violation(number, lines[number - 1], step)
        else:
            record = step
    if not record.game and not violation:
        violation = Violation(1, "", Unreadable("This record is empty. Start with its game, such as: game evolution"))
    warnings = tuple(fingerprint_warnings(record.rules, lines, file)) if record.rules else ()
    return Replay(record, len(lines), violation, warnings)


def steps(record: Record, lines: Sequence[str]) -> Iterator[tuple[int, Record | Refusal]]:
    """The number of each line that says something, and the record after it. A refusal ends them."""
    for number, line in enumerate(lines, 1):
        try:
            if number > limits.RECORD_LINES:
                raise Unreadable(f"A record may have {limits.RECORD_LINES:,} lines at most. Keep one game to a file.")
            if words := split_words(line):
                record = record.add(words)[0]
                yield number, record
        except Refusal as refusal:
            yield number, refusal
            return


def is_class_sheet(path: Path) -> bool:
    """Told by its first word. A file that cannot be read is none."""
    with suppress(FaultError, Refusal):
        lines = map(split_words, split_lines(read_record(path)))
        return verb_of(next(filter(None, lines), [""])) == CLASS_VERB
    return False


def read_record(path: Path | str) -> str:
    """The text of a record, however it was saved."""
    place, data = Place(str(path)), read_file(Path(path), str(path), limits.RECORD_BYTES)
    if data.startswith((b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")):
        raise FaultError(Fault(place, "This is a document, not plain text.", "Save the record as plain text (.txt)."))
    return decode_text(data, str(path))
