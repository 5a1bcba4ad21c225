"""Why a PDF cannot be used. Each problem goes on from the file's name."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from pypdf.errors import DependencyError, LimitReachedError

from pnp.faces.values import DrawingError

PRINT_AGAIN = "Open it in a PDF viewer, print it to a new PDF, and use that."


def damaged(what: str = "") -> DrawingError:
    remedy = "Download it again. If a PDF viewer shows it well, print it from there to a new PDF, and use that."
    return DrawingError(f"It is damaged{what and ': '}{what}.", remedy)


def locked() -> DrawingError:
    remedy = "Open it in a PDF viewer with its password, print it to a new PDF, and use that."
    return DrawingError("It is locked: it cannot be opened without a password.", remedy)


def past_limit(what: str, remedy: str = PRINT_AGAIN) -> DrawingError:
    return DrawingError(f"It is past a limit: {what}.", remedy)


@contextmanager
def refusing() -> Iterator[None]:
    """pypdf reads lazily, and meets a damaged file with whichever exception comes first."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except DrawingError:
        raise
    except DependencyError:
        raise DrawingError("It is locked or packed in a way that cannot be read here.", PRINT_AGAIN) from None
    except (LimitReachedError, RecursionError, MemoryError):
        raise past_limit("something in it is too large, or nested too deep") from None
    except Exception:
        raise damaged() from None
