"""The three ways in which a line is refused, in words for a child; and the way in which an aid refuses a value."""

from collections.abc import Sequence
from typing import ClassVar


class Refusal(Exception):
    """A line that the referee does not accept. `rule` is the number printed in the rulebook, if a rule forbids it.

    `meant` are the lines that the message offers instead, and `misspelt` some typed words with the spelling that it
    offers for them. The prompt takes a yes to either. It is `at_first_word` if not even that one fitted.
    `in_a_position` says how to ask instead, where a position was described and the lines before are not known.
    """

    kind: ClassVar[str]

    def __init__(
        self,
        message: str,
        rule: str | None = None,
        *,
        meant: Sequence[Sequence[str]] = (),
        misspelt: tuple[str, str] | None = None,
        at_first_word: bool = False,
        in_a_position: str = "",
    ) -> None:
        super().__init__(message, rule)
        self.message = message
        self.rule = rule
        self.meant, self.misspelt, self.at_first_word = meant, misspelt, at_first_word
        self.in_a_position = in_a_position

    def __str__(self) -> str:
        return f"{self.message} (rule {self.rule})" if self.rule else self.message


class Unreadable(Refusal):
    """The words make no line of this game."""

    kind = "unreadable"


class Ambiguous(Refusal):
    """The words could mean more than one thing."""

    kind = "ambiguous"


class Illegal(Refusal):
    """The line is clear, and the game does not allow it now."""

    kind = "illegal"


class AidError(ValueError):
    """One of the rules' `aids` cannot use what a template gave it. `value` is the offending value, if one is."""

    def __init__(self, problem: str, value: str = "") -> None:
        super().__init__(problem)
        self.problem = problem
        self.value = value
