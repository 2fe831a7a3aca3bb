"""Expected counts, the chi-square test, and its two kinds of error."""

NUMBER = 10
TITLE = "Is our spinner fair?"
TOPIC = "The chi-square test"
