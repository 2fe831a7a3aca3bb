"""Venn diagrams, trees with and without replacement, and counting."""

NUMBER = 12
TITLE = "What is left in the deck?"
TOPIC = "Venn diagrams, trees and counting"
