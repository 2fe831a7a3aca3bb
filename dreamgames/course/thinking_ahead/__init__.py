"""Expected value as a guide to decisions."""

NUMBER = 9
TITLE = "Does thinking ahead pay?"
TOPIC = "Expected value and strategy"
