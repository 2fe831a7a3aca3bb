"""Exact answers, derived from the engine's rules."""
