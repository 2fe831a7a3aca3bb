"""The sample space, and chance as a long-run share."""

NUMBER = 1
TITLE = "Where would you put a gift?"
TOPIC = "Sample spaces"
