"""A game with its seats, theme and tally, and its saves."""
