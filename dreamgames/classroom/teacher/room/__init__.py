"""The teacher's side of the class's room. Start at `page`."""
