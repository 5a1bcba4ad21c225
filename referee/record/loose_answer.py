"""One answer, from words in any order and with others among them: "wash hands on ingrid", "i got red"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from referee.base.prose import listed
from referee.games.protocol import Event
from referee.games.refusals import Refusal, Unreadable
from referee.games.words import SPACE, fold
from referee.record import any_order, roles, spoken_words
from referee.record.answers import Answer, Answers, Unfinished
from referee.record.any_order import Mention
from referee.record.grammar import MOST_READINGS, unclear
from referee.record.match import MOST_MOVES

MOST_WORDS = 40
# These are never understood from their other words alone.
_NAMED_VERBS = ("set", "claim", "stop")


class Understood(NamedTuple):
    """`mentions` are given if words were passed over. It `is_rearranged` if any had to be moved or put in."""

    answer: Answer
    mentions: Sequence[Mention] = ()
    is_rearranged: bool = False


def one_answer(answers: Answers, words: Sequence[str]) -> Understood:
    if declining := _declining(answers, words):
        return Understood(declining)
    # "a red" is not about Ana, nor "i got" about Ivy.
    is_article = fold(words[0]) in ("a", "i") and not answers.grammar.slots["NAME"].read(words[0])
    if is_article and words[1:] and answers.question.starts:
        return _loosely(answers, words, Unreadable("That is not an answer to this question. Try again, or type help."))
    try:
        return Understood(answers.interpret(words))
    except Unreadable as refusal:
        if len(words) > MOST_WORDS:
            raise
        return _loosely(answers, words, refusal)


def _loosely(answers: Answers, words: Sequence[str], refusal: Unreadable) -> Understood:
    readings = list(readings_of(answers, words))
    for mentions in readings:
        kept = [mention.text for mention in mentions]
        try:
            if kept != list(words) and _is_by_its_actor(answers, mentions, words_of(one := answers.interpret(kept))):
                return Understood(one, mentions)
        except Unreadable as nearer:
            # A complaint about "gren" helps more than one about the "i got" before it.
            refusal = nearer if mentions is readings[0] else refusal
        if answer := _rearranged(answers, mentions):
            return Understood(answer, mentions, is_rearranged=True)
    if readings and refusal.at_first_word:
        refusal = _unknown_word(answers, readings[0]) or refusal
    raise next(filter(None, (_offer(answers, mentions) for mentions in readings)), refusal)


def _unknown_word(answers: Answers, mentions: Sequence[Mention]) -> Unreadable | None:
    """Words may come in any order, so a first word that the game knows is not at fault where a later one is unknown."""
    word = next((mention.text for mention in mentions if not mention.meanings), "")
    if not word or not mentions[0].meanings:
        return None
    if spoken_words.is_negation(word):
        return Unreadable(f'I cannot follow "{word}" here. Write only what did happen.')
    slip = answers.grammar.misspelling([word], list(answers.grammar.slots))
    return slip or Unreadable(f'I do not know "{word}" here. Try again, or type help.')


def readings_of(answers: Answers, words: Sequence[str]) -> Iterator[list[Mention]]:
    """What the words mention. "a 4" is a space at first try, and a roll at second."""
    grammar = answers.grammar
    shapes = [shape for shape in grammar.shapes if shape[0].word != "set" or fold(words[0]) == "set"]
    slots = {item.word: grammar.slots[item.word] for shape in shapes for item in shape}
    slots = {item: slot for item, slot in (slots | {"NAME": grammar.slots["NAME"]}).items() if not slot.is_open}

    def is_known(word: str) -> bool:
        return any(slot.read(word) for slot in slots.values())

    spaced = spoken_words.with_spaces(words, is_known) if SPACE in slots.values() else words
    for spelling in dict.fromkeys(map(tuple, (spaced, words))):
        if mentions := any_order.mentions_in(spoken_words.plain(spelling, is_known), slots, grammar.verbs):
            yield roles.in_order(mentions)


def _rearranged(answers: Answers, mentions: Sequence[Mention]) -> Answer | None:
    """What the question asks for is tried first. Any other line is found too, so that its rule can refuse it."""
    starts, said = answers.starts(), [mention.text.lower() for mention in mentions]
    for start in (*starts, *(start[:1] for start in starts), ()):
        if answer := _best(answers, lines_for(answers, mentions, start)):
            return answer
    if _begins_an_answer(answers, mentions):
        return None
    verbs = [verb for verb in answers.grammar.verbs if verb not in _NAMED_VERBS or verb in said]
    lines = [line for verb in verbs for line in lines_for(answers, mentions, (verb,))]
    # Two spaces are likelier a move than the beginning of a list of spaces.
    fixed = {(shape[0].word, len(shape)) for shape in answers.grammar.shapes if not any(i.repeats for i in shape)}
    return _best(answers, lines) or _best(answers, (line for line in lines if (line[0], len(line)) in fixed))


def _best(answers: Answers, lines: Iterable[Event]) -> Answer | None:
    """The one line that is allowed; else one that is not, if they all have the same verb."""
    readings = (answers.grammar.explore(answers.match.rules.respell(line)) for line in dict.fromkeys(lines))
    found = {words_of(answer): answer for answer in map(answers.answer_in, readings) if answer}
    legal = {line: one for line, one in found.items() if isinstance(one, Unfinished) or answers.is_legal(one)}
    if len(legal) > 1:
        raise unclear(list(legal))
    return next(iter((legal or found).values())) if legal or len({line[0] for line in found}) == 1 else None


def _begins_an_answer(answers: Answers, mentions: Sequence[Mention]) -> bool:
    return any(line for start in answers.starts() for line in lines_for(answers, mentions, start[:1]))


def lines_for(answers: Answers, mentions: Sequence[Mention], start: Event) -> Iterator[Event]:
    # A line that has no place for a name may still be typed with that of the player who is asked.
    players = player_asked(answers) or answers.match.setup.players
    unnamed = [mention for mention in mentions if not any(map(mention.could_be, players))]
    for shape in answers.grammar.shapes:
        if not start and not shape[0].word.isupper():
            continue
        lines = any_order.lines_from(mentions, shape, start)
        if not lines and unnamed and all(item.word != "NAME" for item in shape):
            lines = any_order.lines_from(unnamed, shape, start)
        yield from (line for line in lines if _is_by_its_actor(answers, mentions, line))


def player_asked(answers: Answers) -> list[str]:
    """The player whom the question names first, if it names any."""
    names = "|".join(map(re.escape, sorted(answers.match.setup.players, key=len, reverse=True)))
    return re.findall(rf"(?<!\w)(?:{names})(?!\w)", answers.question.text)[:1]


def _is_by_its_actor(answers: Answers, mentions: Sequence[Mention], line: Event) -> bool:
    actor = roles.actor_in(mentions, answers.grammar.verbs)
    return not actor or len(line) < 2 or line[1] == actor or line[1] not in answers.match.setup.players


def _offer(answers: Answers, mentions: Sequence[Mention]) -> Refusal | None:
    """For words that are all known, but make no line: the legal lines that have them all."""
    if not answers.question.starts or not all(mention.meanings for mention in mentions):
        return None
    legal = answers.listed_moves()
    moves = [move for move in legal if any_order.names_all(move, mentions)]
    is_described = any(mention.text.lower() in _NAMED_VERBS for mention in mentions)
    if not moves and len(legal) < MOST_MOVES and not is_described:
        said = listed(f'"{mention.text}"' for mention in mentions)
        return Unreadable(f"Nothing that can be played now has {said} in it. Type moves to see what can.")
    shortest = min(map(len, moves), default=0)
    moves = [move for move in moves if len(move) == shortest]
    return unclear(moves) if 0 < len(moves) <= MOST_READINGS and not _begins_an_answer(answers, mentions) else None


def _declining(answers: Answers, words: Sequence[str]) -> Event | None:
    """The line by which this game says "no" or "done", if it can be played now."""
    finished, nothing = spoken_words.says_finished(words), spoken_words.says_nothing_to_play(words)
    verb, text = fold(words[0]), " ".join(words)
    if not (finished or nothing) or answers.grammar.slots["NAME"].read(text):
        return None
    if len(words) == 1 and verb in answers.grammar.verbs:
        return None
    asked = [start for start in answers.question.starts if start[0] in spoken_words.DECLINING_VERBS]
    lines = [*asked, *((verb,) for verb in spoken_words.DECLINING_VERBS)]
    events = [line for line in lines if line in answers.grammar.explore(line).events]
    event = next(filter(answers.is_legal, events), None)
    if event and (nothing or event[0] == spoken_words.FINISHING_VERB):
        return event
    if event:
        raise unclear([event])
    if events:
        answers.match.apply(events[0])
    if finished:
        raise Unreadable('To end the whole game now, type stop. Did you mean "stop"?', meant=[("stop",)])
    raise Unreadable("This question cannot be left out. Answer it, or type undo or help.")


def words_of(answer: Answer) -> Event:
    return answer.start if isinstance(answer, Unfinished) else answer
