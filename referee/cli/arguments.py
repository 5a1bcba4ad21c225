"""The arguments that several commands share, and how a command ends."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from referee.base.completion import offering
from referee.base.console import say_faults
from referee.base.faults import Fault, FaultError, Place
from referee.games import GAMES, refereed_games, rules_for
from referee.games.protocol import Rules
from referee.games.refusals import Refusal
from referee.kit import Kit, open_kit
from referee.kit.passed_over import kit_warnings, kits_below
from referee.record import Replay, read_record, replay
from referee.record.opening import read_game

REFUSED, WRONG_USAGE = 1, 2

KitFolder = Annotated[
    Path | None,
    typer.Option("--kit", metavar="DIR", help="A kit of your own, whose cards and boards the rules follow."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
RecordArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A record of a game.")]
GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help=f"One of: {', '.join(GAMES)}; or your kit's own.",
        autocompletion=offering(lambda kit: refereed_games(open_kit(kit))),
    ),
]


def misused(*faults: Fault) -> NoReturn:
    say_faults(faults)
    raise typer.Exit(WRONG_USAGE)


def usage_fault(problem: str, remedy: str = "") -> Fault:
    return Fault(Place(), problem, remedy)


def kit_in(folder: Path | None) -> Kit:
    if folder and not folder.exists():
        misused(Fault(Place(str(folder)), "There is no such kit.", "Name the folder that holds your cards.csv."))
    return open_kit(folder)


def tell_of_kit(kit: Kit, *games: str) -> None:
    """Warn, once, of whatever in the kit these games pass over."""
    warnings: list[Fault] = []
    for game in filter(None, dict.fromkeys(games)):
        unread = replace(kit, reads={}, left_out={})
        if kit.folder:
            warnings += [fault for fault in unread.read_cards(game)[1] if fault.warning]
            with suppress(FaultError):
                if rules := rules_for(unread, game):
                    warnings += rules.rule_texts.warnings()
            warnings += [fault for faults in unread.left_out.values() for fault in faults]
        warnings += kit_warnings(unread, game)
        if other := kits_below(kit, game):
            typer.echo(other, err=True)
    say_faults(dict.fromkeys(warnings))


def rules_named(kit: Kit, name: str) -> Rules[Any]:
    try:
        game = read_game(kit, [name])
    except Refusal as refusal:
        misused(usage_fault(refusal.message))
    if not (rules := rules_for(kit, game)):
        misused(usage_fault(f"{game} has no referee.", f"You can still keep a tally: referee score {game}"))
    tell_of_kit(kit, game)
    return rules


def need_file(path: Path) -> None:
    try:
        found = path.exists() and not path.is_dir()
    except OSError:
        found = False
    if not found:
        misused(Fault(Place(str(path)), "There is no such file.", "Check its name, and which folder you are in."))


def replay_file(kit: Kit, path: Path) -> Replay:
    """Replay a record, and tell its warnings."""
    need_file(path)
    try:
        text = read_record(path)
    except FaultError as error:
        return Replay.unreadable(kit, error)
    replayed = replay(text, kit, str(path))
    say_faults(replayed.warnings)
    return replayed


def exit_by(*replays: Replay) -> NoReturn:
    raise typer.Exit(REFUSED if any(replayed.violation for replayed in replays) else 0)
