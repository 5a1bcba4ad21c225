"""Where Windows, macOS and Linux keep their fonts, for scripts that the stock fonts lack."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from referee.base.computer import settings_folder
from referee.base.patterns import compile_late

_PREFERRED = {
    "ja": ("notosanscjk", "notosansjp", "yugothr", "meiryo", "ヒラキ", "ヒラギ", "ipaex", "msgothic"),
    "ko": ("notosanscjk", "notosanskr", "malgun", "applesdgothic", "nanumgothic"),
    "zh": ("notosanscjk", "notosanssc", "sourcehansans", "msyh", "hiragino sans gb", "stheiti", "wqy", "simsun"),
    "zh-TW": ("notosanscjk", "notosanstc", "sourcehansans", "msjh", "pingfang", "stheiti", "wqy", "mingliu"),
}
# How the faces of a collection name the region that they are for.
_REGIONS = {"ja": "JP", "ko": "KR", "zh": "SC|CN|GB", "zh-TW": "TC|TW", "zh-HK": "HK"}
EMOJI_FILE = compile_late("emoji|seguiemj|openmoji|joypixels|noto-?colr", re.IGNORECASE)
_STYLED = compile_late(r"bold|black|heavy|light|thin|italic|oblique|mono|serif|bd$")
_are_hidden = False


def east_asian_language(text: str) -> str:
    """Which language's letter forms suit the text, since Chinese, Japanese and Korean share characters."""
    if text.isascii():
        return "zh"
    if re.search("[\u3040-\u30ff]", text):
        return "ja"
    if re.search("[\uac00-\ud7af]", text):
        return "ko"
    # The old encoding of each script lacks the forms of the other.
    han = "".join(re.findall("[\u4e00-\u9fff]", text))
    return "zh-TW" if han and len(han.encode("big5", "ignore")) > len(han.encode("gb2312", "ignore")) else "zh"


def regions(language: str) -> str:
    """A pattern for the region in the name of a font for the language."""
    return _REGIONS[_variety(language)]


def _variety(language: str) -> str:
    if language[:2] in ("ja", "ko"):
        return language[:2]
    tags = set(re.split("[-_]", language.lower()))
    return "zh-HK" if tags & {"hk", "mo"} else "zh-TW" if tags & {"tw", "hant"} else "zh"


@contextmanager
def without_this_computers_fonts() -> Iterator[None]:
    """To find out what another computer could print. It holds for every thread."""
    global _are_hidden
    _are_hidden = True
    try:
        yield
    finally:
        _are_hidden = False


def system_font_files(language: str) -> list[Path]:
    """Every installed font file, those that suit the language first and plain styles before others."""
    return [] if _are_hidden else _installed(language)


@cache
def _installed(language: str) -> list[Path]:
    files = (Path(folder, name) for root in _font_folders() for folder, _, names in os.walk(root) for name in names)
    return _ranked(files, language)


def added_fonts_folder() -> Path:
    return settings_folder() / "fonts"


def added_font_files(language: str = "en") -> list[Path]:
    """Those that the user has added in the editor, in the same order. They may change while it runs."""
    folder = added_fonts_folder()
    return _ranked(folder.iterdir(), language) if not _are_hidden and os.access(folder, os.R_OK) else []


def _ranked(files: Iterable[Path], language: str) -> list[Path]:
    preferred = _PREFERRED.get(_variety(language), _PREFERRED["zh-TW"])

    def rank(path: Path) -> tuple[int, bool, str]:
        name = path.stem.lower()
        place = next((index for index, start in enumerate(preferred) if name.startswith(start)), len(preferred))
        return place, bool(_STYLED.search(name)), name

    # The "last resort" font claims every character and draws a box for each.
    fonts = (path for path in files if path.suffix.lower() in (".ttf", ".otf", ".ttc") and "Resort" not in path.name)
    return sorted(fonts, key=rank)


def _font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home() raises where there is no home
    return [
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
        home / "AppData/Local/Microsoft/Windows/Fonts",
        *(Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"),
        *(Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), home / ".local/share/fonts", home / ".fonts"),
    ]
