"""The addition rule."""

NUMBER = 4
TITLE = "Do two directions double my chance?"
TOPIC = "The addition rule"
