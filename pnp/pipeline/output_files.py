"""A build: a print, and the files that it leaves."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.model.options import Options
from pnp.pipeline.advice import printing_advice
from pnp.pipeline.boxes import Box, boxes_of, print_of
from pnp.pipeline.causes import naming_causes
from pnp.pipeline.document import make_document
from pnp.pipeline.drawing import Progress, no_progress, read_assets
from pnp.pipeline.earlier_reprints import Reprints
from pnp.pipeline.kit_account import KitAccount, kit_account
from pnp.pipeline.lean_offer import lean_offer, may_offer_lean
from pnp.pipeline.output_names import check_not_read, free_name, mark_of
from pnp.pipeline.piece_list import Heading, full_build_json, piece_list, read_last_full
from pnp.pipeline.print_log import PrintLog, now
from pnp.pipeline.reprint_options import as_in_the_box, as_last_time, unsaid_options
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
    is_whole = options.is_full and not options.for_set
    made_from = mark_of(source.named, out)
    heading = Heading(name, source.made_as, source.game.title, is_whole, options.large, options.lean, made_from)
    kept, last_full = None, None
    if os.path.exists(out / f"{name}.json"):  # noqa: PTH110 (Path's can raise)
        from pnp.pipeline.kept_prints import KeptPrints

        kept = KeptPrints(out, heading)
    other = kept.other_activity() if kept and not options.since_printed else ""
    if kept and not is_whole and (options.changed or not other):
        last_full = read_last_full(kept.own_list())
    log, box = _newest_box(source) if options.since_printed else (None, None)
    if box:
        last_full, options = box.holds, as_in_the_box(options, box)
    if options.changed and last_full is None:
        remedy = "Build once without --changed, or name the folder of the last full build with --out."
        raise FaultError(Fault(Place(str(out / f"{name}.json")), "There is no full build to compare with.", remedy))
    reprints = Reprints(out / f"{name}-changed.json", last_full) if options.changed and last_full and not box else None
    if reprints and options.after_reprint:
        last_full = reprints.box_after(options.after_reprint)
    remarks = []
    if options.changed and last_full:
        options = as_last_time(options, last_full)
        if same := {} if box else unsaid_options(source, options, last_full):
            options = replace(options, **same, usual_backs=options.usual_backs and "backs" not in same)
            flags = " ".join(f"--{key}" + f" {value}" * (value is not True) for key, value in same.items())
            remarks.append(f"The whole build was made with {flags}, so this is too.")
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
    # Only the copy of a print that is to be kept goes before it.
    files = {pdf: made.pdf} if made.pdf else {}
    remarks += made.remarks
    remembered = {"last_full_build": full_build_json(last_full)} if last_full and not options.changed else {}
    if reprints:
        after = print_of(made, [], last_full, "").holds if made.pdf or made.changes.take_out else None
        remarks += reprints.add(after, options.after_reprint)
        remembered = reprints.as_json()
    files[pieces] = heading.put_into(piece_list(made.pages, remembered))
    if kept and not options.changed:
        earlier, told = kept.to_keep()
        files = {**earlier, **files, **kept.to_renew(made.pdf, files[pieces])}
        remarks += [*told, *kept.others_replaced()]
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
        [*made.warnings, *account.warnings, *[_other_activity(other, source)] * bool(other and options.changed)],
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


def _other_activity(other: str, source: Source) -> Fault:
    problem = f"The whole build was made as {other}, and this as {source.made_as}."
    return Fault(Place(), problem, "To match it, give the same --as, --sheet and --backs.", True, "unlike-the-box")
