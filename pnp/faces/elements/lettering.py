"""Setting text in a box: fitted, aligned, and with its icons in place."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from pnp.faces.budget import Budget
from pnp.faces.pictures.picture import Picture
from pnp.faces.pictures.store import Pictures
from pnp.faces.values import DrawingError
from pnp.model.shapes import INK, POINT, Colour, Node, Placed, Text, move
from pnp.model.words import Paragraph
from pnp.text.decoration import placed_runs, text_outline
from pnp.text.fitting import ASCENT, Line, fit, lines_height, text_height, words_too_many
from pnp.text.fonts import is_taken_from_system
from pnp.text.justifying import justified
from pnp.text.markup import ICON, decoded
from pnp.text.maths_marks import split_formulas
from pnp.text.open_icons import is_icon, open_icon_hint
from pnp.text.ties import kept_together, parts_tied_words
from pnp.text.typesetter import ICON_WIDTH, MissingGlyphError, Typesetter
from referee.base import limits
from referee.base.faults import did_you_mean

_ICON_SIDE, _ICON_TOP = 1.15, 0.92
# Far more characters than a square of the font's size can hold, or a short text ever has.
_DENSEST, _LONG_TEXT = 6, 2000
may_be_markup = re.compile(r"[:<$%\[{*\\]").search
_FITTING_STEP = 1.04
_WHICH_FONT = "The free Noto fonts have nearly every script and sign."


class TextBox(NamedTuple):
    """`align` and `valign` run from 0 (start, top) to 1 (end, bottom); `leading` is in ems."""

    x: float
    y: float
    width: float
    height: float
    size: float
    smallest: float
    colour: Colour = INK
    align: float = 0
    valign: float = 0
    leading: float = 1.22
    source: str = ""
    # The size that the template gave, where a larger one is tried first.
    designed: float = 0
    justified: bool = False


def with_room_for_a_line(box: TextBox, size: float) -> TextBox:
    """A box that is a little too low grows about its middle. The text may be fitted in steps, so it gets one more."""
    lacking = text_height(1, box.leading) * size * _FITTING_STEP - box.height
    return box._replace(y=box.y - lacking / 2, height=box.height + lacking) if 0 < lacking < box.height / 3 else box


def shaped(typesetter: Typesetter, content: str) -> list[Paragraph]:
    """Raises DrawingError where no font has a character."""
    if len(content) > 2 * limits.CELL_CHARACTERS:
        raise _far_too_long(content)
    try:
        return typesetter.paragraphs(content)
    except MissingGlyphError as error:
        character = error.character
        name = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
        raise DrawingError(
            f'No font has the character "{character}" ({name}).', font_remedy(character), value=character
        ) from None


def font_remedy(character: str) -> str:
    from pnp.text.emoji import SEQUENCE, is_emoji

    if character == "\u20e3" or (SEQUENCE.match(character) and (character >= "\U0001f1e6" or is_emoji(character))):
        return "Take it out, or install the latest Noto Color Emoji font, which is free."
    if "\uf020" <= character <= "\uf0ff":
        return (
            "If it was pasted from the font Symbol or Wingdings, type the sign itself, such as µ or →, or take it out."
        )
    # Only letters are looked for among the system's fonts.
    if is_taken_from_system(character):
        return f"Take it out, or install a font that has it. {_WHICH_FONT}"
    return f"Take it out, or name a font that has it with --font FILE, or in a kit under [fonts]. {_WHICH_FONT}"


def fitted(
    typesetter: Typesetter, pictures: Pictures, content: str, box: TextBox
) -> tuple[list[Node], DrawingError | None]:
    """The text in its box, and the error if it spills out even at the smallest size."""
    if len(content) > _LONG_TEXT and len(content) > _DENSEST * box.width * box.height / box.smallest**2:
        return [], _far_too_long(content)
    paragraphs = shaped(typesetter, content)
    size, lines, fits = fit(paragraphs, box.width, box.height, box.size, box.smallest, box.leading)
    if box.justified and fits:
        lines = justified(paragraphs, box.width / size)
    elif fits and len(lines) > len(paragraphs) and parts_tied_words(content, lines):
        size, lines = kept_together(paragraphs, box.width, box.height, size, box.smallest, box.leading) or (size, lines)
    if len(paragraphs) > 1 and box.align == 0.5 and fits:
        box = _flush_if_list(content, box, max(line.width for line in lines) * size)
    return set_lines(lines, size, box, pictures, content), None if fits else _overflow(paragraphs, lines, box)


def _flush_if_list(content: str, box: TextBox, width: float) -> TextBox:
    """A list is centred as a block, so that its marks stand in line."""
    from pnp.text.lists import has_list

    return box._replace(x=box.x + (box.width - width) / 2, width=width, align=0) if has_list(content) else box


def set_lines(lines: list[Line], size: float, box: TextBox, pictures: Pictures, content: str) -> list[Node]:
    spare = max(0, box.height - lines_height(lines, box.leading) * size)
    y = box.y + spare * box.valign + ASCENT * size
    if not box.height and lines:
        y -= lines[0].above * size  # Text without a box keeps its baseline.
    placed = []
    left, room, align, leading = box.x, box.width, box.align, box.leading
    for words, width, right_to_left, above, below in lines:
        y += above * size
        placed.append((left + (room - width * size) * (1 - align if right_to_left else align), y, words))
        y += (leading + below) * size
    text = Text(placed, size, box.colour, content, box.designed or box.size, box.source)
    text.outline = text_outline(text)
    may_have_pictures = ":" in content or "&" in content or (not content.isascii() and max(content) >= "\u203c")
    return [text, *_icons(text, pictures)] if may_have_pictures else [text]


def lay_out_formulas(content: str, budget: Budget) -> None:
    """One at a time, within the budget; they are remembered for when the text is set. Raises FaultError."""
    for typed in split_formulas(content)[1::2]:
        from pnp.text.maths import formula

        budget.allow(limits.FORMULA_SECONDS)
        formula(decoded(typed))
        budget.check()


def text_warnings(content: str, pictures: Pictures) -> list[DrawingError]:
    """For whatever in a text will print otherwise than its writer seems to wish."""
    if not may_be_markup(content) or len(content) > 2 * limits.CELL_CHARACTERS:
        return []
    from pnp.text.doubts import doubts

    lay_out_formulas(content, pictures.budget)
    doubtful = (DrawingError(problem, remedy, value=value) for value, problem, remedy in doubts(content))
    return [*_unknown_icons(content, pictures.icons), *pictures.icon_warnings(content), *doubtful]


def _unknown_icons(content: str, icons: Collection[str]) -> Iterator[DrawingError]:
    """A warning for each :word: that is near an icon's name or stands by itself, but is no icon."""
    for found in ICON.finditer(content):
        if not is_icon(found, icons):
            name = found[1].lower()
            alone = not (content[found.start() - 1 : found.start()] + content[found.end() : found.end() + 1]).strip(
                " \n.,;!?()*"
            )
            if (near := did_you_mean(name, icons).strip()) or alone:
                near = near or open_icon_hint(name).strip()
                choices = f", or use one of: {', '.join(sorted(icons))}" if icons else ""
                yield DrawingError(
                    f'"{found[0]}" is no icon, so it prints as text.',
                    near or f"Add icons/{name}.svg{choices}.",
                    value=found[0],
                )


