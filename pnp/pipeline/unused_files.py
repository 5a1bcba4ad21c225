"""Telling a kit's unread files that were probably meant to be used from those that have a reason to be there."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath

from pnp.model.languages import spellings
from pnp.sources.layouts import LAYOUTS, layout_names
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, Place
from referee.base.patterns import compile_late
from referee.base.picture_names import PICTURE_ENDINGS, split_framing
from referee.base.prose import counted, some_of
from referee.games.family import family_named
from referee.kit import Kit
from referee.kit.card_table import game_key
from referee.kit.kit_files import SHIPPED, TABLE_ENDINGS
from referee.kit.own_files import (
    CLASS_SHEET,
    SHEET_ENDINGS,
    bare_name,
    glance,
    is_near,
    is_written_by_us,
    own_files,
    path_key,
)
from referee.kit.passed_over import is_named_like_cards

_FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_LANGUAGE = compile_late(r"(?:^strings\.([a-z]{2,3})|\.(?!md\.)([a-z]{2}))([-_][a-z0-9]{2,8})?(?=\.\w+(?:\.j2)?$)")
_COMMENT = compile_late(r"(?s:\{#.*?#\})|(?m:^\s*#\s.*=.*$)")
_QUOTED = compile_late(r"""(?="([^"\n]{1,200})"|'([^'\n]{1,200})'|:([\w-]{1,60}):|\]\(([^)\s]{1,200}))""")
_MOST_TOLD = 20
_STARTER = "templates/starter-kit/game"


def sort_of(name: str) -> str:
    """What a file would be to a game: "template", "picture", "font" or "table"; else nothing."""
    path = PurePosixPath(name.lower())
    in_templates = path.parts[0] == "templates"
    if {".j2", ".jinja", ".jinja2"} & set(path.suffixes) or path.name.startswith("game.toml"):
        return "template"
    if path.suffix in (*PICTURE_ENDINGS, ".heic"):
        return "picture"
    if path.suffix in _FONT_ENDINGS:
        return "font"
    if path.suffix in SHEET_ENDINGS and path.suffix != ".txt":
        return "table"
    is_note = path.stem in ("readme", "license", "licence", "notes", "credits")
    return "template" if (path.suffix == ".md" or (in_templates and path.suffix == ".toml")) and not is_note else ""


