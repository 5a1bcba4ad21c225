"""Symbionts on a screen: a tile, a space and a turn; or a space, and then a tile that fits."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from referee.games.hands import Hands, Seats, filled, taken_from, without
from referee.games.offers import Ask, Offer, Play, Then, button, in_order, space_offer
from referee.games.pointing import InTheWay, Pointing, Working
from referee.games.printed_parts import PrintedFace
from referee.games.protocol import Event, Score
from referee.games.symbionts import play, working
from referee.games.symbionts.bots.players import sensible
from referee.games.symbionts.layout import board_name
from referee.games.symbionts.rules import Symbionts
from referee.games.symbionts.set_lines import seat_names
from referee.games.symbionts.state import HAND, Position
from referee.games.symbionts.tiles import COLOURS, LETTERS, SIDES, Tile

# Past this many, the tiles that fit are offered once each, and their turns afterwards.
_MOST_TURNED_TILES = 48
# Past this many, those with a symbiont are offered apart.
_MOST_DESIGNS = 40

Lines = Callable[[str, Tile], Then]


class SymbiontsPointing(Pointing[Symbionts, Position]):
    def mover(self, state: Position, seats: Seats) -> int | None:
        return None if state.awaited_mothers else state.turn % len(state.players)

    def choices(self, state: Position, seats: Seats) -> Ask:
        if state.awaited_mothers:
            return self._mothers(state)
        hand, owner = seats.hand(state.turn), state.playing[state.turn]
        designs = dict.fromkeys(state.supplies[state.turn] if hand is None else self._held(state, hand), owner)
        offers = self._placing(state, designs, lambda space, tile: ("place", space, *tile.words()))
        text = f"{state.seated[state.turn]}: choose a {COLOURS[owner]} tile, or a space."
        return Ask(text, "S2", [*offers, button("Skip", ("skip",))])

    def disputing(self, state: Position) -> Ask:
        if state.awaited_mothers:
            return self._mothers(state)
        seats = [*range(len(state.playing)), state.turn]
        owners = {design: state.playing[seat] for seat in seats for design in state.supplies[seat]}

        def lines(space: str, tile: Tile) -> Then:
            name = seat_names(state)[state.playing.index(owners[tile.design()])]
            return in_order(("set", "turn", name), ("place", space, *tile.words()))

        def tiles(space: str) -> Ask:
            fitting = self._fitting(state, _sorted(owners), lines, space)
            wrong = _wrong_edges(state.asked_at(space), owners, partial(lines, space))
            return Ask(f"Which tile is on {space}? Or which wrong edge?", "S3", [*fitting.offers, *wrong])

        asked = state.open_spaces()
        filled_by = {at for at in asked if any(play.fitting_turns(design, asked[at]) for design in owners)}
        offers = [space_offer(at, partial(tiles, at), at in filled_by) for at in state.layout.neighbours]
        return Ask("Which space is in question?", "S3", offers)

    def putting(self, state: Position) -> Ask:
        in_use = {
            design: next(iter(cards))
            for design, cards in self.rules.printed.designs.items()
            if design.invader in state.playing and any(owner in state.playing for owner in cards)
        }
        designs = _sorted(in_use)

        def line(space: str, tile: Tile) -> Then:
            by = ("by", seat_names(state)[state.playing.index(tile.invader)]) if tile.invader else ()
            return ("set", space, *tile.words(), *by)

        def changes(space: str) -> Ask:
            if space in state.tiles:
                return Ask(f"Is the tile on {space} a mistake?", "S3", [button("Take it off", ("set", "empty", space))])
            return self._fitting(state, designs, line, space)

        offers = [space_offer(space, partial(changes, space), True) for space in state.layout.neighbours]
        return Ask("Choose a space, to put a tile there.", "S3", offers)

    def luck(self, state: Position) -> str:
        return f"Lay the {state.mother_name} tiles" if state.awaited_mothers else ""

    def by_luck(self, state: Position, seats: Seats, random: Random) -> list[Play]:
        spaces = state.awaited_mothers
        laid = zip(spaces, random.sample(state.spare_mothers, len(spaces)), strict=True)
        return [Play(("mother", at, random.choice(play.mother_turns(state, at, tile)).edges)) for at, tile in laid]

    def by_bot(self, states: Sequence[Position], seats: Seats, random: Random) -> list[Play]:
        state = states[-1]
        placement = sensible(state, self._held(state, seats.hands[state.turn]), random)
        return [Play(("place", placement[0], *placement[1].words()) if placement else ("skip",))]

    def first_hands(self, state: Position, random: Random) -> Hands:
        return tuple(filled((), HAND, Counter(map(str, supply)), random) for supply in state.supplies)

    def hands_after(self, hands: Hands, before: Position, play: Play, after: Position, random: Random) -> Hands:
        if play.event[0] != "place":
            return hands
        seat = before.turn
        pile = Counter(map(str, after.supplies[seat]))
        kept = taken_from(pile, without(hands[seat], str(after.tiles[play.event[1]].design())))
        return (*hands[:seat], filled(kept, HAND, pile, random), *hands[seat + 1 :])

    def under(self, state: Position) -> Sequence[PrintedFace]:
        rows, name = state.layout.rows, board_name(len(state.playing))
        names = name, name.replace(Symbionts.game, self.rules.game)
        return self.parts.under_squares(names, len(rows[0]), len(rows), centred=True)

    def working(self, state: Position, score: Score) -> Sequence[Working]:
        return [
            Working(text, verdict.area.spaces, points, LETTERS.index(verdict.area.colour))
            for text, points, verdict in working.items(state, score.name)
        ] or super().working(state, score)

    def caption(self, state: Position, event: Event) -> str:
        if event[0] == "mother":
            return f"{state.mother_name} on {event[1]}."
        return f"{state.seated[state.turn]} lays a tile on {event[1]}." if event[0] == "place" else ""

    def in_the_way(self, state: Position, event: Event) -> InTheWay:
        if len(event) < 3 or (space := event[1]) in state.tiles or space not in state.layout.neighbours:
            return super().in_the_way(state, event)
        invader = state.playing[state.turn] if "inject" in event else ""
        tile, beyond = Tile(event[2], "".join(event[4:5]), invader), state.layout.neighbours[space]
        sides = [side for side, asked in enumerate(state.asked_at(space)) if asked not in (".", tile.edges[side])]
        tried = space, self.rules.printed.piece(tile, state.playing[state.turn])
        return InTheWay([beyond[side] for side in sides] or [space], [(space, side) for side in sides], tried)

    def _held(self, state: Position, hand: Sequence[str]) -> list[Tile]:
        designs = {str(design): design for design in state.supplies[state.turn]}
        return [designs[name] for name in hand]

    def _mothers(self, state: Position) -> Ask:
        def tiles(space: str) -> Ask:
            turned = (tile for design in dict.fromkeys(state.spare_mothers) for tile in design.turns())
            offers = [self._tile("turn", tile, "", ("mother", space, tile.edges)) for tile in turned]
            return Ask(f"Which way does the {state.mother_name} tile on {space} lie?", "S1", offers)

        awaited = state.awaited_mothers
        offers = [space_offer(space, partial(tiles, space), space in awaited) for space in state.layout.neighbours]
        return Ask(f"Choose a space for a {state.mother_name} tile.", "S1", offers)

    def _placing(self, state: Position, owners: dict[Tile, str], lines: Lines) -> list[Offer]:
        asked = state.open_spaces()
        fitting = {design: {at for at in asked if play.fitting_turns(design, asked[at])} for design in owners}
        # A tile that fits nowhere is refused beside another tile, where its edges are what is wrong.
        spaces = sorted(state.layout.neighbours, key=lambda space: space not in asked)

        def where(design: Tile) -> Ask:
            turns = partial(self._turns, design, owners[design], lines)
            offers = [space_offer(space, partial(turns, space), space in fitting[design]) for space in spaces]
            return Ask("Where does it go?", "S3", offers)

        filled_by = set[str]().union(*fitting.values())
        return [
            *(self._tile("tile", one, owners[one], partial(where, one), bool(fitting[one])) for one in owners),
            *(space_offer(at, partial(self._fitting, state, owners, lines, at), at in filled_by) for at in spaces),
        ]

    def _fitting(self, state: Position, owners: dict[Tile, str], lines: Lines, space: str) -> Ask:
        asked, text = state.asked_at(space), f"Which tile goes on {space}?"
        fitting = {design: turns for design in owners if (turns := play.fitting_turns(design, asked))}
        if sum(map(len, fitting.values())) > _MOST_TURNED_TILES:
            then = {design: partial(self._turns, design, owners[design], lines, space) for design in fitting}
            offers = {one: self._tile("fit", fitting[one][0], owners[one], then[one]) for one in fitting}
            apart = {one: offer for one, offer in offers.items() if one.host and len(offers) > _MOST_DESIGNS}
            more = [button("With a symbiont", Ask(text, "S3", list(apart.values())))] if apart else []
            return Ask(text, "S3", [*(offer for one, offer in offers.items() if one not in apart), *more])
        turned = [tile for turns in fitting.values() for tile in turns] or list(owners)
        return Ask(text, "S3", [self._tile("turn", one, owners[one.design()], lines(space, one)) for one in turned])

    def _turns(self, design: Tile, owner: str, lines: Lines, space: str) -> Ask:
        offers = [self._tile("turn", tile, owner, lines(space, tile)) for tile in design.turns()]
        return Ask("Which way round?", "S3", offers, automatic=True)

    def _tile(self, step: str, tile: Tile, owner: str, then: Then, legal: bool | None = None) -> Offer:
        return Offer(f"{step}:{tile}", then, str(tile), self.rules.printed.piece(tile, owner), legal)


def _wrong_edges(asked: str, designs: Iterable[Tile], lines: Callable[[Tile], Then]) -> Iterator[Offer]:
    """Each colour that a side must not have. The tile that is tried for it is otherwise as right as any."""

    def faults(tile: Tile) -> tuple[int, bool]:
        return sum(need not in (".", edge) for need, edge in zip(asked, tile.edges, strict=True)), bool(tile.host)

    tiles = sorted((tile for design in designs for tile in design.turns()), key=faults)
    for side, need in enumerate(asked):
        for letter, colour in COLOURS.items():
            if need not in (".", letter) and (tile := next((one for one in tiles if one.edges[side] == letter), None)):
                yield replace(button(f"{SIDES[side].capitalize()}: {colour}", lines(tile), False), an_example=True)


def _sorted(owners: dict[Tile, str]) -> dict[Tile, str]:
    """Tiles of the same colours together, so that one can be found among many."""

    def place(design: Tile) -> tuple[int, list[int], Tile]:
        colours = sorted(map(LETTERS.index, set(design.edges)))
        return len(colours), colours, design

    return {design: owners[design] for design in sorted(owners, key=place)}


POINTING = SymbiontsPointing
