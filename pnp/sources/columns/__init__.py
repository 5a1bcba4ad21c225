"""What each column of such a table holds, and what a layout does with it."""
