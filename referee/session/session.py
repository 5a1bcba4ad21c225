"""A session with one table: it asks, hears one line at a time, and answers with lines to show."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from referee.games import GAMES
from referee.games.protocol import Event, StyledText
from referee.games.refusals import Refusal, Unreadable
from referee.games.words import fold, printed_name
from referee.record import Match, Record, spell
from referee.record.answers import Answers, Unfinished
from referee.record.lines import printable, split_words
from referee.record.opening import VERBS, verb_of
from referee.record.undo_history import UndoHistory
from referee.session import prompt_commands, questions, views
from referee.session.output import LabelledText, Line

_SYNONYMS = {"exit": "quit", "?": "help", "back": "undo", "score": "show", "board": "show", "rule": "rules"}
_COMMANDS = [command.split()[0] for command in prompt_commands.COMMANDS]


class Session:
    """`hear` raises a Refusal for a line that it does not take, and FaultError if a line cannot be saved.

    If it `asks_on`, it asks for the rest of an unfinished line; otherwise it refuses the line.
    """

    def __init__(self, history: UndoHistory, *, asks_on: bool = True) -> None:
        self.history, self._asks_on = history, asks_on
        self.finished = False
        self._unfinished: Unfinished | None = None
        self._mode = ""
        self._answers: Answers | None = None

    @property
    def record(self) -> Record:
        return self.history.record

    def ask(self) -> Iterator[Line]:
        record, match = self.record, self.record.match
        if not record.game:
            return questions.which_game()
        if not match:
            return questions.which_players(record)
        if match.outcome:
            return questions.anything_else()
        if self._unfinished:
            return questions.rest_of_line(self._unfinished)
        if self._choosing_mode:
            return questions.which_mode(record)
        if self._mode == "position":
            return questions.which_position()
        return questions.next_move(self._answers_in(match).question)

    def hear(self, line: str) -> list[Line]:
        """An accepted line is saved before anything is shown, so nothing that befalls the showing can lose it."""
        return list(self._reply(line))

    def _reply(self, line: str) -> Iterator[Line]:
        words, match = split_words(line), self.record.match
        if not words:
            self._unfinished = None
            self.finished = bool(match and match.outcome and not line.strip())
            if self._choosing_mode and not line.strip():
                yield from self._choose_mode("referee")
        elif command := self._command(words):
            yield from self._obey(command, words[1:])
        elif not match or verb_of(words) in VERBS:
            yield from self._open(words)
        elif self._choosing_mode and (mode := _pick(words, list(questions.MODES))):
            yield from self._choose_mode(mode)
        else:
            yield from self._play(match, words)

    def suggest(self, before: str, begun: str) -> dict[str, str]:
        """Completions, each with the printed name of its card or the word that it stands for."""
        match = self.record.match
        try:
            words = split_words(before)
        except Refusal:
            return {}
        if not match:
            return {game: "" for game in GAMES if not self.record.game and game.startswith(fold(begun))}
        words = words[1:] if words and fold(words[0]) == "check" else words
        names = {card.id: printed_name(card) for card in match.rules.cards}
        found = self._answers_in(match).completions(words, begun)
        commands = {command: "" for command in _COMMANDS if begun and not before and command.startswith(fold(begun))}
        return {way: names.get(word, "" if way == word else word) for way, word in found.items()} | commands

    @property
    def _choosing_mode(self) -> bool:
        record = self.record
        return bool(record.match and record.rules and not (record.begun or self._mode or "tally" in record.chosen))

    def _answers_in(self, match: Match) -> Answers:
        if not self._answers or self._answers.match is not match or self._answers.unfinished is not self._unfinished:
            self._answers = Answers(match, self._unfinished)
        return self._answers

    def _command(self, words: Sequence[str]) -> str:
        word, match = fold(words[0]), self.record.match
        command = _SYNONYMS.get(word, word)
        if len(words) == 1:
            return command if command in _COMMANDS else ""
        is_player = not match or word in map(fold, match.setup.players)
        return command if command in ("check", "rules") and not is_player else ""

    def _obey(self, command: str, words: Sequence[str]) -> Iterator[Line]:
        match = self.record.match
        if command == "quit":
            self.finished = True
        elif command == "help":
            yield from prompt_commands.help_text(self.record)
        elif command == "undo":
            yield from self._undo()
        elif not match:
            yield "That can be asked once I know the game and the players."
        elif command == "show":
            yield from views.position(match)
        elif command == "moves":
            yield from prompt_commands.moves_text(match)
        else:
            yield from (prompt_commands.rules_text if command == "rules" else prompt_commands.check_text)(match, words)

    def _undo(self) -> Iterator[Line]:
        if self._unfinished or (self._mode and not self.record.begun):
            self._mode = self._mode if self._unfinished else ""
            self._unfinished = None
        elif line := self.history.undo():
            yield [StyledText("Taken back: ", "bold"), printable(line)]
            yield from views.standings(self.record.match) if self.record.match else ()
        else:
            yield "There is nothing to take back."

    def _open(self, words: Sequence[str]) -> Iterator[Line]:
        before, had_file = self.record, self.history.saved_in
        if verb_of(words) not in VERBS:
            picked = _pick(words, list(GAMES))
            words = ["players", *words] if before.game else ["game", *([picked] if picked else words)]
        elif before.game and not before.match and list(map(fold, words)) == ["game", before.game]:
            return  # a whole record is being piped in
        record, event = before.add(words)
        self.history.write(record, event)
        if before.game:
            yield _noted(event)
        else:
            yield [StyledText(record.rules.title if record.rules else record.game, "bold"), ". Type help at any time."]
        if self.history.saved_in and not had_file:
            yield [StyledText(f"Every line is saved in {self.history.saved_in}", "dim")]
        if record.match and record.match.rules is not record.rules:
            yield from views.standings(record.match)

    def _choose_mode(self, mode: str) -> Iterator[Line]:
        match = self.record.match
        if mode == "tally":
            yield from self._open(["option", "tally", "on"])
        elif match:
            self._mode = mode
            yield from questions.how_to_describe(self.record) if mode == "position" else views.picture(match)

    def _play(self, match: Match, words: Sequence[str]) -> Iterator[Line]:
        try:
            answer = self._answers_in(match).interpret(words)
        except Unreadable:
            if len(words) == 1 and (near := get_close_matches(fold(words[0]), _COMMANDS, n=1, cutoff=0.74)):
                raise Unreadable(f'I do not know "{words[0]}" here. Did you mean "{near[0]}"?') from None
            raise
        if isinstance(answer, Unfinished):
            if not self._asks_on:
                raise answer.refusal
            self._unfinished = answer
            if answer.refusal.rule:
                yield str(answer.refusal)
            return
        self.history.write(self.record.after(answer), answer)
        self._unfinished = None
        yield _noted(answer)
        if self._mode == "position" and answer[0] not in ("set", "claim"):
            self._mode = "referee"
            yield [StyledText("That is allowed.", "bold green"), " Play on from here, or type undo or quit."]
        yield from self._tell(match, answer)

    def _tell(self, before: Match, event: Event) -> Iterator[Line]:
        after = self.record.match
        assert after
        report, over = before.report(event, after), after.outcome
        yield from report.happened
        if report.picture or over:
            yield from views.picture(after)
        if report.standings or over:
            yield from views.standings(after)
        for reminder in () if over else report.reminders:
            yield LabelledText([StyledText("At the table: ", "bold magenta")], [reminder])
        yield from views.result(after)


def _pick(words: Sequence[str], choices: Sequence[str]) -> str:
    """The choice of a numbered menu, given by its number or by its first letters."""
    text = fold(" ".join(words))
    picked = [way for n, way in enumerate(choices, 1) if text == str(n) or (len(text) > 2 and way.startswith(text))]
    return picked[0] if len(picked) == 1 else ""


def _noted(event: Event) -> Line:
    return [StyledText(f"  noted: {spell(event)}", "dim")]
