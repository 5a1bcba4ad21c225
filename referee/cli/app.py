"""The commands, put together."""

from referee.base.console import new_app
from referee.cli import queries
from referee.cli.score import score
from referee.cli.simulate import simulate

app = new_app("referee", "Keep score and check moves at a real table. To begin, type: referee score")
app.command()(score)
# A line such as: Ben -2
app.command(context_settings={"ignore_unknown_options": True})(queries.check)
app.command()(queries.moves)
app.command()(queries.rules)
app.command()(simulate)
