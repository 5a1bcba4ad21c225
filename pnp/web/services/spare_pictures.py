"""The pictures in a kit's art folder that nothing names, such as one that was uploaded by mistake."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from pnp.web.services.answers import Answer
from pnp.web.services.choices import picture_names
from pnp.web.services.draft import DraftRows
from pnp.web.services.kit_store import KitStore
from pnp.web.services.refusals import BadRequestError
from pnp.web.services.request_fields import read_field
from referee.base.faults import Fault, FaultError, Place
from referee.base.paths import read_file
from referee.base.picture_names import PICTURE_ENDINGS, is_picture_name, name_key, split_framing
from referee.kit import Kit
from referee.kit.card_table import read_card_table
from referee.kit.own_files import own_files

_ONLY_WORDS = ("game", "deck", "qty")


def spare_pictures(store: KitStore) -> list[str]:
    """None while a file that may name one cannot be read. One that stands in for a shipped picture is not spare."""
    names = [name for name in own_files(store.folder / "art", depth=1) if name.lower().endswith(PICTURE_ENDINGS)]
    with suppress(FaultError):
        texts = list(naming_texts(store)) if names else []
        whole = name_key("\n".join(text for _, text in texts))
        # A picture may be named without its ending: in its own column, or in any that a template takes for one.
        has_templates = any(name.endswith(".j2") for name in own_files(store.folder / "templates"))
        cells = (text for column, text in texts if column and (has_templates or "art" in column.split("_")))
        bare = {_stem(split_framing(text)[0]) for text in cells}
        bare |= {word for _, text in texts for word in re.findall(r"""(?<=["':/])[^"':/\n]+""", name_key(text))}
        bare |= {word for column, text in texts if column == "symbols" for word in name_key(text).split()}
        bare |= {_stem(name) for game in Kit().games() for name in picture_names(Kit(), game) if names}
        return [name for name in names if "/" not in name and name_key(name) not in whole and _stem(name) not in bare]
    return []


def list_spare(store: KitStore) -> Answer:
    return {"pictures": spare_pictures(store)}


def remove_spare(store: KitStore, body: object) -> Answer:
    """Like any file that the editor replaces, each is kept among the earlier files."""
    names: list[object] = read_field(body, "pictures", [])
    if not all(isinstance(name, str) for name in names):
        raise BadRequestError('"pictures" cannot be read.')
    with store.writing:
        spare = spare_pictures(store)
        if other := next((str(name) for name in names if name not in spare), ""):
            problem = f'"{other[:80]}" is no longer an unused picture of this kit, so nothing was removed.'
            raise FaultError(Fault(Place(), problem, "Close this, and look again."))
        store.write_files({f"art/{name}": (None, store.file_version(f"art/{name}")) for name in names})
        return list_spare(store)


def put_back_pictures(store: KitStore, rows: DraftRows) -> None:
    """Those that these rows name, and that have been removed as spare."""
    cells = {split_framing(cell)[0].removeprefix("art/") for row in rows for cell in row.values()}
    for name in (f"art/{cell}" for cell in cells if re.fullmatch(r"[\w .-]+", cell) and is_picture_name(cell)):
        if (copies := store.earlier.copies_of(name)) and not store.kit.find(name):
            store.write_file(name, copies[0].read(), "")


def naming_texts(store: KitStore) -> Iterator[tuple[str, str]]:
    """Each cell that may name a picture, with its column; and each such file's text, with none. Raises FaultError."""
    if table := store.kit.card_table():
        rows = read_card_table(read_file(table, table.name), table.name).rows
        yield from ((column, cell) for row in rows for column, cell in row.cells.items() if column not in _ONLY_WORDS)
    for folder in ("templates", "boards", "art"):
        names = (name for name in own_files(store.folder / folder) if name.endswith((".j2", ".toml", ".csv", ".svg")))
        yield from (("", store.kit.read_bytes(f"{folder}/{name}").decode(errors="ignore")) for name in names)


def _stem(name: str) -> str:
    return PurePosixPath(name_key(name).replace("\\", "/")).stem
