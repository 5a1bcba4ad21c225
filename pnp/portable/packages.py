"""The files inside a wheel or an npm package, and which of them are carried."""

import io
import re
import tarfile
import zipfile

from pnp.portable.pins import Pin

Files = dict[str, bytes]

# What the toolkit never imports or reads. tests/portable/test_same_answers.py tries what is left.
_UNUSED = re.compile(
    r"""
    .*\.(pyi|pyx|pxd|c|h|cpp|typed|exe)$ | [^/]+\.data/ | (.*/)?tests?/
    | [^/]+\.dist-info/(?!METADATA$)
    | babel/messages/
    | PIL/(?!(Avif|Bmp|Gif|Jpeg|Mpo|Png|Tiff|WebP)Image)\w+Plugin
    | pymupdf_fonts/(Cascadia|Ubuntu|FiraMono|SpaceMono|NotoSans_(Bold|Italic))
    | reportlab/(fonts/|graphics/|platypus/|pdfbase/(_can_cmap_data|_cidfontdata|cidfonts))
    | werkzeug/debug/ | ziafont/fonts/DejaVu
    | fontTools/(diff|merge|mtiLib|subset|ufoLib|voltLib|varLib/instancer|varLib/interpolatable)
    | pypdfium2_cli/ | pypdfium2/_cli/
    """,
    re.VERBOSE,
)
_UNUSED_IN_PYTHON = re.compile(
    r"(_pyrepl|unittest|xmlrpc|wsgiref|multiprocessing)/"
    r"|(_pydatetime|_pyio|antigravity|doctest|ftplib|imaplib|mailbox|pickletools|poplib|pydoc|smtplib|this|wave)\.py"
)
# The npm packages' files that are carried, at /npm/NAME/FILE.
_FROM_NPM = {
    "pyodide": ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"),
    "@cornerstonejs/codec-libjpeg-turbo-8bit": ("dist/libjpegturbowasm.js", "dist/libjpegturbowasm.wasm"),
    "@jsquash/avif": ("codec/dec/avif_dec.js", "codec/dec/avif_dec.wasm"),
    "@jsquash/webp": ("codec/dec/webp_dec.js", "codec/dec/webp_dec.wasm"),
    "@resvg/resvg-wasm": ("index.mjs", "index_bg.wasm"),
    "lcms-wasm": ("dist/lcms.js", "dist/lcms.wasm"),
}
# Those that are carried as modules of the worker, since they import one another.
NPM_MODULES = {"@noble/ciphers": ("aes.js", "utils.js", "_polyval.js")}
# Only some work needs these. They are packed more tightly, and each is unpacked when it is first imported.
UNPACKED_LATE = re.compile(
    r"(babel|budoux|charset_normalizer|coloraide|latex2mathml|lucide|openpyxl|pypdf|python_calamine|ziafont|ziamath)/"
    # Every SVG picture needs the rest of it.
    r"|fontTools/(?!__init__|misc/|pens/|svgLib/)"
)


def unpacked(pin: Pin, archive: bytes) -> Files:
    if pin.tool == "pip":
        return unzipped(archive)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {each.name.partition("/")[2]: file.read() for each in tar if (file := tar.extractfile(each))}


def used_of_wheel(pin: Pin, files: Files) -> Files:
    return {
        path: data for path, data in files.items() if not _UNUSED.match(path) and not (pin.is_foreign and ".so" in path)
    }


def used_of_npm(pin: Pin, files: Files) -> Files:
    return {f"/npm/{pin.name}/{path}": files[path] for path in _FROM_NPM.get(pin.name, ())}


def used_of_python(library: bytes) -> Files:
    return {path: data for path, data in unzipped(library).items() if not _UNUSED_IN_PYTHON.match(path)}


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {each.filename: opened.read(each) for each in opened.infolist() if not each.is_dir()}


def zipped(files: Files) -> bytes:
    """Not compressed, and with no date, so that the same files give the same bytes."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as opened:
        for path in sorted(files):
            opened.writestr(zipfile.ZipInfo(path), files[path])
    return archive.getvalue()
