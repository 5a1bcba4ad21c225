"""Standard output and error that never stop the work: a command's files matter more than its report of them."""

import errno
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

# Nobody is reading: the pipe is closed (which Windows calls EINVAL), or the stream was never open for writing.
_NO_READER = (errno.EPIPE, errno.ECONNRESET, errno.EBADF, *([errno.EINVAL] if sys.platform == "win32" else []))


class _GuardedOutput(io.RawIOBase):
    """Passes bytes on until a write fails, and drops all from then on, so that the output has no gap in its middle."""

    def __init__(self, target: Any, name: str, failures: dict[str, OSError]) -> None:
        self._target, self.name, self._failures = target, name, failures
        self._terminal: bool = target.isatty()
        self._dropping = False

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._terminal

    def fileno(self) -> int:
        return int(self._target.fileno())

    def write(self, data: Any) -> int:
        while not self._dropping:
            try:
                if (written := self._target.write(data)) is not None:
                    return int(written)
                time.sleep(0.01)  # a pipe that does not block is full for now
            except OSError as error:
                self._dropping = True
                window_closed = self._terminal and error.errno == errno.EIO
                if error.errno not in _NO_READER and not window_closed:
                    self._failures[self.name] = error
        return len(data)


@contextmanager
def guarded_streams() -> Iterator[dict[str, OSError]]:
    """No write to `sys.stdout` or `sys.stderr` raises. Gives, by those names, each error that lost wanted output."""
    failures: dict[str, OSError] = {}
    _fill_closed_descriptors()
    before = sys.stdout, sys.stderr
    guarded = _guarded(sys.stdout, "stdout", failures), _guarded(sys.stderr, "stderr", failures)
    sys.stdout, sys.stderr = guarded
    try:
        yield failures
    finally:
        for stream in guarded:
            stream.flush()
        sys.stdout, sys.stderr = before


def _guarded(stream: TextIO | None, name: str, failures: dict[str, OSError]) -> TextIO:
    if stream is None:
        return io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    output = _GuardedOutput(getattr(stream.buffer, "raw", stream.buffer), name, failures)
    # A pipe gets UTF-8 on every system, and no letter can fail to print.
    encoding = stream.encoding if output.isatty() else "utf-8"
    at_once = bool(stream.line_buffering or stream.write_through)
    return io.TextIOWrapper(io.BufferedWriter(output), encoding, "replace", line_buffering=at_once)


def _fill_closed_descriptors() -> None:
    """Or the next file to be opened would take a closed stream's number, and get what libraries write there."""
    if None in (sys.stdin, sys.stdout, sys.stderr):
        while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
            os.set_inheritable(descriptor, True)
        os.close(descriptor)
