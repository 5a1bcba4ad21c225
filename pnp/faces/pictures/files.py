"""Finding the file that a picture's or an icon's name stands for."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.faces.pictures.search import PictureSearch, as_path
from pnp.faces.pictures.workbook_pictures import WorkbookKit, card_table_pictures
from pnp.faces.values import DrawingError
from pnp.text.markup import ICON
from pnp.text.open_icons import open_icon_hint, open_icon_names, open_icon_svg
from referee.base import limits
from referee.base.faults import FaultError, did_you_mean
from referee.base.paths import inner_name
from referee.base.picture_names import PICTURE_ENDINGS, is_picture_name, is_workbook_picture, name_key, split_framing
from referee.kit import Kit

if TYPE_CHECKING:
    from referee.tables.pictures.objects import WorkbookPicture


# A path, and the kit that it lies in.
Location = tuple[Kit, str]

# A stray file of a rarer format never takes the place of an SVG, a PNG or a JPEG.
_COMMON, _RARER = PICTURE_ENDINGS[:4], PICTURE_ENDINGS[4:]
_MOST_COMPARED = 2000


class _OpenIcons(Kit):
    def read_bytes(self, name: str) -> bytes:
        return open_icon_svg(posixpath.splitext(posixpath.basename(name))[0])


class PictureFiles:
    """Pictures and icons are looked up in the same folders, the first folder first.

    A picture that is in none of them is searched for below each kit. `chosen` is the user's folder of pictures, all of
    which comes before the rest.
    """

    def __init__(self, folders: Sequence[Location], chosen: Path | None = None) -> None:
        workbook = next((kit for kit, _ in folders if isinstance(kit, WorkbookKit)), None)
        self._in_workbook: Mapping[str, WorkbookPicture] = workbook.pictures if workbook else {}
        self._kit = folders[-1][0] if folders and not workbook else None
        folders = [(kit, folder) for kit, folder in folders if not isinstance(kit, WorkbookKit)]
        self._folders = _usual_folders(folders)
        self._listings: dict[object, dict[str, Location]] = {}
        self._chosen = PictureSearch(chosen) if chosen else None
        tops = list(dict.fromkeys(kit.folder for kit, _ in folders if kit.folder))
        self._table_folder = tops[0] if tops else None
        self._searches = [PictureSearch(top, next(kit for kit, _ in folders if kit.folder == top)) for top in tops]
        first = _usual_folders([(self._chosen.kit, "")] if self._chosen else [])
        files = [
            (name, (kit, f"{folder}/{name}"))
            for kit, folder in reversed([*first, *self._folders])
            if folder.endswith("icons")
            for name in kit.names_in(folder)
        ]
        # The file of each icon, by the name that a cell calls it.
        self.icons: dict[str, Location] = {
            posixpath.splitext(name)[0].lower(): location
            for endings in (_RARER, _COMMON)
            for name, location in files
            if name.lower().endswith(endings)
        }

    def locate(self, name: str) -> Location:
        """Raises DrawingError, or FaultError for a name that leads out of the kit."""
        name = split_framing(name)[0]
        if name.startswith(":") and name.strip(":").lower() in self.icons:
            return self.icons[name.strip(":").lower()]
        if name.startswith(":") and (icon := name.strip(":").lower()) in open_icon_names():
            return _OpenIcons(), f"icons/{icon}.svg"
        if ICON.fullmatch(name):
            hint = did_you_mean(icon, self.icons) or open_icon_hint(icon)
            raise DrawingError(f'The icon "{name}" is missing.', f"{hint}Correct the name, or add icons/{icon}.svg.")
        if "://" in name and not as_path(name).lower().startswith("file:"):
            remedy = "Save it in the art folder, and name that file."
            raise DrawingError(f'The picture "{name}" is a web address.', remedy)
        if is_workbook_picture(name) and self._is_in_workbook(name):
            return WorkbookKit(pictures=self._in_workbook), name
        if self._chosen:
            usual = _usual_folders([(self._chosen.kit, "")])
            if found := self._directly_in(usual, name) or self._below([self._chosen], name):
                return found
        if found := self._directly_in(self._folders, name) or self._below(self._searches, name):
            return found
        inner_name(as_path(name))  # A name that leaves the kit is told as that.
        raise self._missing(name)

    def has(self, name: str) -> bool:
        try:
            self.locate(name)
        except (DrawingError, FaultError):
            return False
        return True

    def of_one_name(self, name: str) -> list[str]:
        """The files that a name without an ending fits, if one folder has several. The first is the one located."""
        if name.startswith(":") or is_picture_name(name):
            return []
        kit, path = self.locate(name)
        beside = self._pictures_in([(kit, posixpath.dirname(path))], PICTURE_ENDINGS)
        stem = _without_ending(name_key(posixpath.basename(path)))
        others = [beside[stem + ending][1] for ending in PICTURE_ENDINGS if stem + ending in beside]
        return [path, *(other for other in others if name_key(other) != name_key(path))] if others[1:] else []

    def _is_in_workbook(self, name: str) -> bool:
        # A kit's table may have been saved again since it was last looked at.
        if name not in self._in_workbook and self._kit:
            self._in_workbook = card_table_pictures(self._kit)
        return name in self._in_workbook

    def _directly_in(self, folders: Sequence[Location], name: str) -> Location | None:
        try:
            inner_name(inner := name.replace("\\", "/"))
        except FaultError:
            return None
        places = [(kit, posixpath.join(folder, inner)) for kit, folder in folders]
        wanted = name_key(posixpath.basename(inner))
        for endings in (_COMMON, _RARER):
            for ending in ("", *endings):
                for kit, path in places:
                    if kit.find(path + ending):
                        return kit, path + ending
            beside = self._pictures_in([(kit, posixpath.dirname(path)) for kit, path in places], endings)
            for ending in ("", *endings):
                if wanted + ending in beside:
                    return beside[wanted + ending]
        return None

    def _pictures_in(self, folders: Sequence[Location], endings: tuple[str, ...]) -> dict[str, Location]:
        """Listed once, and not for each of a long table's rows."""
        if (key := (endings, *((id(kit), folder) for kit, folder in folders))) not in self._listings:
            self._listings[key] = {
                name_key(file): (kit, posixpath.join(folder, file))
                for kit, folder in reversed(folders)
                for file in kit.names_in(folder)
                if file.lower().endswith(endings)
            }
        return self._listings[key]

    def _below(self, searches: Sequence[PictureSearch], name: str) -> Location | None:
        return next(((each.kit, path) for each in searches if (path := each.find(name, self._table_folder))), None)

    def _missing(self, name: str) -> DrawingError:
        searches = [*([self._chosen] if self._chosen else []), *self._searches]
        wanted = name_key(posixpath.basename(as_path(name)))
        if len(re.findall(r"(?i)\.(?:svg|png|jpe?g|webp|gif)(?:[,;\s]|$)", name)) > 1:
            return DrawingError(f'"{name}" seems to name several pictures.', "A cell takes one. Join them in one file.")
        if elsewhere := [path for search in searches for path in search.paths.get(wanted, ())]:
            hint = f'Did you mean "{min(elsewhere)}"? '
        elif name.lower() in open_icon_names():
            hint = f'Did you mean the icon ":{name.lower()}:", with its colons? '
        else:
            near = [
                *self._pictures_in(self._folders, PICTURE_ENDINGS),
                *(key for each in searches for key in each.paths),
            ]
            # Short names would be alike for their ending alone.
            stem = _without_ending(wanted)
            hint = did_you_mean(wanted, (n for n in near[:_MOST_COMPARED] if did_you_mean(stem, [_without_ending(n)])))
        remedy = "Correct the name, or put the file in a folder named art beside the table."
        if any(search.cut_short for search in searches):
            remedy += f" The search of the other folders stopped after {limits.SEARCHED_FILES:,} files."
        return DrawingError(f'The picture "{name}" is missing.', hint + remedy)


def _without_ending(name: str) -> str:
    return posixpath.splitext(name)[0] if name.endswith(PICTURE_ENDINGS) else name


def _usual_folders(folders: Sequence[Location]) -> list[Location]:
    return [(kit, posixpath.join(folder, name)) for kit, folder in folders for name in ("art", "icons", "")]
