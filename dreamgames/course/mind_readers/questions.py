"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.course.mind_readers.experiment import (
    CLASS,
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
            f"You make 5 random guesses. Each is right with probability {LUCK}. "
            "What is the probability that **all five are wrong**?",
            MISS**5,
            skill="none-of-them",
            hints=(
                "That is a single path through the tree. What is the probability of one wrong guess?",
                "Multiply along the path.",
            ),
            mistakes=(
                (LUCK**5, "That is all five right.", M.COMPLEMENT),
                (
                    1 - LUCK**5,
                    "That is the probability of “not all five right”. "
                    "It includes outcomes with some right guesses.",
                    M.WRONG_OPPOSITE,
                ),
                (Fraction(1, 32), "Right and wrong are not equally likely.", M.EQUALLY_LIKELY),
                (Fraction(1, 6), "The six possible scores are not equally likely.", M.EQUALLY_LIKELY),
            ),
            solution=(Maths(f"({MISS})⁵ = {MISS**5} {about(MISS**5)}"),),
        ),
        ask(
            "2",
            f"You make 4 random guesses. Each is right with probability {LUCK}. "
            "What is the probability that **exactly one** is right?",
            4 * one,
            skill="exactly-so-many",
            hints=(
                "Find the probability of right, wrong, wrong, wrong.",
                "In how many places could the right one come?",
            ),
            mistakes=(
                (one, "That is one path. The right guess could come in other places too.", M.IGNORES_ORDER),
                (Fraction(4, 16), "Right and wrong are not equally likely.", M.EQUALLY_LIKELY),
                (1 - MISS**4, "That is at least one right.", M.AT_LEAST),
                (LUCK, "The other three guesses have to be wrong as well.", M.ONE_TRIAL),
            ),
            solution=(Maths(f"4 × {LUCK} × ({MISS})³ = {4 * one} {about(4 * one)}"),),
        ),
        ask(
            "3",
            f"Sam scores {top} out of {GUESSES}. For random guesses, "
            f"{', '.join(f'P({k}) = {float(p):.5f}' for k, p in rounded.items())}. "
            "What is Sam’s p-value?",
            float(sum(rounded.values())),
            skill="p-value-from-a-table",
            hints=(
                "A p-value is the probability of this score or a higher one, by luck.",
                f"Add the probabilities of {top} and of every higher score.",
            ),
            mistakes=(
                (
                    float(rounded[top]),
                    f"That is the probability of exactly {top}. Include the higher scores too.",
                    M.AT_LEAST,
                ),
                (float(sum(rounded.values()) - rounded[top]), f"You have left out {top} itself.", M.AT_LEAST),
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
            "1,000 students take the test, and none can read minds. "
            f"Each scores {STAR} or more with probability {percent(TAIL)}. "
            f"What is the expected number of students who score {STAR} or more?",
            round(1000 * TAIL),
            "number",
            skill="false-positives",
            hints=(
                "Expected number = number of trials × probability.",
                "Write the percentage as a decimal first.",
            ),
            mistakes=(
                (0, "Nobody can read minds, but some students will score well by luck.", M.IGNORES_LUCK),
                (10 * round(1000 * TAIL), "Check the decimal point.", M.CHANCE_OR_COUNT),
            ),
            solution=(
                Maths(f"1,000 × {decimal(TAIL, 2)} = {round(1000 * TAIL)}"),
                "All of them have a significant result, and none can read minds.",
            ),
            also_right=(1000 * TAIL,),
        ),
        ask(
            "5",
            f"Ten friends take the test independently. Each scores {STAR} or more with probability "
            f"{decimal(TAIL, 2)}. What is the probability that **at least one** of them does?",
            1 - none_of_ten,
            skill="somebody-by-luck",
            hints=(
                "What is the probability that one friend does not?",
                "Raise that to the power 10. Subtract the result from 1.",
            ),
            mistakes=(
                (
                    10 * quoted,
                    "You have added the probabilities. That counts an outcome twice when two friends both "
                    "score well.",
                    M.ADDS_OVERLAP,
                ),
                (none_of_ten, "That is the probability that none does.", M.COMPLEMENT),
                (quoted, "That is for one friend.", M.ONE_TRIAL),
            ),
            solution=(Maths(f"1 − {decimal(1 - quoted)}¹⁰ {about(1 - none_of_ten)}"),),
            also_right=(chance_of_a_star(10),),
        ),
        choose(
            "6",
            f"Priya takes the test once and scores {STAR}, so her p-value is {percent(TAIL)}. "
            "What does that mean?",
            f"Random guessing gets this score or more with probability {percent(TAIL)}.",
            (
                f"The probability that she was only guessing is {percent(TAIL)}.",
                "That reverses the condition. The p-value assumes that she was guessing.",
                M.SWAPS_CONDITION,
            ),
            (
                f"The probability that she can read minds is {percent(1 - TAIL)}.",
                "That depends on how common mind readers are. The p-value does not use that.",
                M.SWAPS_CONDITION,
            ),
            (
                f"She will score {STAR} again {percent(1 - TAIL)} of the time.",
                "A lucky score says nothing about the next one.",
                M.IGNORES_LUCK,
            ),
            letters="ADCB",
            skill="p-value-in-words",
            hints=("What did we assume in the first step of the working?",),
            solution=(
                "A p-value is P(this score or more, given guessing). "
                "It is not P(guessing, given this score).",
            ),
        ),
        explain(
            "why",
            f"The best score in your class is {STAR} out of {GUESSES}. A newspaper says, “Mind reader "
            "found!” Explain why this is not good evidence. What would be a fair test?",
            f"One student scores {STAR} or more by luck with probability {percent(TAIL)}. But many students "
            f"tried. In a class of {CLASS}, somebody does it with probability "
            f"{percent(chance_of_a_star(CLASS))}. A fair test is to choose the winner first, and then give "
            "them a new test.",
            skill="winner-again",
            hints=("How many people took the test?",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "A laboratory tests 20 kinds of sweet to see if they improve memory. "
        "None of them does. Each test, independently, gives a false positive (it wrongly says "
        "“yes”) with probability 5%. What is the probability of **at least one** false "
        "positive?",
        1 - 0.95**20,
        skill="somebody-by-luck",
        hints=(
            "Find the probability that one test does not give a false positive.",
            "Find the probability that none of the 20 does. Subtract that from 1.",
        ),
        mistakes=(
            (
                1,
                "20 × 5% is the expected number of false positives. "
                "It is not a probability: there could be none.",
                M.ADDS_OVERLAP,
            ),
            (0.05, "That is for one test. There are 20 tests.", M.ONE_TRIAL),
            (0.95**20, "That is the probability of no false positive.", M.COMPLEMENT),
        ),
        solution=(
            Maths(f"1 − 0.95²⁰ {about(1 - 0.95**20)}"),
            "So expect a news story such as “Lime sweets improve memory!”",
        ),
    )
