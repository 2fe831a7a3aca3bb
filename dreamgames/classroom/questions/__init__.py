"""Kinds of question, skills and marking. Nothing here knows a game."""
