"""Fonts that the user has added for letters and emoji that ours lack. They serve every kit, and are part of none."""

import re
from contextlib import suppress
from pathlib import Path

from pnp.model.shapes import digest
from pnp.text.fonts import Font, read_font
from pnp.text.system_fonts import added_font_files, added_fonts_folder
from pnp.web.services.answers import Answer
from pnp.web.services.uploads import Upload
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_fault, write_files

_SAMPLES = {
    "Simplified Chinese": "这语",
    "Traditional Chinese": "這說",
    "Japanese": "あア語",
    "Korean": "한",
    "emoji": "🐸",
}
_ENDINGS = {b"ttcf": ".ttc", b"OTTO": ".otf"}


def list_fonts() -> Answer:
    return {"fonts": [{"id": path.name, "name": path.stem.partition(".")[0]} for path in added_font_files()]}


def add_fonts(uploads: list[Upload]) -> Answer:
    """All of them or none. `prints` says which of the usual scripts they bring."""
    fonts = [_font_in(upload) for upload in uploads]
    write_files(font_files(uploads))
    return {**list_fonts(), "prints": [name for name, text in _SAMPLES.items() if any(f.has(text) for f in fonts)]}


def remove_font(key: str) -> Answer:
    for path in added_font_files():
        try:
            if path.name == key:
                path.unlink()
        except OSError as error:
            raise FaultError(write_fault(path, error)) from error
    return list_fonts()


def font_files(uploads: list[Upload]) -> dict[Path, bytes]:
    """Where each is to be written. The name follows from the contents, so a font is kept once and replaces no other."""
    files = {}
    for upload in uploads:
        name = re.sub(r"\W", "-", _font_in(upload).name)[:60]
        path = added_fonts_folder() / f"{name}.{digest(upload.data)[:8]}{_ENDINGS.get(upload.data[:4], '.ttf')}"
        if not path.exists():
            files[path] = upload.data
    return files


def _font_in(upload: Upload) -> Font:
    with suppress(ValueError):
        if font := read_font.__wrapped__(upload.data):
            return font
    remedy = "Choose a file that ends in .ttf, .otf or .ttc. If it came in a zip, unpack that first."
    raise FaultError(Fault(Place(upload.file.name), "This is not a font that can be printed with.", remedy))
