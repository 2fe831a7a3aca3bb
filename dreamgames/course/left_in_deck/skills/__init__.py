"""The skills. Stored work names each by its id, so that never changes."""

from dreamgames.course.left_in_deck.skills import sorting, taking

SKILLS = (*sorting.SKILLS, *taking.SKILLS)
