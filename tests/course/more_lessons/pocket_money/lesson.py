from fractions import Fraction

import numpy as np

from dreamgames.classroom.lessons.model import Detail, Experiment, Lesson, Prediction, WorkedStep
from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.questions.misconceptions import Misconception
from dreamgames.classroom.questions.model import Maths

from . import NUMBER, TITLE

UNIT = "number"


def build(rules):
    faces = Detail(
        title="How the coin lands",
        x_label="Face",
        y_label="Share of flips",
        unit="chance",
        categories=("Tails", "Heads"),
        measure=lambda trials: (trials == np.arange(2)).astype(float),
        exact=(Fraction(1, 2), Fraction(1, 2)),
    )
    others = [(f"{count} heads", "The coin has no favourite.", Misconception.DUE) for count in (0, 2, 8, 10)]
    return Lesson(
        number=NUMBER,
        title=TITLE,
        rules=rules,
        hook=("Tails pays half a token, and heads pays one and a half.",),
        prediction=Prediction(
            "Is it worth a token?", ("Yes", "No"), frozenset({0}), "Just.", "What is the mean pay?"
        ),
        experiment=Experiment(
            title="Mean pay",
            unit=UNIT,
            exact=Fraction(1),
            span=(0, 3),
            trial="flip",
            columns=("heads",),
            possible=lambda row: row[0] <= 1,
            simulate=lambda count, seed: np.random.default_rng(seed).integers(0, 2, (count, 1)),
            score=lambda trials: trials[:, 0] + 0.5,
            detail=faces,
            about="The computer flips the coin.",
        ),
        steps=(WorkedStep("Weigh each pay", (Maths("1/2 × 0.5 + 1/2 × 1.5 = 1"),)),),
        questions=(
            choose(
                "1",
                "Likeliest in ten flips?",
                "5 heads",
                *others,
                letters="EABCD",
                hints=(),
                solution=("Half.",),
            ),
        ),
        exit=ask(
            "exit", "Two heads running?", Fraction(1, 4), hints=(), mistakes=(), solution=("One in four.",)
        ),
        takeaway="A mean weighs each value by its chance.",
    )
