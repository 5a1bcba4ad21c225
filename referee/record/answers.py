"""Short answers to the referee's question, and the words that could come next in one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from referee.games.protocol import Event, Question
from referee.games.refusals import Illegal, Refusal, Unreadable
from referee.games.words import fold, fold_loosely
from referee.record.grammar import FormMatches, unclear
from referee.record.match import MOST_MOVES, Match


@dataclass(frozen=True, slots=True)
class Unfinished:
    """The beginning of a line. `wanted` describes what comes next; `refusal` says why it cannot stop here."""

    start: Event
    wanted: str
    choices: tuple[str, ...]
    refusal: Refusal


Answer = Event | Unfinished


class Answers:
    """Reads what is typed in one position."""

    def __init__(self, match: Match, unfinished: Unfinished | None = None) -> None:
        self.match, self.grammar, self.unfinished = match, match.grammar, unfinished
        self.question = Question("") if match.outcome else match.rules.question(match.state)
        self._moves: list[Event] | None = None

    def interpret(self, words: Sequence[str]) -> Event | Unfinished:
        """The event that a full line or a short answer means. Raises a Refusal if it means none, or several."""
        words = self._spelt_out(self.match.rules.tidy(words))
        failures = []
        for shortened in (False, True):
            for line in self._lines(words):
                reading = self.grammar.explore(line, shortened=shortened)
                if shortened and reading.events:
                    reading = self._in_full(reading)
                if answer := self.answer_in(reading):
                    return answer if line is words else self._legal_instead(answer, words) or answer
                if not shortened:
                    failures.append((line, reading))
        line, reading = max(failures, key=lambda failure: max(failure[1].reached - len(failure[0]), -len(words)))
        raise self._complaint(words, line, reading)

    def completions(self, words: Sequence[str], begun: str) -> dict[str, str]:
        """Each spelling that could follow the words and starts as `begun`, with the word that it means."""
        start, found = fold_loosely(begun), dict[str, str]()
        offered = self.unfinished.choices if self.unfinished else self.question.choices
        for line in self._lines(words) if words else [*self.starts(), ()]:
            for event, item in self.grammar.explore(line).awaiting:
                legal = self._following(event) if event or not begun else None
                spellings = self.grammar.slots[item].spellings() or {word: word for word in legal or ()}
                for spelling in sorted(spellings, key=lambda spelling: spelling not in offered):
                    word = spellings[spelling]
                    if (not legal or word in legal) and fold_loosely(spelling).startswith(start):
                        found.setdefault(word, spelling)
        return {spelling: word for word, spelling in found.items()}

    def _in_full(self, reading: FormMatches) -> FormMatches:
        """Once a name is written out, the game may know better which verb goes with it."""
        again = [self.grammar.explore(self.match.rules.respell(event)) for event in reading.events]
        if any(len(each.events) != 1 for each in again):
            return reading
        return again[0] if len(again) == 1 else FormMatches([each.events[0] for each in again])

    def _choice_among(self, events: Sequence[Event]) -> Refusal:
        """Only what could be played is offered. If nothing could, and for one reason, that is told."""
        refusals = {}
        for event in events:
            try:
                self.match.apply(event)
            except Refusal as refusal:
                if not self._can_go_on(event):
                    refusals[event] = refusal
        if playable := [event for event in events if event not in refusals]:
            return unclear(playable)
        return refusals[events[0]] if len({each.message for each in refusals.values()}) == 1 else unclear(events)

    def _spelt_out(self, words: Sequence[str]) -> Sequence[str]:
        choices = [choice for choice in self.question.choices if choice.startswith(fold(words[0]))]
        return choices if len(words) == len(choices) == 1 and not self.begins_another(words[0], choices[0]) else words

    def begins_another(self, begun: str, choice: str) -> bool:
        """Whether a capital may be a paper sheet's sign for another answer: r is red, but R may be resistance."""
        slots = (
            self.grammar.slots[item] for start in self.starts() for _, item in self.grammar.explore(start).awaiting
        )
        return (
            len(begun) == 1
            and begun.isupper()
            and any(
                fold(word).startswith(fold(begun)) and word not in slot.read(choice)
                for slot in slots
                if slot.read(choice)
                for word in set(slot.spellings().values())
            )
        )

    def starts(self) -> list[Event]:
        """The beginnings of lines that need not be typed, likeliest first."""
        if not self.unfinished:
            return list(self.question.starts)
        # Linking words on which every way to go on agrees, such as "over", may be left out too.
        start = self.unfinished.start
        agreed = _agreed(self._extending(start))
        return [start, *([agreed] if len(agreed) > len(start) else []), *self.question.starts]

    def _lines(self, words: Sequence[str]) -> Iterator[Sequence[str]]:
        """The full lines that the words could be short for, likeliest first."""
        verb, starts = fold(words[0]), self.starts()
        if verb in self.grammar.verbs:
            yield words
            yield from ((*start, *words[1:]) for start in starts if start[:1] == (verb,))
        yield from ((*start, *words) for start in starts)
        yield from ((start[0], *words) for start in starts if len(start) > 1)
        yield words

    def _legal_instead(self, answer: Event | Unfinished, words: Sequence[str]) -> Event | None:
        """People often repeat what the question said: "e1 d1 e2" when asked where e1 bursts to."""
        if isinstance(answer, Unfinished) or self.is_legal(answer):
            return None
        events = self.grammar.explore((answer[0], *words)).events
        return events[0] if len(events) == 1 and self.is_legal(events[0]) else None

    def is_legal(self, event: Event) -> bool:
        try:
            self.match.apply(event)
        except Refusal:
            return False
        return True

    def answer_in(self, reading: FormMatches) -> Event | Unfinished | None:
        """None if the words are no line, nor the beginning of a legal one."""
        if len(reading.events) > 1:
            raise self._choice_among(reading.events)
        if reading.events:
            event = reading.events[0]
            try:
                self.match.apply(event)
            except Illegal as refusal:
                if self._can_go_on(event):
                    return self._unfinished(event, reading, refusal)
            return event
        starts = [start for start in dict(reading.awaiting) if self._can_go_on(start)]
        if len(starts) > 1:
            raise unclear(starts)
        if not starts:
            return None
        moves = self._extending(starts[0])
        certain = len(moves) == 1 and not self._too_many_moves(starts[0])
        return moves[0] if certain else self._unfinished(starts[0], reading)

    def _unfinished(self, start: Event, reading: FormMatches, refusal: Refusal | None = None) -> Unfinished:
        nouns = dict.fromkeys(self.grammar.slots[item].noun for event, item in reading.awaiting if event == start)
        rests = [] if self._too_many_moves(start) else [move[len(start) :] for move in self._extending(start)]
        linking = len(_agreed(rests))
        # A linking word is no choice by itself: "on salmonella", not "on".
        ends = (linking + 1 + (rest[linking] in self.grammar.literals) for rest in rests)
        choices = tuple(dict.fromkeys(" ".join(rest[:end]) for rest, end in zip(rests, ends, strict=True)))
        refusal = refusal or self.grammar.complaint(start, self.grammar.explore(start), self.match.following)
        return Unfinished(start, " or ".join(nouns), choices, refusal)

    def _complaint(self, words: Sequence[str], line: Sequence[str], reading: FormMatches) -> Unreadable:
        if len(line) - reading.reached < len(words):
            return self.grammar.complaint(line, reading, self.match.following)
        # Not even the first word fitted: it may be a misspelt answer, verb or name.
        answers = [item for _, item in reading.wanted if item]
        for items in (answers, [*self.grammar.verbs, "NAME"])[:: 1 if len(words) == 1 else -1]:
            if items and (misspelt := self.grammar.misspelling(words, items)):
                return Unreadable(misspelt.message, misspelt=misspelt.misspelt, at_first_word=True)
        problem = f'"{words[0]}" is not an answer to this question.'
        return Unreadable(f"{problem} Try again, or type help.", at_first_word=True)

    def listed_moves(self) -> list[Event]:
        if self._moves is None:
            self._moves = list(islice(self.match.moves(), MOST_MOVES))
        return self._moves

    def _too_many_moves(self, start: Event) -> bool:
        moves = self.listed_moves()
        return len(moves) == MOST_MOVES and moves[-1][:1] == start[:1]

    def _can_go_on(self, start: Event) -> bool:
        unlisted = self._too_many_moves(start) and len(start) < len(self.listed_moves()[-1])
        return unlisted or bool(self._extending(start))

    def _extending(self, start: Event) -> list[Event]:
        found = []
        for move in (move for move in self.listed_moves() if len(move) > len(start)):
            orders = (move, *self.match.rules.other_orders(move))
            found += [line for line in orders if line[: len(start)] == start][:1]
        return found

    def _following(self, start: Event) -> dict[str, None]:
        moves = [] if self._too_many_moves(start) else self._extending(start)
        return dict.fromkeys(move[len(start)] for move in moves)


def _agreed(lines: Sequence[Event]) -> Event:
    """The words with which all of the lines begin, short of any line's last."""
    columns = zip(*(line[:-1] for line in lines), strict=False)
    return tuple(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))
