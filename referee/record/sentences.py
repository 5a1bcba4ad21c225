"""What a line at the prompt means when it is not written as a record has it; or else the most helpful refusal."""

from collections.abc import Sequence
from contextlib import suppress

from referee.base.prose import listed
from referee.games.protocol import Event
from referee.games.refusals import Ambiguous, Illegal, Refusal, Unreadable
from referee.games.words import fold
from referee.record import any_order, roles, spoken_words
from referee.record.answers import Answer, Answers, Unfinished
from referee.record.any_order import Mention
from referee.record.grammar import unclear
from referee.record.lines import spell
from referee.record.loose_answer import MOST_WORDS, lines_for, one_answer, player_asked, readings_of, words_of
from referee.record.match import Match
from referee.record.several_answers import first_letters, one_by_one, several_answers


def understand(answers: Answers, words: Sequence[str]) -> list[Answer]:
    """The lines that the words mean, in order. Only the last can be unfinished or illegal. Raises a Refusal."""
    words = answers.match.rules.respell(words)
    if colour := leading_colour(answers.match, words):
        words = _without_colour(answers, colour, words)
    if not answers.match.outcome and (moves := answers.match.rules.described_moves(answers.match.state, words)):
        if len(moves) > 1:
            raise unclear(moves)
        return [moves[0]]
    if letters := first_letters(answers, words):
        return one_by_one(answers, letters)
    try:
        one, mentions, is_rearranged = one_answer(answers, words)
    except Unreadable as refusal:
        if several := several_answers(answers, words):
            return several
        mentions = next(readings_of(answers, words), []) if len(words) <= MOST_WORDS else []
        better = _out_of_turn(answers, mentions) or _for_several_players(answers, mentions)
        better = better or _slip_among_several(answers, mentions) or _illegal_however_it_ends(answers, words)
        better = better or (refusal if refusal.misspelt else _stranger(answers, words))
        if not better and not refusal.meant and (advice := answers.match.rules.unreadable_line_hint(words)):
            better = Unreadable(f"{refusal.message}{'' if refusal.message.endswith('.') else '.'} {advice}")
        raise better or refusal from None
    is_playable = isinstance(one, Unfinished) or answers.is_legal(one)
    if is_rearranged and (several := several_answers(answers, words)) and not isinstance(several[-1], Unfinished):
        if isinstance(one, Unfinished) or not is_playable:
            return several
        first = spell(words_of(several[0]))
        raise Ambiguous(f'That could mean "{spell(one)}", or "{first}" and another line. Type one line at a time.')
    if is_playable and roles.is_doubtful(words_of(one), mentions, answers.grammar):
        raise unclear([words_of(one)])
    return [one]


def leading_colour(match: Match, words: Sequence[str]) -> str:
    """That of the player in whose name a move is put, as in "red d4 YRRB". The words have been respelt."""
    first, colours = fold(words[0]).rstrip(":,"), match.rules.colour_players(match.state)
    is_a_name = first in map(fold, match.setup.players)
    return first if first in colours and not is_a_name and words[1:] and fold(words[1]) not in colours else ""


def _without_colour(answers: Answers, colour: str, words: Sequence[str]) -> Sequence[str]:
    name = answers.match.rules.colour_players(answers.match.state)[colour]
    if (asked := player_asked(answers)) not in ([], [name]):
        raise Illegal(f"It is {asked[0]}'s turn, and {colour} is {name}'s colour.")
    return words[1:]


def descriptions(answers: Answers, words: Sequence[str]) -> list[Event]:
    """The `set` lines that have all that the words mention, as "set Ana bacteria 12" has for "ana has 12"."""
    words = answers.match.rules.respell(words)
    mentions = next(readings_of(answers, ["set", *words[bool(leading_colour(answers.match, words)) :]]), [])
    if not 2 < len(mentions) <= MOST_WORDS:
        return []
    lines = (line for shape in answers.grammar.shapes for line in any_order.lines_from(mentions, shape, ()))
    events = dict.fromkeys(event for line in lines for event in answers.grammar.explore(line).events)
    return [event for event in events if event[0] == "set" and answers.is_legal(event)]


