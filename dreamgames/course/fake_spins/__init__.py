"""Independence, droughts, and what past spins can and cannot tell."""

NUMBER = 2
TITLE = "Can you fake forty spins?"
TOPIC = "Independence"
