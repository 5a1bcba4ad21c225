"""From a template and its values to a face, with every fault logged at the place that causes it."""

import html
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple, Protocol

from pnp.faces.assets import Assets
from pnp.faces.elements.draft import Finding
from pnp.faces.elements.reader import FaceReader
from pnp.faces.fault_log import FaultLog
from pnp.faces.fields import RowFields, rows_in
from pnp.faces.scaling import UNSCALED, Scaling
from pnp.faces.templates.errors import MissingColumnError
from pnp.faces.templates.running import Templates
from pnp.faces.tracing import Origin, origin_of
from pnp.faces.values import DrawingError
from pnp.model.piece import MadePart
from pnp.model.shapes import Face
from pnp.model.sizes import Size
from referee.base import limits
from referee.base.faults import Fault, FaultError, Place
from referee.kit import Card

_MOST_ALIKE = 200


class Recipe(NamedTuple):
    """A template, what it sees besides the game's data, and the card that it draws, if any."""

    template: str
    values: dict[str, Any]
    card: Card | None = None
    # A back is drawn for pages to picture, even where the backs are not printed.
    is_printed: bool = True
    scaling: Scaling = UNSCALED


class Drawn(NamedTuple):
    face: Face
    recipe: Recipe


class TemplateData(Protocol):
    """What every template of a game sees, and where that came from."""

    @property
    def values(self) -> Mapping[str, Any]: ...

    @property
    def settings_file(self) -> str: ...

    def passage(self, english: str) -> str: ...

    def origins(self, recipe: Recipe) -> Iterable[Origin]: ...

    def missing_column(self, column: str, line: Place) -> Fault: ...


