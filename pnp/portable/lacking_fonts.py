"""The letters and emoji of a kit that print here only because this computer has a font for them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pnp.checks import findings
from pnp.model.options import Options
from pnp.sources.source import Source, open_source
from pnp.text.system_fonts import without_this_computers_fonts
from pnp.web.services.choices import languages, languages_of
from referee.base.faults import Fault, FaultError
from referee.base.prose import some_of
from referee.kit import Kit

_REMEDY = (
    "Put a font that has them into the kit's folder fonts, and name it as a fallback under [fonts] in game.toml. "
    'Otherwise everyone who opens the file must choose "Add a font".'
)


def lacking_fonts(kit: Path, game: str) -> Iterator[Fault]:
    """A warning for the first of the game's languages that needs one. Any other fault is for `pnp check` to tell."""
    with suppress(FaultError):
        source = open_source(game, kit)
        for options in (Options(lang=language) for language in _own_languages(source)):
            with without_this_computers_fonts():
                faults = [fault for fault in findings(source, options) if len(fault.value) == 1]
            here = findings(source, options) if faults else []
            if lacking := [fault for fault in faults if fault not in here]:
                characters = some_of(dict.fromkeys(f'"{fault.value}"' for fault in lacking))
                problem = f"{game} needs a font that the file lacks, for characters such as {characters}."
                yield Fault(lacking[0].place, problem, _REMEDY, warning=True)
                return


def _own_languages(source: Source) -> list[str]:
    """English, and those that the toolkit does not bring."""
    shipped = languages(Kit(), "common", ())
    return ["en", *(language for language in languages_of(source) if language not in shipped)]
