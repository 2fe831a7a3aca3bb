"""A teacher's own quiz: what they wrote, the questions made from it, and its file and code."""