def _out_of_turn(answers: Answers, mentions: Sequence[Mention]) -> Refusal | None:
    """For a move that is put in the name of a player who is not asked."""
    names = [name for mention in mentions for name in mention.meanings.get("NAME", ())]
    if not names or not answers.question.starts or player_asked(answers) in ([], names[:1]):
        return None
    for start in answers.question.starts:
        for line in lines_for(answers, mentions, start[:1]):
            # The rules judge only whole lines, so this one borrows its ending from a move that is allowed.
            ending = next((move[len(line) :] for move in answers.listed_moves() if move[0] == line[0]), ())
            if line[1:2] == (names[0],) and (whole := (*line, *ending)) in answers.grammar.explore(whole).events:
                try:
                    answers.match.apply(whole)
                except Illegal as refusal:
                    return refusal
    with suppress(Refusal):
        if len(names) == 1 and (rest := [mention.text for mention in mentions if "NAME" not in mention.meanings]):
            with suppress(Ambiguous):
                one_answer(answers, rest)
            return Illegal(f"It is {player_asked(answers)[0]}'s turn, not {names[0]}'s.")
    return None


def _for_several_players(answers: Answers, mentions: Sequence[Mention]) -> Refusal | None:
    """For "mia and jay 5", the offer of that answer for each of them."""
    *names, last = mentions or [Mention("", {})]
    if len(names) < 2 or last.link or any("NAME" not in name.meanings or name.link for name in names):
        return None
    each = [word for name in names for word in (name.text, last.text)]
    if len(found := several_answers(answers, each)) != len(names) or isinstance(found[-1], Unfinished):
        return None
    lines = listed(f'"{spell(words_of(one))}"' for one in found)
    return Ambiguous(f"Did you mean {lines}?", meant=[tuple(each)])


def _slip_among_several(answers: Answers, mentions: Sequence[Mention]) -> Unreadable | None:
    """For "ana red, ben gren": read as one line it is merely too long, which blames "ben"."""
    grammar, words, slips = answers.grammar, [mention.text for mention in mentions], []
    for at, mention in enumerate(mentions):
        if not mention.meanings:
            if not ((slip := grammar.misspelling([mention.text], list(grammar.slots))) and slip.misspelt):
                return None
            words[at] = slip.misspelt[1]
            slips.append(slip)
    return slips[0] if slips and several_answers(answers, words) else None


def _illegal_however_it_ends(answers: Answers, words: Sequence[str]) -> Illegal | None:
    """For a line that breaks off after a linking word, as "b9 RRBP guard" does, and is not allowed even without it."""
    if len(words) < 3 or fold(words[-1]) not in answers.grammar.literals or fold(words[-1]) in answers.grammar.verbs:
        return None
    with suppress(Unreadable, Ambiguous):
        try:
            if not isinstance(start := answers.interpret(words[:-1]), Unfinished):
                answers.match.apply(start)
        except Illegal as refusal:
            return refusal
    return None


def _stranger(answers: Answers, words: Sequence[str]) -> Unreadable | None:
    """Where players may join late, points for an unknown name are likely a newcomer's."""
    if len(words) != 2 or not words[1][-1].isdecimal() or answers.grammar.slots["NAME"].read(words[0]):
        return None
    if fold(words[0]) in (
        *answers.grammar.literals,
        "everyone",
        "everybody",
        "all",
        "both",
    ) or spoken_words.is_own_word(words[0]):
        return None
    lines = [(verb, words[0]) for verb in answers.grammar.verbs if answers.match.rules.joining((verb, words[0]))]
    return (
        Unreadable(f"{words[0]} is not one of the players. Has {words[0]} just joined?", meant=lines) if lines else None
    )