class FaceRenderer:
    """Never raises for a fault in a face: that is logged, so that all are listed together."""

    def __init__(
        self, assets: Assets, data: TemplateData, log: FaultLog, on_face: Callable[[Drawn], None] | None = None
    ) -> None:
        self._files, self._budget = assets.templates, assets.budget
        self._data, self._log, self._on_face = data, log, on_face
        self._templates = Templates(assets.templates, data.values, assets.ink, assets.budget, data.passage)
        self._reader = FaceReader(assets)
        self._missing_columns: set[str] = set()
        self._broken_files: set[str] = set()
        self._wrong_cells: set[Place] = set()
        self._slips = 0
        # What `write_alike` has written, and whether a second run wrote the same.
        self._alike: dict[Hashable, tuple[str, bool]] = {}
        # The texts and pictures' names that were printed, by the id of each row that they were drawn from, or by None.
        self.printed = defaultdict[str | None, list[str]](list)

    def face(self, template: str, size: Size, /, **values: Any) -> Face:
        """A face that belongs to no part."""
        recipe = Recipe(template, {"width": size[0], "height": size[1], "bleed": 0, **values})
        return self.read(self.write(recipe), size, recipe)

    def write(self, recipe: Recipe) -> str:
        """What a template writes; nothing if it has a fault."""
        if self._gave_up():
            return ""
        try:
            self._budget.begin_face(file := self._files.locate(recipe.template) or recipe.template)
            written = "" if file in self._broken_files else self._templates.render(recipe.template, recipe.values)
            for slip in self._templates.slips():
                self._slips += 1
                self._report_slip(slip, recipe)
            if recipe.template.endswith(".md.j2"):
                self.printed[None].append(html.unescape(written))
            return written
        except MissingColumnError as error:
            if (column := str(error.message)) not in self._missing_columns:
                self._missing_columns.add(column)
                line = _line(error.source or self._budget.file)
                if column in recipe.values and column not in ("width", "height", "bleed"):
                    problem = f'The table has no column "{column}", but the template is given a value of that name.'
                    self._log.add(Fault(line, problem, f"Write {column} there, without card. before it."))
                else:
                    self._log.add(self._data.missing_column(column, line))
        except DrawingError as error:
            self.report(Finding(error), recipe)
        except FaultError as error:
            self._log.add(*error.faults)
        return ""

    def write_alike(self, recipe: Recipe, among: Hashable) -> str:
        """As `write`, for recipes that differ only in their card if they have one `among`.

        A template that reads little of a card, as a back does, is not run again for each.
        """
        card = recipe.values.get("card")
        cells = self._templates.cells_read(recipe.template, card) if type(card) is RowFields else None
        if cells is None or not recipe.card:
            return self.write(recipe)
        key = (recipe.template, among, recipe.card.deck, cells)
        before, is_steady = self._alike.get(key, ("", False))
        if is_steady and not self._log.errors and not self._budget.fault:
            self._budget.count_face()
            return before
        slips, written = self._slips, self.write(recipe)
        if written and slips == self._slips and (before or len(self._alike) < _MOST_ALIKE):
            # One that counts its runs writes something else the second time.
            self._alike[key] = before or written, written == before
        return written

    def return_to(self, recipe: Recipe) -> None:
        """Before reading what was written for it, if another template has run since."""
        self._budget.return_to(self._files.locate(recipe.template) or recipe.template)

    def read(self, svg: str, size: Size, recipe: Recipe, parts: Mapping[str, MadePart] = {}) -> Face:
        """The face that a recipe's SVG describes. `parts` are those that it may picture."""
        bleed = round(recipe.values.get("bleed", 0) * recipe.scaling.zoom, 6)
        cut = recipe.values.get("cut", "") if bleed else ""
        try:
            face, findings = self._reader.read(svg, size, bleed, parts, recipe.scaling, cut)
        except FaultError as error:
            self._log.add(*error.faults)
            face, findings = Face(*size), []
        for finding in findings:
            finding.error.source = finding.error.source or self._budget.file
            self.report(finding, recipe)
        self.note_printed(face, recipe)
        if self._on_face:
            self._on_face(Drawn(face, recipe))
        return face

    def note_printed(self, face: Face, recipe: Recipe) -> None:
        if recipe.is_printed:
            ids: set[str | None] = {row.card.id for row in rows_in(recipe.values)}
            for key in ids or {None}:
                self.printed[key] += face.contents

    def report(self, finding: Finding, recipe: Recipe) -> None:
        """Log a finding at the cell or setting that it comes from, else at its line in the template."""
        error, content, warning = finding
        line = _line(error.source) if error.source else Place(self._data.settings_file)
        fault = Fault(line, error.problem, error.remedy, warning, "drawing", error.value or content)
        if error.final:
            self._broken_files.add(self._budget.file)
            self._log.add(fault)
        elif not (origin := self._origin(finding, recipe)):
            self._log.add(fault, on_card=recipe.card.place() if recipe.card else None)
        elif origin.setting:
            remedy = f"{error.remedy} It is {origin.setting}, used by {line}."
            self._log.add(replace(fault, place=origin.place, remedy=remedy))
        elif error.shared_by:
            self._log.add_once(error.shared_by, replace(fault, place=origin.place))
        elif error.severity:
            self._log.add_worst(replace(fault, place=origin.place), error.severity)
        elif recipe.card and content:
            self._log.add(replace(fault, place=origin.place))
            self._wrong_cells.update([origin.place] * (not warning))
        elif origin.place not in self._wrong_cells and replace(fault, place=origin.place) not in self._log:
            self._log.add(replace(fault, place=origin.place, remedy=f"{error.remedy} It is used by {line}."))

    def _report_slip(self, slip: DrawingError, recipe: Recipe) -> None:
        """A cell that was no number leaves no trace in what is written, so it is known by being the very same text."""
        # A template may read any card, besides its own.
        origins = chain(self._data.origins(recipe), self._data.origins(Recipe(recipe.template, {})))
        cells = (each for each in origins if each.value is slip.value and not each.setting)
        if slip.value and (origin := next(cells, None)):
            remedy = f"{slip.remedy} It is used by {_line(slip.source)}."
            fault = Fault(origin.place, slip.problem, remedy, True, "drawing", str(slip.value))
            self._log.add_once(f"no number {origin.place}", fault)
        else:
            self.report(Finding(slip, warning=True), recipe)

    def place_of(self, content: str, source: str, recipe: Recipe) -> Place:
        """The cell that some text on a card comes from, else that card; off a card, the line of the template."""
        if not recipe.card:
            return _line(source)
        error = DrawingError("", "")
        error.source = source
        origin = self._origin(Finding(error, content), recipe)
        return origin.place if origin and not origin.setting else recipe.card.place()

    def _origin(self, finding: Finding, recipe: Recipe) -> Origin | None:
        def run() -> str:
            self._budget.allow(limits.FACE_SECONDS)
            try:
                return self._templates.render(recipe.template, recipe.values, remember=False)
            except (FaultError, MissingColumnError):
                return ""

        return origin_of(finding, self._data.origins(recipe), run, not recipe.template.endswith(".md.j2"))

    def _gave_up(self) -> bool:
        """Past so many faults nobody reads on."""
        if too_many := self._log.errors >= limits.LISTED_FAULTS:
            problem = f"Drawing stopped after {limits.LISTED_FAULTS} faults, so there may be more."
            self._log.add(Fault(Place(), problem, "Mend these, and try again."))
        return too_many or bool(self._budget.fault)


def _line(source: str) -> Place:
    file, _, line = source.rpartition(":") if ":" in source else (source, "", "")
    return Place(file, line=int(line) if line.isdigit() else None)
