"""BACTTLE's dealer and bots."""

from referee.games.bacttle.bots.dealer import BacttleDealer

DEALER = BacttleDealer
