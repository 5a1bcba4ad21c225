"""One part that is to be made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pnp.faces.fields import Design
from pnp.faces.renderer import Recipe
from pnp.faces.scaling import LEAN_ZOOM, before_resizing, scaling_to
from pnp.model.game import Part
from pnp.model.piece import CARD_THICKNESS, Lot, MadePart
from pnp.model.shapes import Face
from pnp.model.sizes import Size
from pnp.parts.context import Context
from referee.base.faults import FaultError


def for_design(recipe: Recipe, design: Design) -> Recipe:
    values = {**recipe.values, **design.values, "card": design.fields}
    return Recipe(recipe.template, values, design.card, recipe.is_printed, recipe.scaling)


@dataclass(frozen=True, eq=False)
class PartJob:
    """`designs` are the part's items, or the rows of its deck. `earlier` has every part, empty if not yet made."""

    part: Part
    designs: Sequence[Design]
    earlier: Mapping[str, MadePart]
    context: Context

    @property
    def is_resized(self) -> bool:
        """Whether its pieces are made smaller or larger once they are drawn. What lies on a board must still fit."""
        options, game, traits = self.context.options, self.context.game, self.part.traits
        if options.lean:
            return traits.is_cards and self.part.name not in game.lean_parts
        if self.part["large-size"]:
            return False
        if not options.large or traits.is_cards:
            return options.large
        # Tiles beside standees are what they stand on.
        kinds = [part.traits for part in game.parts]
        return traits.is_dealt and not any(kind.has_spaces or (kind.is_placed and not kind.is_dealt) for kind in kinds)

    def face(self, template: str, size: Size, design: Design | None = None, /, **values: Any) -> Face:
        """Draw a template. It sees `width`, `height`, `part`, `card` and the values; `bleed` makes room round it."""
        recipe, renderer = self.face_recipe(template, size, design, **values), self.context.renderer
        return renderer.read(renderer.write(recipe), size, recipe, self.earlier)

    def face_recipe(self, template: str, size: Size, design: Design | None = None, /, **values: Any) -> Recipe:
        """A template that was drawn at another size sees that size, and is scaled to this one."""
        values = {"width": size[0], "height": size[1], "bleed": 0, **values}
        scaling = scaling_to(size, self.context.assets.templates.drawn_at(template))
        if self.is_resized:
            scaling = before_resizing(scaling, self.context.options)
            values["bleed"] /= LEAN_ZOOM if self.context.options.lean else 1
        if scaling.zoom != 1:
            values |= {name: round(values[name] / scaling.zoom, 6) for name in ("width", "height", "bleed")}
        return self.recipe(template, design, **values)._replace(scaling=scaling)

    def recipe(self, template: str, design: Design | None = None, /, **values: Any) -> Recipe:
        recipe = Recipe(template, {**values, "part": self.context.data.parts[self.part.name]})
        return for_design(recipe, design) if design else recipe

    def flat_lot(self, count: int, size: Size, has_back: bool = False) -> Lot:
        """Pieces that are put away as they are cut out, unless the part says that they are folded in half."""
        folded = self.part["folded"]
        layers = (2 if has_back and self.context.options.backs == "fold" else 1) * (2 if folded else 1)
        width, height = folded or size
        return Lot("", count, width, height, layers * CARD_THICKNESS)

    def error(self, problem: str, remedy: str) -> FaultError:
        return FaultError(self.part.fault(problem, remedy))

    def warn(self, problem: str, remedy: str) -> None:
        self.context.log.add(self.part.fault(problem, remedy, warning=True))
