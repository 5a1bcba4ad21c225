"""Metric units, durations and money, as so many of one unit of each sort."""

from fractions import Fraction
from functools import lru_cache

_PREFIXES = (
    ("k", "kilo", 3), ("", "", 0), ("d", "deci", -1), ("c", "centi", -2), ("m", "milli", -3), ("μ", "micro", -6),
    ("n", "nano", -9),
)  # fmt: skip
_NAMES = {"m": ("metre", "meter"), "g": ("gram", "gramme"), "l": ("litre", "liter")}
_CENT = Fraction(1, 100)
# Months and years have no fixed number of days.
_DURATIONS = (
    ("s sec second", "s", 1), ("min minute", "s", 60), ("h hr hrs hour", "s", 3600), ("day", "s", 86_400),
    ("week", "s", 604_800), ("month", "month", 1), ("yr yrs year", "month", 12),
)  # fmt: skip


def _units() -> dict[str, tuple[str, Fraction]]:
    units = dict.fromkeys(("t", "tonne"), ("g", Fraction(10**6)))
    for sign, prefix, power in _PREFIXES:
        size = Fraction(10) ** power
        for base, names in _NAMES.items():
            units |= dict.fromkeys((sign + base, *(prefix + name for name in names)), (base, size))
        units |= {f"{sign}L": ("l", size), f"{sign}m²": ("m²", size**2), f"{sign}m³": ("l", 1000 * size**3)}
    units |= {"p": ("£", _CENT), "pence": ("£", _CENT), "euro": ("€", Fraction(1)), "dollar": ("$", Fraction(1))}
    # £1.50p is a common way to write £1.50.
    return units | {sign: (sign[0], Fraction(1)) for sign in ("£", "£p", "$", "€")}


_UNITS = _units()


def base_unit(unit: str, context: str = "") -> tuple[str, Fraction]:
    """Its sort's unit, and its size in that. One that is not known stands for itself.

    A cent is a euro's, unless the `context`, which is the table's text, has only dollars.
    """
    word = unit.lower().removesuffix("s") if len(unit) > 3 else unit
    if word in ("c", "¢", "ct", "cent"):
        return "$" if _is_in_dollars(context) else "€", _CENT
    return _UNITS.get(word, (unit, Fraction(1)))


def in_base_duration(unit: str, size: Fraction) -> tuple[str, Fraction]:
    """For what `base_unit` gives. It is kept apart, since "7 days" may well be the answer to "1 week"."""
    return next(((base, size * times) for names, base, times in _DURATIONS if unit in names.split()), (unit, size))


@lru_cache(maxsize=1)
def _is_in_dollars(text: str) -> bool:
    return "€" not in text and ("$" in text or "dollar" in text)
