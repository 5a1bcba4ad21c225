"""Running templates: what they are given, how values are written out, and the line at which one stops."""

import html
import math
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import jinja2
from markupsafe import Markup, escape

from pnp.faces.budget import Budget
from pnp.faces.colour_vision import LEAST_CONTRAST, contrast
from pnp.faces.fields import RowFields
from pnp.faces.passages import IS_REWORDED, REWORDED, fill_slots
from pnp.faces.templates.card_reading import cells_read
from pnp.faces.templates.errors import Absent, MissingColumnError, explained
from pnp.faces.templates.files import TemplateFiles
from pnp.faces.templates.number_filters import by_number
from pnp.faces.templates.sandbox import Sandbox, TooMuchWorkError
from pnp.faces.templates.source_lines import running_line
from pnp.faces.values import DrawingError, colour, mix
from pnp.model.shapes import INK, WHITE
from referee.base import limits
from referee.base.faults import FaultError
from referee.base.patterns import compile_late

# In a booklet these would start a heading, a list, a picture or a table cell.
_MARKDOWN = compile_late(r"[|\n`]|(?<=!)\[|^[-+#>~=_ ]|^\*(?= )|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
# These would make emphasis or a link. They are written in a way of their own, which a booklet's hash undoes.
INLINE_MARKS = {"_": "&#x5f;", "[": "&#x5b;", "~": "&#x7e;"}
_INLINE_MARKS = str.maketrans(INLINE_MARKS)
_BLOCK_MARKS = compile_late(
    r"((?<!!)\[[^\[\]|]+\](?:\([^\s|]+\)|\[[^\[\]|]*\]))"
    r"|[|\[\]]|^[-+#>=]|^~(?!~[^\s~])|^_(?!_{0,2}[^\s_])|^\*(?= )|^`(?=``)|(?<=^\d)[.)]|(?<=^\d\d)[.)]"
)


class Templates:
    """`values` are what every template sees. `translation` gives a booklet's passage other words, or nothing."""

    def __init__(
        self,
        files: TemplateFiles,
        values: Mapping[str, Any],
        ink: str,
        budget: Budget,
        translation: Callable[[str], str],
    ) -> None:
        self._files = files
        self._in_booklet = False
        self._written_whole: list[DrawingError] = []
        self._sandbox = Sandbox(
            budget,
            values.get("lang", "en"),
            loader=files,
            autoescape=True,
            undefined=Absent,
            finalize=jinja2.pass_context(lambda context, value: self._written(value)),
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._sandbox.offer({**_MATHS, **values, "once": self._sandbox.once})
        self._translation = translation
        # A booklet is prose, so it need not pass these through _().
        self._games_texts = {values["game"][name] for name in ("title", "tagline", "credits")} - {""}
        self._sandbox.globals.update({IS_REWORDED: self._is_reworded, REWORDED: self._reworded})
        self._sandbox.filters.update(
            tint=lambda text, share=0.85: _mixed(text, "#fff", share),
            shade=lambda text, share=0.25: _mixed(text, "#000", share),
            fill=self._filled,
            pale=lambda text: contrast(colour(str(text)), WHITE) < LEAST_CONTRAST,
            legible_on=_legible_on,
            wash=lambda text, share=0.9: _mixed(text, "#fff", share) if ink == "low" else text,
        )

    def render(self, name: str, values: dict[str, Any], remember: bool = True) -> str:
        """Raises DrawingError, FaultError for a file that cannot be read, or MissingColumnError."""
        self._sandbox.start(remember)
        self._written_whole = []
        self._in_booklet = name.endswith(".md.j2")
        try:
            text = self._sandbox.render(self._sandbox.get_template(name), values)
            if len(text) > limits.TEMPLATE_CHARACTERS:
                raise TooMuchWorkError
        except MissingColumnError as error:
            error.source = self._source(error)
            raise
        except FaultError:
            raise
        # A template is a small program, so any exception at all can be its author's mistake.
        except Exception as error:
            source = self._source(error)
            failure = explained(error, self._files.line(source), self._sandbox.filters, self._sandbox.globals | values)
            failure.source = source or self._files.locate(name) or ""
            raise failure from None
        return text

    def cells_read(self, name: str, card: RowFields) -> Hashable:
        """All that a template can learn of a card; None if that cannot be told, as before it is loaded."""
        template = self._sandbox.loaded.get(name)
        return cells_read(template, card) if template else None

    def slips(self) -> list[DrawingError]:
        """What the last render did otherwise than its writer seems to wish. Each is told once."""
        slips, self._written_whole = self._written_whole, []
        if not self._sandbox.text_sums:
            return slips
        from pnp.faces.templates.slips import text_sum_slips

        found, self._sandbox.text_sums = self._sandbox.text_sums, {}
        for (source, operator), texts in found.items():
            for slip in text_sum_slips(operator, texts, self._files.line(source)):
                slip.source = source
                slips.append(slip)
        return slips

    def _written(self, value: Any) -> Any:
        kind = type(value)
        if kind is float:
            return Markup(round(value, 4) if value % 1 else int(value))
        if kind is not str:
            if kind is not Markup and kind is not int and isinstance(value, (dict, list, tuple)):
                self._note_written_whole(value)
            return "" if value is None else self._sandbox.weighed(value)
        self._sandbox.spend(0, len(value))
        if self._in_booklet:
            if value in self._games_texts:
                value = self._translation(value) or value
            return Markup(_MARKDOWN.sub(lambda found: f"&#{ord(found[0])};", escape(value)).translate(_INLINE_MARKS))
        return value

    def _note_written_whole(self, value: dict[str, Any] | Sequence[Any]) -> None:
        """A list of numbers may be meant, as a polygon's points."""
        first = value if isinstance(value, dict) or not value else value[0]
        if (isinstance(first, dict) or not value) and not self._written_whole and (source := running_line()):
            field = next((name for name in ("text", "name") if name in first), next(iter(first), "text"))
            remedy = f"Print one of its values, as in {{{{ each.{field} }}}}."
            remedy = remedy if isinstance(value, dict) else f"Go through it with {{% for each in … %}}. {remedy}"
            slip = DrawingError("A whole row or list is printed here, with its brackets.", remedy)
            slip.source = source
            self._written_whole.append(slip)

    def _is_reworded(self, english: object) -> bool:
        return bool(self._translation(str(english)))

    def _reworded(self, english: object, values: Mapping[str, object]) -> Markup:
        """Its emphasis and links count, but it cannot start a list, end a caption or split a table's cell."""
        text = re.sub(r"\s*\n\s*", " ", self._translation(str(english)))
        text = _BLOCK_MARKS.sub(lambda found: found[1] or f"&#{ord(found[0])};", text)
        return Markup(fill_slots(text, values, lambda value: str(escape(self._written(value)))))

    def _filled(self, markup: str, card: Mapping[str, Any], **written: str) -> Markup:
        """Markup with each {column} replaced by that cell, as text. A {_slot} takes any markup that is given."""
        parts = list(_split_at_slots(_markup(markup)))
        for index in range(1, len(parts), 2):
            slot = parts[index]
            parts[index] = cell = _markup(written.get(slot, "")) if slot[0] == "_" else html.escape(str(card[slot]))
            self._sandbox.spend(0, len(cell))
        return Markup("".join(parts))

    def _source(self, error: Exception) -> str:
        """The innermost template line in a traceback."""
        if isinstance(error, jinja2.TemplateSyntaxError):
            return f"{error.filename}:{error.lineno}"
        source, traceback = "", error.__traceback__
        while traceback:
            if (file := traceback.tb_frame.f_code.co_filename) in self._files.compiled:
                source = f"{file}:{traceback.tb_lineno}"
            traceback = traceback.tb_next
        return source


def _markup(text: str) -> Markup:
    """As `escape`, which would copy it."""
    return text if type(text) is Markup else escape(text)


@lru_cache(maxsize=256)
def _split_at_slots(markup: str) -> tuple[str, ...]:
    return tuple(re.split(r"\{(\w+)\}", str(markup)))


def _legible_on(text: str, ground: str) -> str:
    """The colour itself if it can be read there, else dark blue or white."""
    behind = colour(str(ground))
    if contrast(colour(str(text)), behind) >= LEAST_CONTRAST:
        return text
    return "#{:02x}{:02x}{:02x}".format(*max((INK, WHITE), key=lambda each: contrast(each, behind)))


def _mixed(text: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*mix(colour(str(text)), colour(other), min(1, max(0, share))))


_MATHS: dict[str, Any] = {
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "sqrt": math.sqrt,
    "ceil": math.ceil,
    "floor": math.floor,
    "min": by_number(min),
    "max": by_number(max),
}
