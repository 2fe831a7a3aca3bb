"""The skills. Stored work names each by its id, so that never changes."""

from dreamgames.course.thinking_ahead.skills import luck, values

SKILLS = (*values.SKILLS, *luck.SKILLS)
