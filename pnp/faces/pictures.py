"""Reading each of a game's pictures and icons once."""

import posixpath
from contextlib import suppress
from functools import partial

from pnp.faces.budget import Budget
from pnp.faces.picture import Picture, is_svg
from pnp.faces.picture_files import PictureFiles
from pnp.faces.svg_file import SvgFile
from pnp.faces.values import DrawingError
from pnp.model.shapes import digest
from referee.base import limits
from referee.base.faults import FaultError
from referee.kit import Kit


class Pictures:
    def __init__(self, files: PictureFiles, ink: str, budget: Budget) -> None:
        self._files, self._ink, self.budget = files, ink, budget
        self.icons = files.icons
        # A picture that cannot be used is remembered too, as its problem and remedy.
        self._by_name: dict[str, Picture | tuple[str, str]] = {}
        self._by_content: dict[tuple[str, str], Picture] = {}

    def get(self, name: str) -> Picture:
        if name not in self._by_name:
            try:
                self._by_name[name] = self._read(*self._files.locate(name))
            except DrawingError as error:
                self._by_name[name] = error.problem, error.remedy
            except FaultError as error:
                if self.budget.fault:
                    raise
                self._by_name[name] = f'The picture "{name}": {error.faults[0].problem}', error.faults[0].remedy
        if isinstance(found := self._by_name[name], tuple):
            raise DrawingError(*found)
        return found

    def _read(self, kit: Kit, path: str) -> Picture:
        data = kit.read_bytes(path)
        # Icons are small and carry meaning, so they keep their colours when ink is low.
        ink = "colour" if self._ink == "low" and "icons" in path.split("/") else self._ink
        contents = [digest(data)]

        def embed(link: str) -> str:
            address = self._embedded(kit, path, link)
            contents.append(digest(address.encode()))
            self.budget.check(len(address))
            return address

        try:
            svg = SvgFile(data, embed) if is_svg(data) else None
            key = ("".join(contents), ink)
            if key not in self._by_content:
                picture = Picture(data, svg, ink, self.budget, partial(kit.read_bytes, path))
                picture.face.digest = key[0]
                self._by_content[key] = picture
                self.budget.allow(limits.PICTURE_SECONDS)
                self.budget.check(len(data) if svg else 0)
        except DrawingError as error:
            raise DrawingError(f'The picture "{path}" cannot be used. {error.problem}', error.remedy) from None
        return self._by_content[key]

    def _embedded(self, kit: Kit, path: str, link: str) -> str:
        """Only plain pixels within the limit are passed on: a picture inside a picture could link further."""
        from base64 import b64decode, b64encode
        from urllib.parse import unquote

        data = b""
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(link)))
        if link.startswith("data:"):
            with suppress(ValueError):
                data = b64decode(unquote(link.partition(";base64,")[2]))
        elif ":" not in link and not target.startswith(("..", "/")) and kit.find(target):
            data = kit.read_bytes(target)
        if not data.startswith((b"\x89PNG", b"\xff\xd8")):
            problem = f'It links to "{link[:80]}", which is no PNG or JPEG picture inside the kit.'
            raise DrawingError(problem, "Embed the linked picture in it as PNG or JPEG, or copy it beside it.")
        from pnp.faces.bitmaps import pixel_size

        pixel_size(data)
        return f"data:image/{'png' if data[1:2] == b'P' else 'jpeg'};base64,{b64encode(data).decode()}"
