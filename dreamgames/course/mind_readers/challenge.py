"""For quick students: one of six people really has skill, and there are few tests to find out who."""

import math
from functools import partial

from dreamgames.classroom.student.activity import Activity
from dreamgames.classroom.student.session import StudentSession
from dreamgames.course.mind_readers.experiment import GUESSES, LUCK
from dreamgames.engine import chance
from dreamgames.render.numbers import percent
from dreamgames.render.tables import Table
from dreamgames.widgets import kit
from dreamgames.wording import counted

PEOPLE = ("Ada", "Bo", "Cy", "Dev", "Eli", "Fay")
MOST_TESTS, SKILL = 14, 0.6


def _verdict(chosen: int, reader: int, results: list[tuple[int, int]]) -> str:
    """The best call is whoever's scores skill explains best, compared with luck."""
    odds = [1.0] * len(PEOPLE)
    for person, score in results:
        odds[person] *= (SKILL / LUCK) ** score * ((1 - SKILL) / (1 - LUCK)) ** (GUESSES - score)
    was_best = math.isclose(odds[chosen], max(odds))
    if chosen == reader:
        return "You were right!" if was_best else "You were right, but lucky: your tests pointed elsewhere."
    if was_best:
        return "Bad luck: yours was the best call from your tests."
    return f"From your tests, the best call was {PEOPLE[odds.index(max(odds))]}."


class Search(Activity):
    def __init__(self, student: StudentSession) -> None:
        super().__init__(student)
        button, people = self.screen.button, list(enumerate(PEOPLE))
        self._tests = kit.row(
            *(button(f"Test {name}", partial(self._test, n), "small repeat") for n, name in people)
        )
        self._choices = kit.row(
            *(button(f"It is {name}", partial(self._choose, n), "small") for n, name in people)
        )
        self._again = button("Try a new group", self._restart, "primary")
        self._table = kit.markup()
        self.lay_out([self.status, self._tests, self._choices, self._again], [self._table], "even")

    @property
    def done(self) -> bool:
        return bool(self.kept("chosen"))

    @property
    def _group(self) -> int:
        return sum(self.kept("group"))

    @property
    def _reader(self) -> int:
        return self.student.draw("reader", self._group, len(PEOPLE))

    def _score(self, test: int, person: int) -> int:
        accuracy = SKILL if person == self._reader else LUCK
        purpose = f"group {self._group} test {test}"
        return sum(chance.fraction(self.work.seed, purpose, guess) < accuracy for guess in range(GUESSES))

    def _test(self, person: int) -> None:
        if not self.done and len(self.kept("tested")) < MOST_TESTS:
            self.kept("tested").append(person)
            self.commit()

    def _choose(self, person: int) -> None:
        if not self.done:
            self.kept("chosen").append(person)
            self.commit()

    def _restart(self) -> None:
        self.work.kept.update(group=[self._group + 1], tested=[], chosen=[])
        self.commit()

    def _show(self) -> str:
        results = [(person, self._score(test, person)) for test, person in enumerate(self.kept("tested"))]
        rows = [
            (name, ", ".join(str(score) for person, score in results if person == n) or "not tested")
            for n, name in enumerate(PEOPLE)
        ]
        self._table.value = kit.table(Table(("Person", f"Scores out of {GUESSES}"), rows), "Test scores")
        left = MOST_TESTS - len(results)
        kit.show(self._tests, left > 0 and not self.done)
        kit.show(self._choices, bool(results) and not self.done)
        kit.show(self._again, self.done)
        if self.done:
            verdict = _verdict(self.kept("chosen")[0], self._reader, results)
            return f"**The mind reader is {PEOPLE[self._reader]}.** {verdict} Did their first score show it?"
        if not results:
            return (
                f"One of these people really can read minds, and is right {percent(SKILL)} of the time. "
                f"The others guess at random. You have {MOST_TESTS} tests. **Who is the mind reader?**"
            )
        person, score = results[-1]
        return f"{PEOPLE[person]} scored **{score}**. You have {counted(left, 'test')} left. Who is it?"
