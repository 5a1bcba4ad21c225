"""In the place of `PIL._imagingcms`. It is LittleCMS, as in Pillow."""

from dataclasses import dataclass

from pnp.portable.pictures.browser import call
from pnp.portable.pictures.pixels import Pixels

# LittleCMS's numbers for the ways in which pixels are laid out.
_LAYOUTS = {"L": 0x30009, "RGB": 0x40019, "RGBA": 0x40099, "CMYK": 0x60021, "LAB": 0x1E0019}


@dataclass(frozen=True)
class CmsProfile:
    """An ICC file, or the name of a profile that LittleCMS makes."""

    source: bytes | str


profile_frombytes = CmsProfile


def createProfile(name: str, temperature: float) -> CmsProfile:
    return CmsProfile(name)


def profile_tobytes(profile: CmsProfile) -> bytes:
    """A made profile has no file. It is only ever sRGB, which a picture with no profile is taken for."""
    return profile.source if isinstance(profile.source, bytes) else b""


class Transform:
    def __init__(self, old: CmsProfile, new: CmsProfile, old_mode: str, new_mode: str, intent: int, flags: int) -> None:
        self._modes = old_mode, new_mode
        self._recipe = old.source, _LAYOUTS[old_mode], new.source, _LAYOUTS[new_mode], int(intent), int(flags)
        self.apply(Pixels(old_mode, (1, 1)), Pixels(new_mode, (1, 1)))

    def apply(self, old: Pixels, new: Pixels) -> None:
        if (old.mode, new.mode) != self._modes or old.size != new.size:
            raise ValueError("mode mismatch")
        call("transformColours", old.data, old.step, new.data, new.step, *self._recipe)


buildTransform = Transform
