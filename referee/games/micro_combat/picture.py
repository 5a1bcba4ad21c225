"""The circle of characters, drawn for a terminal as a loop that runs down the page and back up its left side."""

from collections.abc import Iterator
from textwrap import wrap

from referee.base.prose import listed
from referee.games.micro_combat.state import GROUPS, Patient, Position
from referee.games.protocol import Picture, StyledText
from referee.games.words import printed_name

_WIDTH = 78
_MOST_BOXES = 20
_STYLES = {"bacterium": "dark_orange", "virus": "yellow", "fungus": "red", "protozoan": "green"}


def picture(state: Position) -> Picture:
    if not state.circle:
        return ()
    lines: list[list[str | StyledText]] = []
    for seat, patient in enumerate(state.circle):
        first, *more = _wrapped(_heading(patient), "  ")
        lines.append(["├─ " if seat else "┌> ", StyledText(first, "bold")])
        lines += (["│  ", StyledText(text, "bold")] for text in more)
        for text, style in _details(state, patient):
            lines += (["│    ", StyledText(part, style)] for part in _wrapped(text, "  "))
    closing = f"└─ clockwise, and round to {printed_name(state.circle[0].card)} again"
    notes = [f"This round: {listed(map(printed_name, state.shortages))}."] if state.shortages else []
    return [*lines, *(part for text in (closing, *notes) for part in _wrapped(text, "   "))]


def _heading(patient: Patient) -> str:
    filled = min(patient.infection, patient.defence)
    boxes = f"[{'#' * filled}{'.' * (patient.defence - filled)}] " if patient.defence <= _MOST_BOXES else ""
    habit = f"habit: {listed(patient.card.symbols)}" if patient.card.symbols else "no habit"
    tracks = ", ".join(f"{group} {points}" for group, points in zip(GROUPS, patient.tracks, strict=True) if points)
    text = f"{printed_name(patient.card)} ({habit}) {boxes}{patient.infection} of {patient.defence}"
    return f"{text}: {tracks}" if tracks else text


def _details(state: Position, patient: Patient) -> Iterator[tuple[str, str]]:
    for card, virulence, resistance in patient.germs:
        measures = f"stopped by {listed(card.symbols, 'or')}" if card.symbols else "no measure stops it"
        resistant = ", RESISTANT" if resistance else ""
        yield f"{printed_name(card)} ({card.group} {virulence}{resistant}): {measures}", _STYLES[card.group]
    for card, at in state.waiting:
        if at == patient.card.id:
            yield f"{printed_name(card)} waits here", "dim"


def _wrapped(text: str, indent: str) -> list[str]:
    return wrap(text, _WIDTH - 5, subsequent_indent=indent)
