"""The skills. Stored work names each by its id, so that never changes."""

from dreamgames.course.fair_spinner.skills import tallies, testing

SKILLS = (*tallies.SKILLS, *testing.SKILLS)
