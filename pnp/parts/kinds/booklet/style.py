"""A booklet's colours and lettering, which all its blocks share."""

from pnp.faces.colour_vision import LEAST_CONTRAST, contrast
from pnp.faces.elements.draft import Finding
from pnp.faces.elements.lettering import TextBox, fitted, lay_out_formulas, shaped, text_warnings
from pnp.faces.renderer import Recipe
from pnp.faces.scaling import OPEN_LETTERS
from pnp.faces.svg.outlines import rounded
from pnp.faces.values import DrawingError, colour, mix
from pnp.model.shapes import INK, WHITE, Colour, Node, Paint, Shape, polyline
from pnp.model.words import Paragraph
from pnp.parts.job import PartJob
from pnp.parts.kinds.booklet.flow import Strip
from pnp.text.fitting import lines_height, text_height, wrap
from pnp.text.markup import plain

_LEADING, _LARGE_LEADING = 1.32, 1.5
SOFT: Colour = (74, 85, 120)


class BookletStyle:
    def __init__(self, job: PartJob, recipe: Recipe, file: str) -> None:
        self.job, self.recipe, self.file = job, recipe, file
        self._assets, self._renderer = job.context.assets, job.context.renderer
        self.accent = colour(job.part["colour"] or job.context.game.settings["colour"])
        self._low_ink = job.context.options.ink == "low"
        self.tint = mix(self.accent, WHITE, 0.95 if self._low_ink else 0.9)
        # A pale colour is no ink for letters, and no ground for white ones.
        pale = contrast(self.accent, WHITE) < LEAST_CONTRAST
        self.letters = INK if pale else self.accent
        self.on_accent = self.letters if pale or self._low_ink else WHITE
        self.ground = self.tint if self._low_ink else self.accent
        # The size of ordinary text, which is set for each flow of blocks.
        self.em = 1.0
        self.large = job.context.options.large
        self._leading = _LARGE_LEADING if self.large else _LEADING
        self._spacing = OPEN_LETTERS if self.large else 0

    def text(
        self, text: str, x: float, width: float, size: float, ink: Colour = INK, style: int = 0, align: float = 0
    ) -> Strip:
        lines = wrap(self.shaped(text, style), width / size)
        height = (lines_height(lines, self._leading) if lines else text_height(1, self._leading)) * size
        # A word that fitted its column before must not be refused for being large.
        smallest = size * (0.4 if self.large else 0.8)
        box = TextBox(x, 0, max(width, 1), height, size, smallest, ink, align, 0, self._leading, self.file)
        return Strip(height, self.set(text, box, style))

    def shaped(self, text: str, style: int) -> list[Paragraph]:
        lay_out_formulas(text, self._assets.budget)
        try:
            return shaped(self._assets.typesetter().variant(style, self._spacing), text)
        except DrawingError:
            return []  # Told when the text is set.

    def set(self, text: str, box: TextBox, style: int) -> list[Node]:
        self._assets.budget.check()
        for warning in text_warnings(text, self._assets.pictures):
            self.fault(warning.problem, warning.remedy, text, warning.value, warning=True)
        try:
            nodes, problem = fitted(
                self._assets.typesetter().variant(style, self._spacing), self._assets.pictures, text, box
            )
        except DrawingError as error:
            nodes, problem = [], error
        if problem:
            self.fault(f'At "{plain(text[:50])}": {problem.problem}', problem.remedy, text, problem.value)
        return nodes

    def fault(self, problem: str, remedy: str, text: str = "", value: str = "", warning: bool = False) -> None:
        error = DrawingError(problem, remedy, value=value)
        error.source = self.file
        self._renderer.report(Finding(error, text, warning), self.recipe)


def panel(x: float, y: float, width: float, height: float, radius: float, fill: Colour) -> Shape:
    radius = min(radius, height / 2)
    return Shape(rounded(x, y, width, height, radius, radius), Paint(fill))


def rule(y: float, width: float, ink: Colour, weight: float, dash: tuple[float, ...] = ()) -> Shape:
    return Shape(polyline((0, y), (width, y)), Paint(None, ink, weight, dash=dash))
