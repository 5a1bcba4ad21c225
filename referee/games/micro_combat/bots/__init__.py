"""Micro-Combat's dealer and bots."""

from referee.games.micro_combat.bots.dealer import MicroCombatDealer

DEALER = MicroCombatDealer