class UnusedFiles:
    """`files` are all that the kit holds. Nothing that is read here counts as used."""

    def __init__(self, source: Source, language: str, files: Sequence[str]) -> None:
        self._source, self._language, self._files = source, language, files
        self._kit, self._reads = Kit(source.kit.folder), source.kit.reads
        self._others = [game for game in self._kit.games() if game != source.game.name]
        inner_kits = (name for name in files if re.fullmatch(r"[^/]+/(cards\.\w+|templates/.+)", name.lower()))
        self._inner_kits = {name.partition("/")[0] for name in inner_kits} - {"art", "boards", "templates"}

    def is_for_something_else(self, name: str) -> bool:
        """It is another game's, another language's, another kit's, or the referee's."""
        parts = name.split("/")
        if parts[0] == "templates" and len(parts) > 2 and parts[-1] == CLASS_SHEET:
            return True
        if parts[0] == "templates" and len(parts) > 2 and parts[1] in (*self._others, "layouts"):
            return True
        if self._is_of_other_layout(name):
            return True
        if parts[0] in (*self._inner_kits, *self._others) or self._is_of_other_language(name):
            return True
        return parts[0] == "boards" and any(bare_name(name).startswith(game_key(game)) for game in self._others)

    def _is_of_other_layout(self, name: str) -> bool:
        """A game keeps its changed copy of a layout's template, in case it is given that layout again."""
        game, file = self._source.game, posixpath.basename(name)
        layout = game.settings["table-layout"]
        if not (layout and name == f"templates/{game.name}/{file}" and file.endswith(".j2")):
            return False
        return any(self._kit.find(f"{LAYOUTS}/{other}/{file}") for other in layout_names(self._kit) if other != layout)

    def is_as_shipped(self, name: str) -> bool:
        """It is a copy of the shipped file of its name, or a picture or translation as `pnp new` wrote it."""
        originals = [name]
        if self._is_of_other_language(name) and (family := family_named(self._source.game.settings)):
            originals.append(f"templates/families/{family}/starter/game/{posixpath.basename(name)}")
        if name.startswith("templates/") and sort_of(name) == "picture":
            originals.append(f"{_STARTER}/{name.split('/', 2)[-1]}")
        with suppress(FaultError, OSError):
            return any(Kit().find(each) and Kit().read_bytes(each) == self._kit.read_bytes(name) for each in originals)
        return False

    def called_for(self, unread: Sequence[str]) -> set[str]:
        """Those that the game's templates name in full, though not on a line that this build reached.

        A name without its ending proves nothing: "red" or "cover" is more often a colour or a setting.
        """
        folders = ("", "templates", *self._source.game.folders)
        inner = [posixpath.join(folder, name, "") for folder in folders for name in ("", "art", "icons", "fonts")]
        read = {posixpath.basename(name).partition(".")[0] for name in self._reads}
        found: set[str] = set()
        new = list(self._reads)
        while words := self._words_in(new):
            new = [
                name
                for name in unread
                if name not in found and sort_of(name) and posixpath.basename(name).partition(".")[0] not in read
                if any(name.startswith(at) and path_key(name.removeprefix(at)) in words for at in inner)
            ]
            found.update(new)
        return found

    def warnings(self, unused: Sequence[str]) -> list[Fault]:
        meant = [name for name in unused if not self.is_for_something_else(name) and self._was_meant(name)]
        groups: dict[str, list[str]] = {}
        for name in meant:
            groups.setdefault(posixpath.dirname(name) + "/" if sort_of(name) == "picture" else name, []).append(name)
        return [self._warning(key, names) for key, names in list(groups.items())[:_MOST_TOLD]]

    def _was_meant(self, name: str) -> bool:
        sort, parts = sort_of(name), name.lower().split("/")
        if not sort or self._has_no_work_in_it(name):
            return False
        if sort == "template":
            if parts[0] != "templates" and parts[-1].endswith(".md"):
                # Any other is the user's own note.
                return (sort, path_key(parts[-1])) in self._read_by_stem
            # The common templates serve every game and table, each of which uses only some.
            is_common = name.startswith("templates/common/") and bool(Kit().find(name))
            return not is_common and not (name.startswith("templates/common/") and self._is_named_elsewhere(name))
        if sort == "table":
            if parts[0] in ("boards", "board", "templates"):
                return not self._is_named_elsewhere(name) and not self._stands_for_common(name)
            if len(parts) > 1 or is_named_like_cards(name):
                return False
            table = glance(self._kit, name)
            is_plain = bool(table and is_written_by_us(table)) and not parts[0].startswith("strings.")
            return not (is_plain or self._is_named_elsewhere(name))
        in_its_place = parts[0] in ("art", "icons", "fonts", "templates")
        if self._twin(name) and (in_its_place or len(parts) < 3):
            return True
        # Icons come in sets, of which a game takes a few.
        if not in_its_place or "icons" in parts:
            return False
        return not (self._is_named_elsewhere(name) or _stem(name) in self._own_words)

    def _warning(self, key: str, names: Sequence[str]) -> Fault:
        name, sort, game = names[0], sort_of(names[0]), self._source.game
        if len(names) > 1:
            problem = (
                f"{counted(len(names), 'picture')} here are not printed: {some_of(map(posixpath.basename, names))}."
            )
            remedy = f"Write each one's path, such as {name}, in a card's art cell, or move it out of the kit."
            return Fault(Place(key if key != "/" else ""), problem, remedy, True, "unused-file", key)
        remedy = {
            "template": f"Name it in {game.file} or in another template",
            "picture": f"Write its path, {name}, in a card's art cell",
            "font": f"Name it under [fonts] in {game.file}",
            "table": f"Name it as a part's board in {game.file}",
        }[sort]
        if sort == "table" and not name.startswith("boards/"):
            remedy = "If it holds cards, put its rows in the kit's card table"
        if other := self._twin(name) or self._near_miss(name):
            if self._reads.get(other):
                remedy = f"{other} is used. To use this one, put it in that one's place"
            elif sort == "table" and (ending := PurePosixPath(name).suffix.lower()) in TABLE_ENDINGS:
                remedy = f"To use it for the shipped one, rename it to {PurePosixPath(other).with_suffix(ending)}"
            elif sort == "template":
                verb = "rename" if posixpath.dirname(name) == posixpath.dirname(other) else "move or rename"
                remedy = f"To use it for the shipped one, {verb} it to {other}"
            elif sort == "picture" and path_key(posixpath.basename(name)) == posixpath.basename(other):
                remedy = f"To use it for the shipped one, move it to {PurePosixPath(other).parent.name}/"
        return Fault(
            Place(name), f"This {sort} is not used.", f"{remedy}; or move it out of the kit.", True, "unused-file", name
        )

    def _twin(self, name: str) -> str:
        """A file of the same sort and name that was read, but in another folder or format."""
        return self._read_by_stem.get((sort_of(name), _stem(name)), "")

    @cached_property
    def _read_by_stem(self) -> dict[tuple[str, str], str]:
        likeliest_last = sorted(self._reads, key=lambda name: (_is_common(name), "/icons/" in name), reverse=True)
        return {(sort_of(name), _stem(name)): name for name in likeliest_last}

    def _near_miss(self, name: str) -> str:
        sort, bare = sort_of(name), bare_name(name)
        alike = [other for other in self._reads if sort_of(other) == sort and sort != "picture"]
        near = [other for other in alike if is_near(bare_name(other), bare) or bare.startswith(bare_name(other))]
        return min(near, key=lambda other: (bare_name(other) != bare, _is_common(other), -len(other)), default="")

    def _is_of_other_language(self, name: str) -> bool:
        """Or the English one, where a translation of it was read."""
        folder, file = posixpath.split(name.lower())
        if sort_of(name) not in ("template", "table"):
            return False
        if match := _LANGUAGE.search(file):
            code = (match[1] or match[2]) + (match[3] or "")
            if code not in spellings(self._language):
                return True
        plain = _LANGUAGE.sub("", file)
        return any(
            _LANGUAGE.search(other) and _LANGUAGE.sub("", other) == plain and other != file
            for at, other in map(posixpath.split, self._reads)
            if at == folder and file.endswith(".j2")
        )

    def _has_no_work_in_it(self, name: str) -> bool:
        with suppress(FaultError, OSError):
            if (path := self._kit.find(name)) and not path.stat().st_size:
                return True
        return self.is_as_shipped(name)

    def _stands_for_common(self, name: str) -> bool:
        return _is_common(name) and bool(Kit().find(str(PurePosixPath(name).with_suffix(".csv"))))

    def _is_named_elsewhere(self, name: str) -> bool:
        return bool(_spellings(posixpath.basename(name)) & self._other_words)

    @cached_property
    def _own_words(self) -> set[str]:
        """What the user's templates may name on a line that this build did not reach."""
        return self._words_in(name for name, is_own in self._reads.items() if is_own)

    @cached_property
    def _other_words(self) -> set[str]:
        """What is named by any row, even one that is left out, and by the files of other games and languages."""
        rows = [card.cells for card in self._source.cards]
        rows += [card.cells for game in self._others for card in self._kit.read_cards(game)[0]]
        words = {word for cells in rows for column, cell in cells.items() for word in _named_by(column, cell)}
        shipped = [name for game in self._others for name in own_files(SHIPPED / "templates" / game)]
        words |= {_stem(name) for name in shipped if sort_of(name) == "picture"}
        others = [name for name in self._files if self.is_for_something_else(name)]
        return words | set(map(posixpath.basename, self._words_in(others)))

    def _words_in(self, names: Iterable[str]) -> set[str]:
        words: set[str] = set()
        for name in names:
            if name.endswith((".j2", ".toml")):
                with suppress(FaultError):
                    words.update(_quoted(_COMMENT.sub("", self._kit.read_text(name))))
        return words


def _named_by(column: str, cell: str) -> list[str]:
    """The pictures and icons that a cell may stand for."""
    cell = split_framing(cell)[0]
    if column.partition("_")[0] == "art" or cell.lower().endswith(PICTURE_ENDINGS):
        return [path_key(re.split(r"[/\\]", cell)[-1].strip(': "'))]
    return re.findall(r"[\w-]+", path_key(cell)) if column == "symbols" else list(_quoted(cell))


def _quoted(text: str) -> Iterator[str]:
    return (path_key("".join(groups)).strip(":") for groups in _QUOTED.findall(text))


def _spellings(name: str) -> set[str]:
    """Pictures and boards may be named without their endings."""
    key = path_key(name)
    return {key, posixpath.splitext(key)[0]} if sort_of(name) in ("picture", "table") else {key}


def _stem(name: str) -> str:
    return PurePosixPath(path_key(name)).stem


def _is_common(name: str) -> bool:
    return name.startswith("templates/common/")
