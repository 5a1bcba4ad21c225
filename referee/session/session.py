"""A session with one table: it asks, hears one line at a time, and answers with lines to show."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice

from referee.base.prose import listed
from referee.games.protocol import Event, StyledText
from referee.games.refusals import Illegal, Refusal, Unreadable
from referee.games.words import fold, printed_name
from referee.record import Match, Record, spell
from referee.record.answers import Answer, Answers, Unfinished
from referee.record.grammar import not_known
from referee.record.lines import printable, split_words
from referee.record.opening import VERBS, verb_of
from referee.record.spoken_words import says_finished
from referee.record.undo_history import UndoHistory
from referee.session import names, offers, phrases, prompt_commands, questions, setting_up, views
from referee.session.output import Line

_COMMANDS = [command.split()[0] for command in prompt_commands.COMMANDS if command != "play again"]
_TAKING_WORDS = {"check": "check", "rules": "rules", "rule": "rules", "why": "why", "help": "help", "rename": "rename"}


class Session:
    """`hear` raises a Refusal for a line that it does not take, and FaultError if a line cannot be saved.

    If it `asks_on`, it asks for the rest of an unfinished line; otherwise it refuses the line.
    `history` is another after "play again".
    """

    def __init__(self, history: UndoHistory, *, asks_on: bool = True) -> None:
        self.history, self._asks_on = history, asks_on
        self.finished = False
        self._unfinished: Unfinished | None = None
        self._mode = ""
        self._answers: Answers | None = None
        self._offers: offers.Offers = ()
        # The lines of the move that has just been ruled on, and not played.
        self._allowed: Sequence[Event] = ()

    @property
    def record(self) -> Record:
        return self.history.record

    def ask(self) -> Iterator[Line]:
        record, match = self.record, self.record.match
        if self._offers:
            return questions.about_offers(len(self._offers))
        if not record.game:
            return questions.which_game(setting_up.games_offered(self.record.kit))
        if not match:
            return questions.which_players(record)
        if match.outcome:
            return questions.anything_else()
        if self._unfinished:
            return questions.rest_of_line(match, self._unfinished)
        if self._choosing_mode:
            return questions.which_mode(record)
        if self._mode == "position":
            return questions.which_position(after_a_ruling=bool(self._allowed))
        return questions.next_move(self._answers_in(match).question)

    def hear(self, line: str) -> list[Line]:
        """An accepted line is saved before anything is shown, so nothing that befalls the showing can lose it."""
        offered, self._offers = self._offers, ()
        words = split_words(line)
        if offered and (not words or phrases.is_no(words)):
            return ["Nothing was played."]
        if offered and phrases.command_in(words, phrases.GAME_COMMANDS) == "undo":
            return ["Nothing was played. To take back the line before that, type undo again."]
        if picked := offers.taken(offered, words):
            words, line = list(picked), spell(picked)
        try:
            return list(self._reply(line, words, agreed=bool(picked)))
        except Refusal as refusal:
            self._offers = offers.offered_by(refusal, words)
            if refusal.misspelt:
                offers.tell_in_full(refusal, self._offers, self._would_play(self._offers[0]))
            raise

    def suggest(self, before: str, begun: str) -> dict[str, str]:
        """Completions, each with the printed name of its card or the word that it stands for."""
        match = self.record.match
        try:
            words = split_words(before)
        except Refusal:
            return {}
        if not match:
            return (
                {}
                if self.record.game
                else {game: "" for game in setting_up.games_offered(self.record.kit) if game.startswith(fold(begun))}
            )
        words = words[1:] if words and fold(words[0]) == "check" else words
        cards = {card.id: printed_name(card) for card in match.rules.cards}
        found = self._answers_in(match).completions(words, begun)
        commands = {command: "" for command in _COMMANDS if begun and not before and command.startswith(fold(begun))}
        return {way: cards.get(word, "" if way == word else word) for way, word in found.items()} | commands

    @property
    def _choosing_mode(self) -> bool:
        record = self.record
        return bool(record.match and record.rules and not (record.begun or self._mode or "tally" in record.chosen))

    def _answers_in(self, match: Match) -> Answers:
        if not self._answers or self._answers.match is not match or self._answers.unfinished is not self._unfinished:
            self._answers = Answers(match, self._unfinished)
        return self._answers

    def _reply(self, line: str, words: Sequence[str], *, agreed: bool) -> Iterator[Line]:
        match = self.record.match
        over = bool(match and match.outcome)
        if not words:
            self._unfinished = None
            self.finished = over and not line.strip()
            if self._choosing_mode and not line.strip():
                yield from self._choose_mode("referee")
        elif command := self._command(words):
            yield from self._obey(*command, agreed=agreed)
        elif over and (phrases.is_yes(words) or says_finished(words)):
            self.finished = True
        elif over and phrases.is_no(words):
            yield "Type undo to take back the last line, or play again for a new game."
        elif not match or verb_of(words) in VERBS:
            yield from setting_up.take_line(self.history, line, words)
        elif option := setting_up.option_in(self.record, words):
            yield from setting_up.take_line(self.history, line, option)
        elif (self._unfinished or self._choosing_mode) and phrases.is_no(words):
            yield from self._undo()
        elif phrases.is_yes(words) and (only := self._only_answer(match)):
            yield from self._play(match, only)
        elif self._choosing_mode:
            yield from self._before_the_mode(match, line, words)
        else:
            yield from self._play(match, words)

    def _would_play(self, words: Sequence[str]) -> list[Event]:
        """The whole lines that these words would add to the game, if they are moves and allowed."""
        from referee.record.sentences import understand

        match = self.record.match
        if not match or self._mode == "position" or self._command(words) or verb_of(words) in VERBS:
            return []
        lines = []
        with suppress(Refusal):
            for answer in understand(self._answers_in(match), words):
                if not isinstance(answer, Unfinished):
                    match = match.apply(answer)
                    lines.append(answer)
        return lines

    def _only_answer(self, match: Match) -> Sequence[str]:
        """Where there is no choice, a yes will do."""
        if self._unfinished:
            return self._unfinished.choices[0].split() if len(self._unfinished.choices) == 1 else ()
        moves = list(islice(match.moves(), 2))
        return moves[0] if len(moves) == 1 else ()

    def _command(self, words: Sequence[str]) -> tuple[str, Sequence[str]] | None:
        """The command and the words after it. A player who is called like one comes first, but for a word alone."""
        word, match = fold(words[0]), self.record.match
        is_player = bool(match and word in map(fold, match.setup.players))
        if (command := phrases.command_in(words, phrases.GAME_COMMANDS)) and not (is_player and words[1:]):
            return command, ()
        if word in _TAKING_WORDS and not is_player and (match or word == "help"):
            return _TAKING_WORDS[word], words[1:]
        return None

    def _obey(self, command: str, words: Sequence[str], *, agreed: bool) -> Iterator[Line]:
        match = self.record.match
        if command == "quit":
            self.finished = True
        elif command == "help":
            yield from prompt_commands.help_text(self.record, words)
        elif command == "undo":
            yield from self._undo()
        elif not match:
            yield "That can be asked once I know the game and the players."
        elif command == "play again":
            yield from self._play_again(match, agreed=agreed)
        elif command == "play it" and not self._allowed:
            yield "No move is waiting, so nothing was played. To go on from here move by move, type play on."
        elif command in ("play on", "play it"):
            lines, self._allowed, self._mode = self._allowed, (), "referee"
            yield from self._write(lines)
            yield "From here on I referee every move."
        elif command == "names" and not self.record.begun:
            while self.record.match:
                yield from self._undo()
        elif command in ("rename", "names"):
            self._unfinished, self._allowed = None, ()
            yield "{} is now called {}.".format(*names.rename(self.history, match.setup.players, words))
        else:
            yield from prompt_commands.ABOUT_THE_GAME[command](match, words)

    def _undo(self) -> Iterator[Line]:
        self._allowed = ()
        if self._unfinished:
            yield [StyledText("Taken back: ", "bold"), spell(self._unfinished.start)]
            self._unfinished = None
        elif self._mode and not self.record.begun:
            yield [StyledText("Taken back: ", "bold"), questions.MODES[self._mode]]
            self._mode = ""
        elif line := self.history.undo():
            yield [StyledText("Taken back: ", "bold"), printable(line)]
            yield from views.standings(self.record.match) if self.record.match else ()
        else:
            yield "There is nothing to take back. For another game, type game and its name."

    def _play_again(self, match: Match, *, agreed: bool) -> Iterator[Line]:
        old = self.history
        if not (match.outcome or agreed):
            problem = "This game is not over. It stays saved if you leave it. Start a new one?"
            raise Illegal(problem, meant=[("play", "again")])
        history = setting_up.same_again(old, match.setup.players)
        self.history, self._mode, self._unfinished, self._allowed = history, "referee", None, ()
        yield f"That game is saved in {old.saved_in}"
        yield [StyledText("A new game", "bold"), f" for {listed(match.setup.players)}."]
        yield [StyledText(f"Every line is saved in {history.saved_in}", "dim")]

    def _before_the_mode(self, match: Match, line: str, words: Sequence[str]) -> Iterator[Line]:
        """Anyone who knows the game may go straight on to its first move."""
        if mode := phrases.pick(words, list(questions.MODES)):
            yield from self._choose_mode(mode)
            return
        try:
            yield from self._play(match, words)
        except Unreadable as refusal:
            again = names.names_in(line, match.rules.seats)
            if len(again) in match.rules.seats and set(map(fold, again)) & set(map(fold, match.setup.players)):
                raise Unreadable(f"Are the players {listed(again)}?", meant=[("players", *again)]) from None
            if refusal.misspelt:
                raise
            raise Unreadable("Type 1, 2 or 3. To change the names, type undo.") from None

    def _choose_mode(self, mode: str) -> Iterator[Line]:
        match = self.record.match
        if mode == "tally":
            yield from setting_up.take_line(self.history, "", ["option", "tally", "on"])
        elif match:
            self._mode = mode
            yield from questions.how_to_describe(self.record) if mode == "position" else views.picture(match)

    def _play(self, match: Match, words: Sequence[str]) -> Iterator[Line]:
        from referee.record.sentences import understand

        try:
            if self._mode == "position" and fold(words[0]) not in ("set", "claim", "stop"):
                yield from self._settle(match, words)
            elif self._allowed and fold(words[0]) == "claim":
                yield from self._claim_after_a_ruling(match, words)
            else:
                yield from self._write(understand(self._answers_in(match), words))
        except Unreadable:
            near = get_close_matches(fold(words[0]), _COMMANDS, n=1, cutoff=0.74) if len(words) == 1 else None
            if near:
                raise not_known(words[0], near[0]) from None
            raise

    def _claim_after_a_ruling(self, match: Match, words: Sequence[str]) -> Iterator[Line]:
        from referee.record.sentences import understand
        from referee.session import settling

        try:
            yield from self._write(understand(self._answers_in(match), words))
        except Illegal:
            yield from settling.instead_of_a_claim(match, self._allowed)

    def _settle(self, match: Match, words: Sequence[str]) -> Iterator[Line]:
        """A line that describes the position is kept. A move is only ruled on."""
        from referee.session import settling

        words = settling.as_a_move(match, words)
        if self._unfinished and settling.is_another_move(self._answers_in(match), words):
            self._unfinished = None
        earlier = self._allowed
        self._allowed, described = (), None if self._unfinished else settling.description(match, words)
        # A tile's space and edges may be either; the first on an empty board can only describe.
        if described and (described[1] in match.grammar.literals or not self.record.begun):
            yield from self._write([described])
            return
        settling.refuse_possessions(match, () if self._unfinished or described else words)
        try:
            turn_is_set = any(split_words(line)[:2] == ["set", "turn"] for line in self.history.lines)
            ruling = settling.rule_on(self._answers_in(match), words, anyones_turn=not turn_is_set)
        except Refusal as refusal:
            if described and not isinstance(refusal, Illegal):
                yield from self._write([described])
                return
            if described and match.rules.accepts(match.state, described):
                problem = f"{refusal.message} Or is it on the table already?"
                raise Illegal(problem, refusal.rule, meant=[described]) from None
            if settling.is_allowed_after(match, earlier, words):
                self._allowed = earlier
                advice = f'It is allowed after "{spell(earlier[-1])}": type play it, and then this line again.'
                raise Illegal(f"{refusal.message} {advice}", refusal.rule) from None
            raise settling.with_descriptions(refusal, match, words, is_described=self.record.begun) from None
        if isinstance(ruling.answers[0], Unfinished) and not ruling.turn:
            told = list(self._write(ruling.answers))
            yield from told
            if (unfinished := ruling.answers[0].refusal).rule and unfinished.message not in told:
                yield f"As it stands, that is not allowed: {unfinished}"
            return
        self._allowed, self._unfinished = settling.lines_of(ruling), None
        yield from settling.verdict(match, ruling)
        if described:
            yield f"If it is on the table already, type: {spell(described)}"

    def _write(self, answers: Sequence[Answer]) -> Iterator[Line]:
        for answer in answers:
            if isinstance(answer, Unfinished) and not self._asks_on:
                raise answer.refusal
        for answer in answers:
            before = self.record.match
            assert before
            if isinstance(answer, Unfinished):
                self._unfinished = answer
                yield from questions.why_unfinished(before, answer)
                return
            self.history.write(self.record.after(answer), answer)
            self._unfinished, self._allowed = None, ()
            assert self.record.match
            yield from views.told(before, answer, self.record.match, is_last=answer is answers[-1])
