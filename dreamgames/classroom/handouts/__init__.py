"""Paper, notebooks and files for other systems."""
