"""Variance, sums of random variables, and why means follow the normal curve."""

NUMBER = 11
TITLE = "Why do averages make a bell?"
TOPIC = "Standard deviation and the normal curve"
