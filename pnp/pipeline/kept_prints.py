"""A PDF's name is fixed, so an earlier print that the new one is no substitute for is kept under another name."""

from itertools import count
from pathlib import Path

from pnp.pipeline.piece_list import Heading, read_heading, read_last_full
from referee.base.faults import FaultError
from referee.base.paths import read_fault
from referee.kit.card import id_from


class KeptPrints:
    """Of the folder `out`, for a build whose piece list gets the heading `new`."""

    def __init__(self, out: Path, new: Heading) -> None:
        self._out, self._new = out, new
        self._pdf, self._list = _files(out, new.name)
        self._last = read_heading(self._list)

    def own_list(self) -> Path:
        """That which knows the last whole build of this activity; or, if there was none, the last build's."""
        kept = self._place_of(self._new)[1]
        return kept if self._is_other() and kept.exists() else self._list

    def other_activity(self) -> str:
        """What `own_list` is of, where that is not this activity."""
        return self._last.made_as if self._last and self._is_other() and self.own_list() == self._list else ""

    def to_keep(self) -> tuple[dict[Path, bytes], list[str]]:
        """The files to write before the new print's, and what to say of them."""
        last, new = self._last, self._new
        if not last and not new.is_whole and read_last_full(self._list):
            # A list from an earlier release has no heading.
            last = new._replace(is_whole=True, is_large=None, is_lean=None)
        if not (last and last.is_whole and self._pdf.is_file()) or (new.is_whole and not self._is_other()):
            return {}, []
        pdf, pieces = self._place_of(last)
        listed = _read(self._list)
        files = {pdf: _read(self._pdf), pieces: listed if self._last else last.put_into(listed)}
        what = f"made as {last.made_as}" if self._is_other() else "with everything in it"
        told = [f"The earlier {self._pdf.name}, {what}, is kept as {pdf.name}."]
        if self._is_other() and last.title == new.title:
            told.append(f'Both have the title "{new.title}"; --title gives this one its own.')
        # One that is there already may be open in a viewer.
        return {path: data for path, data in files.items() if not path.is_file() or _read(path) != data}, told

    def to_renew(self, pdf: bytes, pieces: bytes) -> dict[Path, bytes]:
        """A kept print never falls behind a whole build of its own activity."""
        paths = self._place_of(self._new)
        return dict(zip(paths, (pdf, pieces), strict=True)) if self._new.is_whole and paths[0].exists() else {}

    def others_replaced(self) -> list[str]:
        """What to say if it takes the place of a print of another size, or of another file with the same name."""
        new, (kept, pieces) = self._new, self._place_of(self._new)
        lost = {
            pdf.name: what
            for pdf, old in ((self._pdf, self._last), (kept, read_heading(pieces)))
            if old and old.is_whole and new.is_of(old) and (what := _unlike(old, new)) and pdf.is_file()
        }
        if not (new.is_whole and lost):
            return []
        replaced = f"This replaces {next(iter(lost.values()))} in {' and '.join(lost)}."
        return [f"{replaced} To have both, build that again with --out and another folder."]

    def _is_other(self) -> bool:
        return bool(self._last and not self._last.is_of(self._new))

    def _place_of(self, heading: Heading) -> tuple[Path, Path]:
        """Never that of a file which is not a print of the same."""
        # Short enough for any disk, in any script.
        stem = f"{self._new.name[:48]}-{id_from(heading.made_as)[:30] or 'whole'}"
        return next(
            (pdf, pieces)
            for number in count(1)
            for pdf, pieces in [_files(self._out, stem + f"-{number}" * (number > 1))]
            if not (pdf.exists() or pieces.exists()) or heading.is_of(read_heading(pieces))
        )


def _unlike(old: Heading, new: Heading) -> str:
    if old.made_from not in ("", new.made_from):
        return "the print of another file"
    return f"the {old.size()} print" * (old.size() not in ("", new.size()))


def _files(out: Path, stem: str) -> tuple[Path, Path]:
    return out / f"{stem}.pdf", out / f"{stem}.json"


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise FaultError(read_fault(str(path), error)) from error
