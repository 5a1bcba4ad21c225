"""What a session gives to be shown. Wrapping and colour are left to whatever shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.games.protocol import StyledText


@dataclass(frozen=True, slots=True)
class LabelledText:
    """Paragraphs that stand to the right of a label."""

    label: Sequence[str | StyledText]
    paragraphs: Sequence[str]


Line = str | Sequence[str | StyledText] | LabelledText
