"""The teacher's pages for writing a quiz and giving it out."""
