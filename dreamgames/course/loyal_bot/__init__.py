"""Bayes' rule, base rates, and backing the favourite."""

NUMBER = 7
TITLE = "What does this bot like?"
TOPIC = "Bayes’ rule"
