"""Exact answers, simulation and bots."""
