"""One shuffled deck, spinner or die for the whole room."""

import random
import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.model.option_types import OptionError
from pnp.model.options import Options
from pnp.model.shapes import Face, digest
from pnp.pipeline.asked_set import as_asked
from pnp.pipeline.full_build import FullBuild
from pnp.web.services.answers import Answer
from pnp.web.services.image_cache import ImageCache
from pnp.web.services.play.call_sources import CallSources, PlayFlags
from pnp.web.services.play.callables import CalledPart, called_parts
from pnp.web.services.play.called import Called, read_called
from pnp.web.services.play.grids import check_grid
from pnp.web.services.play.printed_pieces import PrintedPieces
from pnp.web.services.refusals import BadRequestError
from pnp.web.services.request_fields import read_field
from referee.base.faults import Fault, FaultError, Place

_LARGE = 1300
_LOOK = ("ink", "lang", "lean", "large", "paper")
_MOST_REMEMBERED = 200
_DRAWN_AHEAD = 2
_EARLIER_SHOWN = 4


class Calling:
    """A game or list, drawn once for as long as its page is open."""

    def __init__(self, sources: CallSources, name: str, called: Called, lang: str, images: ImageCache) -> None:
        try:
            options = Options(seed=called.seed, pupils=called.pupils, lang=lang)
            as_printed = replace(options, **{key: called.look[key] for key in _LOOK if key in called.look})
            source, version = sources.open(name, called.layout)
        except OptionError as error:
            raise FaultError(Fault(Place(), str(error).removeprefix("--").capitalize(), "")) from None
        self.asked = name, called.layout, called.seed, called.pupils
        self.title, self.layout = source.game.title, source.game.settings["table-layout"]
        self.printed = PrintedPieces(source, options, version, images)
        if self.printed.errors:
            raise FaultError(*self.printed.errors)
        self.parts = called_parts(source.game, self.printed)
        if not self.parts:
            raise FaultError(self._nothing_to_call(is_list=name in sources.lists()))
        self._on_paper = self.parts
        if as_printed != options and any(part.grids for part in self.parts.values()):
            on_paper, as_printed = as_asked(source, as_printed)
            self._on_paper = called_parts(on_paper.game, PrintedPieces(on_paper, as_printed, version, images))

    def grid_digests(self, part: str) -> list[str]:
        """As they would be in the last print's ink, language and size."""
        return [piece.digest for _, piece in self._on_paper[part].grids] if part in self._on_paper else []

    def picture(self, face: Face | None) -> Answer | None:
        return self.printed.picture(face, _LARGE) if face else None

    def _nothing_to_call(self, is_list: bool) -> Fault:
        if not is_list:
            return Fault(Place(), f"{self.title} has no deck, spinner or die to call.", "Choose another.")
        problem = f"Made into {self.layout}, this list has no cards to call one at a time."
        return Fault(Place(), problem, 'To call its rows, press "As printed" and make it into something else.')


class CallerService:
    def __init__(self, sources: CallSources, here: Path, flags: PlayFlags, images: ImageCache) -> None:
        self._sources, self._here, self._flags, self._images = sources, here, flags, images
        self._calling: Calling | None = None
        self._flags_applied = False
        self._lock = threading.Lock()

    def act(self, body: object) -> Answer:
        """`do` is open, settle, choose, next, turn, undo, again or check."""
        action = read_field(body, "do", "open")
        name = self._sources.name_of(read_field(body, "game", ""), read_field(body, "list", ""))
        path = self._here / ".called" / f"{digest(name.encode(errors='replace'))}.json"
        with self._lock:
            saved = read_called(path)
            called = self._as_printed(name, saved) if action == "open" or not saved else saved
            seen = called.print_seen
            if action == "again":
                self._take_last_print(name, called)
            if action == "settle":
                self._take_last_print(name, called)
                called = _with_print(called, read_field(body, "layout", ""), *_seed_and_pupils(body))
            asked, is_new_print = (name, called.layout, called.seed, called.pupils), seen != called.print_seen
            if action == "open" or is_new_print or not self._calling or self._calling.asked != asked:
                self._calling = Calling(self._sources, name, called, self._flags.options.lang, self._images)
            calling = self._calling
            if action == "choose":
                called.part, called.turned = read_field(body, "part", ""), False
            called.part = called.part if called.part in calling.parts else next(iter(calling.parts))
            part = calling.parts[called.part]
            _apply(action, called, part)
            called.save(path)
            view = _view(calling, called, part) | {"is_list": bool(read_field(body, "list", ""))}
            view["differs"] = _differs(called.printed, calling.grid_digests(called.part))
            if action == "check" or view["differs"]:
                view["printed_since"] = self._printed_since(name, called, calling, view["differs"])
            if action == "check":
                view["grid"] = _grid(calling, part, called, read_field(body, "number", 0))
            return view

    def _as_printed(self, name: str, saved: Called | None) -> Called:
        """The command's flags count first, then a game in progress, then a new print, then the last calling."""
        called = saved or Called()
        if not any(called.drawn.values()):
            self._take_last_print(name, called)
        flags = self._flags
        if name == flags.name and not self._flags_applied:
            self._flags_applied = True
            seed = called.seed if flags.seed is None else flags.seed
            layout = flags.table_options.layout or called.layout
            called = _with_print(called, layout, seed, flags.options.pupils or called.pupils)
        return called

    def _take_last_print(self, name: str, called: Called) -> None:
        printed = self._sources.last_print(name)
        if not printed or _mark(printed) == called.print_seen:
            return
        is_list = bool(Path(name).suffix)
        layout = self._sources.layout_of(printed) if is_list else ""
        # The same list, printed as something else, says nothing of the grids that the class holds.
        if self._sources.is_made_as(printed, layout or called.layout):
            _with_print(called, layout or called.layout, printed.seed, printed.pupils)
            called.print_seen, called.printed = _mark(printed), _digests(printed) if layout or not is_list else []
            called.look = _look(printed)

    def _printed_since(self, name: str, called: Called, calling: Calling, differs: bool) -> bool:
        """Whether other grids were printed after the game began. Its own may have changed to match them."""
        printed = self._sources.last_print(name)
        if not printed or _mark(printed) == called.print_seen or not self._sources.is_made_as(printed, called.layout):
            return False
        if differs:
            return True
        is_alike = _look(printed) == (called.look or _usual_look())
        return printed.seed != called.seed or (
            is_alike and _differs(_digests(printed), calling.grid_digests(called.part))
        )


