"""A table of what a class typed into an online form: the form's own columns, and headings that are requests."""

from collections.abc import Sequence

from pnp.parts.functions.figures import are_figures
from pnp.sources.columns.roles import is_choice, is_right_answer, role_name, side_of
from referee.base.patterns import compile_late
from referee.tables.table import Table

_OPENS_A_FORM = compile_late(
    r"time ?stamp|horodateur|marca temporal|zeitstempel|sygnatura czasowa|id\tstart time\tcompletion time"
)
_RECORDED = compile_late(
    r"(?:start|completion|last modified) time|(?:your )?(?:school )?e-?mail(?: address)?|username|total points"
    r"|quiz feedback|(?:points|feedback) - .*|adresse e-mail|e-mail-adresse|dirección de correo electrónico"
)
_SENDER = compile_late(r"(?:what(?: is|['’]s) your|your|pupil|student) (?:full |first |last |sur)?name[?:]?")
_ROWS = 50
_MARK = compile_late(r"[\d.,]+ / \d+")
_REQUEST = compile_late(
    r"(?i)\b(?:(?:to|for|of) (?:the|your|this) \w+|an?(?= \w\w)|please|now|write|type|enter|give|choose|select|down"
    r"|here|(?:did|have) you (?:choose|chosen|pick|picked)"
    r"|what(?:['’]s)?|which|is|the|your|its|own|quiz|one|another|first|second|third)\b|[?:.*]"
)


def is_recorded_by_a_form(table: Table, key: str) -> bool:
    """Such as who sent it and when."""
    if not _is_from_a_form(table):
        return False
    header = table.headers[key].casefold()
    if header == "score":
        return all(_MARK.fullmatch(row.plain[key]) for row in table.rows if row.plain[key])
    return bool(_RECORDED.fullmatch(header) or (_names_the_sender(table, key) and _has_another_subject(table)))


def opens_a_form(headers: Sequence[str]) -> bool:
    return bool(_OPENS_A_FORM.match("\t".join(headers[:3]).casefold()))


def plain_headers(table: Table) -> dict[str, str]:
    """A form's "Write your question" is "question". In any other table such words may well be a card."""
    if not _is_from_a_form(table):
        return dict(table.headers)
    plain = {key: _plain(header) for key, header in table.headers.items()}
    # A bare "Name" may be anybody's, so it is printed, but not in the place of a question or a key word.
    if "name" in plain and any(role_name(header) == "name" for key, header in plain.items() if key != "name"):
        plain["name"] = ""
    return plain


def _is_from_a_form(table: Table) -> bool:
    return bool(table.header_row) and opens_a_form([table.headers[key] for key in table.columns[:3]])


def _names_the_sender(table: Table, key: str) -> bool:
    """The form asked for it in so many words, or added it to the address by itself."""
    headers = [table.headers[each].casefold() for each in table.columns[:5]]
    is_added = headers[2:] == ["completion time", "email", "name"] and key == table.columns[4]
    return is_added or bool(_SENDER.fullmatch(table.headers[key].casefold()))


def _has_another_subject(table: Table) -> bool:
    """A question, a key word, or one column of words before the figures. If not, the cards may be about the senders."""
    asked = {
        key: header
        for key, header in list(plain_headers(table).items())[1:]
        if not (_names_the_sender(table, key) or is_recorded_by_a_form(table, key))
    }
    if any(role_name(header) == "name" for header in asked.values()):
        return True
    columns = [cells for key in asked if (cells := [row.plain[key] for row in table.rows[:_ROWS] if row.plain[key]])]
    return len(columns) > 2 and not are_figures(columns[0]) and 2 * sum(map(are_figures, columns)) > len(columns)


def _plain(header: str) -> str:
    plain = " ".join(_REQUEST.sub(" ", header).split())
    if plain.casefold() == "statement":
        return "question"
    # "Your name" is the pupil's, and not the card's.
    has_role = role_name(plain) in ("name", "text") and plain.casefold() != "name"
    return plain if has_role or side_of(plain) or is_choice(plain) or is_right_answer(plain) else header
