"""A record as far as it has been written, from before its first line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from referee.base.faults import did_you_mean
from referee.games import has_referee, rules_for
from referee.games.protocol import Event, Option, Rules, Setup
from referee.games.refusals import Illegal, Unreadable
from referee.games.tally import PAD_OPTIONS, pad_for
from referee.games.words import fold
from referee.kit import Kit
from referee.kit.translated_names import with_translated_names
from referee.record import opening
from referee.record.match import Match


@dataclass(frozen=True, slots=True)
class Record:
    """`rules` is None for a game that has no referee. `match` exists once the players are known."""

    kit: Kit
    game: str = ""
    rules: Rules[Any] | None = None
    chosen: Mapping[str, str] = field(default_factory=dict)
    match: Match | None = None
    begun: bool = False

    @property
    def options(self) -> Mapping[str, Option]:
        return {**(self.rules.options if self.rules else PAD_OPTIONS), "tally": opening.TALLY}

    @property
    def rules_in_use(self) -> Rules[Any]:
        return self.rules if self.rules and self.chosen.get("tally") != "on" else pad_for(self.rules)

    def add(self, words: Sequence[str]) -> tuple["Record", Event]:
        """The record after a line, and that line in its true spelling. Raises a Refusal, or FaultError for the kit."""
        verb = opening.verb_of(words)
        if verb == "game":
            return self._name_game(words[1:])
        if not self.game:
            raise Unreadable(f"{did_you_mean(verb, ['game'])}A record starts with its game, such as: game evolution")
        if verb == "players":
            return self._name_players(words[1:])
        if verb == "option":
            return self._choose(words[1:])
        if self.match is None:
            raise Unreadable(f"{did_you_mean(verb, opening.VERBS)}The players come first, such as: players Ana Ben")
        if len(words) == 3 and fold(words[1]) in self.options and did_you_mean(verb, ["option"]):
            raise Unreadable(f'I do not know "{words[0]}" here. Did you mean "option"?', misspelt=(words[0], "option"))
        event = self.match.read(words)
        return self.after(event), event

    def after(self, event: Event) -> "Record":
        """The record after an event that its match has read."""
        assert self.match
        return Record(self.kit, self.game, self.rules, self.chosen, self.match.apply(event), begun=True)

    def _name_game(self, words: Sequence[str]) -> tuple["Record", Event]:
        if self.game:
            raise Illegal(f"This is already a record of {self.game}. Start another file for another game.")
        game = opening.read_game(self.kit, words)
        kit = with_translated_names(self.kit, game) if has_referee(self.kit, game) else self.kit
        return replace(self, game=game, rules=rules_for(kit, game)), ("game", game)

    def _name_players(self, words: Sequence[str]) -> tuple["Record", Event]:
        if self.match:
            raise Illegal("The players have been named already. Name them all on one line.")
        players = opening.read_players(self.rules_in_use, words)
        return self._seated(players), ("players", *players)

    def _choose(self, words: Sequence[str]) -> tuple["Record", Event]:
        if self.begun:
            raise Illegal("The game has begun. Options are chosen before the first move: undo back to there.")
        name, value = opening.read_option(self.options, words)
        record = replace(self, chosen={**self.chosen, name: value})
        return record._seated(self.match.setup.players) if self.match else record, ("option", name, value)

    def _seated(self, players: tuple[str, ...]) -> "Record":
        rules = self.rules_in_use
        opening.check_seats(rules, len(players))
        return replace(self, match=Match.begin(rules, Setup(players, opening.with_defaults(self.options, self.chosen))))
