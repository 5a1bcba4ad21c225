"""The first part of the portable file: the editor's own pages, and the shell that shows them without a server."""

import io
import json
import posixpath
import re
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path

import uharfbuzz
from PIL import Image

import pnp.web
from pnp.web.services.page_fonts import page_font

_PAGES = {"/": "/static/index.html", "/play": "/static/play/index.html", "/licences": "/shell/shell_licences.html"}
_IMPORT = re.compile(r'\b(from |import |import\()"(\.\.?/[^"]+\.js)"')
# Latin letters, punctuation and signs. The computer's own fonts show the rest, and whole fonts would delay the page.
_LETTERS = (*range(0x20, 0x180), *range(0x2010, 0x2030), *map(ord, "€←↑→↓−✓◆"))


def shell_html(answers: Mapping[str, bytes], carried: str) -> str:
    """`answers` are those to show until Python has started, by their address. `carried` identifies the file's kit."""
    files = _files()
    fonts = {
        style: _data_address("font/ttf", _latin(page_font(style) or b"")) for style in ("regular", "bold", "italic")
    }
    files["/static/base.css"] = re.sub(r"/fonts/(\w+)\.ttf", lambda found: fonts[found[1]], files["/static/base.css"])
    drawings = {name: _data_address("image/svg+xml", text.encode()) for name, text in files.items() if ".svg" in name}
    data = {
        "pages": {address: _page(files[name], files, drawings) for address, name in _PAGES.items()},
        "drawings": drawings,
        "carried": carried,
        "answers": {
            address: (b64encode(_webp(body)) if address.startswith("/faces/") else body).decode()
            for address, body in answers.items()
        },
    }
    upright_fonts = "".join(re.findall(r"@font-face.*\n", files["/static/base.css"])[:2])
    return "\n".join(
        (
            f"<style>{upright_fonts}{files['/shell/shell.css']}</style>",
            files["/shell/shell.html"],
            f"<script>{files['/shell/shell_check.js']}</script>",
            _import_map("/shell/shell.js", files),
            json_element("shell-data", data),
            # A module's own tag would wait until the whole file had been read.
            '<script>if (pnpCanRun) import("pnp/shell/shell.js").catch(pnpCannotStart);</script>',
        )
    )


def json_element(name: str, value: object, kind: str = "application/json") -> str:
    # With no "<" in it, no text can end its element.
    text = json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="{kind}" id="{name}">{text}</script>'


def _files() -> dict[str, str]:
    pages, shell = Path(pnp.web.__file__).parent / "static", Path(__file__).parent / "static"
    paths = {f"/static/{path.relative_to(pages).as_posix()}": path for path in pages.rglob("*.*")}
    paths |= {f"/shell/{path.name}": path for path in shell.glob("shell*")}
    kinds = (".html", ".css", ".js", ".svg")
    return {name: path.read_text("utf-8") for name, path in sorted(paths.items()) if path.suffix in kinds}


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(f"{posixpath.dirname(name)}/{relative}")


def _needed_by(first: str, files: Mapping[str, str], *, on_demand: bool) -> list[str]:
    """A module and all that it leads to, with or without those that are loaded `on_demand`."""
    names = [first]
    for name in names:
        for how, relative in _IMPORT.findall(files[name]):
            if (on_demand or how != "import(") and _beside(name, relative) not in names:
                names.append(_beside(name, relative))
    return names


def _import_map(first: str, files: Mapping[str, str]) -> str:
    modules = {f"pnp{name}": _module(name, files[name]) for name in _needed_by(first, files, on_demand=True)}
    return json_element("modules", {"imports": modules}, "importmap")


def _module(name: str, text: str) -> str:
    """A module with no folder can import another only by its name in the import map."""
    text = _IMPORT.sub(lambda found: f'{found[1]}"pnp{_beside(name, found[2])}"', text)
    return _data_address("text/javascript;charset=utf-8", f"{text}//# sourceURL=pnp{name}".encode())


def _page(html: str, files: Mapping[str, str], drawings: Mapping[str, str]) -> str:
    def scripts(found: re.Match[str]) -> str:
        # Asked for all at once: each further round would wait its turn while the rest of the file is being read.
        imports = "".join(f'import "pnp{name}";' for name in _needed_by(found[1], files, on_demand=False))
        attach = "<script>frameElement.pnpHost.attach(window)</script>"
        return f'{attach}{_import_map(found[1], files)}<script type="module">{imports}'

    html = re.sub(r' *<link rel="icon".*\n', "", html)
    html = re.sub(r'(<a [^>]*href=")/', r"\1#/", html)
    html = re.sub(r'<img src="([^"]+)"', lambda found: f'<img src="{drawings[found[1]]}"', html)
    html = re.sub(r'<script type="module" src="([^"]+)">', scripts, html)
    return re.sub(r'<link rel="stylesheet" href="([^"]+)">', lambda found: f"<style>{files[found[1]]}</style>", html)


def _latin(font: bytes) -> bytes:
    request = uharfbuzz.SubsetInput()
    request.unicode_set.update(uharfbuzz.Set(_LETTERS))
    request.flags = uharfbuzz.SubsetFlags.NO_HINTING
    return bytes(uharfbuzz.subset(uharfbuzz.Face(font), request).blob.data)


def _webp(png: bytes) -> bytes:
    """It is a fraction of the size, and all of it is read before the first page shows."""
    file = io.BytesIO()
    Image.open(io.BytesIO(png)).save(file, "WEBP", quality=85)
    return file.getvalue()


def _data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
