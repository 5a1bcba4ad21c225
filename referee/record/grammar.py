"""Reads words as one of a game's forms, and says what is wrong when they fit none."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from referee.base.prose import listed
from referee.games.protocol import Event
from referee.games.refusals import Ambiguous, Unreadable
from referee.games.words import Choice, Slot, fold, fold_loosely
from referee.record.forms import Item, Shape, shapes_of
from referee.record.likeness import nearest_spelling
from referee.record.lines import spell
from referee.record.spoken_words import is_negation, is_own_word

# Readings kept for each place in a line. Without a bound, a long list of unclear names would have millions.
MOST_READINGS = 8
_MOST_FORMS_TOLD = 3

# Given the beginning of a line, the words with which it could legally go on.
Following = Callable[[Event], Iterable[str]]


@dataclass(slots=True)
class FormMatches:
    """All that some words could be: whole `events`, or beginnings `awaiting` a further item.

    `reached` counts the words that fitted some form, and `wanted` is what those forms would have taken next.
    `fitted` are those words in their true spelling.
    """

    events: list[Event] = field(default_factory=list)
    awaiting: list[tuple[Event, str]] = field(default_factory=list)
    reached: int = 0
    wanted: list[tuple[str, str | None]] = field(default_factory=list)
    fitted: list[Event] = field(default_factory=list)

    def stuck(self, position: int, form: str, item: str | None, event: Event) -> None:
        if position > self.reached:
            self.reached, self.wanted, self.fitted = position, [], []
        if position == self.reached:
            self.fitted.append(event)
            self.wanted.append((form, item))


class Grammar:
    """The lines of one game between one set of players."""

    def __init__(self, forms: Iterable[str], slots: Mapping[str, Slot]) -> None:
        self._shapes = [(form, shape) for form in forms for shape in shapes_of(form)]
        self.shapes = [shape for _, shape in self._shapes]
        literals = {item.word for _, shape in self._shapes for item in shape if not item.word.isupper()}
        self.literals = frozenset(literals)
        self.slots = {**slots, **{word: _Literal(word) for word in literals}}
        self.verbs = tuple(dict.fromkeys(shape[0].word for _, shape in self._shapes if shape[0].word in literals))

    def read(self, words: Sequence[str], following: Following | None = None) -> Event:
        """The one event that the words mean."""
        reading = self.explore(words)
        if not reading.events:
            raise self.complaint(words, reading, following)
        if len(reading.events) > 1:
            raise unclear(reading.events)
        return reading.events[0]

    def explore(self, words: Sequence[str], *, shortened: bool = False) -> FormMatches:
        """Every way to read the words; if `shortened`, the beginning of a name may stand for it."""
        reading = FormMatches()
        verb = fold(words[0]) if words else ""
        for form, shape in self._shapes:
            if verb not in self.verbs or shape[0].word == verb or shape[0].word.isupper():
                self._walk(form, shape, words, shortened, reading)
        events = list(dict.fromkeys(reading.events))
        # Words that are already true spellings mean just that, so that every saved line reads back as it was.
        exact = [event for event in events if len(events) > 1 and list(map(fold, event)) == list(map(fold, words))]
        reading.events = [event for event in exact if event == tuple(words)] or exact or events
        return reading

    def complaint(self, words: Sequence[str], reading: FormMatches, following: Following | None = None) -> Unreadable:
        """Why the words fit no form, with the nearest spelling."""
        items = list(dict.fromkeys(item for _, item in reading.wanted if item))
        wanted = listed(dict.fromkeys(self._describe(item, reading, following) for item in items), "or")
        forms = list(dict.fromkeys(form for form, _ in reading.wanted))
        usage = f" The line goes: {listed(forms, 'or')}" if len(forms) <= _MOST_FORMS_TOLD and reading.reached else ""
        if reading.reached == len(words):
            return Unreadable(f"This line stops too soon. Next comes {wanted}.{usage}")
        word = words[reading.reached]
        if not items and word.isdecimal() and words[reading.reached - 1][-1:].isdecimal() and self._has_decimals(words):
            return Unreadable("Those are two numbers. Write a half with a point, as 2.5, and a thousand as 1000.")
        if is_negation(word):
            return Unreadable(f'I cannot follow "{word}" here. Write only what did happen.{usage}')
        if not items:
            return Unreadable(f'This line goes on too long: it has no place for "{word}".{usage}')
        if not reading.reached and "NAME" not in items and "NAME" in self.slots and self.slots["NAME"].read(word):
            tally = "For a plain scoreboard, write option tally on after the players."
            return Unreadable(f"A line starts with {wanted}, not with a name. {tally}")
        if reading.reached and any(fold(word) in map(fold, slot.spellings()) for slot in self.slots.values()):
            return Unreadable(f'"{word}" does not fit here. I need {wanted}.{usage}')
        if misspelt := self.misspelling(words[reading.reached :], items):
            return misspelt
        if not reading.reached:
            return Unreadable(f'No line starts with "{word}". Start with {wanted}.')
        return Unreadable(f'I do not know "{word}" here. I need {wanted}.{usage}')

    def _has_decimals(self, words: Sequence[str]) -> bool:
        return bool(self.explore([*words[:-2], f"{words[-2]}.5"]).events)

    def _describe(self, item: str, reading: FormMatches, following: Following | None) -> str:
        """Where the choices are too many to tell, the example is one that could be played."""
        slot = self.slots[item]
        starts = [start for start in dict.fromkeys(reading.fitted) if start[:1] not in (("set",), ("claim",))]
        if not (following and starts and isinstance(slot, Choice) and slot.is_long):
            return slot.describe()
        example = next((word for start in starts for word in following(start) if slot.read(word)), "")
        return f"{slot.noun}, such as {slot.told.get(example, example)}" if example else slot.noun

    def misspelling(self, words: Sequence[str], items: Sequence[str]) -> Unreadable | None:
        """Offers the nearest spelling, if the first words are close to something that one of the items takes."""
        spellings = {fold(spelling): spelling for item in items for spelling in self.slots[item].spellings()}
        if fold(words[0]) in spellings or is_negation(words[0]):
            return None
        for cutoff in (0.85, 0.6):
            for span in range(1, min(len(words), max(self.slots[item].span for item in items)) + 1):
                text = " ".join(words[:span])
                near = nearest_spelling(fold(text), spellings, cutoff)
                # A later word that is right as it stands must not swallow the wrong one.
                if near and near != fold(" ".join(words[1:span])):
                    return not_known(text, spellings[near])
        return None

    def _walk(self, form: str, shape: Shape, words: Sequence[str], shortened: bool, reading: FormMatches) -> None:
        # ahead[position] holds the ways to have read that many words, each as (items filled, event so far).
        ahead: dict[int, dict[tuple[int, Event], None]] = {0: {(0, ()): None}}
        while ahead:
            position = min(ahead)
            for filled, event in list(ahead.pop(position))[: MOST_READINGS * len(shape)]:
                if filled == len(shape):
                    if position == len(words):
                        reading.events.append(event)
                    reading.stuck(position, form, None, event)
                for item, then in _next_items(shape, filled):
                    reading.stuck(position, form, item.word, event)
                    if position == len(words):
                        reading.awaiting.append((event, item.word))
                    for end, word in _meanings(self.slots[item.word], words, position, shortened):
                        ahead.setdefault(end, {})[then, (*event, word)] = None


def not_known(text: str, spelling: str) -> Unreadable:
    return Unreadable(f'I do not know "{text}" here. Did you mean "{spelling}"?', misspelt=(text, spelling))


def unclear(events: Sequence[Event]) -> Ambiguous:
    if len(events) == 1:
        return Ambiguous(f'Did you mean "{spell(events[0])}"?', meant=events)
    choices = listed((f'"{spell(event)}"' for event in events[:MOST_READINGS]), "or")
    return Ambiguous(f"That could mean {choices}. Write the one you mean.", meant=events)


def _next_items(shape: Shape, filled: int) -> Iterator[tuple[Item, int]]:
    if filled < len(shape):
        yield shape[filled], filled + 1
    if filled and shape[filled - 1].repeats:
        yield shape[filled - 1], filled


def _meanings(slot: Slot, words: Sequence[str], position: int, shortened: bool) -> Iterator[tuple[int, str]]:
    """What the words from a position on could mean in a slot, and where each such meaning ends."""
    for end in range(position + 1, min(position + slot.span, len(words)) + 1):
        text = " ".join(words[position:end])
        meanings = slot.read(text)
        may_be_short = shortened and not isinstance(slot, _Literal) and not is_own_word(text)
        if may_be_short and not meanings and (start := fold_loosely(text)):
            meanings = tuple({word: None for way, word in slot.spellings().items() if _begins(way, start)})
        yield from ((end, word) for word in meanings)


def _begins(spelling: str, start: str) -> bool:
    return not start[-1].isdigit() and fold_loosely(spelling).startswith(start)


class _Literal(Choice):
    def __init__(self, word: str) -> None:
        super().__init__(word, (word,))
        self.span = 1

    def describe(self) -> str:
        return f'"{self.noun}"'
