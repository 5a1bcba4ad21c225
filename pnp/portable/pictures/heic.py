"""In the place of `pillow_heif`. The file carries no decoder for HEIC."""

from pnp.faces.values import DrawingError


def register_heif_opener() -> None:
    remedy = (
        "Open it in Photos or Preview, and save or export it as JPEG. "
        "An iPhone takes JPEGs if Settings, Camera, Formats is set to Most Compatible."
    )
    raise DrawingError("It is a HEIC photograph, which cannot be read in the browser.", remedy)
