"""The Evolution game's dealer."""

from referee.games.evolution.bots.dealer import EvolutionDealer

DEALER = EvolutionDealer