def _seed_and_pupils(body: object) -> tuple[int, int]:
    return read_field(body, "seed", 1), read_field(body, "pupils", 0)


def _with_print(called: Called, layout: str, seed: int, pupils: int) -> Called:
    """The calls so far stand, since a wrong seed may come to light only when somebody claims a line."""
    called.layout, called.seed, called.pupils = layout, seed, pupils
    return called


def _apply(action: str, called: Called, part: CalledPart) -> None:
    name = called.part
    if action == "again":
        called.drawn[name], called.waiting[name], called.turned = [], [], False
    if part.kind == "deck":
        called.match_pile(name, {card: int(call.weight) for card, call in part.calls.items()})
    drawn = called.drawn[name] = [card for card in called.drawn.get(name, []) if card in part.calls]
    waiting = called.waiting.setdefault(name, [])
    if action == "next" and part.kind != "deck":
        drawn += random.choices(list(part.calls), [call.weight for call in part.calls.values()])
        del drawn[:-_MOST_REMEMBERED]
    elif action == "next" and waiting:
        drawn.append(waiting.pop())
        called.turned = False
    elif action == "undo" and drawn:
        waiting += [drawn.pop()][: part.kind == "deck"]
        called.turned = False
    elif action == "turn":
        called.turned = not called.turned
    elif action not in ("open", "settle", "choose", "next", "undo", "again", "check"):
        raise BadRequestError('"do" cannot be read.')


def _view(calling: Calling, called: Called, part: CalledPart) -> Answer:
    drawn = [part.calls[card] for card in called.drawn[called.part]]
    waiting = [part.calls[card] for card in called.waiting[called.part] if card in part.calls]
    last = drawn[-1] if drawn else None
    soon = (face for call in (*drawn[-1:], *waiting[-_DRAWN_AHEAD:]) for face in (call.face, call.answer))
    soon_or_any = soon if part.kind == "deck" else (call.face for call in part.calls.values())
    return {
        "title": calling.title,
        "layout": calling.layout,
        "seed": called.seed,
        "pupils": called.pupils,
        "parts": [{"name": name, "title": each.title} for name, each in calling.parts.items()],
        "part": called.part,
        "kind": part.kind,
        "left": len(waiting),
        "called": [call.label for call in drawn],
        "earlier": [calling.picture(call.face) for call in drawn[-2 : -2 - _EARLIER_SHOWN : -1]],
        "picture": calling.picture(
            (last.answer if called.turned and last.answer else last.face) if last else part.back
        ),
        "has_answer": bool(last and last.answer),
        "turned": bool(called.turned and last and last.answer),
        "caption": last.caption if last else "",
        "angles": last and last.angles,
        "grids": len(part.grids),
        "soon": [picture["src"] for picture in map(calling.picture, soon_or_any) if picture],
    }


def _mark(printed: FullBuild) -> str:
    return digest(repr((printed.designs, printed.seed, printed.pupils)).encode())


def _look(printed: FullBuild) -> dict[str, Any]:
    """Large print grows as far as the paper allows."""
    paper = printed.printer if printed.printed_as.get("large") else {}
    return _usual_look() | {key: value for key, value in {**paper, **printed.printed_as}.items() if key in _LOOK}


def _usual_look() -> dict[str, Any]:
    return {key: getattr(Options(), key) for key in _LOOK}


def _digests(printed: FullBuild) -> list[str]:
    """Of its pieces. An earlier release did not note their ink and size, so they say nothing of the grids."""
    if not printed.printed_as:
        return []
    return [design[0] for designs in printed.designs.values() for design in designs.values()]


def _differs(digests: list[str], grids: list[str]) -> bool:
    return bool(digests) and not set(grids) <= set(digests)


def _grid(calling: Calling, part: CalledPart, called: Called, number: int) -> Answer:
    if not 1 <= number <= len(part.grids):
        problem = f"There is no grid {number}: they run from 1 to {len(part.grids)}."
        raise FaultError(Fault(Place(), problem, 'If more were printed, give the number of pupils under "As printed".'))
    design, piece = part.grids[number - 1]
    picture = calling.printed.picture(piece.front, _LARGE // 2)
    is_unprinted = _differs(called.printed, calling.grid_digests(called.part)[number - 1 : number])
    told = {"number": number, "picture": picture, "is_unprinted": is_unprinted}
    return check_grid(design, called.drawn[called.part]) | told
