"""Rows of bytes as a file lays them out, made into pixels. Pillow names a layout by a raw mode, such as "BGR;16"."""

from array import array

from pnp.faces.values import DrawingError
from pnp.portable.pictures.browser import call
from pnp.portable.pictures.pixels import DEEP, FULL, Pixels, Size

Buffer = bytes | bytearray | memoryview

# The type of one number, and whether its high byte comes first.
_NUMBERS = {
    **dict.fromkeys(("I;16", "I;16L", "I;16N"), ("H", False)),
    **dict.fromkeys(("I;16S", "I;16NS"), ("h", False)),
    **dict.fromkeys(("I", "I;32N", "I;32S", "I;32NS"), ("i", False)),
    **dict.fromkeys(("F", "F;32F", "F;32NF"), ("f", False)),
    "I;16B": ("H", True),
    "I;16BS": ("h", True),
    "I;32BS": ("i", True),
    "F;32BF": ("f", True),
}
# The bits of blue, green and red in a 16-bit pixel.
_SHORT = {"BGR;15": (5, 5, 5), "BGR;16": (5, 6, 5)}
REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def unreadable(what: str) -> DrawingError:
    remedy = "Open it in a picture program, such as Paint or Preview, and save it as JPEG or PNG."
    return DrawingError(f"It is {what}, which cannot be read in the browser.", remedy)


def row_bytes(rawmode: str, width: int) -> int:
    return (width * pixel_bits(rawmode) + 7) // 8


def pixel_bits(rawmode: str) -> int:
    if rawmode in _NUMBERS:
        return 8 * array(_NUMBERS[rawmode][0]).itemsize
    return 16 if rawmode in _SHORT else len(rawmode.partition(";")[0]) * _band_bits(rawmode)


def _band_bits(rawmode: str) -> int:
    bands, _, rest = rawmode.partition(";")
    bits = rest.rstrip("IRBLN") or ("1" if bands == "1" else "8")
    if bits not in ("1", "2", "4", "8", "16") or rest == "L" or bands in ("I", "F", "YCbCr"):
        raise unreadable("stored in a rare way")
    return int(bits)


def unpacked(data: Buffer, mode: str, rawmode: str, size: Size, stride: int = 0) -> Pixels:
    """`stride` is the bytes from one row to the next."""
    (width, height), row = size, row_bytes(rawmode, size[0])
    rows = Pixels("L", (row, height))
    call("paste", data, stride or row, height, 1, *rows.area, 0, 0, None, 0)
    if rawmode in _NUMBERS:
        kind, swapped = _NUMBERS[rawmode]
        numbers = array(kind, rows.data)
        if swapped:
            numbers.byteswap()
        return Pixels(mode, size, bytearray(array("f", numbers)))
    if rawmode in _SHORT:
        made = Pixels("RGB", size)
        call("fromShorts", rows.data, made.data, *_SHORT[rawmode])
        return made
    if mode in DEEP:
        raise unreadable("stored in a rare way")
    bands, _, flags = rawmode.partition(";")
    bits = _band_bits(rawmode)
    levels = rows.data.translate(REVERSED_BITS) if "R" in flags else rows.data
    if "I" in flags:
        levels = levels.translate(bytes(range(255, -1, -1)))
    if bits < 8:
        spread = _spread(levels, bits, 1 if bands == "P" else 255 // (2**bits - 1))
        return Pixels(mode, (row * 8 // bits, height), spread).crop((0, 0, width, height))
    if bits == 16:
        levels = levels[0 if "B" in flags else 1 :: 2]
    if mode == "LAB":
        # A file's a and b are signed.
        for band in (1, 2):
            levels[band::3] = levels[band::3].translate(bytes(level ^ 128 for level in range(256)))
    return _in_order(levels, bands, mode, size)


def _spread(data: bytearray, bits: int, scale: int) -> bytearray:
    """A byte for each level."""
    count = 8 // bits
    levels = bytearray(len(data) * count)
    for at in range(count):
        table = bytes((byte >> 8 - bits * (at + 1)) % 2**bits * scale for byte in range(256))
        levels[at::count] = data.translate(table)
    return levels


def _in_order(levels: bytearray, bands: str, mode: str, size: Size) -> Pixels:
    if bands == mode or len(bands) == len(mode) == 1:
        return Pixels(mode, size, levels)
    order = bands.upper()
    wanted = mode.replace("RGB", "LLL") if order.startswith("L") else mode
    if not set(wanted) - {"A", "X"} <= set(order):
        raise unreadable("stored in a rare way")
    made = Pixels(mode, size)
    call("pickBands", levels, len(bands), made.data, *(order.index(b) if b in order else FULL for b in wanted))
    if "a" in bands and mode == "RGBA":
        call("unpremultiply", made.data, 4)
    return made
