"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.model import Maths, Question
from dreamgames.course.mind_readers.experiment import (
    GUESSES,
    LUCK,
    MISS,
    SCORES,
    STAR,
    TAIL,
    chance_of_a_star,
)
from dreamgames.render.numbers import about, decimal, percent


def questions_for() -> tuple[Question, ...]:
    one = LUCK * MISS**3
    top = STAR + 1
    rounded = {k: Fraction(f"{float(SCORES[k]):.5f}") for k in range(top, GUESSES + 1)}
    quoted = round(TAIL, 3)  # students work from the figure in the question
    none_of_ten = (1 - quoted) ** 10
    return (
        ask(
            "1",
            f"You make 5 blind guesses, each right with chance {LUCK}. "
            "What is the chance that **all five are wrong**?",
            MISS**5,
            hints=(
                "That is a single path through the tree. What is the chance of one wrong guess?",
                "Multiply along the path.",
            ),
            mistakes=(
                (LUCK**5, "That is all five right."),
                (1 - LUCK**5, "That is anything but five right, which allows a few right ones."),
                (Fraction(1, 32), "Right and wrong are not equally likely."),
                (Fraction(1, 6), "The six possible scores are not equally likely."),
            ),
            solution=(Maths(f"({MISS})⁵ = {MISS**5} {about(MISS**5)}"),),
        ),
        ask(
            "2",
            "You make 4 blind guesses. What is the chance of **exactly one** right?",
            4 * one,
            hints=(
                "Find the chance of right, wrong, wrong, wrong.",
                "In how many places could the right one come?",
            ),
            mistakes=(
                (one, "That is one path. The right guess could come in other places too."),
                (Fraction(4, 16), "Right and wrong are not equally likely."),
                (1 - MISS**4, "That is at least one right."),
                (LUCK, "The other three guesses have to be wrong as well."),
            ),
            solution=(Maths(f"4 × {LUCK} × ({MISS})³ = {4 * one} {about(4 * one)}"),),
        ),
        ask(
            "3",
            f"Sam scores {top}. By luck, "
            f"{', '.join(f'P({k}) = {float(p):.5f}' for k, p in rounded.items())}. What is Sam’s p-value?",
            float(sum(rounded.values())),
            hints=(
                "A p-value is the chance that luck does at least this well.",
                f"Add the chances of {top} and of every higher score.",
            ),
            mistakes=(
                (float(rounded[top]), f"That is exactly {top}. Higher scores are at least as good."),
                (float(sum(rounded.values()) - rounded[top]), f"“At least this well” includes {top} itself."),
            ),
            solution=(
                Maths(
                    f"{' + '.join(f'{float(p):.5f}' for p in rounded.values())} = "
                    f"{float(sum(rounded.values())):.5f}"
                ),
            ),
        ),
        ask(
            "4",
            "A whole school of 1,000 takes the test, and nobody has any gift. "
            f"Each reaches {STAR} with chance {percent(TAIL)}. About how many “mind readers” will be found?",
            round(1000 * TAIL),
            "number",
            hints=("Expected count = number of tries × chance.", "Write the percentage as a decimal first."),
            mistakes=(
                (0, "Nobody has a gift, but the test cannot tell a gift from luck."),
                (10 * round(1000 * TAIL), "Check the decimal point."),
            ),
            solution=(
                Maths(f"1,000 × {decimal(TAIL, 2)} = {round(1000 * TAIL)}"),
                "Every one of them has a significant result, and none can read minds.",
            ),
            slack=0.5,
            also_right=(1000 * TAIL,),
        ),
        ask(
            "5",
            f"Ten friends take the test. Each reaches {STAR} by luck with chance {decimal(TAIL, 2)}. "
            "What is the chance that **at least one** of them does?",
            1 - none_of_ten,
            hints=(
                "What is the chance that one friend does not?",
                "Raise that to the power 10, and take the result from 1.",
            ),
            mistakes=(
                (10 * quoted, "Adding counts an outcome twice when two friends both do it."),
                (none_of_ten, "That is the chance that none does."),
                (quoted, "That is for one friend."),
            ),
            solution=(Maths(f"1 − {decimal(1 - quoted)}¹⁰ {about(1 - none_of_ten)}"),),
            slack=0.004,
            also_right=(chance_of_a_star(10),),
        ),
        choose(
            "6",
            f"Priya takes the test once and scores {STAR}, so her p-value is {percent(TAIL)}. "
            "What does that mean?",
            f"A blind guesser would do this well {percent(TAIL)} of the time.",
            (
                f"There is a {percent(TAIL)} chance that she was only guessing.",
                "That reverses the conditional. The p-value starts by supposing that she was guessing.",
            ),
            (
                f"There is a {percent(1 - TAIL)} chance that she can read minds.",
                "That would depend on how common mind readers are, and the p-value knows nothing about that.",
            ),
            (
                f"She will score {STAR} again {percent(1 - TAIL)} of the time.",
                "A lucky score says nothing about the next one.",
            ),
            letters="ADCB",
            hints=("What did we suppose in the very first step?",),
            solution=("A p-value is P(a score this good | luck). It is not P(luck | a score this good).",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "A lab tests 20 flavours of sweet to see if any improves memory. None does. "
        "Each test, independently, has a 5% chance of a false alarm. "
        "What is the chance of **at least one** false alarm?",
        1 - 0.95**20,
        hints=(
            "Find the chance that one test stays quiet.",
            "All 20 must stay quiet for there to be no alarm. Then take that from 1.",
        ),
        mistakes=(
            (1, "20 × 5% is the expected number of alarms, not the chance of one. There could be none."),
            (0.05, "That is for one flavour. The lab has 20 tries."),
            (0.95**20, "That is the chance of no false alarm."),
        ),
        solution=(
            Maths(f"1 − 0.95²⁰ {about(1 - 0.95**20)}"),
            "So “lime sweets boost memory” is just the headline to expect.",
        ),
    )
