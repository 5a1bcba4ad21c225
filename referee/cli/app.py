"""The commands, put together."""

from functools import partial

from referee.base.console import Command, new_app
from referee.base.help_pages import examples
from referee.cli import queries
from referee.cli.score import score
from referee.cli.simulate import simulate

_SCORE = (
    ("referee score", "It asks for the game and the players, then for each move."),
    ("referee score tally", "A score pad for any game."),
    ("referee score evolution --tables 7", "One sheet for a class of seven tables."),
)
_RESUME = ("referee score game.txt --resume", "Go on with a game that was saved.")
_CHECK = ('referee check game.txt "spin Ana green"', "Yes, or the rule that forbids it.")
_MOVES = ("referee moves game.txt", "What may happen next in a saved game.")
_RULES = ("referee rules evolution E4", "One rule, by the number that the referee gave.")
_SIMULATE = ("referee simulate bacttle --kit mine --players 4", "1,000 games of your version.")

app = new_app("referee", "Keep score and check moves at a real table. To begin, type: referee score", examples(*_SCORE))
_at_table = partial(app.command, cls=Command, rich_help_panel="At the table")
_at_table(epilog=examples(*_SCORE, _RESUME))(score)
# A line such as: Ben -2
_at_table(epilog=examples(_CHECK), context_settings={"ignore_unknown_options": True})(queries.check)
_at_table(epilog=examples(_MOVES))(queries.moves)
_at_table(epilog=examples(_RULES))(queries.rules)
app.command(cls=Command, rich_help_panel="Try out a game", epilog=examples(_SIMULATE))(simulate)
