"""The pictures of a table that is being imported: those uploaded with it, and those inside it."""

import posixpath
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse, islice

from pnp.faces.pictures.files import PictureFiles
from pnp.faces.pictures.search import as_path
from pnp.faces.pictures.workbook_pictures import WorkbookKit
from pnp.faces.values import DrawingError
from pnp.model.shapes import digest
from pnp.sources.new_kits.kept_game import picture_cells
from pnp.sources.table_game import TableGame
from pnp.text.emoji_cell import is_only_emoji
from pnp.web.services.kit_store import KitStore
from pnp.web.services.uploads import Upload, checked_picture, store_picture
from referee.base.faults import Fault, FaultError, Place
from referee.base.picture_names import name_key, split_framing
from referee.kit import Card, Kit

_MOST_MISSING = 30


class ImportedPictures:
    """Checks them all, and writes nothing until `store`. One that cannot be used is left out, with a warning."""

    def __init__(
        self, made: TableGame, uploads: Sequence[Upload], check: Callable[[Upload], Upload] = checked_picture
    ) -> None:
        self.warnings: list[Fault] = []
        self._made, self._check = made, check
        self._uploads: dict[str, Upload] = {}
        for upload in uploads:
            if (first := self._uploads.setdefault(name_key(upload.file.name), upload)).data != upload.data:
                raise _two_of_one_name(Place(upload.file.name), first, upload)
        self._checked: dict[str, Upload] = {}
        self._refused: dict[str, Fault] = {}
        for key, upload in self._uploads.items():
            try:
                self._checked[key] = check(upload)
            except FaultError as error:
                self._refused[key] = error.faults[0]
        # For each cell that names one of these pictures, the picture's key.
        self._keys: dict[str, str] = {}
        for card in made.cards:
            for column, cell in picture_cells(card):
                if cell not in self._keys and (key := self._take(card, column, split_framing(cell)[0])):
                    self._keys[cell] = key
                if fault := self._refused.get(self._keys.get(cell, "")):
                    problem = f'Its picture, "{fault.place.file}", is left out. {fault.problem}'
                    self.warnings.append(Fault(card.place(column), problem, fault.remedy, True, "drawing", cell))
        self.warnings += [
            replace(self._refused[key], warning=True) if key in self._refused else _on_no_card(upload.file.name)
            for key, upload in self._uploads.items()
            if key not in self._keys.values()
        ]

    def store(self, store: KitStore) -> dict[str, str]:
        """Tells the name that each cell's picture was stored by."""
        return self._cells({key: store_picture(store, picture) for key, picture in self._checked.items()})

    def held(self) -> tuple[dict[str, bytes], dict[str, str]]:
        """For a preview: the files by name, and each cell as it would name its file."""
        names = {key: f"{digest(picture.data)[:8]}-{picture.name}" for key, picture in self._checked.items()}
        return {names[key]: picture.data for key, picture in self._checked.items()}, self._cells(names)

    def missing(self, kit: Kit) -> list[str]:
        """The cells that name a picture which came with neither the table nor the kit."""
        files = PictureFiles([(kit, ""), (kit, "templates/common")])
        cells = (cell for card in self._made.cards for column, cell in picture_cells(card) if column.endswith("art"))
        named = (cell for cell in dict.fromkeys(cells) if cell not in self._keys and not is_only_emoji(cell))
        return list(islice(filterfalse(files.has, named), _MOST_MISSING))

    def _cells(self, names: Mapping[str, str]) -> dict[str, str]:
        return {
            cell: names[key] + cell.removeprefix(split_framing(cell)[0]) if key in names else ""
            for cell, key in self._keys.items()
        }

    def _take(self, card: Card, column: str, cell: str) -> str:
        if cell in self._made.pictures:
            self._take_from_workbook(card, column, cell)
            return cell
        if (key := name_key(posixpath.basename(as_path(cell)))) in self._uploads:
            return key
        fitting = [name for name in self._uploads if posixpath.splitext(name)[0] == key]
        if fitting[1:]:
            raise _two_of_one_name(card.place(column), *(self._uploads[name] for name in fitting[:2]))
        return "".join(fitting)

    def _take_from_workbook(self, card: Card, column: str, name: str) -> None:
        try:
            data = WorkbookKit(pictures=self._made.pictures).read_bytes(name)
            self._checked[name] = self._check(Upload(card.id + posixpath.splitext(name)[1], data))
        except (DrawingError, FaultError) as error:
            told = error.faults[0] if isinstance(error, FaultError) else error
            problem = f"Its picture is left out. {told.problem}"
            self.warnings.append(Fault(card.place(column), problem, told.remedy, True, "drawing", name))


def _on_no_card(file: str) -> Fault:
    remedy = "It is kept in your kit: click a card, and choose it as that card's picture."
    return Fault(Place(file), "No row names this picture, so it is on no card.", remedy, True, "unnamed-picture", file)


def _two_of_one_name(place: Place, *uploads: Upload) -> FaultError:
    problem = f"Two different pictures have this name: {' and '.join(upload.file.name for upload in uploads)}."
    return FaultError(Fault(place, problem, "Choose only the one that you mean, or rename the other."))
