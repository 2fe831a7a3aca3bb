"""For the teacher: aims, timings, discussion and standards."""

import random
from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Standards, TeacherNotes, Trials, timings
from dreamgames.course.fake_spins.experiment import SPINS, rows_of

STANDARDS = Standards(
    common_core=("S-CP.2", "S-CP.3", "S-CP.5", "S-IC.2"),
    ap_topics=(
        "Independent events",
        "Random and non-random patterns",
        "Estimating a probability by simulation",
    ),
    gcse=("P2", "P5", "P8"),
    a_level=("M1", "M3"),
)


def teacher_notes(p: Fraction, dry: int) -> TeacherNotes:
    def sample(seed: int) -> Trials:
        luck, forged, drought = random.Random(seed), [], 0
        for _ in range(SPINS):
            forged.append(luck.random() < p * (0.1 + 2.4 * drought / dry))
            drought = 0 if forged[-1] else drought + 1
        real = [luck.random() < p for _ in range(SPINS)]
        return np.array(rows_of(forged, True) + rows_of(real, False), np.int64)

    return TeacherNotes(
        idea="Independence; repeats and gaps; estimating a hidden spinner",
        misconception="After a long gap, a clock face is more likely (it is “due”).",
        aims=(
            "Say what independence means, and multiply the probabilities of independent events.",
            "Find the probability of “at least one” from its complement.",
            "Explain why a relative frequency gets close to the probability with no balancing.",
        ),
        timings=timings(
            "Students invent a list in silence, then make real spins. Try to find the fake lists yourself.",
            "Spend longest on step 3, which explains the gambler’s fallacy.",
        ),
        projector=(
            (3, f"Look away. One student invents {SPINS} spins on the board, and another records real ones."),
            (2, "Choose the fake list: its longest gap is usually shorter. Vote on whether waiting helps."),
            (2, "Run the simulation, and watch the relative frequency after a gap."),
            (3, "Show step 3 and the closing chart."),
        ),
        discussion=(
            (
                "What were you thinking just before you wrote each fake clock face?",
                "“There has not been one for a long time.” That is the gambler’s fallacy.",
            ),
            (
                "A music app plays songs in a random order. It plays two songs by one singer together. "
                "Is it broken?",
                "No. A random order has repeats. An order with no repeats would be less random.",
            ),
            (
                "When should a long gap change your estimate of the probability?",
                "When you do not know the spinner’s faces. Then a long gap lowers your estimate.",
            ),
        ),
        guesses=(p, p, 2 * p, Fraction(1, 2), Fraction(1, 2), Fraction(7, 10), 1 - p),
        sample=sample,
    )
