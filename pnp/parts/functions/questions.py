"""Rows as multiple-choice questions: their lettered choices, and which of those the table calls right."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.faces.fields import Fields
from pnp.parts.functions.answers import Readings, could_be_mistaken, letter, readings, truth_pair, without_letters
from pnp.parts.functions.shuffles import shuffled

# So many rows that can be read in one way only, with none against them, show how a table is meant.
_PROOF = 3


class _Asked(NamedTuple):
    row: Fields
    answer: str
    choices: dict[int, str]
    readings: Readings


def questions(seed: int, rows: Sequence[Fields], columns: Mapping[str, Any]) -> tuple[Fields, ...]:
    """`columns` is the game's [table-columns]. docs/own-layouts.md lists what each question has."""
    keys, labels = columns.get("choices", ()), columns.get("labels", {})
    headings = [labels.get(key, key) for key in keys]
    asked = [_read(row, keys, headings) for row in rows]
    answered = [each for each in asked if each.answer and each.choices]
    are_wrong = bool(columns.get("wrong-choices"))
    seem_wrong = len(answered) >= _PROOF and not any(
        any(each.readings) or (len(each.answer) == 1 and each.answer.isalnum()) for each in answered
    )
    by_text = sum(bool(each.readings.as_text) and not each.readings.as_place for each in answered)
    # A letter among choices that are numbers is the remedy for doubt, and says nothing of the other rows' numbers.
    by_place = {
        digits: sum(
            bool(each.readings.as_place) and not each.readings.as_text and _has_digits(each.answer) == digits
            for each in answered
        )
        for digits in (False, True)
    }
    # Quiz sites' sheets say "Correct answer(s)", and want numbers.
    wants_places = any(sign in labels.get("text", "").lower() for sign in ("(s)", "#", "number", "letter"))

    made = []
    for number, each in enumerate(asked, 1):
        choices, doubt = each.choices, ""
        right: tuple[int, ...] = ()
        if not each.answer and len(choices) == 1 and not are_wrong:
            # To fill a gap, the only choice is the answer.
            each, choices = each._replace(answer=next(iter(choices.values()))), {}
        elif not each.answer:
            doubt = "no-answer"
        elif not choices:
            choices = dict(enumerate(truth_pair([each.answer])))
            right = readings(each.answer, choices, ()).as_text
        elif are_wrong or seem_wrong:
            texts = dict.fromkeys((each.answer, *choices.values()))
            choices = dict(enumerate(shuffled(seed, texts, f"choices {each.row['id']}")))
            right = tuple(at for at, text in choices.items() if text == each.answer)
            doubt = "twice" if len(texts) <= len(each.choices) else "" if are_wrong else "added"
        else:
            right, doubt = _right_ones(each, by_text, by_place[_has_digits(each.answer)], wants_places)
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


def _read(row: Fields, keys: Sequence[str], headings: Sequence[str]) -> _Asked:
    answer = str(row["text"]).strip() if "text" in row else ""
    choices = without_letters({at: row[key] for at, key in enumerate(keys) if row.get(key)})
    return _Asked(row, answer, choices, readings(answer, choices, headings) if answer else Readings((), (), ()))


def _has_digits(answer: str) -> bool:
    return any(map(str.isdigit, answer))


def _right_ones(asked: _Asked, by_text: int, by_place: int, wants_places: bool) -> tuple[tuple[int, ...], str]:
    """With the doubt about them, if any. `by_text` and `by_place` count the rows that can be read only so."""
    certain, as_text, as_place = asked.readings
    prefers_places = by_place > by_text or (by_place == by_text and wants_places)
    usual, other = (as_place, as_text) if prefers_places else (as_text, as_place)
    right = certain or usual or other
    if not right:
        return (), "no-match"
    texts = list(asked.choices.values())
    if any(texts.count(asked.choices[at]) > 1 for at in right):
        return right, "twice"
    if usual and other and usual != other and (min(by_text, by_place) or max(by_text, by_place) < _PROOF):
        return right, "ambiguous"
    # Among the numbers 6, 7 and 8 an answer of 3 may be a slip, in a table that otherwise gives texts.
    is_odd = as_place and not as_text and not prefers_places and could_be_mistaken(asked.answer, texts)
    return right, "ambiguous" if is_odd else ""
