"""The kit going out and coming in as a zip."""

import io
import os
import shutil
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

from pnp.sources.game_file import read_game
from pnp.text.system_fonts import added_font_files
from pnp.web.services.added_fonts import font_files
from pnp.web.services.answers import Answer
from pnp.web.services.earlier_kits import EarlierKit, EarlierKits
from pnp.web.services.import_notes import NOTES_FILE
from pnp.web.services.kit_store import KitStore
from pnp.web.services.play.saved_files import RecordFolder
from pnp.web.services.removed_games import is_in_kit
from pnp.web.services.request_fields import read_field
from pnp.web.services.spare_pictures import spare_pictures
from pnp.web.services.uploads import Upload
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.base.paths import read_file
from referee.kit import Kit
from referee.kit.zip_names import ADDED_FONTS, RECORDS
from referee.kit.zip_reader import unpack
from referee.kit.zip_writer import files_to_zip, zip_bytes


def files_to_hand_on(folder: Path, *, prints: bool = True) -> dict[str, Path]:
    """A kit's files, without the records that were played in any of its folders: they hold pupils' names.

    So may an import's notes, which quote the rows that it left out.
    """
    files = files_to_zip(folder, prints=prints)
    folders = {path.parent for path in files.values() if path.suffix.lower() == ".txt"}
    records = {path for each in folders for path in RecordFolder(each).records()}
    return {name: path for name, path in files.items() if path not in records and path.name != NOTES_FILE}


class KitZipService:
    """Records of play are in `here`."""

    def __init__(self, store: KitStore, here: Path) -> None:
        self._store, self._records, self._earlier = store, RecordFolder(here), EarlierKits(store.folder)

    def contents(self) -> Answer:
        """What a zip would hold, and what could be sent along."""
        files = [name for name in files_to_hand_on(self._store.folder) if "/." not in f"/{name}"]
        tops = Counter(name.partition("/")[0] + name.partition("/")[1] for name in files)
        return {
            "holds": [{"name": name, "files": files} for name, files in tops.items()],
            "games": _games_in(self._store.folder) if files else [],
            "unprinted": _unprinted_columns(self._store.folder) if files else [],
            "spare_pictures": spare_pictures(self._store),
            "records": len(self._records.records()),
            "fonts": len(added_font_files()),
        }

    def download(self, body: object) -> bytes:
        with self._store.writing:
            files = files_to_hand_on(self._store.folder)
            if read_field(body, "records", False):
                files |= {f"{RECORDS}/{path.name}": path for path in self._records.records()}
            if read_field(body, "fonts", False):
                files |= {f"{ADDED_FONTS}/{path.name}": path for path in added_font_files()}
            if not files:
                can_tick = self._records.records() or added_font_files()
                remedy = "Tick what is to go in." if can_tick else "Make or change a game first."
                raise FaultError(Fault(Place(), "There is nothing to put in the zip.", remedy))
            return zip_bytes(files, dated=True)

    def open(self, upload: Upload, replace: bool) -> Answer:
        """Unless it may `replace` a kit that is there, it changes nothing and answers with `would_replace`."""
        name = upload.file.name or "The zip"
        with self._store.writing, self._earlier.incoming() as folder:
            unpack(io.BytesIO(upload.data), name, folder)
            dates = {path.name: path.stat().st_mtime for path in (folder / RECORDS).glob("*")}
            records, fonts = _taken_out(folder, RECORDS, name), _taken_out(folder, ADDED_FONTS, name)
            new_fonts = font_files(fonts)
            incoming = [path.name for path in folder.iterdir()]
            if incoming and not replace and (leaving := self._earlier.in_the_way(incoming)):
                return {"would_replace": leaving, "games": _games_in(self._store.folder), "brings": _games_in(folder)}
            new_records = self._record_files(records)
            write_files(new_fonts | {path: record.data for path, record in new_records.items()})
            # The newest is listed first, and an old copy must not pass for that.
            for path, record in new_records.items():
                with suppress(OSError, KeyError):
                    os.utime(path, (dates[record.name], dates[record.name]))
            kept = self._earlier.replace_with(folder, name) if incoming else None
            return {"earlier": kept and _entry(kept), "records": len(new_records), "fonts": len(new_fonts)}

    def list_earlier(self) -> Answer:
        return {"earlier": list(map(_entry, self._earlier.list_all()))}

    def bring_back(self, key: str) -> Answer:
        with self._store.writing:
            kept = self._earlier.bring_back(key)
            return {"earlier": kept and _entry(kept)}

    def delete_earlier(self, key: str) -> Answer:
        with self._store.writing:
            self._earlier.delete(key)
            return self.list_earlier()

    def _record_files(self, records: list[Upload]) -> dict[Path, Upload]:
        """None replaces a record that is there, and none is added whose lines that one begins with."""
        files: dict[Path, Upload] = {}
        for record in records:
            for number in count(1):
                path = self._records.folder / f"{record.file.stem}{f'-{number}' * (number > 1)}.txt"
                if not (path in files or path.is_symlink() or path.exists()):
                    files[path] = record
                    break
                if path.is_file() and _begins_with(read_file(path, path.name), record.data):
                    break
        return files


def _begins_with(record: bytes, earlier: bytes) -> bool:
    return record.splitlines()[: len(lines := earlier.splitlines())] == lines


def _taken_out(kit: Path, inner: str, zip_name: str) -> list[Upload]:
    """What was sent along in a folder of the zip. Of the rest, nothing may be put beside the user's own files."""
    paths = sorted(path for path in (kit / inner).rglob("*") if path.is_file())
    if inner == RECORDS and (others := set(paths) - set(RecordFolder(kit / inner).records())):
        place = Place(f"{zip_name}/{min(others).relative_to(kit).as_posix()}")
        raise FaultError(Fault(place, "This is not a record of play.", "Take it out, and make the zip again."))
    uploads = [Upload(path.name, read_file(path, f"{zip_name}/{inner}/{path.name}")) for path in paths]
    shutil.rmtree(kit / inner, ignore_errors=True)
    return uploads


def _games_in(folder: Path) -> list[str]:
    """The titles of the games that a kit has rows or files for."""
    kit, titles = Kit(folder), []
    for game in kit.games():
        with suppress(FaultError):
            if is_in_kit(kit, game):
                titles.append(str(kit.settings(game).get("title", game)))
    return titles


def _unprinted_columns(folder: Path) -> list[Answer]:
    """The filled columns that a game never prints, which may hold notes on pupils."""
    kit, found = Kit(folder), []
    for name in kit.games():
        with suppress(FaultError):
            if is_in_kit(kit, name):
                game, cards = read_game(kit, name), kit.read_cards(name)[0]
                of_table = game.settings["table-columns"]
                left_out = of_table.get("left-out", () if game.settings["table-layout"] else ("notes",))
                if columns := [column for column in left_out if any(card.cells.get(column) for card in cards)]:
                    found.append({"title": game.title, "columns": columns})
    return found


def _entry(kit: EarlierKit) -> Answer:
    return {"id": kit.folder.name, "when": kit.when, "gave_way_to": kit.gave_way_to, "games": _games_in(kit.files)}
