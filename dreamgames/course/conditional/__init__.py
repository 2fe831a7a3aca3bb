"""Two-way tables, and why a conditional chance cannot be turned round."""

NUMBER = 3
TITLE = "I moved 5. Did the clock advance?"
TOPIC = "Conditional probability"
