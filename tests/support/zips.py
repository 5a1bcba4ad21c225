"""Zips as other programs write them."""

import io
import warnings
import zipfile

POND = {
    "cards.csv": "game,name,text\npond,Frog,Jumps.\npond,Newt,Hides.\n",
    "templates/pond/game.toml": 'title = "Pond"\n[[part]]\nname = "animals"\nkind = "deck"\n',
}


class RawName(zipfile.ZipInfo):
    """A name in bytes, not marked as UTF-8."""

    def __init__(self, raw):
        super().__init__("x")
        self.raw = raw

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits & ~0x800  # Python 3.15 marks every name


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items() if isinstance(files, dict) else files:
            archive.writestr(RawName(name) if isinstance(name, bytes) else name, data, compression)
    return packed.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def inside(folder, files):
    return {f"{folder}/{name}": data for name, data in files.items()}
