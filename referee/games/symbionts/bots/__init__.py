"""Simulated games of Symbionts."""

from referee.games.symbionts.bots.dealer import SymbiontsDealer

DEALER = SymbiontsDealer
