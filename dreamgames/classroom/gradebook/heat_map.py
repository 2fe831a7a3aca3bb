"""Skills and misconceptions over the term, by student, and the practice that follows from them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dreamgames.classroom.gradebook.marks import BookRow
from dreamgames.classroom.lessons.skills import Skill, all_skills
from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.records.progress import Standing, first_tries, standings
from dreamgames.render.html import Markup, tag
from dreamgames.render.tables import Cell, Table

MOST_PRACTISED, MOST_HABITS = 4, 12
# More headings than this are turned on their sides.
_MOST_LEVEL = 7
_SIGNS = {"new": "", "missed": "✗", "growing": "✓", "secure": "★"}
SKILLS_KEY = "First tries: ✗ missed the last, ✓ got the last, ★ secure. The top row is the share right."
HABITS_KEY = "How many first tries showed each misconception. The top row is how many students have shown it."


class TermProfile(NamedTuple):
    """One student's `skills` by id, and how often they have shown each of their `habits`."""

    row: BookRow
    skills: dict[str, Standing]
    habits: Counter[Misconception]

    @classmethod
    def of(cls, row: BookRow) -> "TermProfile":
        known = {each.value: each for each in Misconception if each is not Misconception.OTHER}
        shown = (known.get(each.misconception) for work in row.works for each in first_tries(work))
        return cls(row, standings(row.works), Counter(filter(None, shown)))

    @property
    def weakest(self) -> list[Skill]:
        """Skills that they have missed and have not made secure since."""
        tried = [(self.skills[each.id], each) for each in all_skills() if each.id in self.skills]
        weak = [(own, skill) for own, skill in tried if own.right < own.tries and not own.is_secure]
        weak.sort(key=lambda pair: (pair[0].run, pair[0].right / pair[0].tries))
        return [skill for _, skill in weak[:MOST_PRACTISED]]


def _heat_table(
    heads: Sequence[str], top: Sequence[Cell], rows: Sequence[tuple[str, Sequence[Cell]]]
) -> Markup:
    body = [["Whole class", *top], *([tag("bdi", label), *cells] for label, cells in rows)]
    upright = " dg-upright" if len(heads) > _MOST_LEVEL else ""
    return Table(["Student", *(tag("span", each) for each in heads)], body).html(
        f"dg-table dg-book dg-heat{upright}"
    )


def skills_html(profiles: Sequence[TermProfile], skills: Sequence[Skill], names: bool) -> Markup:
    def share(skill: Skill) -> Cell:
        tried = [each.skills[skill.id] for each in profiles if skill.id in each.skills]
        right = sum(each.right for each in tried) / sum(each.tries for each in tried)
        return Cell(
            f"{right:.0%}", f"dg-heat-{3 if right < 0.4 else 2 if right < 0.6 else 1 if right < 0.8 else 0}"
        )

    def cell(own: Standing) -> Cell:
        words = f"{own.words}, {own.right} of {own.tries} right" if own.tries else own.words
        return Cell(
            tag("span", _SIGNS[own.level], role="img", aria_label=words, title=words), f"dg-at-{own.level}"
        )

    rows = [
        (each.row.label, [cell(each.skills.get(skill.id, Standing())) for skill in skills])
        for each in profiles
        if names
    ]
    return _heat_table([f"{each.lesson}. {each.title}" for each in skills], [*map(share, skills)], rows)


def commonest_habits(profiles: Sequence[TermProfile]) -> list[tuple[Misconception, int]]:
    """Each with how many students have shown it."""
    students = Counter(habit for each in profiles for habit in each.habits)
    return sorted(students.items(), key=lambda pair: (-pair[1], pair[0]))[:MOST_HABITS]


def habits_html(profiles: Sequence[TermProfile], names: bool) -> Markup:
    habits = commonest_habits(profiles)

    def cell(count: int, heat: int) -> Cell:
        return Cell(count, f"dg-heat-{min(3, heat)}") if count else Cell("")

    top = [cell(count, 1 + 5 * count // len(profiles)) for _, count in habits]
    rows = [
        (each.row.label, [cell(each.habits[habit], each.habits[habit]) for habit, _ in habits])
        for each in profiles
        if names
    ]
    return _heat_table([habit.words for habit, _ in habits], top, rows)
