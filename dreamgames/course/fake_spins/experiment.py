"""What is played, simulated and measured."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Floats, Trial, Trials
from dreamgames.classroom.lessons.spins import among
from dreamgames.classroom.pooling import Pool
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import CLOCK

SPINS = 40
# The hidden spinner: its possible numbers of clock faces, its faces, and the spins at a press and in all.
MASKS, MASK_FACES, PEEK, MOST_PEEKS = (1, 2, 3), 6, 10, 100
# In the column "faked": a real face from a tally, where the spins before it are not known.
_TALLIED = 2


def side_of(rules: Rules) -> int:
    """The spinner that this lesson uses: the left one, unless only the right has a clock."""
    return 0 if CLOCK in rules.spinners[0] else 1


def clock_chance(rules: Rules) -> Fraction:
    faces = rules.spinners[side_of(rules)]
    return Fraction(faces.count(CLOCK), len(faces))


def rows_of(clocks: Sequence[bool], faked: bool) -> list[Trial]:
    """For each spin: how many before it had no clock, whether it is one, and whether it was made up."""
    rows, drought = [], 0
    for clock in clocks:
        rows.append((drought, int(clock), int(faked)))
        drought = 0 if clock else drought + 1
    return list(rows)


def longest_drought(clocks: Sequence[object]) -> int:
    return max((len(list(run)) for clock, run in groupby(map(bool, clocks)) if not clock), default=0)


def chance_of_run(chance: Fraction, length: int, spins: int = SPINS) -> float:
    """That something with this chance happens `length` times in a row, somewhere in so many spins."""
    running = [1.0] + [0.0] * (length - 1)
    for _ in range(spins):
        running = [sum(running) * float(1 - chance), *(each * float(chance) for each in running[:-1])]
    return 1 - sum(running)


def experiment_for(rules: Rules, p: Fraction, dry: int) -> Experiment:
    def simulate(count: int, seed: int) -> Trials:
        clocks = np.random.default_rng(seed).random(count) < float(p)
        index = np.arange(count)
        latest = np.maximum.accumulate(np.where(clocks, index, -1))
        droughts = index - 1 - np.concatenate([[-1], latest[:-1]])
        return np.column_stack([droughts, clocks, np.zeros(count)]).astype(np.int64)

    def by_drought(trials: Trials, faked: int) -> Floats:
        group = np.minimum(trials[:, :1], dry) == np.arange(dry + 1)
        in_order = group & (trials[:, 2:] == faked)
        every = (trials[:, 2] == 1) == faked
        return among(trials[:, 1:2], np.column_stack([in_order, every]))

    def lone_spins(pool: Pool) -> list[Trial]:
        """Faces recorded with no partner, which could be either spinner's."""
        if any(Fraction(faces.count(CLOCK), len(faces)) != p for faces in rules.spinners):
            return []
        runs = pool.single_face_runs
        rows = [row for run in runs for row in rows_of([face == CLOCK for face in run], False)]
        tallied = Counter(pool.single_faces) - Counter(face for run in runs for face in run)
        return rows + [(0, int(face == CLOCK), _TALLIED) for face in tallied.elements()]

    return Experiment(
        title=f"Probability of a clock face after a gap of {dry} or more",
        unit="chance",
        exact=p,
        span=(0, 1),
        trial="spin",
        columns=("drought", "clock", "faked"),
        possible=lambda row: row[0] < 10**5 and row[1] <= 1 and row[2] <= _TALLIED,
        simulate=simulate,
        score=lambda trials: among(trials[:, 1], (trials[:, 0] >= dry) & (trials[:, 2] == 0)),
        detail=Detail(
            title="Does waiting help?",
            x_label="Spins since the last clock face",
            y_label="Next spin is a clock face",
            unit="chance",
            categories=(*map(str, range(dry)), f"{dry}+", "All"),
            measure=lambda trials: by_drought(trials, 0),
            exact=(p,) * (dry + 2),
            focus=dry,
            contrast=("Fake lists", lambda trials: by_drought(trials, 1)),
        ),
        about=f"The computer spins many times. After each gap of {dry} or more spins with no clock face, it "
        "records the next spin. Watch the **relative frequency**: the proportion of those that show a "
        "clock face. Does waiting make it higher?",
        from_pool=lone_spins,
        scored=f"Only real spins that came after a gap of {dry} or more count.",
        from_spins=lambda spins: rows_of([spin[side_of(rules)] == CLOCK for spin in spins], False),
    )
