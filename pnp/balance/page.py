"""A trial drawn on one page."""

from pnp.balance.charts import charts
from pnp.balance.sentences import verdict
from pnp.balance.trial import Trial
from pnp.model.options import Options, Size
from pnp.model.shapes import Face, Placed, move
from pnp.parts.template_data import as_fields
from pnp.parts.workshop import Workshop
from pnp.render.pdf import write_pdf
from pnp.sheets.pages import Page
from pnp.sources.source import Source
from referee.base.faults import stop_on_errors

_SIZE: Size = (180, 250)


def balance_face(source: Source, trial: Trial) -> Face:
    """Raises FaultError."""
    shop = Workshop(source.kit, source.game, source.cards, Options())
    values = as_fields({**charts(trial), **verdict(trial)._asdict(), "compared": bool(trial.shipped)})
    face = shop.face("balance.svg.j2", _SIZE, **values)
    stop_on_errors(shop.faults)
    return face


def balance_pdf(source: Source, face: Face, paper: Size) -> bytes:
    middle = move((paper[0] - face.width) / 2, (paper[1] - face.height) / 2)
    return write_pdf([Page(*paper, [Placed(face, middle)])], title=f"{source.game.title}: balance")
