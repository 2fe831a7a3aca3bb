"""The panel's pages for the class list and the gradebook."""
