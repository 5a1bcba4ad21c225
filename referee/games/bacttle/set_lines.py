"""The `set` lines, which describe a position without its history."""

from collections.abc import Sequence

from referee.games.bacttle import rounds, tokens
from referee.games.bacttle.state import MOST_IN_PLAY, Position, clash
from referee.games.refusals import Illegal
from referee.games.words import printed_name
from referee.kit import Card


def with_tokens(state: Position, seat: int, count: int) -> Position:
    species = state.species[seat]
    if state.dish:
        raise Illegal(f'In the advanced game, say where the tokens are: "set {species.name} spaces c3 d4".', "B14")
    return _go_on(state.with_species(seat, species._replace(tokens=count, gained=0, lost=0, changes=())))


def with_spaces(state: Position, seat: int, spaces: Sequence[str]) -> Position:
    species = state.species[seat]
    if not state.dish:
        raise Illegal(f'Spaces matter only in the advanced game. Write a count: "set {species.name} tokens 3".', "B14")
    state = tokens.stand(state, seat, spaces)
    if state.step in ("add", "remove") and seat in state.waiting:
        state = state.with_species(seat, state.species[seat]._replace(changes=species.changes))
    return _go_on(state)


def with_cards(state: Position, seat: int, cards: tuple[Card, ...]) -> Position:
    if len(cards) > MOST_IN_PLAY:
        raise Illegal(f"Nobody has more than {MOST_IN_PLAY} cards in play.", "B4")
    for index, card in enumerate(cards):
        if other := clash(card, cards[:index]):
            raise Illegal(f"{printed_name(card)} and {printed_name(other)} are never in play together.", "B5")
    actions = [card for card in cards if card.kind == "action"]
    if len(actions) > 1:
        raise Illegal("Nobody has two actions in play: an action is discarded when its round ends.", "B6")
    lasting = tuple(card for card in cards if card.kind != "action")
    species = state.species[seat]._replace(cards=lasting, action=actions[0] if actions else None, copy=None)
    state = state.with_species(seat, species)
    # An action can only have been played this round, so it was that player's card.
    return rounds.done(state, seat) if actions and state.step == "play" else _go_on(state)


def with_used(state: Position, challenges: Sequence[Card]) -> Position:
    """The start of a round, after these challenges."""
    counted = state._replace(used=())
    for challenge in challenges:
        counted = rounds.begin(counted, challenge)
    if len(challenges) >= state.rounds:
        raise Illegal("That would leave no challenge to play. List only the rounds that are finished.", "B13")
    return _between_rounds(state._replace(used=counted.used, challenge=None))


def with_challenge(state: Position, challenge: Card) -> Position:
    """Settle a challenge with the cards that are in play, as if everyone had just played."""
    is_spent = state.used.count(challenge.id) >= challenge.qty
    # A battle in which nobody could attack ends at once, and may be begun again with the cards that were missing.
    is_unfought = challenge.kind == "battle" and not any(species.changes for species in state.species)
    if state.step not in ("place", "challenge") or (is_spent and is_unfought and state.challenge == challenge):
        state = state._replace(used=state.used[:-1])
    elif state.step == "place":
        name = state.species[state.waiting[0]].name
        raise Illegal(f'First say where {name}\'s tokens are. Write it like "set {name} spaces c3 d4".', "B14")
    return rounds.wait_for(rounds.begin(state, challenge), "play", ())


def _between_rounds(state: Position) -> Position:
    return state if state.step == "place" else state._replace(step="challenge", waiting=())


def _go_on(state: Position) -> Position:
    """Stop waiting for players who now have nothing to do."""
    return rounds.wait_for(state, state.step, state.waiting)
