"""What the referee shows: standings, refusals, rules and the shapes of lines."""

from collections.abc import Iterator, Mapping
from typing import Any

from referee.base.prose import listed
from referee.games.protocol import Option, Rules, StyledText
from referee.games.refusals import Refusal
from referee.games.words import printed_name
from referee.record import Match, Replay
from referee.record.lines import printable
from referee.session.columns import padded, width_of
from referee.session.output import LabelledText, Line

_HEADINGS = {"unreadable": "I cannot read that.", "ambiguous": "Which one?", "illegal": "Not allowed."}
_WIDEST_FORM = 34


def scorers(match: Match) -> list[str]:
    """The name to show for each score. A team's scores belong to cards."""
    cards = {card.id: printed_name(card) for card in match.rules.cards} if match.rules.cooperative else {}
    return [cards.get(score.name, score.name) for score in match.scores]


def standings(match: Match) -> Iterator[Line]:
    scores, names = match.scores, scorers(match)
    widest, digits = max(map(width_of, names), default=0), max((len(str(s.points)) for s in scores), default=0)
    for name, score in zip(names, scores, strict=True):
        yield LabelledText(
            [StyledText(f"  {padded(name, widest)}  {score.points:>{digits}}", "bold"), "   "], score.working
        )


def picture(match: Match) -> Iterator[Line]:
    if lines := match.rules.picture(match.state):
        yield from (*lines, "")


def result(match: Match) -> Iterator[Line]:
    """Nothing until the game is over."""
    if outcome := match.outcome:
        winners = outcome.winners
        if match.rules.cooperative:
            verdict = "You win together!" if winners else "You lose together."
        elif len(winners) == 1:
            verdict = f"{winners[0]} wins!"
        else:
            verdict = f"{listed(winners)} share the win!" if winners else "Nobody wins."
        yield [f"{outcome.reason} ", StyledText(verdict, "bold green")]


def position(match: Match) -> Iterator[Line]:
    yield from picture(match)
    yield from standings(match)
    yield from result(match)


def refused(refusal: Refusal) -> Line:
    heading = f"Not allowed (rule {refusal.rule})." if refusal.rule else _HEADINGS[refusal.kind]
    if refusal.rule and refusal.kind != "illegal":
        heading = f"{_HEADINGS[refusal.kind]} (rule {refusal.rule})"
    return [StyledText(heading, "bold red"), " ", refusal.message]


def violation(replayed: Replay, file: str) -> Iterator[Line]:
    if found := replayed.violation:
        yield [StyledText(f"{file}, line {found.line}: ", "bold"), printable(found.text)] if found.text else f"{file}:"
        yield refused(found.refusal)


def rule_text(rules: Mapping[str, str]) -> Iterator[Line]:
    for number, text in rules.items():
        yield LabelledText([StyledText(f"{number:<4} ", "bold")], text.splitlines())


def find_rule(rules: Rules[Any], number: str) -> dict[str, str]:
    """The rule called `E4`, `e4` or just `4`; empty if there is none."""
    return {key: text for key, text in rules.rules.items() if number.upper() in (key, key[1:])}


def no_such_rule(rules: Rules[Any], number: str) -> str:
    numbers = list(rules.rules)
    return f"There is no rule {number}." + (f" The rules run from {numbers[0]} to {numbers[-1]}." if numbers else "")


def forms(meanings: Mapping[str, str]) -> Iterator[Line]:
    widest = min(_WIDEST_FORM, max(map(len, meanings), default=0))
    for form, meaning in meanings.items():
        fits = len(form) <= widest
        if not fits:
            yield [StyledText(f"  {form}", "cyan")]
        yield LabelledText([StyledText(f"  {form if fits else '':<{widest}}  ", "cyan")], [meaning])


def option_forms(options: Mapping[str, Option]) -> dict[str, str]:
    def values(option: Option) -> str:
        return "|".join(dict.fromkeys(option.values.spellings().values())) or "N"

    return {f"option {name} {values(option)}": option.meaning for name, option in options.items()}


def set_forms(rules: Rules[Any]) -> dict[str, str]:
    return {form: meaning for form, meaning in rules.forms.items() if form.startswith("set ")}
