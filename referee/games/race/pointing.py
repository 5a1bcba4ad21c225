"""A race on a screen: a face of the die, or a card."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from referee.games.family.pointing import FamilyPointing
from referee.games.hands import Seats
from referee.games.offers import Ask, button, card_offer, die_faces, player_offer, space_offer
from referee.games.pointing import Working
from referee.games.printed_parts import PrintedFace
from referee.games.protocol import Event, Score
from referee.games.race.play import RacePosition
from referee.games.race.rules import Race


class RacePointing(FamilyPointing[Race, RacePosition]):
    def mover(self, state: RacePosition, seats: Seats) -> int:
        return state.turn

    def choices(self, state: RacePosition, seats: Seats) -> Ask:
        if state.drawing:
            return Ask(
                f"{state.mover}'s card?", "R7", [card_offer(c, ("card", c.id)) for c in self.rules.deck.values()]
            )
        return Ask(f"{state.mover}'s roll?", "R2", die_faces(range(1, self.rules.die + 1), lambda side: ("roll", side)))

    def putting(self, state: RacePosition) -> Ask:
        def where(name: str) -> Ask:
            numbers = map(str, range(self.rules.track.last + 1))
            offers = [space_offer(number, ("set", name, "space", number)) for number in numbers]
            offers.append(button("Rolls next", ("set", "turn", name)))
            if state.missing[seat := state.players.index(name)]:
                # A piece that is put down afresh misses no turn.
                offers.append(button("Does not miss a turn", ("set", name, "space", str(state.spaces[seat]))))
            else:
                offers.append(button("Misses a turn", ("set", name, "misses")))
            return Ask(f"Where is {name}?", "R3", offers)

        offers = [player_offer(name, partial(where, name), True) for name in state.players]
        return Ask("Choose a player, to put their piece down.", "R3", offers)

    def luck(self, state: RacePosition) -> str:
        return "Take a card" if state.drawing else "Roll the die"

    def under(self, state: RacePosition) -> Sequence[PrintedFace]:
        """As the family's board.svg.j2 lays out its page."""
        rules = self.rules
        piece, part = self.parts.board(*self.board_names) or (None, {})
        if not piece or not (size := self.parts.size(part, rules.board.columns, rules.board.rows)):
            return ()
        columns, rows = (max(values) + 0.5 for values in zip(*rules.middles, strict=True))
        sideways = (columns - rows) * (size[0] - size[1]) < 0 and abs(columns - rows) > 1
        width, height = size[::-1] if sideways else size
        keys = len({(each.effect, each.effect == "jump" and each.to > each.number) for each in rules.track.spaces}) - 1
        across = max(1, min(keys, 5, (width - 10) // 32))
        head, foot = min(22, height * 0.1), 7 + 12 * ceil(keys / across)
        side = max(1, min((width - 12) / columns, (height - head - foot) / rows, 42))
        left, top = (width - side * columns) / 2, head + (height - head - foot - side * rows) / 2
        return [
            PrintedFace(piece._replace(turn=270 * sideways), -left / side, -top / side, width / side, height / side)
        ]

    def working(self, state: RacePosition, score: Score) -> Sequence[Working]:
        seat = state.players.index(score.name)
        return [Working(text, [str(state.spaces[seat])], None, seat) for text in score.working]

    def caption(self, state: RacePosition, event: Event) -> str:
        return f"{state.mover} rolls {event[1]}." if event[0] == "roll" else ""

    def spaces_in(self, state: RacePosition, event: Event) -> Sequence[str]:
        """Those that a piece lands on and jumps to."""
        if event[0] not in ("roll", "card"):
            return event[3:]
        steps = int(event[1]) if event[0] == "roll" else self.rules.values[event[1]]
        return list(map(str, self.rules.track.path(state.spaces[state.turn], steps)))


POINTING = RacePointing
