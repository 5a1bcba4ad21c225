"""What floats over the cells of an Excel sheet."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple
from xml.etree.ElementTree import Element

from referee.tables.pictures.axis import Axis
from referee.tables.pictures.objects import Edits, Overlap, SheetObject, Unprinted
from referee.tables.pictures.package import Found, Package

_WHOLE, _DEGREE = 100_000, 60_000
_RECOLOURINGS = ("duotone", "grayscl", "biLevel", "clrChange")


class _Extent(NamedTuple):
    """Along one axis."""

    start: float
    length: float


def floating_objects(package: Package, part: str, rows: Axis, columns: Axis) -> Iterator[SheetObject]:
    links, first_hidden = package.links(part), rows.first_hidden()
    if first_hidden < inf and package.tree("docProps/app.xml").findtext("Application", "").startswith("Microsoft"):
        first_hidden = inf  # Excel keeps each picture with its row
    for anchor in _children(package.tree(part)):
        across, down = _anchored(anchor, columns, "col", "x"), _anchored(anchor, rows, "row", "y")
        first_row = int(anchor.findtext("from/row") or -1) + 1
        for element, x, y, turned in _members(anchor, across, down):
            package.count_object()
            picture, unprinted = read_picture(package, element, links) if element.tag == "pic" else _other(element)
            # A filter hides a row with its pictures, which then lie where the next row is shown.
            hidden = first_row and not rows.size(first_row)
            # LibreOffice saves them instead over whichever row has moved up to their place, and leaves no sign of it.
            if picture and not hidden and first_row > first_hidden:
                unprinted = unprinted or Unprinted.BELOW_HIDDEN
            yield SheetObject(
                (Overlap(first_row),) if hidden else rows.overlaps(y.start, sum(y)),
                columns.overlaps(x.start, sum(x)),
                picture,
                unprinted or (Unprinted.EFFECT if turned else None),
            )


def read_picture(package: Package, element: Element, links: Mapping[str, str]) -> Found:
    crop, frame = _attributes(element, ".//srcRect"), _attributes(element, "spPr/xfrm")
    edits = Edits(
        tuple(max(_share(crop.get(side, "0")), 0) for side in "ltrb"),
        mirrored=_is_on(frame, "flipH"),
        upside_down=_is_on(frame, "flipV"),
        turn=int(frame.get("rot", 0)) / _DEGREE % 360,
    )
    blips = (*element.iter("blip"), *element.iter("svgBlip"))
    picture, unprinted = package.picture((links.get(blip.get("embed", ""), "") for blip in blips), edits)
    shaped = _attributes(element, "spPr/prstGeom").get("prst", "rect") != "rect"
    recoloured = any(effect.tag in _RECOLOURINGS for blip in blips for effect in blip)
    return picture, unprinted or (Unprinted.EFFECT if shaped or recoloured else None)


def _other(element: Element) -> Found:
    if element.tag == "graphicFrame":
        return None, Unprinted.CHART
    has_text = any((run.text or "").strip() for run in element.iter("t"))
    return None, Unprinted.TEXT_BOX if has_text else Unprinted.SHAPE


def _children(parent: Element) -> Iterator[Element]:
    """Of something that is stored twice, for newer and older programs, the newer."""
    for child in parent:
        if child.tag != "AlternateContent":
            yield child
        elif len(child):
            yield from _children(child[0])


def _anchored(anchor: Element, axis: Axis, line: str, letter: str) -> _Extent:
    def corner(name: str) -> float:
        number = int(anchor.findtext(f"{name}/{line}") or 0) + (line == "row")
        return axis.position(number) + min(float(anchor.findtext(f"{name}/{line}Off") or 0), axis.size(number))

    start = corner("from") if anchor.find("from") is not None else float(_attributes(anchor, "pos").get(letter, 0))
    if anchor.find("to") is not None:
        return _Extent(start, corner("to") - start)
    return _Extent(start, float(_attributes(anchor, "ext").get(f"c{letter}", 0)))


def _members(
    parent: Element, across: _Extent, down: _Extent, turned: bool = False
) -> Iterator[tuple[Element, _Extent, _Extent, bool]]:
    """Each thing that is shown, where it lies, and whether a group that it is in is turned or mirrored."""
    for child in _children(parent):
        is_control = "slicer" in _attributes(child, "graphic/graphicData").get("uri", "")
        if is_control or _is_on(_attributes(child, "*/cNvPr"), "hidden"):
            continue
        x, y = _within(parent, child, across, "x"), _within(parent, child, down, "y")
        if child.tag == "grpSp":
            frame = _attributes(child, "grpSpPr/xfrm")
            changed = frame.get("rot", "0") != "0" or _is_on(frame, "flipH") or _is_on(frame, "flipV")
            yield from _members(child, x, y, turned or changed)
        elif child.tag in ("pic", "sp", "cxnSp", "graphicFrame", "contentPart"):
            yield child, x, y, turned


def _within(group: Element, member: Element, whole: _Extent, letter: str) -> _Extent:
    """A group has coordinates of its own for its members."""
    length = float(_attributes(group, "grpSpPr/xfrm/chExt").get(f"c{letter}", 0))
    if not length or (frame := member.find(".//xfrm")) is None:
        return whole
    origin = float(_attributes(group, "grpSpPr/xfrm/chOff").get(letter, 0))
    scale = whole.length / length
    start = whole.start + (float(_attributes(frame, "off").get(letter, 0)) - origin) * scale
    return _Extent(start, float(_attributes(frame, "ext").get(f"c{letter}", 0)) * scale)


def _attributes(parent: Element, path: str) -> Mapping[str, str]:
    return {} if (found := parent.find(path)) is None else found.attrib


def _is_on(attributes: Mapping[str, str], name: str) -> bool:
    return attributes.get(name) in ("1", "true")


def _share(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else int(text) / _WHOLE
