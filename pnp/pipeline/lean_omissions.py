"""The user's changes to the rulebook and the rules that a lean set does not print, since it has rules of its own."""

import re
from collections.abc import Iterator

from pnp.model.languages import is_english
from pnp.parts.context import Context
from pnp.parts.strings_table import OF_CARDS, OF_RULE, shortened
from pnp.sources.game_file import read_game
from referee.base.faults import Fault, Place
from referee.base.prose import some_of
from referee.kit import Kit

NOT_IN_LEAN_SET = "not-in-lean-set"
# These are drawn after the parts, and in every set.
_OF_THE_SHEETS = ("labels", "first-page")
_REMEDY = "Change the lean set's own rules too, tell the class, or print the full set."


def words_not_in_lean_set(context: Context) -> Iterator[Fault]:
    """Every part must have been made."""
    if not (context.options.lean and context.kit.folder and context.game.file):
        return
    rows = [row for row in context.strings.unused_rewordings if row.where not in _OF_THE_SHEETS]
    if rows := [row for row in rows if not row.where.startswith((OF_CARDS, OF_RULE))]:
        quoted = some_of(f'"{shortened(row.translation)}"' for row in rows)
        yield _warning(rows[0].place, f"The lean set has other paragraphs and aids, so it lacks your {quoted}.")
    yield from _booklets(context)
    yield from _rules(context)


def _booklets(context: Context) -> Iterator[Fault]:
    kit, game = context.kit, context.game
    for part in (part for part in read_game(kit, game.name).parts if part.traits.is_pages):
        template = str(part["front"] or f"{part.name}.md.j2")
        if any(template == (each["front"] or f"{each.name}.md.j2") for each in game.parts if each.traits.is_pages):
            continue
        # A game of the user's own has the lean set that the user gave it.
        shipped = next(filter(None, (Kit().find(f"{folder}/{template}") for folder in game.folders[:-1])), None)
        own = next(filter(None, (kit.find(f"{folder}/{template}") for folder in game.folders)), None)
        if shipped and own and own.read_bytes().split() != shipped.read_bytes().split():
            yield _warning(
                Place(), f'You changed the whole text of "{part.title}", but the lean set does not print it.'
            )


def _rules(context: Context) -> Iterator[Fault]:
    from referee.games.for_print import rules_for_print

    has_own = any(context.kit.own_table(f"{folder}/rules.csv") for folder in context.game.folders)
    rules = rules_for_print(context.kit, context.game.referee).rules if has_own else None
    if not rules or not is_english(context.options.lang):
        return
    printed = _words("\n".join(text for texts in context.renderer.printed.values() for text in texts))
    texts = rules.rule_texts
    lost = {
        number: cell.place
        for number, cells in texts.cells.items()
        if (cell := cells["text"]).text != texts.originals.get(number, cell.text)
        # The user is asked to reword one that teaches a card that has gone.
        if not texts.slots.absent_in(texts.originals[number])
        if any(_words(part) not in printed for part in re.split(r"\{[^{}]*\}|:[\w-]+:", cell.text))
    }
    if lost:
        problem = f"You reworded {some_of(lost)}, but the lean set's rules are in other words."
        yield _warning(next(iter(lost.values())), problem)


def _words(text: str) -> str:
    return "".join(re.findall(r"[^\W_]+", re.sub("</?[bius]>", "", text).casefold()))


def _warning(place: Place, problem: str) -> Fault:
    return Fault(place, problem, _REMEDY, True, NOT_IN_LEAN_SET)
