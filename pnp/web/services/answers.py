"""The forms in which results and faults go to the page."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pnp.web.services.draft import index_of
from pnp.web.services.page_words import page_words
from pnp.web.services.word_faults import at_its_box
from referee.base.faults import Fault
from referee.base.unpacked import placed_in_zip

Answer = dict[str, Any]


def base64_text(data: bytes) -> str:
    return b64encode(data).decode()


def fault_list(faults: Iterable[Fault], of_draft: bool = True) -> list[Answer]:
    """A draft's card may not be in the file yet, so it goes by its name."""
    return [
        {
            "index": (index := index_of(fault.place) if of_draft else None),
            "column": fault.place.column,
            "card": fault.place.card,
            "where": str(fault.place if index is None else replace(fault.place, row=None)),
            "problem": page_words(fault.problem) or fault.problem,
            "remedy": page_words(fault.remedy),
            "warning": fault.warning,
        }
        for fault in dict.fromkeys(map(placed_in_zip, map(at_its_box, faults)))
    ]


def refusal(faults: Iterable[Fault]) -> Answer:
    """The answer to a request that could not be met."""
    return {"faults": fault_list(faults)}
