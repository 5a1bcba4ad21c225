"""Rows as multiple-choice questions: their lettered choices, and which of those the table calls right."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pnp.faces.fields import Fields, before_translation
from pnp.parts.functions.answers import (
    Readings,
    could_be_mistaken,
    letter,
    loosely,
    names_other_choices,
    readings,
    refers_to_the_others,
    truth_pair,
    without_letters,
)
from pnp.parts.functions.shuffles import shuffled

# So many rows that can be read in one way only, with none against them, show how a table is meant.
_PROOF = 3
_TOO_MANY_ALIKE = 4
_MIXES = 5
_PLACES = frozenset("abcdefgh12345678")
_LARGE = re.compile(r"^\W*[1-9](?:\d|,\d{3})")
# What quiz sites' sheets say in their column of question types.
_UNMARKED = {"poll", "survey", "open-ended", "open ended", "draw", "word cloud"}
_GAPS = {"fill-in-the-blank", "fill in the blank"}


class _Asked(NamedTuple):
    row: Fields
    answer: str
    choices: dict[int, str]
    readings: Readings


class _Habit(NamedTuple):
    """How a table writes its answers. `by_text` and `by_place` count the rows that can be read only so.

    `is_told` means that its heading asks for places, and that no row goes against it.
    """

    by_text: int
    by_place: int
    prefers_places: bool
    only_places: bool
    only_texts: bool
    is_told: bool


def questions(
    seed: int, rows: Sequence[Fields], columns: Mapping[str, Any], translate: Callable[[str], str] = str
) -> tuple[Fields, ...]:
    """`columns` is the game's [table-columns]. docs/own-layouts.md lists what each question has.

    A translated table may lack its word for true or for false, and then asks `translate` for it.
    """
    keys, labels = _in_their_places(columns), columns.get("labels", {})
    headings = [labels.get(key, key) for key in keys]
    asked = [_read(row, keys, headings) for row in rows]
    answered = [each for each in asked if each.answer and each.choices]
    are_wrong = bool(columns.get("wrong-choices"))
    # Quiz sites' sheets say "Correct answer(s)", and want numbers.
    heading = labels.get("text", "").lower()
    wants_places = any(sign in heading for sign in ("(s)", "#", "number", "letter"))
    says_places = bool(re.search(r"(?:answer|option|choice) (?:#|number)", heading))
    seem_wrong = _seem_wrong(answered, bool(columns.get("after-answer")) and not wants_places)
    # A letter among choices that are numbers is the remedy for doubt, and says nothing of the other rows' numbers.
    habits = {digits: _habit(answered, digits, wants_places, says_places) for digits in (False, True)}

    mixes = _mixed_choices(seed, answered) if are_wrong or seem_wrong else {}

    # Falso is false in three languages, so the other rows tell which is meant.
    truths = truth_pair(each.answer for each in asked if not each.choices and truth_pair([each.answer]))

    translated_truths = _translated_truths(asked, translate)

    made = []
    for number, each in enumerate(asked, 1):
        choices, doubt = each.choices, ""
        right: tuple[int, ...] = ()
        types = set() if each.answer else {loosely(str(each.row.get(key, ""))) for key in columns.get("left-out", ())}
        if types & _UNMARKED:
            pass
        elif not each.answer and choices and (len(choices) == 1 or types & _GAPS) and not are_wrong:
            # To fill a gap, the choices are the answers that count.
            each, choices = each._replace(answer=" / ".join(choices.values())), {}
        elif not each.answer:
            doubt = "no-answer"
        elif not choices and translated_truths and (side := _truth_side(each.row)) is not None:
            choices, right = dict(enumerate(translated_truths)), (side,)
            doubt = "twice" if loosely(choices[0]) == loosely(choices[1]) else ""
        elif not choices:
            choices = dict(enumerate(truth_pair([each.answer]) and (truths or truth_pair([each.answer]))))
            right = readings(each.answer, choices, ()).as_text
        elif are_wrong or seem_wrong:
            texts = mixes[id(each)]
            choices = dict(enumerate(texts))
            right = tuple(at for at, text in choices.items() if text == each.answer)
            doubt = "twice" if len(texts) <= len(each.choices) else "" if are_wrong else "added"
            if not doubt and any(names_other_choices(text, len(texts)) for text in texts):
                doubt = "letters"
        else:
            right, doubt = _right_ones(each, habits[_has_digits(each.answer)])
            if len(choices) == 1 and right:
                each, choices, right = each._replace(answer=choices[right[0]]), {}, ()
        lettered = {at: Fields(letter=letter(at), text=text) for at, text in choices.items()}
        made.append(
            Fields(
                row=each.row, number=number, answer=each.answer, doubt=doubt,
                choices=list(lettered.values()), right=[lettered[at] for at in right],
            )
        )  # fmt: skip
    return tuple(made)


def _truth_side(row: Fields) -> int | None:
    """0 for true and 1 for false."""
    answer = str(before_translation(row, "text"))
    sides = readings(answer, dict(enumerate(pair)), ()).as_text if (pair := truth_pair([answer])) else ()
    return sides[0] if sides else None


def _translated_truths(asked: Sequence[_Asked], translate: Callable[[str], str]) -> tuple[str, ...]:
    """The words for true and false, if some row's were translated."""
    rows = [
        each for each in asked if not each.choices and each.answer != str(before_translation(each.row, "text")).strip()
    ]
    if not (rows := [each for each in rows if _truth_side(each.row) is not None]):
        return ()
    words = {_truth_side(each.row): each.answer for each in reversed(rows) if not re.fullmatch("[A-Z]", each.answer)}
    usual = truth_pair(words.values()) if len(words) == 1 else ()
    original = truth_pair([str(before_translation(rows[0].row, "text"))])
    return tuple(words.get(side) or (usual[side] if usual else translate(original[side])) for side in (0, 1))


