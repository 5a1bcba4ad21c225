"""A draft as pictures, for other tables and for printing services."""

import io
import json
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from pnp.exports import TARGETS, export_files
from pnp.exports.tabletop.files import address_of
from pnp.model.options import Options
from pnp.pipeline.causes import naming_causes
from pnp.web.services.answers import Answer, base64_text, fault_list
from pnp.web.services.kit_store import KitStore
from pnp.web.services.refusals import BadRequestError
from pnp.web.services.request_fields import read_field, read_rows, read_view
from pnp.web.services.saved_warnings import SavedWarnings
from referee.base.faults import Fault, FaultError, Place


class ExportService:
    def __init__(self, store: KitStore, warnings: SavedWarnings) -> None:
        self._store, self._warnings = store, warnings

    def export(self, game: str, body: object) -> Answer:
        """As a ZIP file. Tabletop Simulator finds its pictures by their full paths, so those stay in a `folder`,
        unless the request says where the ZIP file will be `unzipped_in`.
        """
        source, target = self._warnings.draft(game, read_rows(body)), read_field(body, "to", "")
        if target not in TARGETS:
            raise BadRequestError('"to" cannot be read.')
        unzipped_in = _whole_path(read_field(body, "unzipped_in", ""))
        stays = target == "tts" and not unzipped_in
        with TemporaryDirectory() as passing, naming_causes(source):
            out = self._store.folder / "output" if stays else Path(passing)
            exported = export_files(source, target, out, Options(lang=read_view(body).lang))
            archive = b"" if stays else _zipped(exported.folder, unzipped_in)
        return {
            "file": f"{exported.folder.name}.zip",
            "zip": base64_text(archive),
            "folder": str(exported.folder) if stays else "",
            "designs": exported.designs,
            "left_out": [part.title for part in source.game.parts if part.name in exported.left_out],
            "faults": fault_list(exported.warnings),
        }


def _whole_path(typed: str) -> PurePath | None:
    """Windows puts quotation marks round a path that is copied."""
    if not (typed := typed.strip().strip('"')):
        return None
    path = PurePosixPath(typed) if typed.startswith("/") else PureWindowsPath(typed)
    if not path.is_absolute():
        remedy = r"Begin at the very top, like C:\Users\Sam\Games or /Users/sam/Games."
        raise FaultError(Fault(Place(), "That is not a folder's whole path.", remedy))
    return path


def _zipped(folder: Path, unzipped_in: PurePath | None) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for path in sorted(folder.rglob("*")):
            if not unzipped_in:
                archive.write(path, path.relative_to(folder.parent))
            elif path.suffix == ".json":
                archive.writestr(path.name, _moved(path.read_text("utf-8"), folder.resolve(), unzipped_in))
            else:
                archive.write(path, path.name)
    return file.getvalue()


def _moved(saved: str, folder: PurePath, other: PurePath) -> str:
    """A saved object, with the addresses that its pictures have in the other folder."""
    old, new = (json.dumps(address_of(each / "_"))[1:-2] for each in (folder, other))
    return json.dumps(json.loads(saved), indent=1).replace(old, new)
