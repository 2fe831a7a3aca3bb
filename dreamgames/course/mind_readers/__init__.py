"""The binomial distribution, significance, and many comparisons."""

NUMBER = 6
TITLE = "Who reads minds?"
TOPIC = "Luck and significance"
