"""The print panel: a print's pages and cost, then its download, and then whether it was printed."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pnp.model.options import Options
from pnp.pipeline.advice import printing_steps
from pnp.pipeline.asked_set import as_asked
from pnp.pipeline.boxes import Box, boxes_of, matching, print_of
from pnp.pipeline.calibration import offset_in_words, with_saved_drift
from pnp.pipeline.causes import naming_causes
from pnp.pipeline.document import Document, make_document
from pnp.pipeline.full_build import FullBuild
from pnp.pipeline.lean_offer import lean_cost
from pnp.pipeline.print_log import DAMAGED, PrintLog, now
from pnp.pipeline.selection import with_blank_cards, with_box
from pnp.sources.game_file import read_game
from pnp.sources.source import Source, open_game
from pnp.web.services.answers import Answer, base64_text, fault_list
from pnp.web.services.kept_pdfs import KeptPdfs
from pnp.web.services.kit_store import KitStore
from pnp.web.services.page_words import page_words
from pnp.web.services.print_jobs import PrintJobs
from pnp.web.services.refusals import BadRequestError
from pnp.web.services.request_fields import read_field, read_print_options, read_rows
from pnp.web.services.saved_warnings import SavedWarnings
from referee.base.faults import Fault, FaultError, Place


class _Plan(NamedTuple):
    source: Source
    made: Document
    compared: Box | FullBuild | None


class PrintPlans:
    """A request's `since` is the number of a box, as text, or one of the other things that PrintJobs compares with."""

    def __init__(self, store: KitStore, jobs: PrintJobs, warnings: SavedWarnings, pdfs: KeptPdfs) -> None:
        self._store, self._jobs, self._warnings, self._pdfs = store, jobs, warnings, pdfs
        self._last: tuple[object, _Plan] | None = None

    def parts(self, game: str, body: object) -> Answer:
        """Those of the set that is asked for, and how many pupils usually share it."""
        options = Options(lean=read_field(body, "lean", False))
        asked = as_asked(open_game(self._store.kit, game), options)[0].game
        every = with_blank_cards(with_box(asked), Options(parts=("blank",))).parts
        return {"parts": [{"name": part.name, "title": part.title} for part in every], "group": asked.group}

    def plan(self, game: str, body: object) -> Answer:
        source, made, _ = self._plan(game, body)
        options, cutting = made.options, made.cutting
        pages = ((page.width, page.height, _caption(made, number)) for number, page in enumerate(made.pages, 1))
        is_turned = len(made.pages) > made.sheets
        moved = options.offset and any(options.offset) and is_turned
        return {
            "shown": self._pdfs.shown(made.pdf, pages),
            "sets": made.sets,
            "sheets": made.sheets,
            "sides": "two-sided" if is_turned else "folded" if _is_folded(made) else "one-sided",
            "names": [[part, *each] for part, names in made.whole.names.items() for each in names.items()],
            "pieces": cutting.pieces,
            "cuts": cutting.cuts,
            "outlines": cutting.shaped,
            "minutes": cutting.minutes,
            "steps": printing_steps(made),
            "bring": list(made.bring),
            "take_out": list(made.changes.take_out),
            "stale": list(made.changes.stale_pages),
            "remarks": [
                *map(page_words, made.remarks),
                *([f"Backs are moved {offset_in_words(options.offset)}."] if moved and options.offset else []),
            ],
            "faults": [*fault_list(made.warnings), *self._warnings.of_kit(source, options.lang)],
        }

    def lean_offer(self, game: str, body: object) -> Answer:
        """Asked for by itself, since it takes as long again as the plan."""
        source, made, _ = self._plan(game, body)
        offer = lean_cost(source, made.options, made)
        return {"lean": offer and {"sheets": offer.sheets, "minutes": offer.cutting.minutes}}

    def download(self, game: str, body: object) -> Answer:
        """A print that cannot be remembered is still handed over."""
        source, made, compared = self._plan(game, body)
        name, number, faults = source.game.name, 0, []
        try:
            with self._store.writing:
                log = self._log(name)
                # Replacing a lost card leaves the box as it is remembered.
                if (made.pdf or made.changes.take_out) and not (made.options.only or made.options.for_set):
                    number = log.add(print_of(made, boxes_of(log.read()), compared, now()))
        except FaultError as error:
            faults = [
                replace(fault, problem=f"This print is not remembered. {fault.problem}") for fault in error.faults
            ]
        file = _file_name(name, made.options)
        return {"file": file, "pdf": base64_text(made.pdf), "number": number, "faults": fault_list(faults)}

    def history(self, game: str) -> Answer:
        """The newest first."""
        name = read_game(self._store.kit, game).name
        others = self._jobs.other_baselines(name)
        try:
            prints = self._log(name).read()
        except FaultError as error:
            damaged = error.faults[0].code == DAMAGED
            return {"prints": [], "others": others, "faults": fault_list(error.faults), "damaged": damaged}
        listed = [{**each._asdict(), "holds": None, "sets": each.holds.sets} for each in reversed(prints)]
        return {"prints": listed, "others": others, "faults": [], "damaged": False}

    def answer(self, game: str, body: object) -> Answer:
        """What the teacher says of a download: it is "printed", "not printed" after all, or to be "forgotten"."""
        log = self._log(read_game(self._store.kit, game).name)
        number, said = read_field(body, "number", 0), read_field(body, "is", "")
        with self._store.writing:
            if said == "damaged":
                log.start_anew()
            elif said not in ("printed", "not printed", "forgotten"):
                raise BadRequestError('"is" cannot be read.')
            elif all(each.number != number for each in log.read()):
                raise FaultError(Fault(Place(), "That download is no longer on the list.", "Download it again."))
            elif said == "forgotten":
                log.forget(number)
            else:
                log.mark(number, said == "printed")
        return self.history(game)

    def _plan(self, game: str, body: object) -> _Plan:
        rows, options, store = read_rows(body), read_print_options(body), self._store
        source = self._warnings.draft(game, rows)
        name, since = source.game.name, read_field(body, "since", "")
        compared: Box | FullBuild | None = None
        if options.changed:
            compared, options = self._compared(name, since, options)
        elif options.only:
            compared = self._box_like(name, options)
        options = with_saved_drift(options)[0]
        key = (name, rows, options, compared, store.design_version(name), store.table_version())
        if (last := self._last) and last[0] == key:
            return last[1]
        with naming_causes(source):
            made = make_document(source, options, compared.holds if isinstance(compared, Box) else compared)
        self._last = key, (plan := _Plan(source, made, compared))
        return plan

    def _compared(self, game: str, since: str, options: Options) -> tuple[Box | FullBuild, Options]:
        if not since.isdecimal():
            return self._jobs.other_baseline(game, since, options)
        for box in boxes_of(self._log(game).read()):
            if str(box.first.number) == since:
                return box, matching(options, box.first.how)
        raise FaultError(Fault(Place(), "That set is no longer marked as printed.", "Choose another to compare with."))

    def _box_like(self, game: str, options: Options) -> Box | None:
        """The newest set that a lost card may be from, so that its size is kept."""
        with suppress(FaultError):
            for box in boxes_of(self._log(game).read()):
                if all(box.first.how.get(name) == getattr(options, name) for name in ("ink", "lang", "lean", "large")):
                    return box
        return None

    def _log(self, game: str) -> PrintLog:
        return PrintLog(self._store.folder, game)


def _is_folded(made: Document) -> bool:
    return made.options.backs == "fold" and bool(made.whole.printed_as["backs"])


def _caption(made: Document, number: int) -> str:
    page = made.pages[number - 1]
    is_back = bool(page.entries) and page.entries[0].side == "back" and not page.entries[0].piece.is_page
    return " · ".join([str(number), *[f"set {page.set}"] * bool(page.set and made.sets > 1), *["backs"] * is_back])


def _file_name(game: str, options: Options) -> str:
    """Prints that lie side by side in a downloads folder can be told apart."""
    kinds = [name for name in ("lean", "large", "changed") if getattr(options, name)]
    parts = ["spare"] if options.only else options.parts if len(options.parts) < 3 else ["parts"]
    return "-".join([game, *[options.lang] * (options.lang != "en"), *kinds, *parts]) + ".pdf"
