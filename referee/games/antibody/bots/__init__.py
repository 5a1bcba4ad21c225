"""Plays AntiBody. Nothing is hidden, so the dealer only rolls the die and asks whichever bot is to play."""

from referee.games.antibody.bots.dealer import AntiBodyDealer

DEALER = AntiBodyDealer
