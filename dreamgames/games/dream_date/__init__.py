"""Dream Date on the screen."""
