"""What people say to the prompt itself, rather than about the game."""

from collections.abc import Mapping, Sequence

from referee.games.words import fold
from referee.record.spoken_words import is_one_of

_YES = "yes|y|yeah|yep|yup|ok|okay|sure|yes please|correct|that one|si|oui"
_NO = "no|n|nope|nah|no thanks|wrong|non"
COMMON_COMMANDS = {
    "quit": "quit|exit|bye|goodbye|leave",
    "help": "help|help me|what|huh|what do i type|what do i do|i dont know|idk",
    "undo": "undo|back|go back|oops|undo that|undo it|undo last|take it back|take that back|mistake|cancel",
    "show": "show|score|scores|board|show board|show the board|show scores|show the score|totals|"
    "who is winning|whos winning|who won|what is the score|whats the score",
}
GAME_COMMANDS = {
    # Before "show", which has some of these too.
    "who wins": "who wins|who would win|who has won|whos won|who won|who is winning|whos winning|who is the winner|"
    "have we won|have we lost|did we win|did we lose",
    **COMMON_COMMANDS,
    "why": "why|working|show working|show the working|explain|how|who scores",
    "bell": "bell|the bell|the bell has rung|the bell rang|times up|time is up|out of time",
    "moves": "moves|what can i do|what can i play|hint",
    "rules": "rules|rule",
    "check": "check",
    "rename": "rename",
    "names": "names|change names|change the names|wrong names|wrong name|change players|change the players|"
    "undo names|undo the names|undo players|new names",
    "play again": "play again|again|rematch|new game|another game|start again|start over|restart|lets play again",
    "play on": "play on",
    "play it": "play it",
}


def is_yes(words: Sequence[str]) -> bool:
    return is_one_of(words, _YES)


def is_no(words: Sequence[str]) -> bool:
    return is_one_of(words, _NO)


def command_in(words: Sequence[str], commands: Mapping[str, str]) -> str:
    """The command that the whole line is; empty if it is none."""
    if list(words) == ["?"]:
        return "help"
    return next((command for command, phrases in commands.items() if is_one_of(words, phrases)), "")


def corrected(words: Sequence[str], wrong: str, right: str) -> list[str]:
    """The words with another spelling in place of some of them."""
    for size in range(1, len(words) + 1):
        for start in range(len(words) - size + 1):
            if fold(" ".join(words[start : start + size])).strip(".!?") == fold(wrong).strip(".!?"):
                return [*words[:start], right, *words[start + size :]]
    return [right]


def pick(words: Sequence[str], choices: Sequence[str]) -> str:
    """The choice of a numbered menu, given by its number or by its first letters."""
    text = fold(" ".join(words)).rstrip(".")
    picked = [way for n, way in enumerate(choices, 1) if text == str(n) or (len(text) > 2 and way.startswith(text))]
    # A name that begins all the others is the one that its own first letters mean.
    return min(picked) if picked and all(way.startswith(min(picked)) for way in picked) else ""
