"""Which game a typed name means, and what else it may have meant."""

from contextlib import suppress
from pathlib import Path

from referee.base.faults import Fault, FaultError, Place, did_you_mean
from referee.base.picture_names import is_picture_name
from referee.kit import Kit
from referee.kit.card_table import game_key
from referee.kit.opening import is_kit
from referee.kit.own_files import bare_name, own_files

TABLE_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xltx", ".xltm", ".xls", ".ods")


def known_game(kit: Kit, name: str) -> str:
    games = kit.games()
    if name in games:
        return name
    if game := next((game for game in games if game_key(game) == game_key(name)), None):
        return game
    remedy = (
        _half_there(kit, name)
        or _nearby(name)
        or f"{did_you_mean(name.lower(), games)}The games are: {', '.join(games)}."
    )
    raise FaultError(Fault(Place(), f'There is no game called "{name}".', remedy))


def naming_a_kit(kit: Path | str) -> str:
    return f'Name one of its games instead, and add: --kit "{kit}"'


def _half_there(kit: Kit, name: str) -> str:
    """The game's settings are in the kit, but one folder too deep or under a name that is nearly right."""
    folder = kit.folder or kit.passed_over
    for file in own_files(folder, depth=3) if folder and (kit.folder or (folder / "templates").is_dir()) else ():
        match file.split("/"):
            case ["templates", game, settings] if game_key(game) == game_key(name) and bare_name(settings) == "game":
                if settings == "game.toml":
                    return "Its settings are here, but this folder has no card table. Add cards.csv, or add: --kit ."
                return f"Rename {file} to game.toml."
            case [inner, "templates", game, "game.toml"] if kit.named and game_key(game) == game_key(name):
                return f'The kit is one folder further down. Add: --kit "{Path(folder or "", inner)}"'
    return ""


def _nearby(name: str) -> str:
    """People forget to enter their kit's folder, and Windows hides the endings of files' names."""
    with suppress(OSError):
        for path in sorted(Path().glob("*/templates/*/game.toml")):
            if game_key(path.parent.name) == game_key(name):
                return f'The kit in the folder "{path.parts[0]}" has it. Add: --kit "{path.parts[0]}"'
        if Path(name).is_dir() and is_kit(Path(name)):
            return f"That folder is a kit. {naming_a_kit(name)}"
        if picture := next((path for path in sorted(Path(name).glob("*/*")) if is_picture_name(path.name)), None):
            return f'That folder holds no pictures itself. Name a folder in it, as in: pnp build "{picture.parent}"'
        for path in sorted(Path().iterdir()):
            if path.suffix.lower() in TABLE_ENDINGS and path.stem.lower() == name.lower():
                return f'To print the table, give its whole name: pnp build "{path}"'
    return ""
