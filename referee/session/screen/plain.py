"""The parts of a view, as data that JSON can hold."""

import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from referee.games.offers import Offer
from referee.games.pointing import InTheWay, Pointing, Working
from referee.games.scene import Scene, ShownPiece, Zone, space_click
from referee.record import Match, spell
from referee.session import views
from referee.session.screen.choosing import Choosing, Refused
from referee.session.screen.timeline import Moment

Plain = dict[str, Any]
Scored = list[tuple[str, float, Sequence[Working]]]

_MARGIN = 0.45
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")
_ABOUT_TYPING = re.compile(r'\b([Ww]rite|Type)\b|([Aa]dd|like|with|out|card,) "')


class Describer:
    def __init__(self, pointing: Pointing[Any, Any]) -> None:
        self._pointing = pointing
        # Every click shows the same two positions' scores again, and a full board's take long to word.
        self._recent: deque[tuple[Match, Scored]] = deque(maxlen=3)

    def piece(self, piece: ShownPiece) -> Plain:
        named = {"part": self._pointing.parts.name_of(piece.deck), "id": piece.id, "name": piece.name}
        lying = {"turn": piece.turn, "owner": piece.owner, "count": piece.copies, "size": piece.size}
        return {**named, **lying, "badge": piece.badge, "face_down": False, "click": piece.click or None}

    def players(self, bots: Collection[int], mover: int | None) -> Iterator[Plain]:
        for seat, name in enumerate(self._pointing.setup.players):
            piece = self._pointing.player_piece(seat)
            looks = {"colour": self._pointing.colour(seat), "piece": piece and self.piece(piece)}
            yield {"name": name, "bot": seat in bots, "to_move": seat == mover, **looks}

    def board(self, match: Match, scene: Scene) -> Plain | None:
        if not scene.spaces:
            return None
        under = self._pointing.under(match.state)
        xs, ys = [space.x for space in scene.spaces], [space.y for space in scene.spaces]
        reach = 0.5 + _MARGIN
        left, top, right, bottom = min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
        for face in under:
            left, right = min(left, face.x), max(right, face.x + face.width)
            top, bottom = min(top, face.y), max(bottom, face.y + face.height)
        return {
            "box": [left, top, right - left, bottom - top],
            "shape": scene.shape,
            "under": [
                {**self.piece(piece), "x": x, "y": y, "width": width, "height": height}
                for piece, x, y, width, height in under
            ],
            "spaces": [
                {"click": space_click(space.name), "name": space.name, "label": space.label, "x": space.x, "y": space.y}
                | {"pieces": list(map(self.piece, space.pieces))}
                for space in scene.spaces
            ],
        }

    def zones(self, zones: Iterable[Zone]) -> Iterator[Plain]:
        for zone in zones:
            named = {"title": zone.title, "note": zone.note, "owner": zone.owner, "click": zone.click or None}
            yield {**named, "meter": zone.meter and list(zone.meter), "pieces": list(map(self.piece, zone.pieces))}

    def scores(self, match: Match) -> Iterator[Plain]:
        players = () if match.rules.cooperative else match.setup.players
        for name, points, items in self._scored(match):
            working = list(map(self._working, items))
            owner = players.index(name) if name in players else None
            yield {"name": name, "points": points, "owner": owner, "working": working}

    def ask(self, choosing: Choosing, scene: Scene, warnings: Iterable[str]) -> Plain:
        on_table = {space_click(space.name) for space in scene.spaces} | {zone.click for zone in scene.zones}
        legal = {offer: choosing.is_legal(offer) for offer in choosing.ask.offers}
        tray = (offer for offer in legal if offer.click not in on_table)
        return {
            "text": choosing.ask.text,
            "warnings": list(warnings),
            "picked": list(map(self._offer, choosing.picked)),
            "lit": [offer.click for offer, lit in legal.items() if lit],
            "tray": [{**self._offer(offer), "lit": legal[offer]} for offer in tray],
        }

    def move(self, moments: Sequence[Moment], *, with_reminders: bool, is_ruling: bool = False) -> Plain:
        """What happened from the first of these moments to the last."""
        pointing = self._pointing
        told: Plain = {key: [] for key in ("lines", "happened", "reminders", "pieces", "spaces", "areas")}
        for before, after in pairwise(moments):
            event, report = after.event, before.match.report(after.event, after.match)
            told["lines"].append(spell(event))
            is_move = event[0] not in ("set", "claim", "stop")
            caption = pointing.caption(before.match.state, event) if is_move else ""
            told["happened"] += filter(None, (caption, *(report.for_a_ruling if is_ruling else report.happened)))
            told["reminders"] += report.reminders if with_reminders and not after.match.outcome else ()
            told["pieces"] += map(self.piece, pointing.pieces_in(event) if is_move else ())
            told["spaces"] += pointing.spaces_in(before.match.state, event)
        if len(moments) > 1:
            known = self._counted(moments[0].match)
            told["areas"] = [self._working(item) for item in self._counted(moments[-1].match) if item not in known]
        return told

    def refusal(self, refused: Refused) -> Plain:
        refusal, match, event, an_example = refused
        spaces, edges, tried = self._pointing.in_the_way(match.state, event) if event else InTheWay()
        first, *more = _SENTENCE_END.split(refusal.message)
        if an_example:
            more, tried = [], None
        return {
            "rule": refusal.rule,
            "rule_text": match.rules.rules.get(refusal.rule or "", ""),
            "message": " ".join((first, *(sentence for sentence in more if not _ABOUT_TYPING.search(sentence)))),
            "spaces": list(spaces),
            "edges": [{"space": space, "side": side} for space, side in edges],
            "tried": tried and {**self.piece(tried[1]), "space": tried[0]},
        }

    def _counted(self, match: Match) -> list[Working]:
        return [item for _, _, items in self._scored(match) for item in items if item.points and item.spaces]

    def _scored(self, match: Match) -> Scored:
        found = next((scored for known, scored in self._recent if known is match), None)
        if found is None:
            named = zip(views.scorers(match), match.scores, strict=True)
            found = [(name, score.points, self._pointing.working(match.state, score)) for name, score in named]
            self._recent.append((match, found))
        return found

    def _working(self, item: Working) -> Plain:
        colour = None if item.seat is None else self._pointing.colour(item.seat)
        count = "" if item.points is None or not item.spaces else f"{item.points:+}"
        return {"text": item.text, "spaces": list(item.spaces), "count": count, "colour": colour}

    def _offer(self, offer: Offer) -> Plain:
        return {"click": offer.click, "label": offer.label, "piece": offer.piece and self.piece(offer.piece)}


def outcome_of(match: Match) -> Plain | None:
    if not (outcome := match.outcome):
        return None
    return {"winners": list(outcome.winners), "text": f"{outcome.reason} {views.verdict(match, outcome)}"}
