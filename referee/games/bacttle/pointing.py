"""BACTTLE on a screen: a card, and then the card that it replaces or the rival that it hits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import dist
from random import Random

from referee.base.faults import Fault, FaultError
from referee.base.prose import counted, listed
from referee.games.bacttle.bots.cards import sensible_play
from referee.games.bacttle.bots.dealer import BacttleDealer
from referee.games.bacttle.hands import can_replace
from referee.games.bacttle.held_cards import deck_left, drawing_seats, refilled
from referee.games.bacttle.messages import new_changes
from referee.games.bacttle.rules import Bacttle
from referee.games.bacttle.scene import in_play_click, token
from referee.games.bacttle.state import FIRST_TOKENS, HAND, Position, Species
from referee.games.bacttle.turns import ANY_ORDER
from referee.games.data import table_place
from referee.games.hands import Hands, Seats, without
from referee.games.offers import Ask, Offer, Play, Then, assuming, button, card_offer, player_offer, space_offer
from referee.games.pointing import InTheWay, Pointing, Working
from referee.games.printed_parts import PrintedFace
from referee.games.protocol import Event, Score
from referee.games.scene import ShownPiece
from referee.games.words import printed_name
from referee.kit import Card

# In millimetres, as board.svg.j2 draws it: the page, the dish's middle, and the room for spaces round that.
_PAGE, _MIDDLE, _RADIUS = (192, 250), (96, 123), 91.8
_COPIED_FROM = {"mutation": "is on top of the deck", "transformation": "in the discards is copied"}


class BacttlePointing(Pointing[Bacttle, Position]):
    def mover(self, state: Position, seats: Seats) -> int | None:
        return state.waiting[0] if state.waiting else None

    def choices(self, state: Position, seats: Seats) -> Ask:
        if state.step == "challenge":
            ask = self._challenges(state, "challenge")
        else:
            ask = self._turn(state, state.waiting[0], seats)
        if seats.dealt:
            return ask
        others = [seat for seat in state.waiting[1:] if state.step in ANY_ORDER and seat not in seats.bots]
        turns = [player_offer(state.species[seat].name, partial(self._turn, state, seat, seats)) for seat in others]
        return replace(ask, offers=[*ask.offers, *turns, button("We shuffled the discards", ("reshuffle",))])

    def disputing(self, state: Position) -> Ask:
        if state.step != "challenge":
            ask = super().disputing(state)
            return replace(ask, offers=[*ask.offers, *self._further_offers(state, ask)])
        settled = self._challenges(state, "set", "challenge")
        cards = button("May a card be played?", partial(self._supposed_play, state))
        return replace(settled, text="Which challenge is in question?", offers=[cards, *settled.offers])

    def would_follow(self, before: Position, after: Position) -> Sequence[str]:
        way = "press “Put down more” and turn this challenge over"
        if after.step == "gain" and before.step == "challenge":
            first = after.species[after.waiting[0]]
            assert first.action
            return [f"{first.name}'s {printed_name(first.action)} comes first. To choose its card, {way}."]
        if after.step == "attack":
            way = "press “Play on from here” and copy that card" if before.step == "gain" else way
            return () if before.step == "attack" else [f"It is a battle. To ask about an attack, {way}."]
        is_battle = after.challenge and after.challenge.kind == "battle" and len(after.used) > len(before.used)
        counts = [
            f"{new.name} goes from {counted(old.tokens, 'token')} to {new.tokens}."
            for old, new in zip(before.species, after.species, strict=True)
            if new.tokens != old.tokens and after.step != "place"
        ]
        return [*new_changes(before, after), *counts] or ["It is a battle, but nobody has an attack."] * bool(is_battle)

    def left_undone(self, state: Position) -> Sequence[str]:
        if state.step != "attack" or not state.waiting[1:]:
            return ()
        first = state.species[state.waiting[0]].name
        return [f"{first} attacks first (rule B11). A later attack is ruled on as if those before it had passed."]

    def settles(self, event: Event) -> bool:
        return event[:2] == ("set", "challenge")

    def putting(self, state: Position) -> Ask:
        def changes(species: Species) -> Ask:
            start, ids = ("set", species.name), [card.id for card in species.in_play]
            offers = [card_offer(card, (*start, "cards", *ids, card.id)) for card in self._stocked]
            offers.append(button("No cards", (*start, "cards")))
            if state.dish:
                for space in state.dish.centres:
                    offers.append(space_offer(space, (*start, "spaces", *sorted({*species.spaces} ^ {space}))))
            else:
                for label, tokens in (
                    ("One token more", species.tokens + 1),
                    ("One fewer", max(species.tokens - 1, 0)),
                ):
                    offers.append(button(label, (*start, "tokens", str(tokens))))
            return Ask(f"What does {species.name} have?", "B4", offers)

        offers = [player_offer(species.name, partial(changes, species), True) for species in state.species]
        challenge = button("Turn over a challenge", partial(self._challenges, state, "set", "challenge"))
        return Ask("Choose a player, to give them a card or a token.", "B1", [*offers, challenge])

    def luck(self, state: Position) -> str:
        if state.step == "challenge":
            return "Turn over a challenge" if state.living else ""
        action = state.species[state.waiting[0]].action
        return "Turn over the top card" if state.step == "gain" and action and action.effect == "mutation" else ""

    def by_luck(self, state: Position, seats: Seats, random: Random) -> list[Play]:
        if state.step == "challenge":
            return super().by_luck(state, seats, random)
        name, deck = state.species[state.waiting[0]].name, list(deck_left(self.rules, state, seats.hands)[0].elements())
        return [Play(("gain", name, random.choice(deck)) if deck else ("pass", name))]

    def by_bot(self, states: Sequence[Position], seats: Seats, random: Random) -> list[Play]:
        rules, state = self.rules, states[-1]
        if not state.waiting:
            return [Play(("stop",))]
        seat = state.waiting[0]
        if state.step != "play":
            dealer = BacttleDealer(rules, self.setup, random, ["sensible"] * len(state.species))
            return [Play(dealer.on_the_table(state, seat))]
        # Cards are shown together (B3), so it chooses from the table as it was before anyone played.
        own = state.species[seat]
        blind = next(old for old in states if (old.step, old.used, old.species[seat]) == ("play", state.used, own))
        hand = seats.hands[seat] or list(deck_left(rules, state, ())[0])
        if not hand:
            problem = "Every bacterial card is in play, so the computer has none to choose from."
            raise FaultError(Fault(table_place(rules.cards), problem, "Raise some quantities."))
        return [Play(sensible_play(rules, blind, seat, [rules.by_id[card] for card in hand], random))]

    def first_hands(self, state: Position, random: Random) -> Hands:
        return refilled(self.rules, state, ((),) * len(state.species), random)

    def hands_after(self, hands: Hands, before: Position, play: Play, after: Position, random: Random) -> Hands:
        if play.event[0] in ("play", "discard"):
            seat = before.seat(play.event[1])
            hands = (*hands[:seat], without(hands[seat], play.event[2]), *hands[seat + 1 :])
        return refilled(self.rules, after, hands, random)

    def housekeeping(self, state: Position, seats: Seats) -> Event:
        held = [hand for seat in drawing_seats(state) if (hand := seats.hand(seat)) is not None]
        wanted = any(len(hand) < HAND for hand in held) or (held and state.step == "gain" and self.luck(state))
        return ("reshuffle",) if wanted and state.discards and not deck_left(self.rules, state, seats.hands)[0] else ()

    def under(self, state: Position) -> Sequence[PrintedFace]:
        if not (board := self.parts.board(Bacttle.game, self.rules.game)):
            return ()
        width, height = self.parts.size(board[1], 0, 0) or (0, 1)
        if abs(width / height - _PAGE[0] / _PAGE[1]) > 0.005:
            return ()
        places = [(space.x, space.y) for space in self.rules.scene(state).spaces]
        x, y = ((min(values) + max(values)) / 2 for values in zip(*places, strict=True))
        side = _RADIUS / (max(dist(place, (x, y)) for place in places) + 0.55)
        return [PrintedFace(board[0], x - _MIDDLE[0] / side, y - _MIDDLE[1] / side, _PAGE[0] / side, _PAGE[1] / side)]

    def player_piece(self, seat: int) -> ShownPiece:
        return token(seat, self.setup.players[seat])

    def working(self, state: Position, score: Score) -> Sequence[Working]:
        seat = state.seat(score.name)
        return [Working(text, state.species[seat].spaces, None, seat) for text in score.working]

    def caption(self, state: Position, event: Event) -> str:
        def named(card: str) -> str:
            return printed_name(self.rules.by_id[card])

        match event:
            case ("play", name, card, *over):
                return f"{name} plays {named(card)}{f' in place of {named(over[1])}' if over else ''}."
            case ("discard", name, card):
                return f"{name} discards {named(card)}."
            case ("gain", name, card):
                return f"{name} {'turns up' if self.luck(state) else 'copies'} {named(card)}."
            case ("attack", name, "with", card, "around", space):
                return f"{name} attacks around {space} with {named(card)}."
            case ("attack", name, rival, "with", card, *at):
                return f"{name} attacks {' '.join((rival, *at))} with {named(card)}."
            case ("place" | "add", name, *spaces):
                return f"{name} puts {'tokens' if spaces[1:] else 'a token'} on {listed(spaces)}."
            case ("remove", name, space):
                return f"{name} loses the token on {space}."
            case ("pass", name):
                return f"{name} passes."
        return ""

    def in_the_way(self, state: Position, event: Event) -> InTheWay:
        return InTheWay(self.spaces_in(state, event)[-1:])

    @property
    def _stocked(self) -> list[Card]:
        return [card for card in self.rules.bacterial if card.qty]

    def _challenges(self, state: Position, *start: str) -> Ask:
        offers = [card_offer(card, (*start, card.id)) for card in self.rules.challenges if card.qty]
        return Ask(f"Round {len(state.used) + 1} of {state.rounds}: which challenge card?", "B2", offers)

    def _supposed_play(self, state: Position) -> Ask:
        """Any challenge will do to begin the round in which the card is played."""
        begin = next((move for move in self.rules.moves(state) if move[0] == "challenge"), ())
        if not begin:
            return Ask("No round can begin.", "B2", ())
        begun = self.rules.apply(state, begin)
        players = (begun.species[seat] for seat in begun.waiting)
        offers = [assuming([begin], player_offer(each.name, partial(self._playing, each, None))) for each in players]
        return Ask("Whose card?", "B3", offers)

    def _further_offers(self, state: Position, ask: Ask) -> Iterator[Offer]:
        """In a dispute, a later attacker may be asked about, and any card may be among the discards."""
        species, taken = state.species[state.waiting[0]], {offer.click for offer in ask.offers}
        if state.step == "attack":
            for turn, seat in enumerate(state.waiting[1:], 1):
                passes = [("pass", state.species[earlier].name) for earlier in state.waiting[:turn]]
                offers = self._turn(state, seat, Seats()).offers
                yield from (assuming(passes, offer, is_told=True) for offer in offers if offer.click not in taken)
        elif state.step == "gain" and species.action and species.action.effect == "transformation":
            for card in (card for card in self._stocked if card.id not in state.discards):
                yield assuming([("set", "discards", card.id)], card_offer(card, ("gain", species.name, card.id)))

    def _turn(self, state: Position, seat: int, seats: Seats) -> Ask:
        species = state.species[seat]
        name, step, passing = species.name, state.step, button("Pass", ("pass", species.name))
        if step == "play":
            return self._playing(species, seats.hand(seat) or None)
        if step == "place":
            return self._first_spaces(state, name, ())
        if step == "attack":
            cards = [
                _in_play_offer(species, card, partial(self._aiming, state, seat, card))
                for card in dict.fromkeys(species.attacks)
            ]
            return Ask(f"{name}: attack with which card?", "B11", [*cards, passing])
        if step == "gain":
            assert species.action
            effect, rivals = species.action.effect, [card for each in state.species for card in each.cards]
            seen = {"transformation": state.discards, "conjugation": [card.id for card in rivals]}.get(effect)
            cards = [card_offer(one, ("gain", name, one.id)) for one in self._stocked if seen is None or one.id in seen]
            for rival in (each for each in state.species if effect == "conjugation" and each is not species):
                cards += [_in_play_offer(rival, one, ("gain", name, one.id)) for one in dict.fromkeys(rival.cards)]
            which = _COPIED_FROM.get(effect, "of a rival's is copied")
            return Ask(f"{name}'s {printed_name(species.action)}: which card {which}?", "B8", [*cards, passing])
        text = f"{name}: where does the new token go?" if step == "add" else f"{name}: which token is lost?"
        return Ask(text, "B14", [space_offer(space, (step, name, space)) for space in self.rules.dish.centres])

    def _playing(self, species: Species, hand: Sequence[str] | None) -> Ask:
        name = species.name
        held = Counter(card.id for card in self._stocked) if hand is None else Counter(hand)
        cards = [self.rules.by_id[card] for card in held]

        def replacing(card: Card) -> Ask:
            line = ("play", name, card.id)
            offers = [button("Replace nothing", line)]
            for old in dict.fromkeys(species.cards):
                offers.append(_in_play_offer(species, old, (*line, "over", old.id)))
            return Ask(f"Does {printed_name(card)} replace one of {name}'s cards?", "B4", offers, automatic=True)

        def discarding() -> Ask:
            offers = [card_offer(card, ("discard", name, card.id)) for card in cards]
            return Ask(f"Which card does {name} discard?", "B3", offers)

        offers = [card_offer(card, partial(replacing, card), copies=held[card.id]) for card in cards]
        stuck = species.cards and not any(
            can_replace(species.cards, card, old) for card in cards for old in species.cards
        )
        cannot = [button("I cannot play", discarding)] if hand is None or stuck else []
        return Ask(f"{name}: which card do you play?", "B3", offers + cannot)

    def _first_spaces(self, state: Position, name: str, chosen: tuple[str, ...]) -> Ask:
        free = [space for space in self.rules.dish.centres if space not in state.owners]

        def then(spaces: tuple[str, ...]) -> Then:
            if len(spaces) < FIRST_TOKENS:
                return partial(self._first_spaces, state, name, spaces)
            return ("place", name, *sorted(spaces, key=list(self.rules.dish.centres).index))

        left = [space for space in self.rules.dish.centres if space not in chosen]
        offers = [space_offer(space, then((*chosen, space)), space in free) for space in left]
        return Ask(f"{name}: where does token {len(chosen) + 1} of {FIRST_TOKENS} go?", "B14", offers)

    def _aiming(self, state: Position, seat: int, card: Card) -> Ask:
        name = state.species[seat].name
        if state.dish:
            text = f"Around which of {name}'s tokens?" if card.effect == "area" else "Which token is hit?"
            return Ask(text, "B15", list(self._aimed_at_spaces(state, seat, card)))
        rivals = [player_offer(each.name, ("attack", name, each.name, "with", card.id)) for each in state.species]
        return Ask(f"Whom does {name} attack?", "B11", rivals)

    def _aimed_at_spaces(self, state: Position, seat: int, card: Card) -> Iterator[Offer]:
        name, owners = state.species[seat].name, state.owners
        if card.effect == "area":
            for space in (*state.species[seat].spaces, *(space for space in owners if owners[space] != seat)):
                yield space_offer(space, ("attack", name, "with", card.id, "around", space))
            return
        for space in sorted(owners, key=lambda space: owners[space] == seat):
            yield space_offer(space, ("attack", name, state.species[owners[space]].name, "with", card.id, "at", space))


def _in_play_offer(species: Species, card: Card, then: Then) -> Offer:
    return replace(card_offer(card, then), click=in_play_click(species, card))


POINTING = BacttlePointing
