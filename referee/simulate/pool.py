"""Shares games out among the computer's cores."""

import os
import signal
import time
from collections.abc import Generator
from typing import Any

from referee.base.computer import usable_cores
from referee.games import rules_for
from referee.games.protocol import Rules
from referee.kit import Kit
from referee.simulate.play import GameResult, SimulationPlan, play_game

_TRIAL_SECONDS = 0.1
_BATCH_SECONDS = 0.1
# Starting the processes takes about this long, so less work than this is quicker done alone.
_WORTH_SHARING_SECONDS = 0.8
_MOST_PROCESSES_ON_WINDOWS = 61

_work: tuple[Rules[Any], SimulationPlan]


def play_games(
    kit: Kit, rules: Rules[Any], plan: SimulationPlan, games: int, workers: int | None
) -> Generator[GameResult, None, None]:
    """The results of games 1 to `games`, in order. With `workers` None, every core is used if that is quicker."""
    started = time.perf_counter()
    for number in range(1, games + 1):
        yield play_game(rules, plan, number)
        spent, left = time.perf_counter() - started, games - number
        worth_it = spent > _TRIAL_SECONDS and spent / number * left > _WORTH_SHARING_SECONDS
        processes = min(workers or (usable_cores() if worth_it else 1), left, _MOST_PROCESSES_ON_WINDOWS)
        if processes > 1:
            batch = max(1, min(int(_BATCH_SECONDS * number / max(spent, 1e-6)), left // processes))
            yield from _shared(kit, rules.game, plan, range(number + 1, games + 1), processes, batch)
            return


def _shared(
    kit: Kit, game: str, plan: SimulationPlan, numbers: range, processes: int, batch: int
) -> Generator[GameResult, None, None]:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawning works alike on every system, and is safe in a program that has threads.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _start_worker, (kit, game, plan))
    try:
        yield from pool.map(_play, numbers, chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(kit: Kit, game: str, plan: SimulationPlan) -> None:
    from threading import Thread

    global _work
    # Ctrl-C is for the parent to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_parent, daemon=True).start()
    rules = rules_for(kit, game)
    assert rules
    _work = rules, plan


def _leave_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play(number: int) -> GameResult:
    return play_game(*_work, number)
