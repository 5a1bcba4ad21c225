"""A move that is being pointed out, click by click."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.games.offers import Ask, Offer, Play, followed
from referee.games.protocol import Event
from referee.games.refusals import Illegal, Refusal
from referee.record import Match


class Refused(NamedTuple):
    """`event` is the line that was refused in `match`; it is empty if the click led to none."""

    refusal: Refusal
    match: Match
    event: Event = ()
    an_example: bool = False


class Choosing:
    def __init__(self, match: Match, first: Ask) -> None:
        self._match = match
        self._asks = [first]
        self.picked: list[Offer] = []
        self._legal: dict[Offer, bool] = {}

    @property
    def ask(self) -> Ask:
        return self._asks[-1]

    def is_legal(self, offer: Offer) -> bool:
        if offer.legal is not None:
            return offer.legal
        if offer not in self._legal:
            then = followed(offer.then)
            legal = any(map(self.is_legal, then.offers)) if isinstance(then, Ask) else not self._refused(then)
            self._legal[offer] = legal
        return self._legal[offer]

    def point(self, click: str) -> list[Play] | Refused | None:
        """The lines of a move that is now whole, or why the click is wrong, or None if there is more to ask.

        A click that answers an earlier question is a change of mind; on the same thing again, it takes that back.
        """
        for depth in reversed(range(len(self._asks))):
            if offer := next((offer for offer in self._asks[depth].offers if offer.click == click), None):
                if offer in self.picked[depth : depth + 1]:
                    self._keep(depth)
                    return None
                if not self.is_legal(offer):
                    return self._why_not(offer)._replace(an_example=offer.an_example)
                self._keep(depth)
                return self._take(offer)
        return self._no_choice()

    def back(self) -> None:
        self._keep(len(self.picked) - 1)

    def _keep(self, depth: int) -> None:
        del self.picked[depth:], self._asks[depth + 1 :]

    def _take(self, offer: Offer) -> list[Play] | Refused | None:
        then = followed(offer.then)
        while isinstance(then, Ask) and then.automatic and len(legal := list(filter(self.is_legal, then.offers))) == 1:
            then = followed(legal[0].then)
        if not isinstance(then, Ask):
            return self._refused(then) or then
        self.picked.append(offer)
        self._asks.append(then)
        return None

    def _why_not(self, offer: Offer) -> Refused:
        then = followed(offer.then)
        while isinstance(then, Ask) and then.offers:
            then = followed(then.offers[0].then)
        return (None if isinstance(then, Ask) else self._refused(then)) or self._no_choice()

    def _no_choice(self) -> Refused:
        return Refused(Illegal(f"That cannot be chosen now. {self.ask.text}", self.ask.rule), self._match)

    def _refused(self, plays: Sequence[Play]) -> Refused | None:
        match = self._match
        for play in plays:
            try:
                match = match.apply(play.event)
            except Refusal as refusal:
                return Refused(refusal, match, play.event)
        return None
