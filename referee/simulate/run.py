"""A simulation from start to finish."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.files import write_fault, write_files
from referee.base.prose import listed
from referee.games import refereed_games, rules_for
from referee.games.dealer import ANY_MOVE, BOTS, dealer_for
from referee.games.protocol import Rules, Setup
from referee.games.refusals import Refusal
from referee.kit import KitOrPath, open_kit
from referee.record.opening import check_seats, read_option, with_defaults
from referee.simulate.play import NAMES, RECORD_HEADING, SimulationPlan
from referee.simulate.pool import play_games
from referee.simulate.summary import Summary, summarise


class PlanError(FaultError):
    """The simulation that was asked for makes no sense; the kit is not at fault."""


def simulate(
    kit: KitOrPath,
    game: str,
    games: int = 1000,
    players: int | None = None,
    seed: int = 1,
    progress: Callable[[int], object] | None = None,
    *,
    bots: Sequence[str] = ("sensible",),
    options: Mapping[str, str] | None = None,
    workers: int | None = None,
    records: Path | str | None = None,
) -> Summary:
    """Play games between bots and sum them up. The same arguments give the same result on any number of cores.

    `bots` go to the seats in order, and the last fills those left. `progress` is told how many games are done.
    A script that leaves `workers` above 1 must call this under `if __name__ == "__main__":`. Raises FaultError.
    """
    kit = open_kit(kit)
    rules = rules_for(kit, game)
    if rules is None:
        remedy = f"Choose {listed(refereed_games(kit), 'or')}; or start one that has: pnp new NAME --like race"
        raise _unplayable(f'"{game}" has no referee, so it cannot be simulated.', remedy)
    if not 1 <= games <= limits.SIMULATED_GAMES:
        raise _unplayable(f"{games} games cannot be played.", f"Ask for 1 to {limits.SIMULATED_GAMES:,}.")
    plan = _plan(rules, players, seed, [bots] if isinstance(bots, str) else bots, options or {})
    paths = _record_paths(Path(records), game, games) if records else []
    results = []
    with closing(play_games(kit, rules, replace(plan, keep_records=bool(paths)), games, workers)) as played:
        for index, result in enumerate(played):
            if paths:
                write_files({paths[index]: result.record.encode()})
            results.append(replace(result, record="") if paths else result)
            if progress:
                progress(index + 1)
    return summarise(rules, plan, results)


def _plan(
    rules: Rules[Any], players: int | None, seed: int, bots: Sequence[str], options: Mapping[str, str]
) -> SimulationPlan:
    try:
        chosen = dict(read_option(rules.options, (name, str(value))) for name, value in options.items())
        seats = _seats(rules, players, with_defaults(rules.options, chosen))
    except Refusal as refusal:
        raise _unplayable(refusal.message, "") from refusal
    known = (*BOTS, ANY_MOVE, *dealer_for(rules).own_bots)
    for bot in bots:
        if bot not in known:
            raise _unplayable(f'There is no bot "{bot}".', f"{did_you_mean(bot, known)}Choose {listed(known, 'or')}.")
    if ANY_MOVE in bots and len(set(bots)) > 1:
        raise _unplayable(f"The bot {ANY_MOVE} holds no hand, so it cannot play beside others.", "Name it alone.")
    if not 1 <= len(bots) <= seats:
        raise _unplayable(f"{len(bots)} bots were named for {seats} seats.", "Name one for all, or one for each.")
    return SimulationPlan(seed, (*bots, *[bots[-1]] * (seats - len(bots))), chosen)


def _seats(rules: Rules[Any], players: int | None, options: Mapping[str, str]) -> int:
    """An option may be for a certain number of players: unless told, the nearest to the usual. Raises a Refusal."""
    usual = dealer_for(rules).usual_players
    refusals = []
    for seats in sorted(rules.seats, key=lambda count: abs(count - usual)) if players is None else [players]:
        try:
            check_seats(rules, seats)
            rules.start(Setup(NAMES[:seats], options))
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return seats
    raise refusals[-1]


def _record_paths(folder: Path, game: str, games: int) -> list[Path]:
    """Where each game is saved. An earlier simulation may be replaced, but never a record of a real game."""
    paths = [folder / f"{game}-{number:0{max(4, len(str(games)))}}.txt" for number in range(1, games + 1)]
    for path in paths:
        try:
            with path.open("rb") as file:
                if file.read(len(RECORD_HEADING)) != RECORD_HEADING.encode():
                    raise FaultError(Fault(Place(str(path)), "This file is in the way.", "Choose another folder."))
        except FileNotFoundError:
            continue
        except OSError as error:
            raise FaultError(write_fault(path, error)) from error
    return paths


def _unplayable(problem: str, remedy: str) -> PlanError:
    return PlanError(Fault(Place(), problem, remedy))
