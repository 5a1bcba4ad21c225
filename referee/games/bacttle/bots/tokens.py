"""How the sensible bot attacks, and where it puts its tokens. Everything that it looks at is on the table."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from referee.games.bacttle.battle import strikes
from referee.games.bacttle.rules import Bacttle
from referee.games.bacttle.state import FIRST_TOKENS, Position
from referee.games.protocol import Event
from referee.games.refusals import Illegal

Choice = TypeVar("Choice")


def sensible_attack(rules: Bacttle, state: Position, seat: int, random: Random) -> Event:
    """Hurt the strongest rival who can be hurt, and take as many tokens as possible."""
    attacker = state.species[seat]

    def damage(event: Event) -> tuple[int, int]:
        try:
            after = rules.apply(state, event)
        except Illegal:
            return (-1_000, 0)
        rivals = [species.tokens for other, species in enumerate(after.species) if other != seat]
        return (-max(rivals), -sum(tokens * tokens for tokens in rivals))

    return _best([("pass", attacker.name), *strikes(state, seat)], damage, random)


def sensible_spaces(rules: Bacttle, state: Position, seat: int, random: Random) -> Event:
    """Keep room to grow, stay in touch with every rival for their shared traits, and crowd none of them."""
    species, owners, neighbours = state.species[seat], state.owners, rules.dish.neighbours
    touching = {owners.get(space) for space in rules.dish.around(species.spaces)}

    def worth(space: str) -> float:
        near = [owners.get(other) for other in neighbours[space]]
        rivals = {owner for owner in near if owner not in (None, seat)}
        return near.count(None) + 2 * len(rivals - touching) - len(rivals & touching)

    if state.step == "add":
        return ("add", species.name, _best(state.room(seat), worth, random))
    if state.step == "remove":
        return ("remove", species.name, _best(species.spaces, lambda space: -worth(space), random))
    chosen = []
    for _ in range(FIRST_TOKENS):
        space = _best((space for space in neighbours if space not in owners), worth, random)
        owners[space] = seat
        touching.update(owners.get(other) for other in neighbours[space])
        chosen.append(space)
    return ("place", species.name, *chosen)


def _best(choices: Iterable[Choice], worth: Callable[[Choice], float | tuple[int, int]], random: Random) -> Choice:
    """Ties are drawn by lot, so that no seat is picked on."""
    return max(choices, key=lambda choice: (worth(choice), random.random()))
