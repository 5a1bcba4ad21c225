"""What an import left out or doubted. The kit's rows no longer show it, so it is kept until it has been read."""

import json
from contextlib import suppress
from pathlib import Path

from pnp.web.services.answers import Answer
from referee.base.faults import FaultError
from referee.base.files import write_fault, write_files
from referee.base.paths import read_file

NOTES_FILE = ".import.json"


def notes_file(folder: Path, game: str) -> Path:
    return folder / "templates" / game / NOTES_FILE


def keep_notes(folder: Path, game: str, file: str, warnings: list[Answer]) -> None:
    if warnings:
        notes = json.dumps({"file": file, "warnings": warnings}, indent=1)
        write_files({notes_file(folder, game): notes.encode()})


def add_notes(folder: Path, game: str, file: str, warnings: list[Answer]) -> None:
    """Those that have not been read yet stay."""
    unread = read_notes(folder, game)
    told = [each.get("problem") for each in unread["warnings"]]
    if new := [each for each in warnings if each["problem"] not in told]:
        keep_notes(folder, game, unread["file"] or file, [*unread["warnings"], *new])


def read_notes(folder: Path, game: str) -> Answer:
    with suppress(FaultError, ValueError, RecursionError):
        # A number such as NaN could not be sent on to the page.
        match json.loads(read_file(notes_file(folder, game), ""), parse_float=str, parse_constant=str):
            case {"file": str(file), "warnings": list(warnings)}:
                return {"file": file, "warnings": [each for each in warnings if isinstance(each, dict)]}
    return {"file": "", "warnings": []}


def forget_notes(folder: Path, game: str) -> None:
    try:
        notes_file(folder, game).unlink(missing_ok=True)
    except OSError as error:
        raise FaultError(write_fault(notes_file(folder, game), error)) from error
