"""Several answers that are typed on one line: "g g w w", "ana 3 ben 5"."""

from collections.abc import Sequence
from contextlib import suppress

from referee.games.refusals import Refusal, Unreadable
from referee.games.words import fold
from referee.record import roles, spoken_words
from referee.record.answers import Answer, Answers, Unfinished
from referee.record.loose_answer import MOST_WORDS, one_answer, readings_of, words_of

_LONGEST_OF_SEVERAL = 5


def first_letters(answers: Answers, words: Sequence[str]) -> list[str]:
    """Several of the question's own choices, as in "g g w w" or "ggww". No player's initial is among them."""
    choices, is_name = answers.question.choices, answers.grammar.slots["NAME"].read

    def is_choice(word: str) -> bool:
        return sum(choice.startswith(fold(word)) for choice in choices) == 1 and not is_name(word)

    parts = list(words[0] if len(words) == 1 and not is_choice(words[0]) and not is_name(words[0]) else words)
    # Where the choices are spaces, "bad" is a word and not three moves.
    if len(words) == 1 and not all(map(str.isalpha, choices)):
        return []
    if len(parts) < 2 or not all(map(is_choice, parts)):
        return []
    meant = [next(choice for choice in choices if choice.startswith(fold(part))) for part in parts]
    # One letter that is in no doubt shows how the others are meant.
    return parts if all(map(answers.begins_another, map(str.upper, parts), meant)) else meant


def one_by_one(answers: Answers, words: Sequence[str]) -> list[Answer]:
    found: list[Answer] = []
    for word in words:
        try:
            answer = answers.interpret([word])
            if isinstance(answer, Unfinished):
                raise answer.refusal
            answers = Answers(answers.match.apply(answer))
        except Refusal:
            if not found:
                raise
            problem = f"That is {len(words)} answers, and I need only {len(found)} now."
            raise Unreadable(f"{problem} None was played: type them again.") from None
        found.append(answer)
    return found


def several_answers(answers: Answers, words: Sequence[str]) -> list[Answer]:
    """The words as two or more answers in a row; empty unless every one is allowed. A sentence is never parted."""
    if len(words) > MOST_WORDS:
        return []
    mentions = next(readings_of(answers, words), []) if words else []
    words = [mention.text for mention in mentions]
    if any(fold(word) in answers.grammar.verbs or spoken_words.is_negation(word) for word in words):
        return []
    dead_ends: set[int] = set()

    def rest_from(at: int, asked: Answers) -> list[Answer]:
        for end in range(at + 1, min(at + _LONGEST_OF_SEVERAL, len(words) - (at == 0)) + 1):
            with suppress(Refusal):
                if end in dead_ends:
                    continue
                answer = one_answer(asked, words[at:end]).answer
                line = words_of(answer)
                if line[0] in spoken_words.DECLINING_VERBS:
                    continue
                if not roles.stands_alone(line, mentions[at:end], mentions, answers.grammar):
                    continue
                if isinstance(answer, Unfinished):
                    if end == len(words):
                        return [answer]
                    continue
                after = asked.match.apply(answer)
                if end == len(words):
                    return [answer]
                if rest := rest_from(end, Answers(after)):
                    return [answer, *rest]
                dead_ends.add(end)
        return []

    return rest_from(0, answers)
