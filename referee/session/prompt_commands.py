"""What can be asked at the prompt without changing the game."""

from collections.abc import Iterator, Sequence
from itertools import islice
from textwrap import shorten

from referee.games.protocol import STOPPED, StyledText
from referee.games.refusals import Unreadable
from referee.games.words import Choice, fold
from referee.record import Match, Record, spell
from referee.record.answers import Answers
from referee.record.match import COMMON_FORMS
from referee.session import views
from referee.session.output import LabelledText, Line

COMMANDS = {
    "undo": "take back the last line",
    "show": "the board and the totals",
    "why [NAME]": "how the scores were worked out",
    "check LINE": "would this be allowed? Nothing is played",
    "moves": "what can be played now",
    "rules [NUMBER]": "list the rules, or read one",
    "rename OLD NEW": "put a player's name right",
    "play again": "a new game for the same players",
    "help lines": "every shape of line; also help set, and help options",
    "quit": "leave; the game is saved, and you can go on later",
}
_MOST_MOVES_SHOWN = 30
_MOST_MOVE_LETTERS = 900
_RULE_BEGINNING = 72


def help_text(record: Record, words: Sequence[str]) -> Iterator[Line]:
    """Each topic fits one screen."""
    topic, rules, match = fold(words[0]) if words else "", record.rules_in_use, record.match
    lines = {form: meaning for form, meaning in rules.forms.items() if form not in views.set_forms(rules)}
    topics = {
        "lines": {**lines, **COMMON_FORMS},
        "set": views.set_forms(rules),
        "options": views.option_forms(views.options_of(record)),
    }
    if record.game and topic in topics:
        yield from views.forms(topics[topic]) if topics[topic] else ["This game has none."]
        return
    yield "Answer the question in a word or two. Tab finishes a word for you."
    if match and not match.outcome:
        verbs = {start[0] for start in rules.question(match.state).starts}
        asked = {form: meaning for form, meaning in lines.items() if not verbs or form.split()[0] in verbs}
        yield [StyledText("Or write a whole line:", "bold")]
        yield from views.forms({**dict(islice(asked.items(), 4)), "stop": COMMON_FORMS["stop"]})
    yield [StyledText("At any time:", "bold")]
    yield from views.forms(COMMANDS)


def rules_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    rules = match.rules.rules
    if not rules:
        yield "This game's rules are in its own rulebook."
    elif not words:
        yield from views.rule_text(
            {key: shorten(text, _RULE_BEGINNING, placeholder=" …") for key, text in rules.items()}
        )
        yield f"To read one in full, type its number, such as: rules {next(iter(rules))}"
    elif found := views.find_rule(match.rules, words[0]):
        yield from views.rule_text(found)
    else:
        yield views.no_such_rule(match.rules, words[0])


def moves_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    moves = [spell(move) for move in islice(match.moves(), _MOST_MOVES_SHOWN + 1)]
    shown = moves[: min(_MOST_MOVES_SHOWN, _MOST_MOVE_LETTERS // max(map(len, moves), default=1))]
    yield LabelledText(["  "], ["; ".join(shown)]) if moves else "Nothing more can be played."
    if len(moves) > len(shown):
        yield "  and more. To ask about one, type check and then the line."


def why_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    names = Choice("a name", views.scorers(match))
    if words and not (chosen := names.read(" ".join(words))):
        yield f"Type why alone, or with {names.describe()}."
    else:
        yield from views.working(match, chosen if words else names.words)


def check_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    """Raises the Refusal if the line would be refused."""
    from referee.session import settling

    if not words:
        yield "Type check, and after it the line that you want to ask about."
    else:
        yield from settling.verdict(match, settling.rule_on(Answers(match), words, anyones_turn=False))


def show_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    return views.position(match)


def winner_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    yield from views.position(match)
    if not match.outcome and (outcome := (stopped := match.apply(("stop",))).outcome):
        why = outcome.reason.removeprefix(STOPPED).strip()
        yield f"If you stopped now: {f'{why} ' * bool(why)}{views.verdict(stopped, outcome)} To end here, type stop."


def bell_text(match: Match, words: Sequence[str]) -> Iterator[Line]:
    """Raises the offer to stop."""
    if not match.outcome:
        raise Unreadable("Shall I stop the game, and say who wins?", meant=[("stop",)])
    return views.position(match)


ABOUT_THE_GAME = {
    "show": show_text,
    "who wins": winner_text,
    "bell": bell_text,
    "why": why_text,
    "moves": moves_text,
    "rules": rules_text,
    "check": check_text,
}
