"""Text that reads right to left: the Unicode bidirectional algorithm, applied to runs."""

import re

from pnp.model.words import Run, Word
from referee.base.patterns import compile_late

RIGHT_TO_LEFT = compile_late("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# The library stops at these controls, or drops them and so loses count; as marks they take their neighbour's level.
_CONTROLS = compile_late("[\u00ad\u200b-\u200d\u202a-\u202e\u2060-\u206f\ufeff]")


def embedding_levels(text: str) -> tuple[bool, list[int]]:
    """Whether the paragraph reads right to left, and the level of each of its characters."""
    from bidi import algorithm

    text = _CONTROLS.sub("\u0300", text)
    storage = algorithm.get_empty_storage()
    base = algorithm.get_base_level(text)
    storage.update(base_level=base, base_dir="LR"[base])
    algorithm.get_embedding_levels(text, storage)
    for character in storage["chars"]:
        if character["type"] in ("", "BN"):
            character["type"] = "ON"
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levels = [character["level"] for character in storage["chars"]]
    # Brackets face each other only if they share a level, which the library does not see to.
    for pair in re.finditer(r"\([^()]*\)|\[[^\[\]]*\]", text):
        levels[pair.end() - 1] = levels[pair.start()]
    return bool(base), levels


def reorder(line: list[Word]) -> Word:
    """A line as one word whose runs stand as they are seen, from left to right."""
    runs = [run for word in line for run in word.runs]
    if line[-1].advance > line[-1].width and len(runs) > 1:
        runs.pop()
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        ordered: list[Run] = []
        start = 0
        for run in runs:
            if run.level >= level:
                ordered.insert(start, run)
            else:
                ordered.append(run)
                start = len(ordered)
        runs = ordered
    width = sum(run.width for run in runs)
    return Word(tuple(runs), width, width, " ".join(word.text for word in line))
