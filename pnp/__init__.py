"""Spreadsheets and templates in, sheets to print out. The names in `__all__` are the whole public API."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from referee.base.faults import Fault, FaultError, Place
from referee.base.unpacked import naming_zips, placed_in_zip

if TYPE_CHECKING:
    from pnp.pipeline.output_files import Built
    from referee.kit import KitOrPath

__all__ = ["Fault", "FaultError", "Place", "build", "check", "games"]


# The pipeline is imported when it is used, so that a command which needs little of it starts quickly.
def build(source: str | Path, *, out: str | Path = "output", kit: "KitOrPath" = None, **options: Any) -> "Built":
    """Write a game's or a table's PDF and piece list. Raises FaultError for bad input, ValueError for a bad option."""
    from pnp.model.options import read_options
    from pnp.pipeline.output_files import build_files
    from pnp.sources.source import open_source

    printing, table = read_options(**options)
    if kit is not None and not isinstance(kit, str | PathLike):
        kit = replace(kit, reads={})  # so that its account is of this build alone
    with naming_zips():
        built = build_files(open_source(source, kit, table, printing), printing, Path(out))
        account = replace(built.kit, warnings=tuple(map(placed_in_zip, built.kit.warnings)))
        return replace(built, warnings=list(map(placed_in_zip, built.warnings)), kit=account)


def check(source: str | Path, *, kit: "KitOrPath" = None, **options: Any) -> list[Fault]:
    """Every fault and warning that `pnp check` would list."""
    from pnp.checks import findings
    from pnp.model.options import read_options
    from pnp.sources.source import open_source

    printing, table = read_options(**options)
    try:
        with naming_zips():
            return list(map(placed_in_zip, findings(open_source(source, kit, table, printing), printing)))
    except FaultError as error:
        return list(error.faults)


def games(kit: "KitOrPath" = None) -> list[str]:
    """The names of the games that can be printed."""
    from referee.kit import open_kit

    return open_kit(kit).games()
