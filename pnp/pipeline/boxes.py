"""What lies in a teacher's boxes: each whole print, with the reprints that have gone into it since."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.model.options import Options
from pnp.pipeline.document import Document
from pnp.pipeline.full_build import FullBuild, under_present_ids

# A reprint must match its box in these. Paper, and how the backs get there, may differ.
MATCHED = ("pupils", "group", "sets", "seed", "ink", "lang", "lean", "large")
REMEMBERED = (*MATCHED, "paper", "backs", "flip", "parts", "changed")


class Print(NamedTuple):
    """One download, which counts only once it `is_printed`. `how` has its options, and `when` is in ISO form.

    One that went `into` an earlier print's box `holds` only what it changed there: no copies, of what was taken out.
    """

    number: int
    when: str
    how: Mapping[str, Any]
    sheets: int
    holds: FullBuild
    into: int = 0
    take_out: Sequence[str] = ()
    is_printed: bool = False


class Box(NamedTuple):
    """`first` is the print that it began with."""

    first: Print
    holds: FullBuild


def boxes_of(prints: Sequence[Print]) -> list[Box]:
    """The newest first."""
    boxes: dict[int, Box] = {}
    for each in (each for each in prints if each.is_printed):
        if not each.into:
            boxes[each.number] = Box(each, each.holds)
        elif box := boxes.get(each.into):
            boxes[each.into] = box._replace(holds=_amended(box.holds, each.holds))
    return list(reversed(boxes.values()))


def matching(options: Options, how: Mapping[str, Any]) -> Options:
    """For the same class as an earlier print, in its ink, language and size; and with its backs unless told others."""
    same = {name: how[name] for name in MATCHED if name in how}
    if options.usual_backs and "backs" in how:
        same |= {"backs": how["backs"], "usual_backs": False}
    return replace(options, for_set=0, **same)


def print_of(made: Document, boxes: Sequence[Box], compared: Box | FullBuild | None, when: str) -> Print:
    """Not yet numbered. `compared` is what a print of changes was made against."""
    options = made.options
    how = {name: getattr(options, name) for name in REMEMBERED} | {"parts": list(options.parts)}
    new = Print(0, when, how, made.sheets, made.whole, take_out=list(made.changes.take_out))
    if isinstance(compared, Box):
        return new._replace(holds=_changes(made, compared.holds), into=compared.first.number)
    if compared:
        return new._replace(holds=_amended(made.whole._replace(**_contents(compared)), _changes(made, compared)))
    if not options.parts:
        return new
    parts = sorted({part for page in made.pages for part in page.parts if part})
    held: dict[str, Any] = {
        field: {part: each for part, each in found.items() if part in parts}
        for field, found in _contents(made.whole).items()
    }
    only = made.whole._replace(parts=parts, **held)
    if not (box := next((box for box in boxes if _is_alike(box.holds, made.whole)), None)):
        return new._replace(holds=only)
    gone = {part: {name: ["", 0] for name in box.holds.designs.get(part, ())} for part in only.designs}
    return new._replace(holds=only._replace(designs=_joined(gone, only.designs)), into=box.first.number)


def _is_alike(box: FullBuild, now: FullBuild) -> bool:
    return (box.sets, box.seed, box.printed_as) == (now.sets, now.seed, now.printed_as)


def _contents(build: FullBuild) -> dict[str, Any]:
    return {"designs": build.designs, "names": build.names, "pages": build.pages, "sizes": build.sizes}


def _changes(made: Document, box: FullBuild) -> FullBuild:
    """What was printed is as it is now. Of the rest, the box keeps no more copies than the game has."""
    now, before = made.whole, under_present_ids(box, made.whole)
    printed = {(entry.piece.part, entry.piece.id) for page in made.pages for entry in page.entries}
    designs: dict[str, dict[str, Any]] = {}
    names: dict[str, dict[str, str]] = {}
    for part, had in before.designs.items():
        if had != box.designs[part]:
            designs[part] = {**{name: ["", 0] for name in box.designs[part]}, **had}
            names[part] = dict(before.names[part])
        for name, (digest, copies) in had.items():
            if (wanted := now.designs.get(part, {}).get(name, ("", 0))[1]) < copies:
                designs.setdefault(part, {})[name] = [digest, wanted]
    for part, name in sorted(printed):
        if name in now.designs.get(part, ()):
            designs.setdefault(part, {})[name] = now.designs[part][name]
            names.setdefault(part, {})[name] = now.names[part][name]
    parts = {part for page in made.pages for part in page.parts}
    pages = {part: content for part, content in now.pages.items() if part in parts}
    sizes = {part: size for part, size in now.sizes.items() if part in parts}
    return now._replace(designs=designs, names=names, pages=pages, sizes=sizes)


def _amended(box: FullBuild, change: FullBuild) -> FullBuild:
    designs = _joined(box.designs, change.designs)
    return box._replace(
        designs={part: {name: each for name, each in found.items() if each[1]} for part, found in designs.items()},
        names=_joined(box.names, change.names),
        pages={**box.pages, **change.pages},
        sizes={**box.sizes, **change.sizes},
        parts=sorted({*box.parts, *change.parts}) if box.parts else (),
    )


def _joined(old: Mapping[str, Mapping[str, Any]], new: Mapping[str, Mapping[str, Any]]) -> dict[str, dict[str, Any]]:
    return {part: {**old.get(part, {}), **new.get(part, {})} for part in {**old, **new}}
