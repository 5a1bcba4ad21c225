"""What a session asks."""

from collections.abc import Iterator, Sequence

from referee.base.prose import listed
from referee.games.protocol import Question, StyledText
from referee.games.tally import PAD
from referee.games.words import printed_name
from referee.record import Match, Record, spell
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


def which_game(games: Sequence[str]) -> Iterator[Line]:
    yield asked("Which game?")
    for number, game in enumerate(games, 1):
        yield f"  {number}  {game}{': a score pad for any other game' if game == PAD else ''}"


def which_players(record: Record) -> Iterator[Line]:
    rules = record.rules_in_use
    yield asked(f"Who is playing? Name {seats_text(rules)} {rules.seating}, such as: Ana, Ben")


def which_mode(record: Record) -> Iterator[Line]:
    yield asked("How shall I help? 1, 2 or 3")
    yield from (f"  {number}  {mode}" for number, mode in enumerate(MODES.values(), 1))
    if record.rules and record.rules.options:
        yield "To play a variation, first type:"
        yield from views.forms(views.option_forms(record.rules.options))


def pad_options(record: Record) -> Iterator[Line]:
    yield "Type round after each round, if the game has them, and stop at the end."
    yield "For anyone who comes late, type player and the name."
    yield "To change how it is won, first type:"
    yield from views.forms(views.option_forms(views.options_of(record)))


def how_to_describe(record: Record) -> Iterator[Line]:
    yield "Describe only what matters, with lines like these:"
    yield from views.forms(views.set_forms(record.rules_in_use))


def which_position(*, after_a_ruling: bool) -> Iterator[Line]:
    if after_a_ruling:
        yield asked("Another move in question? Or type play it, to play this one and go on; or quit")
    else:
        yield asked("Anything to set? Or type the move in question, show, or who wins")


def about_offers(offers: int) -> Iterator[Line]:
    yield asked("Is that right? Type yes or no" if offers == 1 else "Which one? A word that tells them apart will do")


def next_move(question: Question) -> Iterator[Line]:
    for warning in question.warnings:
        yield LabelledText([StyledText("Careful: ", "bold yellow")], [warning])
    yield asked(question.text)


def why_unfinished(match: Match, unfinished: Unfinished) -> Iterator[Line]:
    """Half a line is no mistake. A rule is quoted only where the line looks whole without a part that it needs."""
    yield [StyledText(f"  so far: {spell(unfinished.start)}", "dim")]
    if unfinished.refusal.rule and any(choice.split()[0] in match.grammar.literals for choice in unfinished.choices):
        yield unfinished.refusal.message


def rest_of_line(match: Match, unfinished: Unfinished) -> Iterator[Line]:
    cards = {card.id: printed_name(card) for card in match.rules.cards}
    choices = [" ".join(cards.get(word, word) for word in choice.split()) for choice in unfinished.choices]
    article, _, noun = unfinished.wanted.partition(" ")
    question = f"Which {noun}?" if article in ("a", "an") and " or " not in noun else "And the rest?"
    yield asked(f"{question} {listed(choices, 'or') if 0 < len(choices) <= _MOST_CHOICES_SHOWN else 'Tab lists them'}")
    yield [StyledText("Or press Enter to start the line again.", "dim")]


def anything_else() -> Iterator[Line]:
    yield asked("All done? Press Enter to finish, or type play again or undo")


def asked(text: str) -> Line:
    question, mark, hint = text.partition("?")
    return [StyledText(question + mark, "bold cyan"), hint]
