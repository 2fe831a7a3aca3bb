"""A class's list and its marks: whose each piece of work is, what it scores, and files for other systems."""
