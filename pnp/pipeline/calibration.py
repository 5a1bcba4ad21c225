"""A printer's drift between front and back: the sheet that shows it, and the file that remembers it."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_config_path

from pnp.model.options import Options
from pnp.model.shapes import Placed
from pnp.parts.workshop import Workshop
from pnp.render.pdf import write_pdf
from pnp.sheets.pages import Page
from pnp.sources.game_file import game_from
from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.base.files import write_files
from referee.kit import Kit

FORMAT = 1


class Drift(NamedTuple):
    """How far to move backs, right and down. Drivers turn a sideways page either way, so it has its own."""

    upright: tuple[float, float] = (0, 0)
    sideways: tuple[float, float] = (0, 0)


def settings_file() -> Path:
    return Path(os.environ.get("PNP_SETTINGS") or user_config_path("pnp-toolkit", appauthor=False), "printer.json")


def saved_drift() -> Drift:
    path = settings_file()
    try:
        saved = json.loads(path.read_bytes())
        drift = Drift(*((float(right), float(down)) for right, down in (saved["upright"], saved["sideways"])))
        Options(offset=drift.upright, sideways_offset=drift.sideways)
    except (FileNotFoundError, NotADirectoryError):
        return Drift()
    except (OSError, ValueError, LookupError, TypeError):
        remedy = "Run `pnp calibrate --forget`, or give --offset."
        raise FaultError(Fault(Place(str(path)), "The printer's settings cannot be read.", remedy)) from None
    return drift


def save_drift(drift: Drift) -> None:
    write_files({settings_file(): json.dumps({"format": FORMAT, **drift._asdict()}).encode()})


def calibration_pdf(options: Options, sideways: bool) -> bytes:
    """A cross in the very middle of the front, and scales through the middle of the back. No offset is applied."""
    shop = Workshop(Kit(), game_from("calibrate", {"part": [{"kind": "sheet"}]}), (), options)
    width, height = sorted(options.paper_size, reverse=sideways)
    faces = [
        shop.face("calibration.svg.j2", (width, height), side=side, flip=options.flip, sideways=sideways)
        for side in ("front", "back")
    ]
    stop_on_errors(shop.faults)
    return write_pdf([Page(width, height, [Placed(face)]) for face in faces], title="Calibration", flip=options.flip)
