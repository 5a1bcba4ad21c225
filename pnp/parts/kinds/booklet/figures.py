"""A booklet's pictures, each drawn once, with their captions."""

from markupsafe import escape

from pnp.model.shapes import Face, Group, Node, Placed, move
from pnp.model.sizes import read_size
from pnp.parts.kinds.booklet.flow import Strip
from pnp.parts.kinds.booklet.outline import Illustration
from pnp.parts.kinds.booklet.style import SOFT, BookletStyle

GUTTER = 5
# In large print a picture grows by up to this factor, but to no more than this many millimetres high.
_LARGE_FIGURE, _TALLEST_FIGURE = 2, 190
# In letters: a caption no longer than this, such as a number, needs no line of its own.
_SHORT_CAPTION = 4


class BookletFigures:
    def __init__(self, style: BookletStyle) -> None:
        self._style = style
        self._faces: dict[Illustration, Face] = {}

    @property
    def digest(self) -> str:
        return " ".join(face.digest for face in self._faces.values())

    def row(self, figures: list[Illustration], width: float) -> Strip:
        faces = [self.face(figure) for figure in figures]
        gaps = GUTTER * (len(faces) - 1)
        natural = sum(face.width for face in faces)
        most = max(1, min(_LARGE_FIGURE, _TALLEST_FIGURE / faces[0].height)) if self._style.large else 1
        scale = max(0.05, min(most, (width - gaps) / natural))
        x, height = (width - natural * scale - gaps) / 2, 0.0
        nodes: list[Node] = []
        for figure, face in zip(figures, faces, strict=True):
            nodes.append(Placed(face, move(x, 0, scale)))
            bottom = face.height * scale
            if figure.caption:
                left, room = (0, width) if len(faces) == 1 else (x, face.width * scale)
                caption = self._style.text(
                    figure.caption, left, room, self._style.em * (1 if self._style.large else 0.87), SOFT, align=0.5
                )
                nodes.append(Group(caption.nodes, move(0, bottom + 1.5)))
                bottom += 1.5 + caption.height
            x, height = x + face.width * scale + GUTTER, max(height, bottom)
        return Strip(height, nodes, self._style.em)

    def large_rows(self, figures: list[Illustration], width: float) -> list[Strip]:
        """Each has a row, unless their captions are short and several fit in one when fully enlarged."""
        widest = max(self.face(figure).width for figure in figures) * _LARGE_FIGURE
        are_short = all(len(figure.caption) <= _SHORT_CAPTION for figure in figures)
        across = max(1, int((width + GUTTER) // (widest + GUTTER))) if are_short else 1
        return [self.row(figures[at : at + across], width) for at in range(0, len(figures), across)]

    def face(self, figure: Illustration) -> Face:
        if figure not in self._faces:
            try:
                size = read_size(figure.layout.replace("right", "").strip() or "180x60")
            except ValueError as error:
                self._style.fault(f'The size "{figure.layout}" of {figure.file} cannot be read.', str(error))
                size = (60, 60)
            if figure.file.endswith(".j2"):
                face = self._style.job.face(figure.file, size, figure=dict(figure.values))
            else:
                where = f'at="{escape(self._style.file)}" width="{size[0]}" height="{size[1]}"'
                face = self._style.job.context.renderer.read(
                    f'<image href="{escape(figure.file)}" {where}/>', size, self._style.recipe
                )
            self._faces[figure] = face
        return self._faces[figure]