def _far_too_long(content: str) -> DrawingError:
    return DrawingError(f"The text is {len(content):,} characters long and does not fit.", "Shorten it.")


def _icons(text: Text, pictures: Pictures) -> list[Node]:
    icons: list[Node] = []
    for x, y, run in placed_runs(text):
        if run.icon or run.emoji:
            picture = pictures.get(f":{run.icon}:") if run.icon else pictures.from_png(run.emoji)
            if run.icon and isinstance(picture, Picture):
                picture = picture.in_colour(text.colour) or picture
            face, size = picture.face, text.size * run.scale
            scale = _ICON_SIDE * size / max(face.width, face.height)
            picture.prepare(face.width * scale)
            left = x + (ICON_WIDTH * size - face.width * scale) / 2
            top = y - run.rise * text.size - _ICON_TOP * size + (_ICON_SIDE * size - face.height * scale) / 2
            icons.append(Placed(face, move(left, top, scale)))
    return icons


def _overflow(paragraphs: list[Paragraph], lines: list[Line], box: TextBox) -> DrawingError:
    floor = f"even at {box.smallest / POINT:.3g} pt"
    room = int((box.height / box.smallest - text_height(1, box.leading)) / box.leading + 1.000001)
    if room < 1:
        return DrawingError(f"The text box is too low for one line, {floor}.", "Make it higher, or lower its min-size.")
    widest = max(lines, key=lambda line: line.width)
    too_wide = widest.width * box.smallest > box.width + 0.001
    if len(lines) <= room and not too_wide and any(line.above or line.below for line in lines):
        return DrawingError(f"The text does not fit: its formulas are too tall, {floor}.", "Shorten it, or write a/b.")
    if len(lines) <= room or too_wide:
        word = widest.words[0].text.strip("\x01 ")
        remedy = "Shorten it, or add a space or a hyphen where it may break."
        if any(run.formula for run in widest.words[0].runs):
            return DrawingError(f"A formula is too wide and does not fit, {floor}.", "Split it into two formulas.")
        return DrawingError(f'"{word[:50]}" is too wide and does not fit, {floor}.', remedy, value=word)
    words = sum(max(1, len(word.text.split())) for word in words_too_many(paragraphs, box.width / box.smallest, room))
    remedy = f"Shorten it by about {words} word{'s' * (words != 1)}"
    remedy += ", or use fewer line breaks." if not all(line.words for line in lines) else "."
    return DrawingError(
        f"The text does not fit: it needs {len(lines)} lines and there is room for {room}, {floor}.",
        remedy,
    )
