"""A page to write on or to read, which is not cut."""

from pnp.model.game import Traits
from pnp.model.paper import PAGE_CONTENT
from pnp.model.piece import MadePart, Piece
from pnp.parts import settings
from pnp.parts.job import PartJob
from pnp.parts.kind import Kind
from pnp.parts.pdf_sheets import make_pdf_sheets
from referee.base.picture_names import is_pdf_name


def make(job: PartJob) -> MadePart:
    part = job.part
    if is_pdf_name(part["front"]) or is_pdf_name(part["back"]):
        return make_pdf_sheets(job)
    front = job.face(part["front"] or f"{part.name}.svg.j2", part["size"])
    back = job.face(part["back"], part["size"]) if part["back"] else None
    piece = Piece(part.name, part.name, front, back, part.copies, is_page=True)
    return MadePart([piece], [job.flat_lot(part.copies, part["size"])])


KIND = Kind(make, Traits(order=100, is_pages=True), {"size": settings.size(PAGE_CONTENT)})
