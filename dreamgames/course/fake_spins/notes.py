"""For the teacher: aims, timings, discussion and standards."""

import random
from fractions import Fraction

import numpy as np

from dreamgames.classroom.model import Standards, TeacherNotes, Trials, timings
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
        idea="Independence; runs and droughts; unmasking a hidden spinner",
        misconception="A clock is “due” after a drought.",
        aims=(
            "Say what independence means, and multiply the chances of independent events.",
            "Find the chance of “at least one” from its complement.",
            "Explain why the long run settles without anything being due.",
        ),
        timings=timings(
            "Forge in silence, then spin for real. Walk round and try to spot the forgeries yourself.",
            "Spend longest on step 3, where the fallacy lives.",
        ),
        projector=(
            (
                3,
                f"Turn your back. One volunteer forges {SPINS} spins on the board while another "
                "records real ones.",
            ),
            (
                2,
                "Pick the forgery: it is usually the list with the shorter longest drought. "
                "Vote on whether clocks fall due.",
            ),
            (2, "Run the simulation and watch the share after a drought."),
            (3, "Show step 3 and the closing chart."),
        ),
        discussion=(
            (
                "What were you thinking just before you wrote each fake clock?",
                "“It had been a while.” That is the fallacy, caught in the act.",
            ),
            (
                "A music app’s shuffle plays the same artist twice running. Is it broken?",
                "No. True shuffles clump, and one that never did would be less random.",
            ),
            (
                "When should a long drought change your mind?",
                "When you doubt the spinner. Then it makes a clock seem less likely, never more.",
            ),
        ),
        guesses=(p, p, 2 * p, Fraction(1, 2), Fraction(1, 2), Fraction(7, 10), 1 - p),
        sample=sample,
    )
