"""What the referee shows: standings, refusals, rules and the shapes of lines."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import Any

from referee.base.prose import listed
from referee.games.protocol import Event, Option, Outcome, Rules, Score, StyledText
from referee.games.refusals import Refusal
from referee.games.tally import PAD, PAD_OPTIONS, Tally
from referee.games.words import printed_name
from referee.record import Match, Record, Replay, spell
from referee.record.lines import printable
from referee.session.columns import padded, width_of
from referee.session.output import LabelledText, Line

_HEADINGS = {"unreadable": "I cannot read that.", "ambiguous": "Which one?", "illegal": "Not allowed."}
_WIDEST_FORM = 34
# A small screen is 80 letters by 24 lines. Beside a picture and a question, the standings have this much of it.
_LINES_FOR_STANDINGS = 10
_LETTERS_FOR_WORKING = 60
_TALL_PICTURE = 16


def title(record: Record) -> str:
    return record.rules.title if record.rules else Tally.title if record.game == PAD else record.game


def scorers(match: Match) -> list[str]:
    """The name to show for each score. A team's scores belong to cards."""
    cards = {card.id: printed_name(card) for card in match.rules.cards} if match.rules.cooperative else {}
    return [cards.get(score.name, score.name) for score in match.scores]


def standings(match: Match, *, briefly: bool = False, asked_by: str = "why") -> Iterator[Line]:
    """With the working if that is short. Else the totals alone, run together."""
    named = list(zip(scorers(match), match.scores, strict=True))
    lines = sum(sum(1 + len(item) // _LETTERS_FOR_WORKING for item in score.working) or 1 for _, score in named)
    if lines <= _LINES_FOR_STANDINGS and not briefly:
        yield from _with_working(named)
    elif named:
        hint = f"   ({asked_by} gives the working)" if any(score.working for _, score in named) else ""
        yield [StyledText(_totals(named), "bold"), StyledText(hint, "dim")]


def working(match: Match, names: Container[str] | None = None) -> Iterator[Line]:
    """However long the working is, the totals come after it."""
    named = list(zip(scorers(match), match.scores, strict=True))
    yield from _with_working([(name, score) for name, score in named if names is None or name in names])
    yield [StyledText(_totals(named), "bold")] if named else "Nobody has a score yet."


def _totals(named: Sequence[tuple[str, Score]]) -> str:
    return "Totals: " + ", ".join(f"{name} {score.points}" for name, score in named)


def _with_working(named: Sequence[tuple[str, Score]]) -> Iterator[Line]:
    widest = max((width_of(name) for name, _ in named), default=0)
    digits = max((len(str(score.points)) for _, score in named), default=0)
    for name, score in named:
        label = StyledText(f"  {padded(name, widest)}  {score.points:>{digits}}", "bold")
        yield LabelledText([label, "   "], score.working)


def picture(match: Match) -> list[Line]:
    lines = match.rules.picture(match.state)
    return [*lines, ""] if 0 < len(lines) < _TALL_PICTURE else [*lines]


def noted(event: Event) -> Line:
    return [StyledText(f"  noted: {spell(event)}", "dim")]


def told(before: Match, event: Event, after: Match, *, is_last: bool = True) -> Iterator[Line]:
    """What a line did. The picture comes first, since it is what can best be spared from a small screen."""
    report, over = before.report(event, after), after.outcome
    drawn = picture(after) if is_last and (report.picture or over) else []
    yield from drawn
    yield noted(event)
    yield from report.happened
    if over or (report.standings and (is_last or report.happened)):
        yield from standings(after, briefly=len(drawn) > _TALL_PICTURE)
    for reminder in () if over else report.reminders:
        yield LabelledText([StyledText("At the table: ", "bold magenta")], [reminder])
    yield from result(after)


def result(match: Match) -> Iterator[Line]:
    """Nothing until the game is over."""
    if outcome := match.outcome:
        yield [f"{outcome.reason} ", StyledText(verdict(match, outcome), "bold green")]


def verdict(match: Match, outcome: Outcome) -> str:
    winners = outcome.winners
    if match.rules.cooperative:
        return "You win together!" if winners else "You lose together."
    if len(winners) == 1:
        return f"{winners[0]} wins!"
    return f"{listed(winners)} share the win!" if winners else "Nobody wins."


def position(match: Match, *, why: bool = False, asked_by: str = "why") -> Iterator[Line]:
    yield from (drawn := picture(match))
    yield from working(match) if why else standings(match, briefly=len(drawn) > _TALL_PICTURE, asked_by=asked_by)
    yield from result(match)


def refused(refusal: Refusal) -> Line:
    if refusal.meant and not refusal.rule:
        return refusal.message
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


def options_of(record: Record) -> Mapping[str, Option]:
    """A game with no referee is always on the pad, so it is not offered that choice."""
    return record.options if record.rules else PAD_OPTIONS


def option_forms(options: Mapping[str, Option]) -> dict[str, str]:
    def values(option: Option) -> str:
        return "|".join(dict.fromkeys(option.values.spellings().values())) or "N"

    return {
        f"option {name} {values(option)}": option.meaning + "; on unless you say" * (option.default == "on")
        for name, option in options.items()
    }


def set_forms(rules: Rules[Any]) -> dict[str, str]:
    return {form: meaning for form, meaning in rules.forms.items() if form.startswith("set ")}
