"""`referee score`: at the prompt, from one record, or from a class's records."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from referee.base import limits
from referee.base.completion import offering
from referee.base.faults import Fault, Place
from referee.base.files import write_files
from referee.cli.arguments import (
    AsJson,
    KitFolder,
    exit_by,
    kit_in,
    misused,
    need_file,
    replay_file,
    tell_of_kit,
    usage_fault,
)
from referee.cli.terminal import say, say_json
from referee.games.protocol import StyledText
from referee.games.refusals import Refusal
from referee.kit import Kit, open_kit
from referee.record import Replay
from referee.record.opening import read_game
from referee.record.playback import is_class_sheet
from referee.record.record_file import in_the_way
from referee.record.undo_history import UndoHistory
from referee.session import views
from referee.session.output import Line
from referee.session.setting_up import games_offered

if TYPE_CHECKING:
    from referee.cli.class_sheet import SheetCommand


def score(
    targets: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="GAME | FILE",
            help="A game to start, or records (or a folder of them) to score.",
            autocompletion=offering(lambda kit: games_offered(open_kit(kit)), files=True),
        ),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save a new game. Otherwise it is named for you.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the game or class sheet in FILE.")] = False,
    tables: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=limits.CLASS_TABLES, help="Keep one sheet for a class of so many tables."),
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Also save the scores for a spreadsheet; - prints them.")
    ] = None,
    why: Annotated[bool, typer.Option("--why", help="Show all of the working, and then the totals.")] = False,
    kit_folder: KitFolder = None,
    as_json: AsJson = False,
) -> None:
    """Keep score at the table. Or keep one sheet for a class, replay a record, or put many records in one table."""
    kit, targets = kit_in(kit_folder), targets or []
    game = _game_named(kit, targets[0]) if len(targets) == 1 else ""
    if tables and not game:
        remedy = "Write, say: referee score evolution --tables 7. To go on with a saved sheet, use only --resume."
        misused(usage_fault("--tables starts a new sheet, and needs the name of its game.", remedy))
    if game or not targets:
        if resume or (csv and not tables):
            misused(usage_fault("--resume and --csv need a saved record.", "Name its file: referee score FILE"))
        if save and os.path.lexists(save):
            misused(in_the_way(save))
        if tables:
            _sheet_command(kit, kit_folder, csv, as_json).start(game, tables, save)
        _at_prompt(UndoHistory(kit, save), game, kit_folder, as_json)
    if save:
        misused(usage_fault("--save is for a new game.", "To add to a record, use --resume."))
    # A shell's *.txt takes in lock files too.
    wanted = [target for target in targets if not _is_lock(Path(target))] or targets
    paths = [path for target in wanted for path in _records_at(Path(target))]
    several = len(paths) > 1 or len(targets) > 1 or paths[0] != Path(targets[0])
    sheets = [path for path in paths if is_class_sheet(path)]
    if len(paths) == len(sheets) == 1:
        _sheet_command(kit, kit_folder, csv, as_json).open(paths[0], resume=resume)
    for sheet in sheets:
        say([f'{sheet} is a class sheet, so it is left out. To see it: referee score "{sheet}"'], to_stderr=True)
    if not (paths := [path for path in paths if path not in sheets]):
        misused(usage_fault("Only one class sheet can be shown at a time.", "Name its file."))
    if resume and (several or csv):
        misused(usage_fault("Only one game can go on at a time.", "Give --resume one record, and no --csv."))
    if csv and str(csv) != "-" and (csv.suffix.lower() != ".csv" or csv.resolve() in map(Path.resolve, paths)):
        misused(Fault(Place(str(csv)), "The scores need a file of their own.", "Write, say: --csv class.csv"))
    replays = {str(path): replay_file(kit, path) for path in paths}
    tell_of_kit(kit, *(replayed.record.game for replayed in replays.values()))
    if resume and not replays[str(paths[0])].violation:
        say(_standing(replays[str(paths[0])], "", ask=False), to_stderr=as_json)
        _at_prompt(UndoHistory.resume(kit, paths[0]), "", kit_folder, as_json)
    _show(replays, several, csv, as_json, why)
    if resume:
        say(["Mend or remove that line in a text editor, then resume again."], to_stderr=True)
    exit_by(*replays.values())


def _game_named(kit: Kit, target: str) -> str:
    """The game that an argument names; empty if it is meant as a path."""
    path = Path(target)
    if os.path.isfile(path) or path.suffix or path.name != target:  # noqa: PTH113 (it never raises)
        return ""
    try:
        return read_game(kit, [target])
    except Refusal as refusal:
        if not os.path.lexists(path):
            misused(usage_fault(f'There is no file called "{target}".', refusal.message))
        return ""


def _records_at(path: Path) -> list[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 (it never raises)
        need_file(path)
        return [path]
    records = sorted(
        file for file in path.glob("*") if file.suffix.lower() == ".txt" and file.is_file() and not _is_lock(file)
    )
    return records or misused(Fault(Place(str(path)), "This folder has no records.", "Their names end in .txt."))


def _is_lock(path: Path) -> bool:
    """What Word, LibreOffice or a Mac leaves beside a file."""
    return path.name.startswith((".", "~$")) and path.suffix.lower() == ".txt"


def _sheet_command(kit: Kit, kit_folder: Path | None, csv: Path | None, as_json: bool) -> "SheetCommand":
    from referee.cli.class_sheet import SheetCommand

    return SheetCommand(kit, kit_folder, csv, as_json)


def _at_prompt(history: UndoHistory, game: str, kit_folder: Path | None, as_json: bool) -> NoReturn:
    from referee.cli.prompt import run_prompt

    ended = run_prompt(history, game, to_stderr=as_json, kit_folder=kit_folder)
    if as_json:
        say_json(ended.verdict())
    exit_by(ended)


def _show(replays: Mapping[str, Replay], several: bool, csv: Path | None, as_json: bool, why: bool) -> None:
    from referee.cli.class_table import table_csv, table_text

    file, first = next(iter(replays.items()))
    if str(csv) == "-":
        say(table_csv(replays).splitlines())
        return
    if as_json:
        say_json([{"file": name, **each.verdict()} for name, each in replays.items()] if several else first.verdict())
    else:
        say(table_text(replays) if several else _standing(first, file, why=why))
    if csv:
        # The mark at the start tells Excel that the names are in UTF-8.
        write_files({csv: table_csv(replays).encode("utf-8-sig", "replace")})
        say([f"The scores are saved in {csv}"], to_stderr=True)


def _standing(replayed: Replay, file: str, *, ask: bool = True, why: bool = False) -> Iterator[Line]:
    match, record = replayed.match, replayed.record
    if record.game:
        yield [StyledText(views.title(record), "bold")]
    yield from views.position(match, why=why, asked_by="--why" if ask else "why") if match else ()
    if replayed.violation:
        yield from views.violation(replayed, file)
    elif ask and not match:
        yield "The players have not been named yet."
    elif ask and match and not match.outcome:
        question = match.rules.question(match.state)
        yield from (f"Careful: {warning}" for warning in question.warnings)
        yield f"The game is not over. {question.text}"
