"""The explorer: ask Dream Date a question with no code, guess, simulate, and watch one game."""

from dreamgames.app.explorer.panel import Explorer, explore

__all__ = ["Explorer", "explore"]
