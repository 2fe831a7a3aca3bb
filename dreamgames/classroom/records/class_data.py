"""Between a lesson and the pool: a student's result code, and the class's data for the closing chart."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple

from dreamgames.classroom.lessons import spins
from dreamgames.classroom.lessons.model import Lesson, Trial, Trials, as_trials
from dreamgames.classroom.pooling import Pool, activity_code
from dreamgames.classroom.pooling.ledger import FiledEntry
from dreamgames.classroom.pooling.records import HUNCH
from dreamgames.classroom.pooling.result_codes import activity_entry
from dreamgames.classroom.records.work import Work, predicted, read_prediction
from dreamgames.engine.spinners import Face, Spin


class ClassData(NamedTuple):
    """`hunches` counts the votes for each of the prediction's options.

    `faces` counts every face that the class saw, whether or not it was paired.
    """

    trials: Trials
    predictions: list[float]
    hunches: list[int]
    faces: Mapping[Face, int] = MappingProxyType({})


def _activity(work: Work) -> dict[str, Any]:
    """Spins travel as spins, and other trials as a list for each column."""
    columns, guess = work.built().experiment.columns, predicted(work)
    parts: dict[str, Any] = {"id": work.id, "prediction": None if guess is None else float(guess)}
    parts["observations"] = {} if work.hunch is None else {HUNCH: [work.hunch]}
    if columns == spins.COLUMNS:
        parts["spins"] = [spins.spin_of(row) for row in work.trials]
    else:
        parts["observations"] |= dict(zip(columns, zip(*work.trials, strict=True), strict=False))
    return parts


def result_code(work: Work) -> str:
    """The prediction and the play, with no name and no answers, for the class's chat."""
    return activity_code(work.lesson, rules=work.built().rules, **_activity(work))


def add_work(pool: Pool, work: Work) -> None:
    """Add what `result_code` would carry. It counts once beside that code."""
    pool.add_activity(work.lesson, **_activity(work))


def add_works(pool: Pool, works: Iterable[Work]) -> None:
    """The play of those that have any under the pool's rules, in one go."""

    def entry_of(work: Work) -> FiledEntry | None:
        if not (work.prediction or work.trials) or work.question_set().rules != pool.rules:
            return None
        parts = {"spins": (), "games": (), **_activity(work)}
        return FiledEntry(activity_entry(work.lesson, parts.pop("id"), pool.rules, **parts), "Hand-ins")

    entries = (work.facts.derived("", f"entry {hash(pool.rules)}", partial(entry_of, work)) for work in works)
    pool._ledger.enter(filter(None, entries), {})


def data_of(lesson: Lesson, students: Sequence[Work]) -> ClassData:
    hunches = [work.hunch for work in students]
    return ClassData(
        as_trials([row for work in students for row in work.trials], lesson.experiment),
        [float(read_prediction(lesson, work.prediction)) for work in students if work.prediction],
        [hunches.count(index) for index in range(len(lesson.prediction.options))],
    )


def _rows_of_spins(pool: Pool, from_spins: Callable[[Sequence[Spin]], list[Trial]]) -> list[Trial]:
    """A tally has lost its order, so it serves only a lesson in which no spin depends on those before it."""
    rows = [row for run in pool.ordered_runs for row in from_spins(run)]
    if tallied := pool.tallied_spins:
        alone = {spin: from_spins([spin]) for spin in set(tallied)}
        one_by_one = [row for spin in tallied for row in alone[spin]]
        if from_spins(tallied) == one_by_one:
            rows += one_by_one
    return rows


def class_data(lesson: Lesson, pool: Pool) -> ClassData:
    """All that `pool` has for this lesson: activities, and any spins or games that it can use."""
    experiment, pool = lesson.experiment, pool.for_lesson(lesson.number)
    activities = pool.activities(lesson.number)
    rows: list[Trial] = []
    for activity in activities:
        columns = [activity.get(name, []) for name in experiment.columns]
        rows += [tuple(map(int, row)) for row in zip(*columns, strict=False) if min(row) >= 0]
    if experiment.from_spins:
        rows += _rows_of_spins(pool, experiment.from_spins)
    if experiment.from_pool:
        rows += experiment.from_pool(pool)
    low, high = experiment.span
    guesses = [each for each in pool.predictions(lesson.number) if isinstance(each, int | float)]
    votes = [activity[HUNCH][0] for activity in activities if activity.get(HUNCH)]
    return ClassData(
        as_trials([row for row in rows if experiment.possible(row)], experiment),
        [float(guess) for guess in guesses if low <= guess <= high],
        [votes.count(index) for index in range(len(lesson.prediction.options))],
        pool.faces,
    )
