"""An iPhone's own format, which an optional package reads."""

from pnp.faces.values import DrawingError

_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


def heic_reader(data: bytes) -> str:
    """The version of the reader, now ready, if the file needs it. Raises DrawingError."""
    if data[4:8] != b"ftyp" or data[8:12] not in _BRANDS or b"avif" in data[12:40]:
        return ""
    try:
        import pillow_heif
    except ImportError:
        remedy = 'Save it as JPEG, or run this in the toolkit\'s folder: pip install ".[heic]"'
        raise DrawingError("It is a HEIC photograph, which needs an extra to be read.", remedy) from None
    pillow_heif.register_heif_opener()
    return str(pillow_heif.__version__)
