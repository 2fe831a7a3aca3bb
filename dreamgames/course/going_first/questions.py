"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from dreamgames.classroom.lessons.writing import ask, choose, explain, margin
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.course.going_first.experiment import EXACT_ERRORS


def questions_for() -> tuple[Question, ...]:
    error = margin(0.36, 100) / 2
    return (
        ask(
            "1",
            "In a study of 100 games, the first player wins 36. "
            "What is the **standard error** of this sample proportion?",
            error,
            skill="standard-error",
            hints=("Use p = 0.36 and n = 100.", "Work out p × (1 − p) ÷ n, then take the square root."),
            mistakes=(
                (error**2, "You still need to take the square root.", M.SQUARES),
                (2 * error, "That is the margin of error, which is two standard errors.", M.MARGIN),
                (error * 10, "Divide by the number of games before you take the root.", M.ROOT_N),
                (error / 10, "The division by n goes inside the square root.", M.ROOT_N),
                (
                    margin(0.25, 100) / 2,
                    "You used p = 0.25, the value for a fair game. Use the proportion that this study found.",
                    M.THEORY_OR_DATA,
                ),
            ),
            solution=(Maths("√(0.36 × 0.64 ÷ 100) = 0.048 = 4.8%"),),
        ),
        ask(
            "2",
            "In a study of 100 games, the first player wins 36. "
            "What is the **lower end** of the 95% confidence interval for their probability of "
            "winning?",
            0.36 - 2 * error,
            skill="interval-end",
            hints=("The margin of error is two standard errors.", "Subtract the margin of error from 36%."),
            mistakes=(
                (0.36 - error, "You subtracted one standard error. Subtract two.", M.MARGIN),
                (0.36 + 2 * error, "That is the upper end.", M.WRONG_TAIL),
                (2 * error, "That is the margin of error. Subtract it from the sample proportion.", M.MARGIN),
            ),
            solution=(
                Maths("36% − 2 × 4.8% = 26.4%"),
                "25% is just outside the interval, so this is some evidence of an advantage. "
                "Using 1.96 in place of 2 is also right.",
            ),
            also_right=(0.36 - EXACT_ERRORS * error,),
            figures=3,
        ),
        ask(
            "3",
            "A study of 200 games has a margin of error of 6 percentage points. "
            "How many games give a margin of 3 percentage points?",
            800,
            "count",
            skill="shrink-the-margin",
            hints=(
                "The margin depends on the square root of the number of games.",
                "What must happen to n for its square root to double?",
            ),
            mistakes=(
                (400, "Doubling the games divides the margin by only √2, about 1.4.", M.ROOT_N),
                (100, "Fewer games would make the margin wider.", M.WRONG_WAY_UP),
            ),
            solution=("Half the margin takes four times the games.", Maths("200 × 4 = 800")),
        ),
        ask(
            "4",
            "You expect a proportion of 50%. You want a margin of error of 2 percentage points, "
            "for a 95% confidence interval. How many games do you need?",
            2500,
            "number",
            skill="sample-size",
            hints=("Solve 2 × √(0.5 × 0.5 ÷ n) = 0.02.", "n = 4 × p × (1 − p) ÷ margin²."),
            mistakes=(
                (
                    625,
                    "That makes the standard error 0.02. The margin of error is two standard errors.",
                    M.MARGIN,
                ),
                (50, "The margin has to be squared.", M.SQUARES),
            ),
            solution=(Maths("4 × 0.5 × 0.5 ÷ 0.02² = 2,500"),),
            also_right=(round((EXACT_ERRORS * 0.5 / 0.02) ** 2),),
            figures=4,
        ),
        ask(
            "5",
            "40 classes each do a correct study and report a 95% confidence interval. "
            "What is the expected number of intervals that do **not** include the true value?",
            2,
            "number",
            skill="intervals-that-miss",
            hints=(
                "What percentage of these intervals do not include the true value?",
                "Find that percentage of 40.",
            ),
            mistakes=(
                (
                    0,
                    "A correct method can still get an unusual sample. That is why it is 95% and not 100%.",
                    M.IGNORES_LUCK,
                ),
                (38, "That is the number that do include it.", M.COMPLEMENT),
                (5, "5 is the percentage. How many classes is that?", M.CHANCE_OR_COUNT),
            ),
            solution=(
                Maths("5% of 40 = 2"),
                "Those classes made no mistake. They cannot know that their interval is one of these.",
            ),
        ),
        choose(
            "6",
            "After 20 games, Noor’s interval for the first player’s probability of winning is 10% "
            "to 50%. In a fair game it is 25%. What should she report?",
            "Twenty games cannot tell us whether it is fair.",
            (
                "The game is fair, as 25% is in the interval.",
                "45% is in the interval too, and that is very unfair. "
                "No evidence of an advantage is not proof that there is none.",
                M.PROOF,
            ),
            (
                "The game is unfair, as the middle is 30%.",
                "A fair game often gives 30% in twenty games.",
                M.SMALL_SAMPLE,
            ),
            (
                "The first player wins from 10% to 50% of the time, depending on the day.",
                "The true probability is one fixed number. The range shows how little she knows about it.",
                M.MARGIN,
            ),
            letters="CBAD",
            skill="fair-or-not",
            hints=("List some values inside her interval. Are they all fair? Are they all unfair?",),
            solution=(
                "Her interval includes fair values and very unfair values, so she needs more games. "
                "With so few wins, the interval itself is only a rough guide.",
            ),
        ),
        explain(
            "why",
            "Your cousin went first in three games, and won two. Explain why this does not show that going "
            "first is unfair. How could you find out?",
            "Three games are a very small sample, so the sampling error is large. In a fair game for four, "
            "the first player wins two or more of three about 16% of the time. To find out, play hundreds "
            "of games, and see if the 95% confidence interval includes 25%.",
            skill="fair-or-not",
            hints=("How much did your three studies differ?",),
        ),
    )


def exit_question() -> Question:
    error = margin(0.55, 400) / 2
    return ask(
        "exit",
        "In a random sample of 400 students, 55% want a later start to the day. "
        "What is the **lower end** of the 95% confidence interval for all students?",
        0.55 - 2 * error,
        skill="interval-end",
        hints=("The standard error is √(0.55 × 0.45 ÷ 400).", "Subtract two standard errors from 55%."),
        mistakes=(
            (0.55 - error, "You subtracted one standard error. A 95% interval needs two.", M.MARGIN),
            (2 * error, "That is the margin of error. Subtract it from 55%.", M.MARGIN),
            (0.55 + 2 * error, "That is the upper end.", M.WRONG_TAIL),
        ),
        solution=(
            Maths("55% − 2 × 2.49% ≈ 50.0%"),
            "So there is only just enough evidence that more than half want a later start. "
            "Using 1.96 in place of 2 is also right.",
        ),
        also_right=(0.55 - EXACT_ERRORS * error, 0.55 - 2 * 0.025),
        figures=3,
    )
