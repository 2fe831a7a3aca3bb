"""Two-way tables, and why a conditional probability cannot be reversed."""

NUMBER = 3
# Lists show this under any rules. The lesson puts its own move in front.
TITLE = "Did the game clock move forward?"
TOPIC = "Conditional probability"
