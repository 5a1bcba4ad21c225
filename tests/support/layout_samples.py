"""A table that suits each layout."""

from pathlib import Path

from pnp.sources.layouts import layout_names, read_layout
from referee.kit import Kit
from tests.support.kits import picture
from tests.support.prints import write_kit

LAYOUTS = layout_names(Kit())
SAMPLES = Path(__file__).parents[2] / "docs/samples"


def sample_table(layout, folder):
    """The manual's sample; else a list of pairs, with pictures if it needs them."""
    if (sample := SAMPLES / f"{layout}.csv").exists():
        return sample
    rows = ["Name,Text,Kind", *(f"Word {n},Meaning {n},{'Odd' if n % 2 else 'Even'}" for n in range(1, 19))]
    if ("art",) in read_layout(Kit(), layout).needs:
        rows = ["Name,Picture", "Red,red.png", "Blue,blue.png"]
        write_kit(folder, {f"{colour}.png": picture(colour, (750, 1050)) for colour in ("red", "blue")})
    return write_kit(folder, {"list.csv": "\n".join(rows)}) / "list.csv"
