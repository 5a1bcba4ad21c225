"""`referee check`, `moves` and `rules`: questions that change nothing."""

from itertools import islice
from typing import Annotated

import typer

from referee.base import limits
from referee.cli.arguments import (
    AsJson,
    GameName,
    KitFolder,
    RecordArgument,
    exit_by,
    kit_in,
    misused,
    replay_file,
    rules_named,
    tell_of_kit,
    usage_fault,
)
from referee.cli.terminal import say, say_json
from referee.games import rules_for
from referee.games.protocol import StyledText
from referee.games.tally import PAD, PAD_OPTIONS, Tally
from referee.games.words import fold
from referee.record import Record, spell
from referee.record.match import COMMON_FORMS
from referee.session import views


def check(
    file: RecordArgument,
    line: Annotated[list[str], typer.Argument(metavar="LINE", help='The line in question: "spin Ana green".')],
    kit_folder: KitFolder = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a line would be legal next. If not, say why not. The record is not changed."""
    before = replay_file(kit_in(kit_folder), file)
    tell_of_kit(before.record.kit, before.record.game)
    after = before.check(line[0] if len(line) == 1 else spell(line))
    if as_json:
        say_json(after.verdict())
    elif before.violation:
        say(["The record itself has a line that is refused.", *views.violation(before, str(file))])
    elif after.violation:
        say([views.refused(after.violation.refusal)])
    else:
        say(["After that line:", *views.position(after.match, asked_by="--json")] if after.match else ())
        say([[StyledText("Allowed.", "bold green")]])
    exit_by(after)


def moves(file: RecordArgument, kit_folder: KitFolder = None) -> None:
    """List every line that would be legal next in a record."""
    replayed = replay_file(kit_in(kit_folder), file)
    tell_of_kit(replayed.record.kit, replayed.record.game)
    match = replayed.match
    if replayed.violation:
        say(views.violation(replayed, str(file)), to_stderr=True)
    elif not match:
        say(["The players come first, such as: players Ana Ben"], to_stderr=True)
    elif match.outcome:
        say([f"The game is over, so there are no more moves. {match.outcome.reason}"], to_stderr=True)
    else:
        legal = iter(match.moves())
        say(map(spell, islice(legal, limits.LISTED_MOVES)))
        if next(legal, None):
            say(
                [f"These are the first {limits.LISTED_MOVES:,}. Ask about any other with referee check."],
                to_stderr=True,
            )
    exit_by(replayed)


def rules(
    game: GameName,
    number: Annotated[str | None, typer.Argument(metavar="NUMBER", help="Just this rule, such as E4.")] = None,
    kit_folder: KitFolder = None,
) -> None:
    """Show a game's rules, and how to write its record."""
    kit = kit_in(kit_folder)
    found = Tally(None) if fold(game) == PAD and not rules_for(kit, PAD) else rules_named(kit, game)
    if number:
        say(views.rule_text(views.find_rule(found, number) or misused(usage_fault(views.no_such_rule(found, number)))))
        return
    opening = {f"game {found.game}": "the first line", "players NAME ...": "everyone, in seat order"}
    options = views.option_forms(PAD_OPTIONS if isinstance(found, Tally) else Record(kit, found.game, found).options)
    say(
        [
            [StyledText(found.title, "bold")],
            *views.rule_text(found.rules),
            "",
            [StyledText("The lines of a record", "bold")],
        ]
    )
    say(views.forms({**opening, **options, **found.forms, **COMMON_FORMS}))
    if found.rules:
        say(["", f"The rules are above. To read just one: referee rules {found.game} {next(iter(found.rules))}"])
