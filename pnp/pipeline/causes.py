"""Naming the one slip behind a refusal whose faults only show its effects."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from pnp.model.sizes import other_unit
from pnp.sources.source import KIT_TABLE_AS_LIST, Source
from referee.base.faults import Fault, FaultError, Place
from referee.kit.passed_over import NOTHING_FOR_GAME, kit_warnings


@contextmanager
def naming_causes(source: Source) -> Iterator[None]:
    try:
        yield
    except FaultError as error:
        # The same error goes on, since callers tell its subclasses apart.
        error.faults = error.args = tuple(dict.fromkeys(with_causes(source, error.faults)))
        raise


def with_causes(source: Source, faults: Sequence[Fault]) -> list[Fault]:
    """A size in the wrong unit stands for all of the text that does not fit; a misnamed table explains lost cards."""
    if misread := [replace(fault, warning=False) for fault in source.faults if fault.code == KIT_TABLE_AS_LIST]:
        # The faults are those of a list, such as each of the game's pictures being missing.
        return misread
    lost = {fault.value for fault in faults if fault.code == "missing-column" and not fault.warning}
    found = [fault for fault in faults if not _follows_from(lost, fault)]
    for part in source.game.parts:
        if not ((part.traits.is_cards or part.traits.has_spaces) and (remedy := other_unit(part.settings.get("size")))):
            continue
        rows = {card.row for card in source.cards if card.deck == part.deck}
        effects = {fault for fault in found if fault.code == "drawing" and fault.place.row in (*rows, None)}
        if any(not fault.warning for fault in effects):
            width, height = part["size"]
            piece = "card" if part.traits.is_cards else "board"
            problem = f"A {piece} of {width:g} × {height:g} mm is too small for its text."
            cause = Fault(Place(part.file), problem, remedy, code="tiny-size", value=str(part.settings["size"]))
            found = [*(fault for fault in found if fault not in effects), cause]
    of_kit = kit_warnings(source.kit, source.game.referee) if source.game.referee else []
    return [*found, *(fault for fault in of_kit if fault.code != NOTHING_FOR_GAME)]


def _follows_from(lost_columns: set[str], fault: Fault) -> bool:
    """Each row lacks the cell of a column that is not there."""
    is_slot = fault.code == "unknown-slot" and fault.value.strip("{}").lower() in lost_columns
    return fault.warning and bool(fault.place.row) and (is_slot or fault.place.column in lost_columns)
