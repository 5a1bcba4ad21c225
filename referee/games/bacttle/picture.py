"""The dish and the cards in play, drawn for a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from referee.games.bacttle.dish import Dish
from referee.games.bacttle.state import Position, Species
from referee.games.protocol import Picture, StyledText
from referee.games.words import printed_name

_STYLES = ("bold blue", "bold red", "bold green", "bold magenta")
_WIDTH = 78
_HALF_SPACE = 4


def picture(state: Position) -> Picture:
    marks = _marks(state.species)
    lines: list[str | Sequence[str | StyledText]] = [*_dish(state, state.dish, marks), ""] if state.dish else []
    for species, mark in zip(state.species, marks, strict=True):
        cards = [printed_name(card) for card in species.in_play]
        if species.copy:
            cards.append(f"a copy of {printed_name(species.copy)}")
        text = (", ".join(cards) or "no cards in play") if species.tokens else "died out"
        lines += wrap(f"{f'[{mark}] ' if state.dish else ''}{species.name}: {text}", _WIDTH, subsequent_indent="    ")
    return lines


def _marks(species: Sequence[Species]) -> list[str]:
    """Each player's initial; or their seat numbers, if initials would not tell them apart or keep rows straight."""
    initials = [each.name[:1].upper() for each in species]
    if len(set(initials)) == len(initials) and all(len(mark) == 1 and mark < "\u0530" for mark in initials):
        return initials
    return [str(seat + 1) for seat in range(len(species))]


def _dish(state: Position, dish: Dish, marks: Sequence[str]) -> Iterator[list[str | StyledText]]:
    owners = state.owners
    margin = min(left for _, left in dish.centres.values())
    rows: dict[int, list[tuple[int, str]]] = {}
    for space, (row, left) in dish.centres.items():
        rows.setdefault(row, []).append(((left - margin) * _HALF_SPACE, space))
    for spaces in rows.values():
        line: list[str | StyledText] = []
        used = 0
        for left, space in spaces:
            seat = owners.get(space)
            cell = (
                StyledText(f"  {space}", "dim")
                if seat is None
                else StyledText(f"[{marks[seat]} {space}]", _STYLES[seat])
            )
            line += [" " * (left - used), cell]
            used = left + len(cell.text)
        yield line
