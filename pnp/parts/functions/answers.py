"""The ways in which a table's answer may point at a question's choices."""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from pnp.text.markup import plain
from referee.base.patterns import compile_late

_TRUTHS = """true/false yes/no t/f vrai/faux oui/non verdadero/falso sí/no richtig/falsch wahr/falsch ja/nein vero/falso
    verdadeiro/falso sim/não waar/onwaar juist/onjuist ja/nee prawda/fałsz tak/nie верно/неверно да/нет
    doğru/yanlış evet/hayır σωστό/λάθος cywir/anghywir gwir/gau adevărat/fals igaz/hamis pravda/nepravda 对/错 正确/错误
    對/錯 صح/خطأ صحيح/خطأ"""
_PAIRS = [tuple(pair.split("/")) for pair in _TRUTHS.split()]
_MARKUP = compile_late(r"[*<&$\\]")
_BOLD = compile_late(r"\*\*([^*]+)\*\*|<b>([^<]+)</b>")
_JOINER = compile_late(r"[,;/&+|]|\b(?:and|or|et|und)\b")
_LETTERED = compile_late(r"\(?([A-Za-z]|\d{1,2})(?:\)\s*|[.:]\s+|\s+[-–=]\s+)(\S.*)", re.DOTALL)
_OF_THE_OTHERS = compile_late(
    r"(all|none|both|neither|any)( of)?( the)? (above|these|them|those|others)( \w+){0,3}"
    r"|both|neither( one)?|(all|none|both|neither) of the (two|three|options|answers|choices)"
    r"|(all|none|both|neither)( answers?| options?)? (is|are) (correct|right|true|wrong|false)"
    r"|les deux|ni l['’]un ni l['’]autre|amb[ao]s|ningun[ao] de l[ao]s dos|beides?|keine?s von beide[mn]"
    r"|(tou|aucun|tod[ao]s|ningun|nenhum|tutt|nessun|alle|kein|geen|wszystkie|żadn|все|ни)\w* .{0,30}"
    r"(ci-dessus|précédent|ces réponses|anterior|acima|precedent|oben|obig"
    r"|genannt|davon|bovenstaand|powyższ|перечисл).*"
)
_BY_LETTERS = compile_late(
    r"(?:\w+ )?([a-h])(?:(?:,|,? (?:and|or|nor|&|et|ou|y|o|e|und|oder|en|i)) ([a-h]))+(?: \w+){0,2}"
)


class Readings(NamedTuple):
    """The places, from 0, of the choices that an answer means. `certain` is a reading that leaves no doubt."""

    certain: tuple[int, ...]
    as_text: tuple[int, ...]
    as_place: tuple[int, ...]


def letter(place: int) -> str:
    return ascii_uppercase[place] if place < len(ascii_uppercase) else str(place + 1)


def truth_pair(answers: Iterable[str]) -> tuple[str, ...]:
    """The words for true and false, if those are all that the answers say."""
    said = {loosely(answer) for answer in answers} - {""}
    pair = next((pair for pair in _PAIRS if said and said <= {word.casefold() for word in pair}), ())
    return tuple(word.capitalize() for word in (_PAIRS[0] if pair == ("t", "f") else pair))


def readings(answer: str, choices: Mapping[int, str], headings: Sequence[str]) -> Readings:
    """`choices` are the filled ones, and `headings` those of every column of choices."""
    places, as_text = _places(answer, choices), _with_text(answer, choices)
    if not as_text and (bold := _BOLD.fullmatch(answer)):
        answer = bold[1] or bold[2]
    if not as_text and (named := _several_lettered(answer, choices)):
        return Readings(named, (), ())
    if not as_text and (both := _LETTERED.fullmatch(answer)) and _places(both[1], choices):
        named = _lettered([answer], choices) or _lettered(answer.split(";")[:30], choices)
        # "A) C)" is two letters, but "A) 3" is never A and the third.
        if named or not (places and answer.endswith((")", "."))):
            return Readings(named, (), ())
    if not as_text and not places:
        headed = tuple(at for at in choices if at < len(headings) and _is_heading(answer, headings[at]))
        return Readings(headed[:1], _with_texts(answer, choices), ())
    return Readings((), as_text or _with_texts(answer, choices), places)


