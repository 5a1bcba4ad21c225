"""How an option is declared, and the types of value that one may take."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from numbers import Real
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from pnp.model import languages
from pnp.model.page_lists import page_numbers
from pnp.model.sizes import read_size

_SPELLINGS = {"color": "colour", "gray": "grey"}


class OptionError(ValueError):
    """An option makes no sense. The message names it by its flag."""


class OptionType:
    """By itself, any text. `read` gives a value in its one true form, or raises OptionError."""

    # What the command line gives.
    typed_as: ClassVar[Any] = str

    def read(self, value: Any, flag: str) -> Any:
        if not isinstance(value, str):
            raise OptionError(f"{flag} is text, not {value!r}.")
        return value

    def control(self) -> dict[str, Any]:
        """What the editor's page needs in order to ask for it."""
        return {"type": "text"}


class OneOf(OptionType):
    """`labels` has each value, and what the editor's page calls it."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.labels = labels

    def read(self, value: Any, flag: str) -> str:
        word = str(value).lower()
        if (word := _SPELLINGS.get(word, word)) not in self.labels:
            raise OptionError(f"{flag} is one of {', '.join(self.labels)}, not {value or 'nothing'}.")
        return word

    def control(self) -> dict[str, Any]:
        return {"type": "choice", "choices": list(self.labels.items())}


class Amount(OptionType):
    typed_as: ClassVar[Any] = float

    def __init__(self, least: float, most: float) -> None:
        self.least, self.most = least, most

    def read(self, value: Any, flag: str) -> float:
        if not isinstance(value, Real):
            raise OptionError(f"{flag} is a number, not {value!r}.")
        number: Any = value
        if not self.least <= number <= self.most:
            raise OptionError(f"{flag} runs from {self.least:,} to {self.most:,}, and {number} is outside that.")
        return int(number) if isinstance(number, int) else float(number)

    def control(self) -> dict[str, Any]:
        return {"type": "number", "min": self.least, "max": self.most, "step": 1 if self.typed_as is int else "any"}


class Count(Amount):
    typed_as = int

    def read(self, value: Any, flag: str) -> int:
        if (number := super().read(value, flag)) % 1:
            raise OptionError(f"{flag} is a whole number, not {value}.")
        return int(number)


class Switch(OptionType):
    typed_as = bool

    def read(self, value: Any, flag: str) -> bool:
        if value not in (True, False):
            raise OptionError(f"{flag} is true or false, not {value!r}.")
        return bool(value)

    def control(self) -> dict[str, Any]:
        return {"type": "checkbox"}


class Texts(OptionType):
    """One text or several, each kept whole."""

    typed_as = list[str]

    def read(self, value: Any, flag: str) -> tuple[str, ...]:
        texts = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        return tuple(OptionType().read(text, flag) for text in texts)


class Names(Texts):
    """Commas part them too."""

    def read(self, value: Any, flag: str) -> tuple[str, ...]:
        texts = super().read(value, flag)
        names = tuple(filter(None, (name.strip() for text in texts for name in text.split(","))))
        if any(texts) and not names:
            raise OptionError(f"{flag} needs a name.")
        return names


class Offset(OptionType):
    def read(self, value: Any, flag: str) -> tuple[float, float]:
        if isinstance(value, str):
            match = re.fullmatch(r"\s*([-+]?\d*\.?\d+)\s*,\s*([-+]?\d*\.?\d+)\s*", value)
            value = match and [float(match[1]), float(match[2])]
        if not isinstance(value, Iterable) or len(value := list(value)) != 2:
            raise OptionError(f"{flag} is two numbers of millimetres, right and down, such as 1.5,-2.")
        right, down = (Amount(-15, 15).read(shift, flag) for shift in value)
        return right, down


class PageList(OptionType):
    def read(self, value: Any, flag: str) -> str:
        text = ",".join(map(str, value)) if isinstance(value, list | tuple | range) else str(value)
        try:
            page_numbers(text, 1)
        except ValueError as error:
            raise OptionError(f"{flag} cannot be {text or 'empty'}. {error}") from None
        return text


class GridShape(OptionType):
    def read(self, value: Any, flag: str) -> tuple[int, int]:
        text = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        if not (match := re.fullmatch(r"\s*(\d{1,4})\s*(?:[x×*,]|by)\s*(\d{1,4})\s*", text.lower())):
            raise OptionError(f"{flag} is the number of cards across and down, such as 3x3, not {text}.")
        return Count(1, 40).read(int(match[1]), flag), Count(1, 40).read(int(match[2]), flag)


class Lengths(OptionType):
    """Millimetres across and down, or one number for both."""

    def read(self, value: Any, flag: str) -> tuple[float, float]:
        text = ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        if not (match := re.fullmatch(r"\s*(\d*\.?\d+)\s*(?:[,x]\s*(\d*\.?\d+))?\s*(?:mm)?\s*", text)):
            raise OptionError(f"{flag} is millimetres, such as 3, or 10.5,15 for across and down, not {text}.")
        return Amount(0, 1000).read(float(match[1]), flag), Amount(0, 1000).read(float(match[2] or match[1]), flag)


class LanguageCode(OptionType):
    def read(self, value: Any, flag: str) -> str:
        if not isinstance(value, str) or not languages.CODE.fullmatch(value.lower()):
            raise OptionError(f"{flag} is a language's short code, such as es or pt-br, not {value}.")
        return value.lower()


class CardSize(OptionType):
    def read(self, value: Any, flag: str) -> Any:
        try:
            read_size(value)
        except ValueError as error:
            raise OptionError(f"{flag}: {error}") from None
        return value


class FilePath(OptionType):
    typed_as = Path

    def read(self, value: Any, flag: str) -> Path:
        if not isinstance(value, str | os.PathLike):
            raise OptionError(f"{flag} is a path, not {value!r}.")
        return Path(value)


class Declaration(NamedTuple):
    """One with no `help` has no flag, and one with no `label` is not on the editor's page.

    `topic` is the heading that its flag stands under in `--help`.
    """

    name: str
    default: Any
    type: OptionType
    metavar: str = ""
    help: str = ""
    label: str = ""
    spelt: str = ""
    topic: str = ""

    @property
    def flag(self) -> str:
        return self.spelt or f"--{self.name.replace('_', '-')}"

    def read(self, value: Any) -> Any:
        return self.type.read(value, self.flag)


def option(
    default: Any,
    type: OptionType,
    metavar: str = "",
    help: str = "",
    *,
    label: str = "",
    flag: str = "",
    topic: str = "",
) -> Any:
    """A field of a class of options."""
    return field(default=default, metadata={"declared": (type, metavar, help, label, flag, topic)})


@dataclass(frozen=True)
class Declared:
    """A class whose fields are made with `option`. None, or an empty value where the default is one, is the default."""

    @classmethod
    def declarations(cls) -> dict[str, Declaration]:
        declared = (each for each in fields(cls) if each.metadata)
        return {each.name: Declaration(each.name, each.default, *each.metadata["declared"]) for each in declared}

    def __post_init__(self) -> None:
        for name, declared in self.declarations().items():
            value = getattr(self, name)
            unset = value is None or (declared.default is not None and not declared.default and not value)
            object.__setattr__(self, name, declared.default if unset else declared.read(value))
