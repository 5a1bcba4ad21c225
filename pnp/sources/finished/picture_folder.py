"""A folder of finished card pictures."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePath

from pnp.faces.pictures.bitmaps import opened
from pnp.faces.pictures.card_fit import card_fit
from pnp.faces.pictures.given_files import GivenFiles, cell_name
from pnp.faces.values import DrawingError
from pnp.model.option_types import OptionError
from pnp.model.options import Options, TableOptions
from pnp.model.paper import Area
from pnp.model.sizes import CARD_SIZES, Size, read_size
from pnp.sources.finished.finished_cards import LAYOUT, MAIN_DECK, CardSide, FinishedCards, check_flags, finished_card
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import reach, read_fault, read_file
from referee.base.patterns import compile_late
from referee.base.picture_names import is_pdf_name, is_picture_name, name_key
from referee.base.prose import counted, some_of
from referee.kit import KitOrPath, open_kit
from referee.kit.card import Ids
from referee.kit.card_table import game_key
from referee.kit.opening import is_kit

_SIDE = compile_late(r"(.*?)[-_ .]*(?:(?<![^\W\d_])|(?<=\bcard))[(\[]?(front|back)[)\]]?")
# Such as "back of card" and "fox back (1)", but not "back to start".
_NEARLY_A_BACK = compile_late(r"(?<![^\W\d_])back(?:[-_ .]+of[-_ .].*|(?:[-_ .()\d]|side|copy|final|v)+)$")
_WORD_END = compile_late(r"(?<=[^-_ .])[-_ .]|(?<=[^\W\d_])(?=\d)")
_OF_EVERY_CARD = ("", "card", "cards", "deck")
_OF_THE_SYSTEM = ("thumbs.db", "desktop.ini", "__macosx")
# The share of a picture that a card cuts off, if its shape is another. A photograph of 4:3 loses 0.048 on a poker card.
_OTHER_SHAPE = 0.03


def natural_order(name: str) -> tuple[list[str | int], str]:
    """2 comes before 10, and capitals make no difference."""
    parts = re.split(r"(\d+)", name_key(PurePath(name).stem))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def pictures_in(folder: Path) -> tuple[list[str], list[str]]:
    """Its pictures, and all else that it shows. PDFs count only where they are all that there is."""
    try:
        with os.scandir(folder) as entries:
            is_file = {entry.name: entry.is_file() for entry in entries if _is_shown(entry.name)}
    except OSError as error:
        raise FaultError(read_fault(str(folder), error)) from error
    if len(is_file) > limits.TABLE_ROWS:
        raise FaultError(Fault(Place(str(folder)), f"It holds more than {limits.TABLE_ROWS:,} files.", "Split it."))
    files = sorted(filter(is_file.get, is_file), key=natural_order)
    # One with a piece list beside it is an earlier print.
    pdfs = (name for name in files if is_pdf_name(name) and f"{name[:-4]}.json" not in is_file)
    pictures = [name for name in files if is_picture_name(name)] or list(pdfs)
    others = sorted(is_file.keys() - set(pictures), key=natural_order)
    return pictures, [name + "/" * (not is_file[name]) for name in others]


def is_picture_folder(name: str | Path, is_path: bool, kit: KitOrPath) -> bool:
    """Of a folder. A kit is none, and a bare name means a game if there is such a game, or if it has no pictures."""
    if is_kit(Path(name)) or any(Path(name).glob("templates/*/game.toml")):
        return False
    return is_path or (
        game_key(str(name)) not in map(game_key, open_kit(kit).games()) and bool(pictures_in(Path(name))[0])
    )


def folder_cards(folder: Path, options: TableOptions, printing: Options) -> FinishedCards:
    """Raises FaultError or OptionError."""
    name = folder.resolve().name or "pictures"
    pictures, others = pictures_in(folder)
    if options.layout.lower() not in ("", LAYOUT):
        raise OptionError(_how_to_list(folder, next(iter(pictures), "frog.png"), options.layout))
    check_flags(options, "a folder of pictures")
    sides = {file: _side_of(file) for file in pictures}
    fronts = [file for file in pictures if sides[file][1] != "back"]
    if not fronts:
        problem = "This folder holds no pictures of cards" + " but their backs" * bool(pictures) + "."
        inside = f" It holds {some_of(others)}." * bool(others)
        if sum(other.endswith("/") for other in others) > 1:
            inside += " Fronts and backs go in one folder, named like fox.png and fox-back.png."
        raise FaultError(
            Fault(Place(str(folder)), problem, f"Name the folder of PNG or JPEG files, or a table.{inside}")
        )
    stems = {stem for file in fronts for stem in _beginnings(sides[file][0])}
    all_backs = {stem for stem, side in sides.values() if side == "back"}
    backs: dict[str, str] = {}
    faults = [*_twice(fronts, name), *_nearly_backs(fronts, name)]
    for file in (file for file in pictures if sides[file][1] == "back"):
        stem = sides[file][0]
        stem = "" if stem in _OF_EVERY_CARD and (stem not in stems or "" not in all_backs) else stem
        if stem and stem not in stems:
            problem = f'It is named as a back, but no picture is called "{stem}", so it is left out.'
            remedy = (
                f"Name it after its front, like fox-back beside fox; or just back, for every card. {_as_card(file)}"
            )
            faults.append(Fault(Place(f"{name}/{file}"), problem, remedy, True, "unused-back", file))
        elif backs.setdefault(stem, file) != file:
            problem = f"{backs[stem]} is the back already, so this one is left out."
            faults.append(Fault(Place(f"{name}/{file}"), problem, "Take one of them away.", True, "unused-back", file))
    behind = {file: next(filter(None, map(backs.get, (*_beginnings(sides[file][0]), ""))), "") for file in fronts}
    faults += _back_of_a_phrase(sides, behind, name)
    names = _cell_names(pictures)
    ids = Ids(set())
    cards = tuple(
        finished_card(ids.make(stem, number), "", name, CardSide(names[file]), CardSide(names.get(behind[file], "")))
        for number, file in enumerate(fronts, 1)
        for stem in [sides[file][0] or "front"]
    )
    paired = [f"{back} behind {front}" for front, back in behind.items() if back != backs.get("", "")]
    rest = f"{backs['']} is the back" if "" in backs else "The stock back is used"
    told = [f"Took {counted(len(cards), 'picture')} as cards, in the order of their names."]
    if printing.backs != "none" and (backs or printing.has_stock_backs):
        if paired:
            told.append(f"{counted(len(paired), 'card has', 'cards have')} a back by name: {some_of(paired, 3)}.")
        told += [f"{rest}{' for the rest' * bool(paired)}."] * (len(paired) < len(cards))
    elif backs:
        told.append("The backs are left out, because of --backs none.")
    told += [f"Passed over {some_of(others)}."] * bool(others)
    # A link must stay inside the folder.
    paths = {names[file]: (reach(folder, file) or (folder / file,))[0] for file in pictures}
    if "" in backs and sum(bool(side) for _, side in sides.values()) == 1:
        size = read_size(options.size) if options.size else CARD_SIZES["poker"]
        faults += _doubtful_back(backs[""], paths[names[backs[""]]], paths[names[fronts[0]]], size, name)
    return FinishedCards(name, cards, {MAIN_DECK: options.size}, GivenFiles(files=paths), " ".join(told), tuple(faults))


def _how_to_list(folder: Path, picture: str, layout: str) -> str:
    # The print is titled after its list.
    table = str(folder / (file := f"{folder.resolve().name or 'pictures'}.xlsx"))
    return (
        f"--as {layout} needs a list of the pictures. In a spreadsheet, head two columns Picture and Word, and give "
        f"each picture a row with its file's name, such as {picture}, and its word. To sort them, head the second "
        f"column Group. Save it in the pictures' folder "
        f"""as {file}, and run: pnp build {f'"{table}"' if " " in table else table} --as {layout}"""
    )


def _is_shown(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _OF_THE_SYSTEM


def _side_of(file: str) -> tuple[str, str]:
    """The card that a file is of, and "front" or "back" if its name says which."""
    stem = name_key(PurePath(file).stem).strip()
    return (match[1], match[2]) if (match := _SIDE.fullmatch(stem)) else (stem, "")


def _beginnings(stem: str) -> list[str]:
    """The longest first: red-fox-2 takes the back of red-fox-2, or else of red-fox, or else of red."""
    return [stem, *(stem[: end.start()] for end in reversed(list(_WORD_END.finditer(stem))))]


def _twice(fronts: list[str], folder: str) -> Iterable[Fault]:
    counts = Counter(PurePath(file).stem for file in fronts)
    if alike := [file for file in fronts if counts[PurePath(file).stem] > 1]:
        problem = f"Some pictures differ only in their ending, and each is printed: {some_of(alike)}."
        yield Fault(Place(folder), problem, "If they are the same card, keep one.", True, "picture-twice", alike[0])


def _nearly_backs(fronts: list[str], folder: str) -> Iterable[Fault]:
    stems = {file: name_key(PurePath(file).stem) for file in fronts}
    joined = {f"{stem}back" for stem in stems.values()}
    if files := [file for file, stem in stems.items() if stem in joined or _NEARLY_A_BACK.search(stem)]:
        problem = f"Some pictures may be meant as backs, but each is printed as a card: {some_of(files)}."
        remedy = "End a back's name with -back, like fox-back beside fox; or call it just back, for every card."
        yield Fault(Place(folder), problem, remedy, True, "back-as-card", files[0])


def _as_card(file: str) -> str:
    path = PurePath(file)
    return f"If it is a card of its own, call it {path.stem}-front{path.suffix}."


def _back_of_a_phrase(sides: dict[str, tuple[str, str]], behind: dict[str, str], folder: str) -> Iterable[Fault]:
    """Beside "go forward" and "turn left", "go back" is most likely a card too, and so are others like it."""
    named = [file for file, (_, side) in sides.items() if side]
    if all(behind.values()) or any(sides[file][1] == "front" for file in named):
        return
    taken = {back: [front for front in behind if behind[front] == back] for back in named}
    loose = [
        back
        for back, fronts in taken.items()
        if fronts and all(any(map(str.isalpha, sides[front][0][len(sides[back][0]) :])) for front in fronts)
    ]
    if loose and (not named[1:] or all(PurePath(file).stem.lower().endswith(" back") for file in named)):
        for back in filter(taken.get, named):
            problem = f"It is printed on the back of {some_of(taken[back])}, and not as a card."
            remedy = f"{_as_card(back)} If it is their back, all is well."
            yield Fault(Place(f"{folder}/{back}"), problem, remedy, True, "card-as-back", back)


def _doubtful_back(file: str, back: Path, front: Path, card: Size, folder: str) -> Iterable[Fault]:
    """Among pictures that were not made as cards, back.jpg may well show someone's back."""
    if name_key(PurePath(file).stem) == "back" and not any(_may_be_made_for(card, path) for path in (back, front)):
        problem = "It is printed on the back of every card, but like the other pictures it is not shaped like a card."
        remedy = f"{_as_card(file)} If it is the back, call it card-back{PurePath(file).suffix}."
        yield Fault(Place(f"{folder}/{file}"), problem, remedy, True, "card-as-back", file)


def _may_be_made_for(card: Size, picture: Path) -> bool:
    """True too of a drawing or a PDF, and of a damaged file, which is told of when it is printed."""
    try:
        with opened(read_file(picture, picture.name)) as image:
            return card_fit(Area(0, 0, *image.size), card, in_millimetres=False).lost < _OTHER_SHAPE
    except (DrawingError, FaultError):
        return True


def _cell_names(files: list[str]) -> dict[str, str]:
    names, taken = {}, set(files)
    for file in files:
        name = cell_name(file)
        while name != file and name in taken:
            name = f"_{name}"
        names[file] = name
        taken.add(name)
    return names
