"""Questions about Dream Date as plain data: their words, their answers and their Python."""
