"""Heartthrob on the screen."""
