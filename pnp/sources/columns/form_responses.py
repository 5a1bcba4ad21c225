"""A table of what a class typed into an online form: the form's own columns, and headings that are requests."""

from pnp.sources.columns.roles import is_choice, is_right_answer, role_of, side_of
from referee.base.patterns import compile_late
from referee.tables.table import Table

_OPENS_A_FORM = compile_late(
    r"time ?stamp|horodateur|marca temporal|zeitstempel|sygnatura czasowa|id\tstart time\tcompletion time"
)
_RECORDED = compile_late(
    r"(?:start|completion|last modified) time|(?:your )?(?:school )?e-?mail(?: address)?|username|total points"
    r"|quiz feedback|(?:points|feedback) - .*|adresse e-mail|e-mail-adresse|dirección de correo electrónico"
)
_MARK = compile_late(r"[\d.,]+ / \d+")
_REQUEST = compile_late(
    r"(?i)\b(?:(?:to|for|of) (?:the|your|this) \w+|an?(?= \w\w)|please|now|write|type|enter|give|choose|select|down"
    r"|here|what(?:['’]s)?|which|is|the|your|its|own|quiz|one|another|first|second|third)\b|[?:.*]"
)


def is_recorded_by_a_form(table: Table, key: str) -> bool:
    """Such as who sent it and when."""
    if not _is_from_a_form(table):
        return False
    header = table.headers[key].casefold()
    if header == "score":
        return all(_MARK.fullmatch(row.plain[key]) for row in table.rows if row.plain[key])
    return bool(_RECORDED.fullmatch(header))


def plain_headers(table: Table) -> dict[str, str]:
    """A form's "Write your question" is "question". In any other table such words may well be a card."""
    if not _is_from_a_form(table):
        return dict(table.headers)
    return {key: _plain(header) for key, header in table.headers.items()}


def _is_from_a_form(table: Table) -> bool:
    first = "\t".join(table.headers[key] for key in table.columns[:3])
    return bool(table.header_row and _OPENS_A_FORM.match(first.casefold()))


def _plain(header: str) -> str:
    plain = " ".join(_REQUEST.sub(" ", header).split())
    # "Your name" is the pupil's, and not the card's.
    has_role = (role_of(plain) or [""])[0] in ("name", "text") and plain.casefold() != "name"
    return plain if has_role or side_of(plain) or is_choice(plain) or is_right_answer(plain) else header
