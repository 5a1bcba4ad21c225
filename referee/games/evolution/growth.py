"""How a population grows (E3 to E5). The referee and the printed look-up table share this arithmetic."""

from typing import NamedTuple

from referee.games.refusals import AidError

MOST_BACTERIA = 10**100


class Growth(NamedTuple):
    after: int
    working: str
    missed: bool = False


def grow(population: int, balance: int, missed: bool = False) -> Growth:
    """One reproduction. `balance` is positive cards less negative ones; `missed` says that the last was missed."""
    if not (isinstance(population, int) and 1 <= population <= MOST_BACTERIA):
        raise AidError("A population is a whole number of bacteria, 1 or more.", _shown(population))
    if not isinstance(balance, int | float):
        raise AidError("A balance is a number: the positive cards less the negative ones.", _shown(balance))
    rounded = " rounded down" if population % 2 else ""
    if balance == 0:
        return Growth(2 * population, "double")
    if balance > 0:
        return Growth(2 * population + population // 2, f"double, plus half{rounded}")
    if population > 1:
        return Growth(population + population // 2, f"add only half{rounded}")
    if missed:
        return Growth(2, "it waited last round, so now it divides")
    return Growth(1, "one weakened bacterium waits a round", missed=True)


def _shown(value: object) -> str:
    # Python refuses to write out a number of thousands of digits.
    return "" if isinstance(value, int) and abs(value) > MOST_BACTERIA else str(value)
