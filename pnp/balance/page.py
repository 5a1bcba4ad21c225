"""A trial drawn on one page."""

from pnp.balance.charts import charts
from pnp.balance.sentences import verdict
from pnp.balance.trial import Trial
from pnp.faces.fields import as_fields
from pnp.model.options import Options
from pnp.model.shapes import Face, Placed, move
from pnp.model.sizes import Size
from pnp.pipeline.drawing import start_drawing
from pnp.render.pdf import write_pdf
from pnp.sheets.pages import Page
from pnp.sources.source import Source
from referee.base.faults import stop_on_errors

_SIZE: Size = (180, 250)


def balance_face(source: Source, trial: Trial) -> Face:
    """Raises FaultError."""
    context = start_drawing(source, Options())
    values = as_fields({**charts(trial), **verdict(trial)._asdict(), "compared": bool(trial.shipped)})
    face = context.renderer.face("balance.svg.j2", _SIZE, **values)
    stop_on_errors(context.faults())
    return face


def balance_pdf(source: Source, face: Face, paper: Size) -> bytes:
    middle = move((paper[0] - face.width) / 2, (paper[1] - face.height) / 2)
    return write_pdf([Page(*paper, [Placed(face, middle)])], title=f"{source.game.title}: balance")
