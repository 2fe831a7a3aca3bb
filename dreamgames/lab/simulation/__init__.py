"""Many games at once, and tournaments."""
