"""Expectation and spread, with the clock as a Markov chain."""

NUMBER = 5
TITLE = "When is midnight?"
TOPIC = "Expectation and spread"
