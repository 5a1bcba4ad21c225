"""A build: a print, and the files that it leaves."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.model.options import Options
from pnp.pipeline.advice import printing_advice
from pnp.pipeline.boxes import Box, boxes_of, matching, print_of
from pnp.pipeline.causes import naming_causes
from pnp.pipeline.document import make_document
from pnp.pipeline.drawing import Progress, no_progress, read_assets
from pnp.pipeline.earlier_reprints import Reprints
from pnp.pipeline.full_build import FullBuild
from pnp.pipeline.kit_account import KitAccount, kit_account
from pnp.pipeline.lean_offer import lean_offer, may_offer_lean
from pnp.pipeline.output_names import check_not_read, free_name
from pnp.pipeline.piece_list import full_build_json, piece_list, read_last_full
from pnp.pipeline.print_log import PrintLog, now
from pnp.sources.source import Source
from referee.base.faults import Fault, FaultError, Place
from referee.base.files import write_files
from referee.base.unpacked import HOW_TO_UNPACK, zip_holding


@dataclass(frozen=True)
class Built:
    """`pdf` is None if only changes were asked for and there are none.

    `take_out` names every piece that then leaves the box, and `to_remove` the ids of those of which there are fewer.
    """

    pdf: Path | None
    piece_list: Path
    pages: int
    sheets: int
    warnings: Sequence[Fault]
    to_remove: Sequence[str]
    untranslated: Path | None
    kit: KitAccount = field(default_factory=KitAccount)
    # What was done that the user should know of, though nothing is wrong.
    remarks: Sequence[str] = ()
    advice: str = ""
    take_out: Sequence[str] = ()
    # What to do with the set in the box, in sentences.
    change_advice: Sequence[str] = ()


def build_files(source: Source, options: Options, out: Path, progress: Progress = no_progress) -> Built:
    name = free_name(source.game.name, out, source.original)
    last_full = None if options.is_full and not options.for_set else read_last_full(out / f"{name}.json")
    log, box = _newest_box(source) if options.since_printed else (None, None)
    if box:
        last_full, options = box.holds, _as_in_the_box(options, box)
    if options.changed and last_full is None:
        remedy = "Build once without --changed, or name the folder of the last full build with --out."
        raise FaultError(Fault(Place(str(out / f"{name}.json")), "There is no full build to compare with.", remedy))
    reprints = Reprints(out / f"{name}-changed.json", last_full) if options.changed and last_full and not box else None
    if reprints and options.after_reprint:
        last_full = reprints.box_after(options.after_reprint)
    remarks = []
    if options.changed and last_full:
        options = _as_last_time(options, last_full)
        if size := _unsaid_size(options, last_full):
            options = replace(options, lean=size == "lean", large=size == "large")
            remarks.append(f"The whole build was made with --{size}, so this is too.")
    with naming_causes(source):
        # The lean set is then drawn with the pictures and words that the full one has read.
        assets = read_assets(source, options) if may_offer_lean(source, options) else None
        made = make_document(source, options, last_full, progress, assets)
    account = kit_account(source, options, cards_drawn=True)
    stem = name + "-changed" * options.changed
    pdf, pieces, strings = out / f"{stem}.pdf", out / f"{stem}.json", out / f"{name}-strings.{options.lang}.csv"
    # One set that replaces a lost one does not speak for the others.
    if options.is_full and not last_full:
        last_full = made.whole
    # The PDF goes first: it is the one that a viewer may hold locked, and then nothing else should change.
    files = {pdf: made.pdf} if made.pdf else {}
    remarks += made.remarks
    remembered = {"last_full_build": full_build_json(last_full)} if last_full and not options.changed else {}
    if reprints:
        after = print_of(made, [], last_full, "").holds if made.pdf or made.changes.take_out else None
        remarks += reprints.add(after, options.after_reprint)
        remembered = reprints.as_json()
    files[pieces] = piece_list(made.pages, remembered)
    # A strings table that is already there may be half filled in.
    if made.untranslated and not strings.exists():
        from referee.tables.write import table_bytes

        files[strings] = table_bytes(strings, ("english", "translation"), ({"english": t} for t in made.untranslated))
    check_not_read([pdf, *files], made.pdfs_read)
    write_files(files)
    if zipped := log and source.kit.folder and zip_holding(source.kit.folder):
        remarks.append(f"{zipped} is only read, so it will not remember this reprint. {HOW_TO_UNPACK}")
    elif log and box and (made.pdf or made.changes.take_out):
        log.add(print_of(made, [box], box, now()))
        remarks.append("When the box is up to date, say so in the editor's print panel.")
    renamed = [f"The print is called {pdf.name}, so that the original is kept."] * (name != source.game.name)
    if not made.pdf:
        with suppress(OSError):
            pdf.unlink()
    return Built(
        pdf if made.pdf else None,
        pieces,
        len(made.pages),
        made.sheets,
        [*made.warnings, *account.warnings],
        made.changes.to_remove,
        strings if made.untranslated else None,
        account,
        [*remarks, *renamed, *lean_offer(source, options, made, assets)],
        printing_advice(made),
        made.changes.take_out,
        made.changes.advice,
    )


def _newest_box(source: Source) -> tuple[PrintLog, Box]:
    log = PrintLog(source.kit.folder, source.game.name) if source.kit.folder else None
    if not (log and (boxes := boxes_of(log.read()))):
        remedy = "Name its kit with --kit; or print from `pnp edit`, and say there that you have."
        raise FaultError(Fault(Place(), f"The kit remembers no printed set of {source.game.name}.", remedy))
    return log, boxes[0]


def _as_in_the_box(options: Options, box: Box) -> Options:
    """On its paper too, unless another is asked for."""
    unsaid = [name for name in ("paper", "flip") if getattr(options, name) == getattr(Options(), name)]
    return replace(matching(options, box.first.how), **{name: box.first.how[name] for name in unsaid})


def _unsaid_size(options: Options, last: FullBuild) -> str:
    """At another size every piece would count as changed."""
    sizes = [size for size in ("lean", "large") if last.printed_as.get(size)]
    return sizes[0] if sizes and not (options.lean or options.large) else ""


def _as_last_time(options: Options, last: FullBuild) -> Options:
    """With the class and the shuffle of the last full build, unless others are asked for."""
    usual = Options()
    if options.seed == usual.seed:
        options = replace(options, seed=last.seed)
    options = replace(options, group=options.group or last.group)
    if options.sets == usual.sets and not (options.pupils or options.for_set):
        options = replace(options, pupils=last.pupils) if last.pupils else replace(options, sets=last.sets)
    return options
