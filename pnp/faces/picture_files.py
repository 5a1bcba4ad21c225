"""Finding the file that a picture's or an icon's name stands for."""

import posixpath
from collections.abc import Sequence

from pnp.faces.values import DrawingError
from referee.base.faults import did_you_mean
from referee.kit import Kit

PICTURE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg")
# A path, and the kit that it lies in.
Location = tuple[Kit, str]


class PictureFiles:
    """Pictures and icons are looked up in the same folders, the first folder first."""

    def __init__(self, folders: Sequence[Location]) -> None:
        inner = ("art", "icons", "")
        self._folders = [(kit, posixpath.join(folder, name)) for kit, folder in folders for name in inner]
        # The file of each icon, by the name that a cell calls it.
        self.icons: dict[str, Location] = {
            posixpath.splitext(name)[0].lower(): (kit, f"{folder}/{name}")
            for kit, folder in reversed(self._folders)
            if folder.endswith("icons")
            for name in kit.names_in(folder)
            if name.lower().endswith(PICTURE_ENDINGS)
        }

    def locate(self, name: str) -> Location:
        """Raises DrawingError, or FaultError for a name that leads out of the kit."""
        if name.startswith(":") and name.strip(":").lower() in self.icons:
            return self.icons[name.strip(":").lower()]
        if "://" in name:
            remedy = "Save it in the art folder, and name that file."
            raise DrawingError(f'The picture "{name}" is a web address.', remedy)
        inner = name.replace("\\", "/")
        Kit().find(inner)  # Refuses a name that leaves the kit, before a folder can hide that.
        places = [(kit, posixpath.join(folder, inner)) for kit, folder in self._folders]
        for ending in ("", *PICTURE_ENDINGS):
            for kit, path in places:
                if kit.find(path + ending):
                    return kit, path + ending
        # Windows and macOS ignore capitals in file names, so a kit made there must work here too.
        beside = {
            file.lower(): (kit, posixpath.join(posixpath.dirname(path), file))
            for kit, path in reversed(places)
            for file in kit.names_in(posixpath.dirname(path))
            if file.lower().endswith(PICTURE_ENDINGS)
        }
        wanted = posixpath.basename(inner).lower()
        for ending in ("", *PICTURE_ENDINGS):
            if wanted + ending in beside:
                return beside[wanted + ending]
        remedy = "Correct the name, or put the file in a folder named art beside the table."
        raise DrawingError(f'The picture "{name}" is missing.', did_you_mean(wanted, beside) + remedy)
