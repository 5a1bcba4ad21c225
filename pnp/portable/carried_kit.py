"""What of a user's kit goes into the file, which is made to be handed round."""

from dataclasses import dataclass, field

from pnp.portable.packages import Files
from pnp.web.services.kit_zips import files_to_hand_on
from pnp.web.start import is_toolkit
from referee.base import limits
from referee.base.paths import read_file
from referee.kit import Kit
from referee.kit.zip_names import check_names, check_size


@dataclass(frozen=True)
class CarriedKit:
    """`left_out` names files and whole folders."""

    files: Files = field(default_factory=dict)
    left_out: tuple[str, ...] = ()


def carried_kit(kit: Kit) -> CarriedKit:
    """What a zip of it would hold, but for its memory of prints. Raises FaultError."""
    if not (folder := kit.folder) or is_toolkit(folder):
        return CarriedKit()
    # No kit reads a web page, and one in it may well be an earlier portable file.
    paths = {name: path for name, path in files_to_hand_on(folder, prints=False).items() if not name.endswith(".html")}
    check_names(paths)
    check_size(sum(path.stat().st_size for path in paths.values()), "")
    taken = {
        "/".join(parts[:count]) for parts in (name.split("/") for name in paths) for count in range(1, len(parts) + 1)
    }
    inside = (each for name in ("", *(taken - paths.keys())) for each in (folder / name).iterdir())
    left_out = sorted({each.relative_to(folder).as_posix() for each in inside} - taken)
    return CarriedKit({name: read_file(path, name, limits.ZIP_BYTES) for name, path in paths.items()}, tuple(left_out))
