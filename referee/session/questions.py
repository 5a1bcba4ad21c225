"""What a session asks."""

from collections.abc import Iterator

from referee.base.prose import listed
from referee.games import GAMES
from referee.games.protocol import Question, StyledText
from referee.record import Record, spell
from referee.record.answers import Unfinished
from referee.record.opening import seats_text
from referee.session import views
from referee.session.output import LabelledText, Line

MODES = {
    "referee": "Referee every move",
    "tally": "Just keep the tally, or take the totals from a paper sheet",
    "position": "Settle one question about a position",
}
_MOST_CHOICES_SHOWN = 10


def which_game() -> Iterator[Line]:
    yield _asked("Which game?")
    yield from (f"  {number}  {game}" for number, game in enumerate(GAMES, 1))


def which_players(record: Record) -> Iterator[Line]:
    yield _asked(f"Who is playing? Name {seats_text(record.rules_in_use)} in seat order, such as: Ana Ben")


def which_mode(record: Record) -> Iterator[Line]:
    yield _asked("How shall I help? 1, 2 or 3")
    yield from (f"  {number}  {mode}" for number, mode in enumerate(MODES.values(), 1))
    if record.rules and record.rules.options:
        yield "To play a variation, first type:"
        yield from views.forms(views.option_forms(record.rules.options))


def how_to_describe(record: Record) -> Iterator[Line]:
    yield "Describe only what matters, with lines like these:"
    yield from views.forms(views.set_forms(record.rules_in_use))


def which_position() -> Iterator[Line]:
    yield _asked("Anything to set? When all is there, type the move in question, or show for the score")


def next_move(question: Question) -> Iterator[Line]:
    for warning in question.warnings:
        yield LabelledText([StyledText("Careful: ", "bold yellow")], [warning])
    yield _asked(question.text)


def rest_of_line(unfinished: Unfinished) -> Iterator[Line]:
    few = 0 < len(unfinished.choices) <= _MOST_CHOICES_SHOWN
    yield _asked(f"{spell(unfinished.start)} …? {listed(unfinished.choices, 'or') if few else unfinished.wanted}")
    yield [StyledText("Type the rest, or press Enter to start the line again.", "dim")]


def anything_else() -> Iterator[Line]:
    yield _asked("All done? Press Enter to finish, or type undo")


def _asked(text: str) -> Line:
    question, mark, hint = text.partition("?")
    return [StyledText(question + mark, "bold cyan"), hint]
