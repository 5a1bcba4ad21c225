"""The objects of a PDF file that content streams refer to by name."""

import zlib
from typing import Any

import pydyf

from pnp.model.shapes import Bitmap


class Objects:
    """A resource's name starts with its kind: X for a form or an image, G for an opacity, F for a font."""

    def __init__(self) -> None:
        self.pdf = pydyf.PDF()
        self._references: dict[str, bytes] = {}
        self._opacities: dict[tuple[float, float], str] = {}
        self._resources: dict[frozenset[str], bytes] = {}
        # Nearly every stream has text and there are few fonts, so all share one list of them.
        self.fonts = pydyf.Dictionary()
        self.pdf.add_object(self.fonts)

    def add(self, **entries: Any) -> Any:
        dictionary = pydyf.Dictionary(entries)
        self.pdf.add_object(dictionary)
        return dictionary

    def stream(self, data: bytes, **entries: Any) -> bytes:
        """Deflated at once, unless it names a filter: a long deck's pages would otherwise fill the memory."""
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data, 5), "/FlateDecode"
        stream = pydyf.Stream([data], entries)
        self.pdf.add_object(stream)
        return bytes(stream.reference)

    def resources(self, used: set[str]) -> bytes:
        key = frozenset(used)
        if key not in self._resources:
            forms, opacities = ({n: self._references[n] for n in sorted(used) if n[0] == kind} for kind in "XG")
            listed = self.add(
                XObject=pydyf.Dictionary(forms), ExtGState=pydyf.Dictionary(opacities), Font=self.fonts.reference
            )
            self._resources[key] = listed.reference
        return self._resources[key]

    def form(self, operators: bytes, used: set[str], box: tuple[float, ...], layer: bool = False) -> str:
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": pydyf.Array(box), "Resources": self.resources(used)}
        if layer:
            entries["Group"] = pydyf.Dictionary({"S": "/Transparency"})
        return self._named("X", self.stream(operators, **entries))

    def image(self, bitmap: Bitmap) -> str:
        common = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": bitmap.columns,
            "Height": bitmap.rows,
            "BitsPerComponent": 8,
        }
        entries: dict[str, Any] = {
            "ColorSpace": "/DeviceGray" if bitmap.grey else "/DeviceRGB",
            "Filter": "/DCTDecode" if bitmap.jpeg else "/FlateDecode",
        }
        if bitmap.alpha:
            entries["SMask"] = self.stream(bitmap.alpha, **common, ColorSpace="/DeviceGray", Filter="/FlateDecode")
        return self._named("X", self.stream(bitmap.data, **common, **entries))

    def opacity(self, fill: float, stroke: float) -> str:
        if (fill, stroke) not in self._opacities:
            self._opacities[fill, stroke] = self._named("G", self.add(ca=fill, CA=stroke).reference)
        return self._opacities[fill, stroke]

    def _named(self, kind: str, reference: bytes) -> str:
        name = f"{kind}{len(self._references)}"
        self._references[name] = reference
        return name
