"""The lessons, each in a folder of its own. `classroom.lessons` finds them, and says what a folder holds."""