def _in_their_places(columns: Mapping[str, Any]) -> Sequence[str]:
    """The columns of choices in the order of their letters, with a gap for any that is not printed."""
    keys = list(columns.get("choices", ()))
    if len({key[:-1] for key in keys}) != 1 or not all(key[-1:] in _PLACES for key in keys):
        return keys
    others = (*columns.get("left-out", ()), *columns.get("lines", ()))
    hidden = [key for key in others if key[:-1] == keys[0][:-1] and key[-1:] in _PLACES and key < max(keys)]
    return [key if key in keys else "" for key in sorted({*keys, *hidden})]


def _mixed_choices(seed: int, answered: Sequence[_Asked]) -> dict[int, list[str]]:
    """Each answer among its wrong choices. If chance gives all of several answers one letter, they are mixed again."""

    def mixed(each: _Asked, again: int) -> list[str]:
        texts = dict.fromkeys((each.answer, *each.choices.values()))
        originals = getattr(each.row, "originals", {})
        last = {each.row[key] for key, text in originals.items() if refers_to_the_others(text)}
        order = shuffled(seed, texts, f"choices {each.row['id']}{'+' * again}")
        return sorted(order, key=lambda text: text in last or refers_to_the_others(text))

    for again in range(_MIXES):
        mixes = {id(each): mixed(each, again) for each in answered}
        if len(answered) < _TOO_MANY_ALIKE or len({mixes[id(each)].index(each.answer) for each in answered}) > 1:
            break
    return mixes


def _read(row: Fields, keys: Sequence[str], headings: Sequence[str]) -> _Asked:
    answer = str(row["text"]).strip() if "text" in row else ""
    choices = without_letters({at: row[key] for at, key in enumerate(keys) if row.get(key)})
    return _Asked(row, answer, choices, readings(answer, choices, headings) if answer else Readings((), (), ()))


def _has_digits(answer: str) -> bool:
    return any(map(str.isdigit, answer))


def _is_surely_a_place(asked: _Asked) -> bool:
    """2 is, among words. Among numbers it may be the answer itself."""
    is_sign = asked.readings.as_place or (len(asked.answer) == 1 and asked.answer.isalnum())
    return bool(is_sign) and not asked.readings.as_text and not could_be_mistaken(asked.answer, asked.choices.values())


def _has_large_choices(asked: _Asked) -> bool:
    """Nobody offers 54, 56 and 58 as the wrong answers beside a right one of 2."""
    return all(_LARGE.search(loosely(choice)) for choice in asked.choices.values())


def _seem_wrong(answered: Sequence[_Asked], answer_first: bool) -> bool:
    """Whether the choices are only the wrong ones, though their headers do not say so."""
    if any(each.readings.certain or each.readings.as_text or _is_surely_a_place(each) for each in answered):
        return False
    return answer_first or _PROOF <= len(answered) <= 3 * sum(not any(each.readings) for each in answered)


def _habit(answered: Sequence[_Asked], digits: bool, wants_places: bool, says_places: bool) -> _Habit:
    """For answers with digits, or for those without."""
    by_text = sum(bool(each.readings.as_text) and not each.readings.as_place for each in answered)
    alike = [each for each in answered if _has_digits(each.answer) == digits]
    by_place = [each for each in alike if each.readings.as_place and not each.readings.as_text]
    has_texts = by_text or not all(any(each.readings) for each in answered)
    among_choices = sum(bool(each.readings.as_text) for each in answered)
    are_places = any(map(_is_surely_a_place, by_place)) or sum(map(_has_large_choices, by_place)) >= _PROOF
    return _Habit(
        by_text,
        len(by_place),
        prefers_places=len(by_place) > by_text or (len(by_place) == by_text and wants_places),
        only_places=not has_texts and (wants_places or are_places),
        only_texts=bool(by_text) and not by_place and among_choices >= _PROOF,
        is_told=says_places and not has_texts,
    )


def _right_ones(asked: _Asked, habit: _Habit) -> tuple[tuple[int, ...], str]:
    """With the doubt about them, if any."""
    certain, as_text, as_place = asked.readings
    usual, other = (as_place, as_text) if habit.prefers_places else (as_text, as_place)
    right = certain or usual or other
    if not right:
        return (), "no-match"
    texts = list(asked.choices.values())
    if any(texts.count(asked.choices[at]) > 1 for at in right):
        return right, "twice"
    fewer, more = sorted((habit.by_text, habit.by_place))
    if usual and other and usual != other and (fewer or more < _PROOF) and not (habit.only_texts or habit.is_told):
        return right, "ambiguous"
    # Among the numbers 6, 7 and 8 an answer of 3 may be a slip, or the answer itself beside three wrong ones.
    is_odd = right == as_place != as_text and not habit.only_places and could_be_mistaken(asked.answer, texts)
    return right, "unproven" if is_odd else ""
