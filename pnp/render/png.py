"""A face as pixels. It goes through the PDF writer, so it is exactly what would print."""

from PIL import Image

from pnp.model.shapes import Face
from pnp.render.pdf import faces_pdf
from pnp.render.pixels import page_images


def face_images(faces: list[Face], dpi: float, grey: bool = False) -> list[Image.Image]:
    """Each face with its bleed."""
    return page_images(faces_pdf(faces, grey), dpi) if faces else []
