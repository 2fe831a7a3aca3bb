"""Sampling error, confidence intervals and sample size."""

NUMBER = 8
TITLE = "Is going first unfair?"
TOPIC = "Margins of error"
