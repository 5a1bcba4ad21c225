"""The time and memory that drawing may take, whatever it is in a kit that takes them."""

import sys
import time
from collections import defaultdict

from referee.base import limits
from referee.base.faults import Fault, FaultError, Place

# What one of Python's small objects takes, with its share of the lists and tables that hold it.
BYTES_A_BLOCK = 80
_LOOK_EVERY = 0.05


class Budget:
    """Time is the processor's, so a busy computer is no reason to stop. Once spent, it stays spent until `start`.

    Each face and picture earns a little time, but no more than the limit can be saved up. So a deck may be as long
    as it likes, and one whose cards are all slow is still stopped within seconds.
    """

    def __init__(self) -> None:
        self.start()

    def start(self) -> None:
        # The template that is being drawn.
        self.file = ""
        self.fault: Fault | None = None
        self._since = time.thread_time()
        self._deadline = self._since + limits.DRAWING_SECONDS
        self._overrun = defaultdict[str, float](float)
        self._next_look = 0.0
        self._blocks = sys.getallocatedblocks()
        self._kept = 0

    def begin_face(self, file: str) -> None:
        self.return_to(file)
        self.count_face()

    def return_to(self, file: str) -> None:
        """The time from now on is this template's."""
        if file != self.file:
            self._charge()
            self.file = file

    def count_face(self) -> None:
        """Reading the processor's clock is slow, so this goes by the last reading."""
        self._earn(limits.FACE_SECONDS, self._since)

    def allow(self, seconds: float) -> None:
        self._earn(seconds, time.thread_time())

    def _earn(self, seconds: float, now: float) -> None:
        self._deadline = min(self._deadline, now + limits.DRAWING_SECONDS) + seconds
        self._overrun[self.file] -= seconds

    def check(self, kept: int = 0) -> None:
        """`kept` is bytes of text or pixels that will be held until the end. Raises FaultError."""
        self._kept += kept
        if time.monotonic() < self._next_look:
            return
        self._charge()
        if self._since > self._deadline:
            # Time may run out on a quick template, such as the back, that follows the slow one.
            slowest = max(filter(None, self._overrun), key=self._overrun.__getitem__, default="")
            self._stop(slowest, f"falls more than {limits.DRAWING_SECONDS:g} seconds behind the usual pace")
        if self._kept + (sys.getallocatedblocks() - self._blocks) * BYTES_A_BLOCK > limits.BUILD_BYTES:
            self._stop(self.file, f"needs more than {limits.BUILD_BYTES // limits.MEGABYTE:,} MB of memory")
        if self.fault:
            raise FaultError(self.fault)
        self._next_look = time.monotonic() + _LOOK_EVERY

    def _charge(self) -> None:
        since, self._since = self._since, time.thread_time()
        self._overrun[self.file] += self._since - since

    def _stop(self, file: str, reason: str) -> None:
        remedy = "Look for a loop that runs away, very long text or very large pictures; or split the table."
        self.fault = self.fault or Fault(Place(file), f"Drawing this is too much work: it {reason}.", remedy)
