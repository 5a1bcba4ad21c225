"""One game on a screen: it takes clicks, writes the record, and says what to show."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import SystemRandom
from zlib import crc32

from referee.base.faults import Fault, FaultError, Place
from referee.games.hands import Seats
from referee.games.offers import Ask, Offer, Play, button
from referee.games.protocol import Event
from referee.games.refusals import Illegal, Refusal
from referee.kit import Kit
from referee.record import Match, Record, read_record, replay
from referee.record.fingerprint import fingerprint_warnings
from referee.record.lines import spell, split_lines, split_words
from referee.record.undo_history import UndoHistory
from referee.session.screen import comments
from referee.session.screen.choosing import Choosing, Refused
from referee.session.screen.comments import BY_COMPUTER, CONTINUED, ScreenSettings
from referee.session.screen.plain import Describer, Plain, outcome_of
from referee.session.screen.timeline import Moment, Timeline

_MODE_BUTTONS = {
    "put": {"ask": "Ask about a move"},
    "ask": {"put": "Put down more", "play": "Play on from here"},
}


class Screen:
    """Each method returns the new view. A wrong click is part of the view; FaultError says that a line was not saved.

    With no `history` the record is only watched.
    """

    def __init__(self, kit: Kit, path: Path, lines: Sequence[str], history: UndoHistory | None) -> None:
        self.path, self._history = path, history
        # A record that was typed gets a seed from its lines, and keeps it from the first click on.
        self._settings = comments.read_settings(lines) or ScreenSettings(crc32("".join(lines).encode()))
        self._timeline = Timeline(kit, lines, self._settings.seed, str(path))
        self._pointing = self._timeline.pointing
        self._settings = self._with_bots(self._settings.bots)
        self._describer = Describer(self._pointing)
        self._warnings = [str(fault) for fault in fingerprint_warnings(self._pointing.rules, lines, str(path))]
        self._watched = 0
        self._choosing: Choosing | None = None
        self._refused: Refused | None = None
        # The positions that a move which was only asked about would pass through.
        self._supposed: list[Moment] = []
        # How many lines were put in before the one that settles the position. Undo takes those back first.
        self._put_since_settling = 0

    @classmethod
    def start(
        cls,
        kit: Kit,
        path: Path,
        game: str,
        players: Sequence[str],
        options: Mapping[str, str] | None = None,
        bots: Collection[int] = (),
        dealt: bool = True,
        settle: bool = False,
        seed: int | None = None,
    ) -> "Screen":
        """Raises a Refusal for a wrong game, name or option, before any file is made."""
        chosen = [("option", name, str(value)) for name, value in (options or {}).items()]
        record, steps = Record(kit), []
        for line in (("game", game), *chosen, ("players", *map(_as_read_back, players))):
            record, event = record.add(line)
            steps.append((record, event))
        if not record.match or record.match.rules is not record.rules:
            raise Illegal(f"{game} has no referee, so it can only be scored on the pad.")
        seed = SystemRandom().randrange(10**9) if seed is None else seed
        seated = frozenset(range(len(record.match.setup.players))).intersection(bots)
        settings = ScreenSettings(seed, mode="put") if settle else ScreenSettings(seed, dealt, seated)
        history = UndoHistory(kit, path)
        for step in steps:
            history.write(*step)
        history.keep_comment(comments.SETTINGS_START, str(settings))
        return cls(kit, path, history.lines, history)

    @classmethod
    def resume(cls, kit: Kit, path: Path) -> "Screen":
        try:
            history = UndoHistory.resume(kit, path)
        except Refusal as refusal:
            refused = replay(read_record(path), kit).violation
            place = Place(str(path), line=refused.line if refused else 1)
            raise FaultError(Fault(place, str(refusal), "Correct or delete that line, and open it again.")) from None
        return cls(kit, path, history.lines, history)

    @classmethod
    def watch(cls, kit: Kit, path: Path) -> "Screen":
        """A record that breaks a rule can be watched as far as that line."""
        return cls(kit, path, split_lines(read_record(path)), None)

    def view(self) -> Plain:
        describe, match, mode = self._describer, self._match, self._mode
        scene, steps = match.rules.scene(match.state), len(self._timeline.moments) - 1
        playing = mode in ("play", "watch") and not match.outcome
        mover = self._pointing.mover(match.state, self._seats) if playing else None
        warnings = match.rules.question(match.state).warnings if playing and mode == "play" else ()
        undone = self._pointing.left_undone(match.state) if mode in _MODE_BUTTONS else ()
        choosing = self._choice()
        return {
            "game": self._timeline.game,
            "title": match.rules.title,
            "mode": mode,
            "dealt": self._settings.dealt,
            "record": str(self.path),
            "step": self._step,
            "steps": steps,
            "can_undo": bool(self._history and (steps or (choosing and choosing.picked))),
            "bot_to_move": self._bot_to_move() and not self._refused,
            "players": list(describe.players(self._settings.bots, mover)),
            "board": describe.board(match, scene),
            "zones": list(describe.zones((*scene.zones, *self._pointing.open_hands(self._seats)))),
            "scores": list(describe.scores(match)),
            "ask": choosing and describe.ask(choosing, scene, (*self._warnings, *warnings, *undone)),
            "said": self._said(),
            # What is put down next may yet save a player.
            "outcome": None if self._settling else outcome_of(match),
        }

    def point(self, click: str) -> Plain:
        self._refused, self._supposed = None, []
        choosing = self._choice()
        if mode := next((mode for mode in comments.MODES if click == _mode_click(mode)), ""):
            return self.set_mode(mode)
        result = choosing.point(click) if choosing else self._nothing_to_choose()
        if isinstance(result, Refused):
            self._refused = result
        elif result and self._mode == "ask":
            self._suppose(result)
        elif result and self._settling:
            self._put_before(self._settling, result)
        elif result:
            self._write(result, "")
        return self.view()

    def choose_again(self, clicks: Sequence[str], step: int) -> None:
        """Gives a screen that was just opened the half-chosen move of that `step`, if it can still be made."""
        is_new = not self._choosing and step == self._step
        if is_new and (choosing := self._choice()) and any(choosing.point(click) is not None for click in clicks):
            self._choosing = None

    def bot_move(self) -> Plain:
        """One move by the computer, for whoever is next."""
        if self._mode == "play" and not self._match.outcome:
            state, source = self._match.state, BY_COMPUTER if self._bot_to_move() else ""
            if self._pointing.luck(state):
                self._write(self._by_luck(), source)
            else:
                states = [moment.match.state for moment in self._timeline.moments]
                self._write(self._pointing.by_bot(states, self._seats, self._timeline.random("bot")), source)
        return self.view()

    def stop(self) -> Plain:
        """The bell has rung."""
        if self._history and not self._match.outcome:
            self._write([Play(("stop",))], "")
        return self.view()

    def undo(self) -> Plain:
        """Takes back a click of a half-made move; or else the last move of a person, and the computer's since.

        A ruling on a move that was only asked about is taken back first, and leaves the pieces where they were put.
        """
        is_ruled_on = self._mode == "ask" and bool(self._refused or self._supposed)
        self._refused, self._supposed = None, []
        if self._choosing and self._choosing.picked:
            self._choosing.back()
        elif self._history and not is_ruled_on:
            moments = self._timeline.moments
            stays = moments[-1].source == CONTINUED and self._pointing.settles(last := moments[-1].event)
            by_people = (step for step in reversed(range(1, len(moments))) if not moments[step].source)
            kept = self._timeline.move_before(next(by_people, self._step))
            self._choosing = None
            while self._step > kept:
                self._history.undo()
                moments.pop()
            if stays:
                self._put_since_settling = max(0, self._put_since_settling - 1)
                self._write([Play(last)], CONTINUED if self._put_since_settling else "")
        return self.view()

    def set_bot(self, seat: int, on: bool) -> Plain:
        bots = self._settings.bots
        return self._change(self._with_bots(bots | {seat} if on else bots - {seat}))

    def set_mode(self, mode: str) -> Plain:
        """In "put" clicks describe a position, and in "ask" a move is ruled on but not played."""
        if mode not in comments.MODES:
            raise ValueError(mode)
        if mode == "play" and self._mode in _MODE_BUTTONS and (lines := self._pointing.catching_up(self._match.state)):
            self._write(list(map(Play, lines)), "")
        return self._change(self._settings._replace(mode=mode))

    def go_to(self, step: int) -> Plain:
        """Show a watched record after so many of its lines."""
        self._watched = max(0, min(step, len(self._timeline.moments) - 1))
        return self.view()

    @property
    def _mode(self) -> str:
        return self._settings.mode if self._history else "watch"

    @property
    def _step(self) -> int:
        return len(self._timeline.moments) - 1 if self._history else self._watched

    @property
    def _match(self) -> Match:
        return self._timeline.moments[self._step].match

    @property
    def _settling(self) -> Event:
        """The last line, if it settled a described position that is still being changed or asked about."""
        event, is_waiting = (
            self._timeline.moments[-1].event,
            self._pointing.mover(self._match.state, Seats()) is not None,
        )
        is_open = self._mode == "put" or (self._mode == "ask" and not is_waiting)
        return event if is_open and self._pointing.settles(event) else ()

    @property
    def _asked_of(self) -> Moment:
        moment = self._timeline.moments[-2 if self._settling else -1]
        for event in self._pointing.catching_up(moment.match.state) if self._mode == "ask" else ():
            moment = Moment(moment.match.apply(event), (), event)
        return moment

    @property
    def _seats(self) -> Seats:
        return Seats(self._timeline.moments[self._step].hands, self._settings.bots, self._settings.dealt)

    def _with_bots(self, seats: frozenset[int]) -> ScreenSettings:
        return self._settings._replace(bots=seats.intersection(range(len(self._pointing.setup.players))))

    def _bot_to_move(self) -> bool:
        match, bots = self._match, self._settings.bots
        if self._mode != "play" or match.outcome or not bots:
            return False
        return len(bots) == len(match.setup.players) or self._pointing.mover(match.state, self._seats) in bots

    def _choice(self) -> Choosing | None:
        if not self._choosing and self._history and not self._asked_of.match.outcome and not self._bot_to_move():
            self._choosing = Choosing(self._asked_of.match, self._first_ask())
        return self._choosing

    def _first_ask(self) -> Ask:
        pointing, state, mode = self._pointing, self._asked_of.match.state, self._mode
        if mode != "play":
            ask = pointing.putting(state) if mode == "put" else pointing.disputing(state)
            others = [Offer(_mode_click(to), [], label, legal=True) for to, label in _MODE_BUTTONS[mode].items()]
            return replace(ask, offers=[*others, *ask.offers])
        ask = pointing.choices(state, self._seats)
        if not (label := pointing.luck(state)):
            return ask
        luck = button(label, self._by_luck, legal=True)
        if not self._settings.dealt:
            return replace(ask, offers=[*ask.offers, luck])
        mover = pointing.mover(state, self._seats)
        return Ask(f"{label}." if mover is None else f"{self._match.setup.players[mover]}'s turn.", ask.rule, [luck])

    def _by_luck(self) -> list[Play]:
        return self._pointing.by_luck(self._match.state, self._seats, self._timeline.random("luck"))

    def _nothing_to_choose(self) -> Refused | None:
        match = self._match
        if not (self._history and match.outcome):
            return None
        rule = match.outcome.rule or match.rules.end_rule
        return Refused(Illegal(f"The game is over. {match.outcome.reason}", rule), match)

    def _suppose(self, plays: Sequence[Play]) -> None:
        self._choosing, self._supposed = None, [self._asked_of]
        for play in plays:
            moment = Moment(self._supposed[-1].match.apply(play.event), (), play.event)
            self._supposed = [moment] if play.is_assumed else [*self._supposed, moment]

    def _put_before(self, settling: Event, plays: Sequence[Play]) -> None:
        """Another line that settles takes the place of the first."""
        assert self._history
        self._history.undo()
        self._timeline.moments.pop()
        self._write(plays, "")
        if self._refused or self._match.outcome or self._pointing.settles(plays[-1].event):
            self._put_since_settling = 0
        else:
            self._put_since_settling += 1
            self._write([Play(settling)], CONTINUED)

    def _write(self, plays: Sequence[Play], source: str) -> None:
        self._choosing, self._refused, self._supposed, self._warnings = None, None, [], []
        self._keep_settings(self._settings)
        try:
            for number, play in enumerate(plays):
                self._write_line(play, CONTINUED if number else source)
            if not self._match.outcome and (event := self._pointing.housekeeping(self._match.state, self._seats)):
                self._write_line(Play(event), CONTINUED)
        except Refusal as refusal:
            self._refused = Refused(refusal, self._match)

    def _write_line(self, play: Play, source: str) -> None:
        assert self._history
        record = self._history.record.after(play.event)
        assert record.match
        self._history.write(record, play.event, comments.comment_for(play, source))
        self._timeline.add(play, record.match, source)

    def _change(self, settings: ScreenSettings) -> Plain:
        self._keep_settings(settings)
        self._choosing, self._refused, self._supposed = None, None, []
        return self.view()

    def _keep_settings(self, settings: ScreenSettings) -> None:
        if self._history:
            self._history.keep_comment(comments.SETTINGS_START, str(settings))
            self._settings = settings

    def _said(self) -> Plain:
        timeline, step, refused = self._timeline, self._step, self._refused
        if timeline.refused and step == len(timeline.moments) - 1:
            refused = Refused(timeline.refused, self._match)
        first = timeline.move_before(step) if self._history else max(0, step - 1)
        moments = self._supposed or ([] if self._mode == "ask" else timeline.moments[first : step + 1])
        at_a_table = self._mode == "play" and not self._settings.dealt
        told = self._describer.move(moments, with_reminders=at_a_table, is_ruling=bool(self._supposed))
        if self._supposed:
            told["happened"] += self._pointing.would_follow(moments[0].match.state, moments[-1].match.state)
        return {
            **told,
            "verdict": "Allowed. It has not been played." if self._supposed else None,
            "refusal": refused and self._describer.refusal(refused),
        }


def _as_read_back(name: str) -> str:
    """A name as the record's line will give it, since that drops spare spaces and invisible letters."""
    return "".join(split_words(spell([name])))


def _mode_click(mode: str) -> str:
    return f"mode:{mode}"
