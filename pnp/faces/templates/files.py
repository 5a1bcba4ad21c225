"""Finding a game's templates, and compiling each once."""

import marshal
import re
import sys
from collections.abc import MutableMapping, Sequence
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any
from zlib import crc32

import jinja2

from pnp.faces.passages import with_passages_marked
from pnp.model.languages import spellings
from pnp.model.sizes import Size, read_size
from referee.base.cache import cached
from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.patterns import compile_late
from referee.kit import Kit

_COMMENT = compile_late(r"\{#.*?(?:#\}|\Z)", re.DOTALL)
_DRAWN_AT = compile_late(r"\{%[-+]? *set +drawn_at *= *([^%\n]{1,80}?) *-?%\}")
# How the cache's key for a template that was turned into Python begins.
AS_PYTHON = "template as Python"


class TemplateFiles(jinja2.BaseLoader):
    """A name is looked up in each folder in turn, in the build's language first. `compiled` is by path."""

    def __init__(self, kit: Kit, folders: Sequence[str], language: str) -> None:
        self._kit, self._folders, self._language = kit, (*folders, "templates"), language
        self.locate = cache(self._locate)
        self.drawn_at = cache(self._drawn_at)
        self.compiled: dict[str, CodeType] = {}

    def _locate(self, name: str) -> str | None:
        translated = [re.sub(r"(?=\.\w+\.j2$)", f".{code}", name, count=1) for code in spellings(self._language)]
        paths = (f"{folder}/{file}" for folder in self._folders for file in (*translated, name))
        return next((path for path in paths if self._kit.find(path)), None)

    def _where_to_put(self, name: str) -> str:
        folder = self._folders[0]
        if folder == "templates/common":
            return "Put it in the game's templates folder."
        files = self._kit.names_in(folder)
        # Notepad adds .txt, and Windows hides it.
        if longer := next((file for file in files if file.casefold().startswith(f"{name}.".casefold())), ""):
            return f'Rename "{longer}" in {folder}/ to "{name}". Windows may hide the last part of its name.'
        return (
            f"{did_you_mean(name, [file for file in files if file.endswith('.j2')], cutoff=0.85)}Put it in {folder}/."
        )

    def _drawn_at(self, name: str) -> tuple[Size, ...]:
        """The sizes that a template was designed at, which are needed before it runs. Raises FaultError."""
        path = self.locate(name)
        text = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), self._kit.read_text(path)) if path else ""
        if not (path and (said := _DRAWN_AT.search(text))):
            return ()
        written, either_way, _ = said[1].partition("either way")
        try:
            size = read_size(written.strip("\"'[](), ").replace(",", "x"))
        except ValueError as error:
            place = Place(path, line=text.count("\n", 0, said.start()) + 1)
            raise FaultError(Fault(place, f"drawn_at = {said[1][:40]} cannot be read.", str(error))) from None
        return (size, (size[1], size[0])) if either_way else (size,)

    def line(self, source: str) -> str:
        """The text at a place such as templates/card.svg.j2:3."""
        path, _, number = source.rpartition(":")
        lines = self._kit.read_text(path).split("\n") if path in self.compiled and number.isdigit() else []
        return "".join(lines[int(number) - 1 : int(number)]) if lines else ""

    def is_english_booklet(self, path: str) -> bool:
        """A copy such as rules.fr.md.j2 is translated as a whole."""
        return path.endswith(".md.j2") and not path.endswith(
            tuple(f".{code}.md.j2" for code in spellings(self._language))
        )

    def load(
        self, environment: jinja2.Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> jinja2.Template:
        path = self.locate(name)
        if path is None:
            raise jinja2.TemplateNotFound(name, self._where_to_put(name))
        if path not in self.compiled:
            text = self._kit.read_text(path)
            if self.is_english_booklet(path):
                text = with_passages_marked(text)
            # In two steps, since the portable file's Python can use the first that another has made.
            key = "\n".join((AS_PYTHON, _compiler_version(), name, path, text))
            python = cached(key, lambda: _as_python(environment, text, name, path))
            code = cached(f"{sys.version}\n{key}", lambda: marshal.dumps(compile(python, path, "exec")))
            self.compiled[path] = marshal.loads(code)
        # A plain dict, since every render copies it.
        return environment.template_class.from_code(environment, self.compiled[path], dict(environment.globals))


def _as_python(environment: jinja2.Environment, text: str, name: str, path: str) -> bytes:
    from pnp.faces.templates.source_lines import SourceLines

    environment.add_extension(SourceLines)
    return environment.compile(text, name, path, raw=True).encode()


@cache
def _compiler_version() -> str:
    """Everything besides a template's text that decides its compiled form."""
    names = ("card_reading", "files", "running", "sandbox", "source_lines", "text_sums")
    ours = [Path(__file__).with_name(f"{name}.py") for name in names]
    return f"{jinja2.__version__} {[crc32(path.read_bytes()) for path in ours]}"
