"""A trial in plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp.balance.measures import Key, Measure, card_name, changed, favoured_seat, first_seat_edge, measures, number
from pnp.balance.trial import Trial
from referee.base.prose import counted, listed
from referee.simulate.summary import Summary

_MOST_NAMED = 4


class Verdict(NamedTuple):
    """`changes` are beyond chance, the surest first. `facts` describe the kit's game by itself."""

    played: str
    headline: str
    changes: list[str]
    facts: list[str]


def verdict(trial: Trial) -> Verdict:
    own, shipped = trial.own, trial.shipped
    played = (
        f"{own['games']:,} games{' of each version' if shipped else ''}, "
        f"played by {counted(own['players'], 'sensible bot')} (seed {own['seed']})."
    )
    if trial.seconds_a_turn:
        return Verdict(played, _going_first(own, trial.at_random), [], list(_of_own_game(trial)))
    facts = [_wins(own), _length(own), *_idle_cards(own)]
    if not shipped:
        same = "No change: in all that affects play, this is the shipped game."
        return Verdict(played, same if trial.customised else "This is the game as it ships.", [], facts)
    now, before = measures(own, shipped), measures(shipped, own)
    changes = [_change(key, now[key], before[key]) for key in changed(now, before)]
    headline = "No change beyond chance. A small one would need more games to show."
    if changes:
        headline = f"{counted(len(changes), 'thing')} changed by more than chance explains."
    elif now == before:
        headline = "No change: every figure is exactly that of the shipped game."
    return Verdict(played, headline, changes, facts)


def _going_first(summary: Summary, at_random: Summary | None) -> str:
    first, *others = summary["win_shares"]
    if not others:
        return "With one player, there is nobody to beat."
    edge = first_seat_edge(summary)
    # Children play neither as well as the bots nor at random, so where the two disagree, both are told.
    if at_random and first_seat_edge(at_random) not in (0, edge):
        lucky, *unlucky = at_random["win_shares"]
        does = {1: "helps", 0: "not clearly", -1: "hurts"}
        shares = f"{lucky:.0%} to {sum(unlucky) / len(unlucky):.0%}"
        in_random_play = f"{does[first_seat_edge(at_random)]} in random play ({shares})"
        return f"Going first {in_random_play}, but {does[edge]} with sensible bots."
    if summary["no_winner"] == 1:
        return "The sensible bots never won a single game." if at_random else "Nobody won a single game."
    verdicts = {1: "Going first helps", 0: "Going first makes no clear difference", -1: "Going first is a handicap"}
    rest = (
        f"and the others average {sum(others) / len(others):.0%}" if others[1:] else f"and the second {others[0]:.0%}"
    )
    return f"{verdicts[edge]}: it wins {first:.0%}, {rest}."


def _of_own_game(trial: Trial) -> Iterator[str]:
    own, turns = trial.own, trial.own["figures"]["turns"]
    usual, long = (max(1, round(count * trial.seconds_a_turn / 60)) for count in (turns["mean"], turns["p99"]))
    rarely = f", and 1 game in 100 takes {long} or more" * (long > usual)
    yield _length(own)
    yield f"At a guess of {trial.seconds_a_turn} seconds a turn, that is about {counted(usual, 'minute')}{rarely}."
    if own["players"] > 1:
        yield f"In turn order, the seats win {_shares(own)}."
    if trial.at_random and own["players"] > 1:
        yield f"If everyone plays at random, they win {_shares(trial.at_random)}."
    yield from _idle_cards(own)


def _shares(summary: Summary) -> str:
    rest = [(summary["shared_wins"], "are ties, split between the seats"), (summary["no_winner"], "have no winner")]
    seats = listed(f"{share:.0%}" for share in summary["win_shares"])
    return "; ".join([f"{seats} of games", *(f"{share:.0%} {words}" for share, words in rest if share >= 0.005)])


def _change(key: Key, now: Measure, before: Measure) -> str:
    topic, label = key
    up = now.mean > before.mean
    figures = f"{before} to {now}"
    if str(before) == str(now):
        figures = " to ".join(format(each.mean, ".1%" if now.share else ".2f") for each in (before, now))
    often = "more often" if up else "less often"
    if topic == "numbers":
        average = "" if now.share else " on average"
        return f"{label.capitalize()}: {'up' if up else 'down'} from {figures}{average}."
    if topic == "endings":
        return f'The ending "{label}" comes {often}: from {figures} of games.'
    verb = "share the win" if label == "several players" else "wins"
    return f"{label.capitalize()} {verb} {often}: from {figures} of games."


def _wins(summary: Summary) -> str:
    rates = summary["win_shares"]
    if summary["cooperative"]:
        return f"The team wins {summary['win_rates'][0]:.0%} of games."
    seat = favoured_seat(summary)
    edge = f"seat {seat} has an edge" if seat else "none has an edge"
    shared = f" {summary['shared_wins']:.0%} are shared wins." if summary["shared_wins"] else ""
    return f"The seats win {listed(f'{rate:.0%}' for rate in rates)} of games: {edge} beyond chance.{shared}"


def _length(summary: Summary) -> str:
    rounds = summary["rounds"]
    least, most = number(rounds["least"]), number(rounds["most"])
    if least == most:
        return f"Every game lasts {counted(int(rounds['most']), 'round')}."
    return f"A game lasts {number(rounds['mean'])} rounds on average, and from {least} to {most}."


def _idle_cards(summary: Summary) -> Iterator[str]:
    for found, words in (("never played", "Never played"), ("never matters", "Played, but never mattered")):
        if names := [card_name(card["name"]) for card in summary["cards"] if card["verdict"] == found]:
            if len(names) > _MOST_NAMED + 1:
                names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
            yield f"{words}: {listed(names)}."
