"""What can be asked at the prompt without changing the game."""

from collections.abc import Iterator, Sequence
from itertools import islice

from referee.games.protocol import StyledText
from referee.record import Match, Record, spell
from referee.record.answers import Answers, Unfinished
from referee.record.match import COMMON_FORMS
from referee.session import views
from referee.session.output import Line

COMMANDS = {
    "undo": "take back the last line",
    "show": "the board and the standings",
    "check LINE": "would this be allowed? Nothing is played",
    "moves": "what can be played now",
    "rules [NUMBER]": "read the rules, or just one",
    "help": "this list",
    "quit": "leave; the game is saved, and you can go on later",
}
_MOST_MOVES_SHOWN = 30


def help_text(record: Record) -> Iterator[Line]:
    yield "Answer the question in a word or two. Tab finishes a word for you."
    lines = {**record.rules_in_use.forms, **COMMON_FORMS} if record.match else {}
    options = views.option_forms(record.options) if record.game and not record.begun else {}
    for heading, meanings in ("Or write a whole line:", lines), ("Before the first move:", options):
        if meanings:
            yield [StyledText(heading, "bold")]
            yield from views.forms(meanings)
    yield [StyledText("At any time:", "bold")]
    yield from views.forms(COMMANDS)


def rules_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    found = views.find_rule(match.rules, words[0]) if words else match.rules.rules
    yield from views.rule_text(found)
    if not found:
        yield views.no_such_rule(match.rules, words[0]) if words else "This game's rules are in its own rulebook."


def moves_text(match: Match) -> Iterator[Line]:
    moves = list(islice(match.moves(), _MOST_MOVES_SHOWN + 1))
    yield from (f"  {spell(move)}" for move in moves[:_MOST_MOVES_SHOWN])
    if len(moves) > _MOST_MOVES_SHOWN:
        yield "  and more. To ask about one, type check and then the line."
    elif not moves:
        yield "Nothing more can be played."


def check_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    """Raises the Refusal if the line would be refused."""
    if not words:
        yield "Type check, and after it the line that you want to ask about."
        return
    answer = Answers(match).interpret(words)
    if isinstance(answer, Unfinished):
        raise answer.refusal
    match.apply(answer)
    yield [StyledText("Allowed: ", "bold green"), f"{spell(answer)}. It has not been played."]
