"""Doing on other cores what will be asked for next. It changes no result: whatever fails here is left to the asker."""

import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Generic, TypeVar

from referee.base import limits
from referee.base.computer import usable_cores

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

Result = TypeVar("Result")

# With more, the one thread that draws could not keep up.
_MOST_THREADS = 8
_LEAST_ROOM = 16 * limits.MEGABYTE


def threads() -> int:
    """How many it is worth starting: none on one core, or in a browser."""
    if sys.platform in ("emscripten", "wasi"):
        return 0
    cores = usable_cores()
    return min(cores, _MOST_THREADS) if cores > 1 else 0


class WorkAhead(Generic[Result]):
    """Used from one thread. Each job is given its room in memory, and must raise rather than take more.

    `charge` is told the processor's time that a result took.
    """

    def __init__(self, charge: Callable[[float], None]) -> None:
        self._charge, self._threads = charge, threads()
        self._pool: ThreadPoolExecutor | None = None
        self._jobs: dict[str, tuple[Future[tuple[Result, float]], int]] = {}

    @property
    def reach(self) -> int:
        """How many jobs keep the threads busy."""
        return 2 * self._threads

    def want(self, names: Iterable[str], job_for: Callable[[str], Callable[[int], Result] | None], memory: int) -> None:
        """Start these in order, as far as there is room, and give up others. `memory` is what the last one took."""
        wanted = list(names)
        for name, (future, _) in list(self._jobs.items()):
            if name not in wanted and (future.cancel() or future.done()):
                del self._jobs[name]
        room = max(memory + memory // 4, _LEAST_ROOM)
        for name in wanted:
            if room + sum(taken for _, taken in self._jobs.values()) > limits.READ_AHEAD_BYTES:
                break
            if name not in self._jobs and self._threads and (job := job_for(name)):
                self._start(name, job, room)

    def take(self, name: str) -> Result | None:
        """It waits for a job that was started."""
        if name in self._jobs:
            with suppress(Exception):
                result, seconds = self._jobs.pop(name)[0].result()
                self._charge(seconds)
                return result
        return None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool, self._jobs = None, {}

    def _start(self, name: str, job: Callable[[int], Result], room: int) -> None:
        from concurrent.futures import ThreadPoolExecutor

        def timed() -> tuple[Result, float]:
            started = time.thread_time()
            return job(room), time.thread_time() - started

        self._pool = self._pool or ThreadPoolExecutor(self._threads, "pictures")
        try:
            self._jobs[name] = self._pool.submit(timed), room
        except RuntimeError:
            # The system has no more threads to give.
            self._threads = 0
