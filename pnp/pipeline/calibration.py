"""A printer's drift between front and back: the sheet that shows it, and the file that remembers it."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.options import Options
from pnp.model.shapes import Placed
from pnp.pipeline.drawing import start_drawing
from pnp.render.pdf import write_pdf
from pnp.sheets.pages import Page
from pnp.sources.game_file import game_from
from pnp.sources.source import Source
from referee.base.computer import settings_folder
from referee.base.faults import Fault, FaultError, Place, stop_on_errors
from referee.base.files import write_files
from referee.kit import Kit

FORMAT = 1


class Drift(NamedTuple):
    """How far to move backs, right and down. Drivers turn a sideways page either way, so it has its own."""

    upright: tuple[float, float] = (0, 0)
    sideways: tuple[float, float] = (0, 0)


def settings_file() -> Path:
    return settings_folder() / "printer.json"


def saved_drift() -> Drift:
    drift, lost = readable_drift()
    if lost:
        sideways = " --sideways" * (lost == ["sideways"])
        remedy = (
            f"Repair them with `pnp calibrate{sideways} --offset X,Y`, or clear them with `pnp calibrate --forget`. "
            "For one build, give --offset."
        )
        place = Place(str(settings_file()))
        raise FaultError(Fault(place, "The printer's settings cannot be read.", remedy, code="damaged-settings"))
    return drift


def readable_drift() -> tuple[Drift, list[str]]:
    """As much of the remembered drift as can be read, and the names of the offsets that cannot."""
    try:
        saved = json.loads(settings_file().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Drift(), []
    except (OSError, ValueError, RecursionError):
        saved = {}
    kept: dict[str, tuple[float, float]] = {}
    for name in Drift._fields:
        with suppress(ValueError, LookupError, TypeError, OverflowError):
            right, down = map(float, saved[name])
            Options(offset=(right, down))
            kept[name] = right, down
    return Drift(**kept), [name for name in Drift._fields if name not in kept]


def with_saved_drift(options: Options) -> tuple[Options, str]:
    """The options with the remembered drift, unless they give an offset; and a sentence if that moves anything."""
    if options.offset is not None or not options.backs_behind or (drift := saved_drift()) == Drift():
        return options, ""
    sideways = f"; on sideways sheets, {offset_in_words(drift.sideways)}" if any(drift.sideways) else ""
    told = f"Backs are moved as `pnp calibrate` was told: {offset_in_words(drift.upright)}{sideways}."
    return replace(options, offset=drift.upright, sideways_offset=drift.sideways), told


def offset_in_words(offset: tuple[float, float]) -> str:
    right, down = offset
    return f"{abs(right):g} mm {'left' if right < 0 else 'right'} and {abs(down):g} mm {'up' if down < 0 else 'down'}"


def save_drift(drift: Drift) -> None:
    write_files({settings_file(): json.dumps({"format": FORMAT, **drift._asdict()}).encode()})


def calibration_pdf(options: Options, sideways: bool, in_editor: bool = False) -> bytes:
    """A cross in the very middle of the front, and scales through the middle of the back. No offset is applied."""
    context = start_drawing(Source(Kit(), game_from("calibrate", {"part": [{"kind": "sheet"}]}), ()), options)
    width, height = sorted(options.paper_size, reverse=sideways)
    told: dict[str, Any] = {"flip": options.flip, "sideways": sideways, "in_editor": in_editor}
    faces = [
        context.renderer.face("calibration.svg.j2", (width, height), side=side, **told) for side in ("front", "back")
    ]
    stop_on_errors(context.faults())
    return write_pdf([Page(width, height, [Placed(face)]) for face in faces], title="Calibration", flip=options.flip)