def could_be_mistaken(answer: str, choices: Iterable[str]) -> bool:
    """Whether some choice is a number and the answer too, or a single letter and the answer too."""
    look = r"\W*\d[\d\W]*" if any(map(str.isdigit, answer)) else r"[^\W\d]"
    return any(re.fullmatch(look, loosely(choice)) for choice in choices)


def refers_to_the_others(choice: str) -> bool:
    """Such as "None of the above", which makes sense only in the last place."""
    return bool(_OF_THE_OTHERS.fullmatch(loosely(choice)))


def names_other_choices(choice: str, count: int) -> bool:
    """Such as "Both A and B" among `count` choices, which a shuffle makes untrue."""
    found = _BY_LETTERS.fullmatch(loosely(choice))
    return found is not None and max(found.groups()) < letter(count).lower()


def without_letters(choices: Mapping[int, str]) -> dict[int, str]:
    """Choices that were typed as "A) Iron", "B) Neon" are given their letters by the card."""
    found = {at: match for at, text in choices.items() if (match := _LETTERED.fullmatch(text))}
    if len(found) == len(choices) > 1 and all(match[1].upper() == letter(at) for at, match in found.items()):
        return {at: match[2] for at, match in found.items()}
    return dict(choices)


def loosely(text: str) -> str:
    # Reading markup is slow, and a long quiz has little of it.
    bare = plain(text) if _MARKUP.search(text) else text
    return " ".join(bare.casefold().split()).removesuffix(".")


def _lettered(parts: Sequence[str], choices: Mapping[int, str]) -> tuple[int, ...]:
    """Nothing unless each part is a choice's letter and that same choice's text."""
    found: set[int] = set()
    for part in parts:
        both = _LETTERED.fullmatch(part.strip())
        if not both or not (named := set(_places(both[1], choices)) & set(_with_text(both[2], choices))):
            return ()
        found |= named
    return tuple(sorted(found))


def _several_lettered(answer: str, choices: Mapping[int, str]) -> tuple[int, ...]:
    """Such as "A (Bat) and C (Whale)"."""
    parts = re.split(r"(?:,? and|[,;&]) *(?=[A-Za-z](?:[.)]| \())", answer)[:30]
    return _lettered([re.sub(r"^(\w) \((.+)\)$", r"\1) \2", part.strip()) for part in parts], choices)


def _with_text(answer: str, choices: Mapping[int, str]) -> tuple[int, ...]:
    """Co is not CO where both are offered."""
    # A workbook's cell equals the number behind it too, but the answer 1 does not mean TRUE.
    if exact := tuple(at for at, text in choices.items() if text == answer and text.isalpha() == answer.isalpha()):
        return exact
    said = {at: loosely(text) for at, text in choices.items()}
    wanted = loosely(answer)
    if wanted in ("t", "f") and set(said.values()) == {"true", "false"}:
        return tuple(at for at, text in said.items() if text[0] == wanted)
    return tuple(at for at, text in said.items() if text == wanted)


def _with_texts(answer: str, choices: Mapping[int, str]) -> tuple[int, ...]:
    if re.fullmatch(r"\d+,\d+", answer) and any(re.fullmatch(r"\d+,\d+", text) for text in choices.values()):
        return ()  # one number, with a decimal comma
    found = [_with_text(part.strip(), choices) for part in re.split(r"[,;|\n]| and ", answer)[:30] if part.strip()]
    return tuple(sorted({at for each in found for at in each})) if len(found) > 1 and all(found) else ()


def _places(answer: str, choices: Mapping[int, str]) -> tuple[int, ...]:
    # A spreadsheet with decimal commas keeps 1,3 as the number 1.3.
    signs = _JOINER.sub(" ", re.sub(r"[().#]", " ", re.sub(r"\.0$", "", loosely(answer)))).split()
    by_sign = {sign: at for at in choices for sign in (letter(at).lower(), str(at + 1))}
    return tuple(sorted({by_sign[sign] for sign in signs})) if by_sign.keys() >= set(signs) else ()


def _is_heading(answer: str, heading: str) -> bool:
    """A heading may explain itself. What an answer adds, as in "B (or C)", is never dropped."""
    said, *headings = (
        re.sub(r"[\W_]", "", text.casefold()) for text in (answer, heading, re.split(r"\s[-–(]", heading)[0])
    )
    return bool(said) and said in headings
