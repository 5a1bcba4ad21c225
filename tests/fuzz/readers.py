"""Every reader that is fuzzed. Each is given a folder, and gives a function that makes and tries one case."""

from random import Random

from referee.base.faults import FaultError
from tests.fuzz import cells, drawings, kit_files, records, stores, tables

READERS = {
    "markup": cells.markup,
    "maths": cells.maths,
    "number-formats": cells.number_formats,
    "workbooks": tables.workbooks,
    "text-tables": tables.text_tables,
    "pdfs": drawings.pdfs,
    "svgs": drawings.svgs,
    "layouts": kit_files.layouts,
    "families": kit_files.families,
    "rule-texts": kit_files.rule_texts,
    "score-pad": records.score_pad,
    "class-sheet": records.class_sheet,
    "editor-stores": stores.editor_stores,
}


def run_case(name, case, seed, number):
    """A refusal is a good end. Any other exception is a finding."""
    try:
        case(Random(f"{name} {seed} {number}"))
    except FaultError as error:
        assert error.faults and all(fault.problem for fault in error.faults), "refused without a word"
        return "refused"
    return "read"
