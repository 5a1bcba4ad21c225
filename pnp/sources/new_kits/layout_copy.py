"""A copy of a layout's files, to change or to start a layout of one's own from."""

import os
import re
from pathlib import Path

from pnp.sources.layouts import LAYOUTS, layout_names, read_layout
from pnp.sources.new_kits.customize import files_below
from pnp.sources.new_kits.starter import name_and_title
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.kit import Kit


def copy_layout(kit: Kit, layout: str, folder: Path, name: str | None) -> Path:
    """Gives the new layout's folder. Under another `name` it replaces no layout. Raises FaultError."""
    new = layout if name is None else name_and_title(name)[0]
    if name is not None and new in layout_names(kit):
        raise FaultError(Fault(Place(), f'There is already a layout called "{new}".', "Give --name another name."))
    old, home = f"{LAYOUTS}/{layout}", folder / LAYOUTS / new
    if os.path.lexists(home):
        remedy = "Go on editing it, or give the new copy a --name."
        raise FaultError(Fault(Place(str(home)), "This layout is already here. Nothing was changed.", remedy))
    files = {home / Path(file).relative_to(old): kit.read_bytes(file) for file in files_below(kit, old)}
    for part in read_layout(kit, layout).game["part"]:
        for template in (str(part.get(side, "")) for side in ("front", "back")):
            if template and kit.find(common := f"templates/common/{template}"):
                files.setdefault(home / template, kit.read_bytes(common))
    # The user's own logo or font may be named by its templates.
    shared = (file for top in ("art", "icons", "fonts", "templates/common") for file in files_below(kit, top))
    files |= {
        folder / file: kit.read_bytes(file)
        for file in shared
        if kit.find(file) != Kit().find(file) and not os.path.lexists(folder / file)
    }
    if name is not None:
        # It is used when --as names it, and not in place of the one that it was copied from.
        files[home / "layout.toml"] = re.sub(rb"(?m)^default-for\b.*\n", b"", files[home / "layout.toml"])
    for path in files:
        Kit(folder).find(path.relative_to(folder).as_posix())  # refuses a link that leads out of the folder
    write_files(files)
    return home
