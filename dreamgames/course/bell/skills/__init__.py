"""The skills. Stored work names each by its id, so that never changes."""

from dreamgames.course.bell.skills import shapes, spread

SKILLS = (*spread.SKILLS, *shapes.SKILLS)
