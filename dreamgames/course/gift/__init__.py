"""The sample space, and probability as long-run relative frequency."""

NUMBER = 1
TITLE = "Where would you put a gift?"
TOPIC = "Sample spaces"
