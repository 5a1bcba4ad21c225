"""A part's pages that come ready made, in a PDF."""

from pnp.faces.values import DrawingError
from pnp.model.page_lists import page_numbers
from pnp.model.piece import MadePart, Piece, compose
from pnp.model.shapes import Face, move
from pnp.parts.job import PartJob
from referee.base.picture_names import is_pdf_name, split_pages


def make_pdf_sheets(job: PartJob) -> MadePart:
    """Without a `back`, the pages print on both sides as a booklet's do. With one, each is a front."""
    part = job.part
    fronts = _sides(job, part["front"] or f"{part.name}.svg.j2")
    backs: list[Face | None] = [*_sides(job, part["back"])] if part["back"] else [*fronts[1::2], None]
    if not part["back"]:
        fronts = fronts[::2]
    elif len(backs) == 1:
        backs *= len(fronts)
    elif len(backs) != len(fronts):
        problem = f"Its back has {len(backs)} pages, and its front {len(fronts)}."
        raise job.error(problem, 'Give it one back for all, like back = "sheets.pdf#2", or one for each front.')
    if job.context.options.ink == "low":
        job.warn(
            "A PDF's pages print in their own colours, even with low ink.", "Use grey, or your printer's draft mode."
        )
    pieces = [
        Piece(part.name, f"{part.name}-{number}" if number > 1 else part.name, front, back, part.copies, is_page=True)
        for number, (front, back) in enumerate(zip(fronts, backs, strict=False), 1)
    ]
    return MadePart(pieces, [job.flat_lot(part.copies * len(pieces), part["size"])])


def _sides(job: PartJob, name: str) -> list[Face]:
    if not is_pdf_name(name):
        return [job.face(name, job.part["size"])]
    file, listed = split_pages(name)
    pictures = job.context.assets.pictures
    try:
        if not (numbers := page_numbers(listed or "all", pictures.page_count(file))):
            raise ValueError("Name a page that it has.")
        names = [f"{file}#{number}" for number in numbers]
        faces = [pictures.get(each).face for each in names]
        for caveat in (caveat for each in names for caveat in pictures.warnings(each)):
            job.warn(caveat.problem, caveat.remedy)
    except DrawingError as error:
        raise job.error(error.problem, error.remedy) from None
    except ValueError as error:
        raise job.error(f'The pages of "{name}" cannot be read.', str(error)) from None
    return [_sheet(job, face) for face in faces]


def _sheet(job: PartJob, page: Face) -> Face:
    """At its own size, unless the part gives one. It is made smaller later, if the paper needs that."""
    width, height = job.part["size"] if "size" in job.part.settings else (page.width, page.height)
    scale = min(width / page.width, height / page.height)
    at = move((width - page.width * scale) / 2, (height - page.height * scale) / 2, scale)
    return compose(width, height, (page, at))
