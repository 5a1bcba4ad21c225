"""Putting tokens on the board and taking them off, in the advanced game (B14)."""

from collections.abc import Sequence

from referee.base.prose import listed
from referee.games.bacttle.state import FIRST_TOKENS, Position
from referee.games.refusals import Illegal


def place(state: Position, seat: int, spaces: Sequence[str]) -> Position:
    if len(spaces) != FIRST_TOKENS:
        raise Illegal(f"A species starts with {FIRST_TOKENS} tokens. Name {FIRST_TOKENS} spaces.", "B1")
    return stand(state, seat, spaces)


def stand(state: Position, seat: int, spaces: Sequence[str]) -> Position:
    """Put a species on exactly these spaces."""
    species = state.species[seat]._replace(spaces=(), tokens=len(spaces), gained=0, lost=0, changes=())
    for space in spaces:
        _check_free(state.with_species(seat, species), space)
        species = species._replace(spaces=(*species.spaces, space))
    return state.with_species(seat, species)


def add(state: Position, seat: int, space: str) -> Position:
    species = state.species[seat]
    _check_free(state, space)
    assert state.dish is not None
    if set(species.spaces).isdisjoint(state.dish.neighbours[space]):
        room = listed(sorted(state.room(seat)), "or")
        raise Illegal(f"{space} is not next to a token of {species.name}'s. Pick {room}.", "B14")
    return _settle(state, seat, (*species.spaces, space))


def remove(state: Position, seat: int, space: str) -> Position:
    check_owner(state, seat, space, "B14")
    return _settle(state, seat, tuple(own for own in state.species[seat].spaces if own != space))


def check_owner(state: Position, seat: int, space: str, rule: str) -> None:
    species = state.species[seat]
    if space not in species.spaces:
        raise Illegal(f"{species.name} has no token on {space}. Pick {listed(sorted(species.spaces), 'or')}.", rule)


def _settle(state: Position, seat: int, spaces: tuple[str, ...]) -> Position:
    """Count the token that the challenge gave or took, now that its space is known."""
    species = state.species[seat]
    change = species.changes[-1]._replace(tokens=len(spaces) - len(species.spaces))
    return state.with_species(seat, species._replace(spaces=spaces, changes=()).changed(change))


def _check_free(state: Position, space: str) -> None:
    if not state.dish or space not in state.dish.neighbours:
        raise Illegal(f"The board has no space {space}. Look at its name again.", "B14")
    if (owner := state.owners.get(space)) is not None:
        raise Illegal(f"{state.species[owner].name} has a token on {space} already. Pick a free space.", "B14")
