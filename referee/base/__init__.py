"""What every package needs: faults, limits, safe reading and writing, and the console that both commands share."""
