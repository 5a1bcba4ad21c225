"""What to call each piece, so that it can be found in a box: by the words that are printed on it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from pnp.model.piece import Piece
from pnp.parts.context import Context
from pnp.text.markup import plain
from pnp.text.maths_marks import formulas
from referee.base.picture_names import is_picture_name

_LONGEST = 40
_UNTELLING = ("game", "deck", "id", "qty", "kind", "group")


def piece_names(context: Context, pieces: Sequence[Piece]) -> list[str]:
    """One for each piece."""
    fields = context.data.rows.fields
    names = {card.id: str(fields(card).get("name") or "") for card in context.data.cards}
    titles = {part.name: part.title for part in context.game.parts}
    found = [names.get(piece.id, "") for piece in pieces]
    cells: set[str] = set()
    if not all(name and name in piece.front.contents for name, piece in zip(found, pieces, strict=True)):
        cells = {
            str(cell) for card in context.data.cards for key, cell in fields(card).items() if key not in _UNTELLING
        }
        worked_out = {part.name for part in context.game.parts if part["designs-from"]}
        nameless = {piece.part for name, piece in zip(found, pieces, strict=True) if not name}
        words = {part: _counted_words(piece for piece in pieces if piece.part == part) for part in nameless}
        found = [
            _as_printed(name, piece, cells, piece.part in worked_out)
            if name
            else _by_its_cells(piece, cells) or _by_its_part(piece, titles[piece.part], words[piece.part])
            for name, piece in zip(found, pieces, strict=True)
        ]
    namesakes: dict[str, list[Piece]] = {}
    for name, piece in zip(found, pieces, strict=True):
        namesakes.setdefault(name, []).append(piece)
    shared = {name: _counted_words(alike) for name, alike in namesakes.items() if len(alike) > 1}
    in_part = Counter((name, piece.part) for name, piece in zip(found, pieces, strict=True) if name in shared)

    def told_apart(name: str, piece: Piece) -> str:
        last_resort = titles[piece.part] if in_part[name, piece.part] == 1 else piece.id
        return f"{_short(name)} ({_short(_own_words(piece, shared[name]) or last_resort)})"

    return [
        _cut_up(piece, cells) if piece.cut_into > 1 else told_apart(name, piece) if name in shared else _short(name)
        for name, piece in zip(found, pieces, strict=True)
    ]


def _as_printed(name: str, piece: Piece, cells: set[str], is_worked_out: bool) -> str:
    """A domino shows its row's answer and another row's question. Its row's name is on a different domino.

    A piece that is simply its row, such as a coin that shows only its value, goes by both.
    """
    contents = piece.front.contents
    if name in contents or any(name.casefold() in words.casefold() for words in contents if words not in cells):
        return name
    shown = list(dict.fromkeys(words for words in contents if words and words in cells))
    if not is_worked_out:
        shown = [words for words in shown if not is_picture_name(words)]
    if not 0 < len(shown) <= 2:
        return name
    return " / ".join(shown) if is_worked_out else f"{name} ({' / '.join(shown)})"


def _by_its_cells(piece: Piece, cells: set[str]) -> str:
    """Nothing, if it shows many cells or none."""
    shown = list(dict.fromkeys(words for words in piece.front.contents if words and words in cells))
    return " / ".join(shown) if len(shown) <= 3 and len("".join(shown)) > 1 else ""


def _by_its_part(piece: Piece, title: str, counts: Counter[str]) -> str:
    """With the one short text that the rest of its part lacks. Failing that, its id is all that describes it."""
    if piece.id == piece.part:
        return title
    which = piece.id.removeprefix(f"{piece.part}-").replace("-", " ")
    own = {words for words in piece.front.contents if words and counts[words] == 1}
    if len(own) == 1 and re.fullmatch(r"[\w ]{1,20}", words := own.pop()) and words.casefold() not in which:
        which = words
    return f"{_short(title, max(_LONGEST - len(which) - 3, 12))} ({which})"


def _cut_up(piece: Piece, cells: set[str]) -> str:
    """Once it is cut up, only their words say which pieces came from this one."""
    words = dict.fromkeys(_short(words) for words in piece.front.contents if words and words in cells)
    return f"the {piece.cut_into} pieces of {piece.id.replace('-', ' ')} (those that say {' / '.join(words)})"


def _counted_words(pieces: Iterable[Piece]) -> Counter[str]:
    return Counter(words for piece in pieces for words in {*piece.front.contents, *_on_back(piece)})


def _own_words(piece: Piece, counts: Counter[str]) -> str:
    """What tells it from its namesakes: the longest text that only it has, on its front if it has one there."""
    sides = (piece.front.contents, _on_back(piece))
    own = (max((words for words in side if counts[words] == 1), key=len, default="") for side in sides)
    return next(filter(None, own), "")


def _on_back(piece: Piece) -> tuple[str, ...]:
    return piece.back.contents if piece.back else ()


def _short(content: str, longest: int = _LONGEST) -> str:
    words = content if content.replace(" ", "").isalnum() else " ".join(_in_words(content).split())
    return words if len(words) <= longest else f"{words[: longest - 1]}…"


def _in_words(content: str) -> str:
    if "$" not in content or not any(formulas(content)):
        return plain(content)
    from pnp.text.maths_words import with_formulas_in_words

    return with_formulas_in_words(content)
