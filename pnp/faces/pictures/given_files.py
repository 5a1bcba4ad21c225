"""Files that were named on the command line, offered to templates as a kit that holds nothing else."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from referee.base.paths import read_file
from referee.kit import Kit

if TYPE_CHECKING:
    from pnp.faces.pdfs.pages import PdfPages


@dataclass(frozen=True)
class GivenFiles(Kit):
    """`files` go by names from `cell_name`. Where there is just one, a PDF, it may be `opened` already."""

    files: Mapping[str, Path] = field(default_factory=dict)
    opened: "PdfPages | None" = None

    def find(self, name: str) -> Path | None:
        return self.files.get(name)

    def names_in(self, folder: str) -> list[str]:
        return []

    def read_bytes(self, name: str) -> bytes:
        return read_file(self.files[name], name)


def cell_name(file: str) -> str:
    """A file's name, without the characters that would mean something else in a cell or a path."""
    return re.sub(r"[:\\{}\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]", "_", file).strip()
