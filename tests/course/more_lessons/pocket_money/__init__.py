"""The least that a lesson can be."""

NUMBER = 99
TITLE = "What does the coin pay?"
