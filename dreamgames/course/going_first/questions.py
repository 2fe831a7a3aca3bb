"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from dreamgames.classroom.lessons.writing import ask, choose, margin
from dreamgames.classroom.model import Maths, Question
from dreamgames.course.going_first.experiment import EXACT_ERRORS


def questions_for() -> tuple[Question, ...]:
    error = margin(0.36, 100) / 2
    return (
        ask(
            "1",
            "In a study of 100 games, the first player wins 36. What is the **standard error** "
            "of that share?",
            error,
            hints=("Use p = 0.36 and n = 100.", "Work out p × (1 − p) ÷ n, then take the square root."),
            mistakes=(
                (error**2, "You have one step to go: the square root."),
                (2 * error, "That is the margin of error, which is two standard errors."),
                (error * 10, "Divide by the number of games before you take the root."),
                (error / 10, "The division by n goes inside the square root."),
            ),
            solution=(Maths("√(0.36 × 0.64 ÷ 100) = 0.048 = 4.8%"),),
        ),
        ask(
            "2",
            "For the same study, what is the **lower end** of the 95% confidence interval?",
            0.36 - 2 * error,
            hints=("The margin of error is two standard errors.", "Take the margin away from 36%."),
            mistakes=(
                (0.36 - error, "That is one standard error down. Go down two."),
                (0.36 + 2 * error, "That is the upper end."),
                (2 * error, "That is the margin. Take it away from the study’s result."),
            ),
            solution=(
                Maths("36% − 2 × 4.8% = 26.4%"),
                "A fair 25% lies just outside the interval, so this study is some evidence of an edge.",
            ),
            slack=0.0025,
            also_right=(0.36 - EXACT_ERRORS * error,),
            figures=3,
        ),
        ask(
            "3",
            "A study of 200 games has a margin of error of 6 points. "
            "How many games would bring it down to 3 points?",
            800,
            "count",
            hints=(
                "The margin depends on the square root of the number of games.",
                "What must happen to n for its square root to double?",
            ),
            mistakes=(
                (400, "Doubling the games divides the margin by only √2, about 1.4."),
                (100, "Fewer games would make the margin wider."),
            ),
            solution=("Half the margin takes four times the games.", Maths("200 × 4 = 800")),
        ),
        ask(
            "4",
            "You expect a share near 50%, and want a margin of error of 2 points. "
            "How many games do you need?",
            2500,
            "number",
            hints=("Solve 2 × √(0.5 × 0.5 ÷ n) = 0.02.", "n = 4 × p × (1 − p) ÷ margin²."),
            mistakes=(
                (625, "That makes the standard error 2 points. The margin is twice the standard error."),
                (50, "The margin has to be squared."),
            ),
            solution=(Maths("4 × 0.5 × 0.5 ÷ 0.02² = 2,500"),),
            slack=100,
            also_right=(round((EXACT_ERRORS * 0.5 / 0.02) ** 2),),
            figures=4,
        ),
        ask(
            "5",
            "40 classes each run a correct study and report a 95% confidence interval. "
            "How many of the intervals should you expect to **miss** the truth?",
            2,
            "number",
            hints=("What share of 95% intervals miss?", "Take that share of 40."),
            mistakes=(
                (0, "A correct method still has bad luck. That is what the 95% is telling you."),
                (38, "That is how many should catch it."),
                (5, "5 is the percentage. How many classes is that?"),
            ),
            solution=(
                Maths("5% of 40 = 2"),
                "Those classes did nothing wrong, and cannot tell that it is them.",
            ),
        ),
        choose(
            "6",
            "After 20 games, Noor’s interval for the first player’s share runs from 10% to 50%. "
            "What should she report?",
            "Twenty games cannot tell us whether it is fair.",
            (
                "The game is fair, as 25% is in the interval.",
                "So is 45%, which would be very unfair. Finding no evidence is not the same as finding that "
                "there is no edge.",
            ),
            ("The game is unfair, as the middle is 30%.", "A fair game often gives 30% in twenty games."),
            (
                "The first player wins from 10% to 50% of the time, depending on the day.",
                "The true chance is one fixed number. The range shows how little she knows about it.",
            ),
            letters="CBAD",
            hints=("List some values inside her interval. Are they all fair? Are they all unfair?",),
            solution=(
                "Her interval holds both fair and very unfair values, so the honest report is that she "
                "needs more games.",
            ),
        ),
    )


def exit_question() -> Question:
    error = margin(0.55, 400) / 2
    return ask(
        "exit",
        "In a random sample of 400 students, 55% want a later start to the day. "
        "What is the **lower end** of the 95% confidence interval for all students?",
        0.55 - 2 * error,
        hints=("The standard error is √(0.55 × 0.45 ÷ 400).", "Go two standard errors down from 55%."),
        mistakes=(
            (0.55 - error, "That is one standard error down. A 95% interval takes two."),
            (2 * error, "That is the margin. Take it away from 55%."),
            (0.55 + 2 * error, "That is the upper end."),
        ),
        solution=(Maths("55% − 2 × 2.5% = 50%"), "So the poll only just suggests a majority."),
        slack=0.002,
        also_right=(0.55 - EXACT_ERRORS * error, 0.55 - 2 * 0.025),
        figures=3,
    )
