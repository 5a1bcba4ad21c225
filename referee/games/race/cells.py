"""One cell of a race's board: `7`, `4>14`, `9 miss`, `11 again` or `12 card`, and perhaps words to print."""

import re
import unicodedata
from typing import NamedTuple

from referee.base.faults import Fault, FaultError, Place, did_you_mean

_EXAMPLES = "7, 4>14, 9 miss, 11 again or 12 card"
_NUMBER = re.compile(r"(?:([0-9]{1,6})(?:[.,]0+|\.(?![0-9]))?(?![0-9])|(?=start\b))\s*", re.IGNORECASE)
_JUMP = re.compile(r"(?:[-=–—]*>+|[→➔⇒]|(?:go )?(?:back |on )?to\b)\s*([0-9]{1,6}(?![0-9])|start\b|finish\b)?", re.I)
_EFFECTS = {
    "miss": re.compile(r"miss(?: (?:a|one|1) (?:turn|go))?\b", re.IGNORECASE),
    "again": re.compile(r"(?:(?:roll|go|throw) )?again\b", re.IGNORECASE),
    "card": re.compile(r"(?:(?:take|draw|pick) a )?card\b", re.IGNORECASE),
}
_ENDS = ("start", "finish", "end", "goal", "home")
# Orders among the words that are only printed.
_TOLD_TO = {
    "miss": r"^miss\W*$|\b(?:miss|skip|lose) (?:a|one|1|your|the next|next) (?:turn|go)\b",
    "again": r"^again\W*$|\b(?:roll|go|throw) again\b|\b(?:extra|another) (?:turn|go|roll)\b",
    "card": r"^card\W*$|\b(?:take|draw|pick)(?: up)? a(?: \w+)? card\b",
}
_TOLD_TO_GO = r"(?:>|→|^to|\b(?:go|move|jump|back|on|up|down|forward|ahead|advance|return) to)\s*(?:space |the )?"
_TOLD_TO_SWAP = r"\b(?:swap|change|switch|trade) (?:places|spaces|positions)\b"
_TOLD_TO_STEP = r"\b(back|forwards?|ahead|advance|go on|move on) ([0-9]{1,3})\b"


class Space(NamedTuple):
    """`effect` is "", "jump", "miss", "again" or "card". A jump goes `to` a number, which is -1 for the finish.

    `loose_words` says that no colon marks the `words` as being only for print.
    """

    number: int
    effect: str = ""
    to: int = 0
    words: str = ""
    loose_words: bool = False
    cell: str = ""


def read_space(text: str, cell: str, place: Place) -> Space:
    """Raises FaultError."""
    typed, _, words = " ".join(text.replace("：", ":").split()).partition(":")
    typed = unicodedata.normalize("NFKC", typed)
    shown = text[:40]

    def refuse(problem: str, remedy: str) -> FaultError:
        return FaultError(Fault(place, problem, remedy, value=text))

    if not (found := _NUMBER.match(typed)):
        remedy = f"Write it like {_EXAMPLES}. Words to print go after a colon, like 7: Old mill. "
        remedy += "Leave the cell empty where there is no space."
        raise refuse(f'"{shown}" does not start with the number of a space.', remedy)
    number, rest = int(found[1] or 0), typed[found.end() :].strip()
    effect, to = "", 0
    if jump := _JUMP.match(rest):
        if not jump[1]:
            raise refuse(f'"{shown}" does not say where the jump goes.', "Write both numbers, like 4>14.")
        effect, rest = "jump", rest[jump.end() :]
        to = int({"start": "0", "finish": "-1"}.get(jump[1].lower(), jump[1]))
    elif found := next(filter(None, (pattern.match(rest) for pattern in _EFFECTS.values())), None):
        effect, rest = next(name for name, pattern in _EFFECTS.items() if pattern is found.re), rest[found.end() :]
    rest = rest.strip(" !")
    if effect and any(pattern.match(rest.lstrip(",+& ")) for pattern in (_JUMP, *_EFFECTS.values())):
        raise refuse(f'"{shown}" asks for two things, but a space can do only one.', "Move one to another space.")
    if (rest and not rest[0].isalpha()) or re.match(r"[0-9]{2}(:|$)", words):
        remedy = f"Write it like {_EXAMPLES}. Words to print go after a colon, like {number}: Old mill."
        raise refuse(f'The referee cannot read "{shown}".', remedy)
    if not effect and " " not in rest and (near := did_you_mean(rest.lower(), _EFFECTS)):
        remedy = f'{near}If the word is only to be printed, put a colon before it: "{number}: {rest}".'
        raise refuse(f'The referee does not know "{rest}".', remedy)
    if rest.lower() in _ENDS[:2] and not number:
        rest = ""
    is_loose = bool(rest) and rest.lower() not in _ENDS
    return Space(number, effect, to, ": ".join(filter(None, (rest, words.strip()))), is_loose, cell)


def unheeded_order(space: Space, last: int) -> str:
    """The cell that would do what a space's printed words say, if the space does not do it; else empty."""
    words, number = space.words.lower(), space.number
    if goal := re.search(rf"{_TOLD_TO_GO}([0-9]{{1,6}}\b|start\b|finish\b)", words):
        is_done = space.effect == "jump" and (not goal[1].isdecimal() or int(goal[1]) == space.to)
        return "" if is_done else f"{number}>{goal[1]}"
    if step := re.search(_TOLD_TO_STEP, words):
        to = min(last, max(0, number + int(step[2]) * (-1 if step[1] == "back" else 1)))
        return "" if to == number or (space.effect, space.to) == ("jump", to) else f"{number}>{to or 'start'}"
    told = [effect for effect, pattern in _TOLD_TO.items() if re.search(pattern, words)]
    return f"{number} {told[0]}" if told and space.effect not in told else ""


def unheeded_on_card(text: str, value: int) -> str:
    """The words on a card that give another order than to move by its value; else empty."""
    words = " ".join(re.sub(r"</?\w+>|\*|\\n", " ", text).lower().split())
    if (step := re.search(_TOLD_TO_STEP, words)) and int(step[2]) * (-1 if step[1] == "back" else 1) != value:
        return step[0]
    orders = (rf"{_TOLD_TO_GO}(?:[0-9]{{1,6}}|start|finish)\b", *_TOLD_TO.values(), _TOLD_TO_SWAP)
    return next((found[0] for order in orders if (found := re.search(order, words))), "")
