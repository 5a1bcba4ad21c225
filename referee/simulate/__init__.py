"""Bots play whole games through the referee's own rules, to show whether a game is fair."""

from referee.games.dealer import BOTS
from referee.simulate.run import simulate

__all__ = ["BOTS", "simulate"]
