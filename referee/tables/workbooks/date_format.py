"""Dates, times and durations, which a workbook holds as a count of days."""

import locale
import re
from datetime import datetime, timedelta

from referee.tables.workbooks.format_code import FormatSection, UnknownFormatError

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400
# These stand for the computer's own long date and time, whatever code follows them.
_SYSTEM_DATE, _SYSTEM_TIME = ("f800", "x-sysdate"), ("f400", "x-systime")


def moment_of(days: float, from_1904: bool) -> datetime:
    # Excel counts a 29 February 1900, which never was. LibreOffice counts back from there without it.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if 0 <= days < 60 else 30)
    try:
        return start + timedelta(milliseconds=round(days * _DAY * 1000))
    except OverflowError as error:
        raise UnknownFormatError from error


def days_of(moment: datetime, from_1904: bool) -> float:
    days = (moment - (datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30))) / timedelta(days=1)
    return days - 1 if not from_1904 and 1 <= days < 61 else days


def iso_text(moment: object) -> str:
    """A date, time or duration, spelt the same in every country."""
    if isinstance(moment, timedelta):
        return str(moment)
    text = re.sub(r"(:\d\d:\d\d)\.\d+", r"\1", str(moment))
    return re.sub(r"(?<=\d\d:\d\d):00$", "", text).removesuffix(" 00:00")


def plain_date(days: float, section: FormatSection, from_1904: bool) -> str:
    moment = moment_of(days, from_1904)
    if "elapsed" in section.kinds:
        return iso_text(timedelta(milliseconds=round(days * _DAY * 1000)))
    return iso_text(moment.time() if 0 <= days < 1 else moment)


def is_system_date(section: FormatSection) -> bool:
    return section.language.lower() in _SYSTEM_DATE


def shown_date(days: float, section: FormatSection, from_1904: bool) -> str:
    """Raises UnknownFormatError."""
    tokens, is_duration = section.tokens, "elapsed" in section.kinds
    places = sum(token.kind == "digit" for token in tokens)
    if places > 3 or not section.kinds.isdisjoint(("general", "exponent")) or not abs(days) < 3e6:
        raise UnknownFormatError
    fields = [index for index, token in enumerate(tokens) if token.kind in ("date", "elapsed")]
    letters = "".join(tokens[index].text[0].lower() for index in fields)
    # Seconds are rounded to the places shown, but 10:30:45 without its seconds is 10:30.
    ticks = int(abs(days) * _DAY * 10**places + 0.5)
    seconds, part = divmod(ticks, 10**places)
    moment = moment_of((-seconds if days < 0 and not is_duration else seconds) / _DAY, from_1904)
    decimals = iter(f"{part:0{places}}")
    written = ["-" * (is_duration and days < 0)]
    for index, (kind, text) in enumerate(tokens):
        letter, width = text[:1].lower(), len(text)
        if kind == "elapsed":
            text = f"{seconds // _SECONDS[letter]:0{width}}"
        elif kind == "digit":
            text = next(decimals)
        elif kind == "/":
            text = _separator(section, "".join(token.text for token in tokens[index + 1 :]))
        elif kind == "noon":
            text = (text if width == 3 else text.upper()).split("/")[moment.hour >= 12]
        elif kind == "date":
            at = fields.index(index)
            if letter == "m" and width < 3 and (letters[:at].endswith("h") or letters[at + 1 :].startswith("s")):
                text = f"{moment.minute:0{width}}"
            else:
                text = _field(moment, letter, width, section)
        written.append(text)
    return "".join(written)


def _field(moment: datetime, letter: str, width: int, section: FormatSection) -> str:
    if letter == "y":
        return f"{moment.year % 100:02}" if width < 3 else str(moment.year)
    if letter in "md" and width > 2:
        name = _name(moment, letter, width == 3, section)
        return name[0] if letter == "m" and width == 5 else name
    hour = (moment.hour - 1) % 12 + 1 if "noon" in section.kinds else moment.hour
    number = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}[letter]
    return f"{number:0{min(width, 2)}}"


def _language(section: FormatSection) -> str:
    language = section.language.partition(",")[0].lower()
    if language in ("", *_SYSTEM_DATE, *_SYSTEM_TIME):
        return "en"
    if re.fullmatch("[0-9a-f]{3,8}", language):
        language = locale.windows_locale.get(int(language[-4:], 16), "unknown")
    return "en" if re.match("en[-_]", language) else re.split("[-_]x[-_]", language)[0].replace("-", "_")


def _in_language(moment: datetime, pattern: str, language: str) -> str:
    from babel import UnknownLocaleError
    from babel.dates import format_date

    try:
        return format_date(moment, pattern, language)
    except (UnknownLocaleError, ValueError) as error:
        raise UnknownFormatError from error


def _separator(section: FormatSection, following: str) -> str:
    """A bare slash stands for the country's own mark: German Excel saves `8. Mai` as `d/ mmmm`."""
    if (language := _language(section)) == "en":
        return "." if following.lower().startswith(" mmm") else "/"
    mark = re.search("[./-]", _in_language(datetime(2000, 1, 1), "short", language))
    return mark[0] if mark else "/"


def _name(moment: datetime, letter: str, short: bool, section: FormatSection) -> str:
    """The month's or the weekday's, in the language that the format names."""
    if (language := _language(section)) == "en":
        return (_MONTHS[moment.month - 1] if letter == "m" else _DAYS[moment.weekday()])[: 3 if short else None]
    # Beside a day, many languages decline the month.
    beside_day = any(token.kind == "date" and token.text.lower() in ("d", "dd") for token in section.tokens)
    pattern = "E" if letter == "d" else "M" if beside_day else "L"
    return _in_language(moment, pattern * (3 if short else 4), language)
