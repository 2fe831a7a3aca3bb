"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.model import Maths, Question
from dreamgames.render.numbers import about, decimal


def questions_for(p: Fraction, dry: int) -> tuple[Question, ...]:
    q, lots = 1 - p, p.denominator * 10
    return (
        ask(
            "1",
            "You have just spun two clocks in a row. What is the chance that the next spin is a clock too?",
            p,
            hints=(
                "Has anything about the spinner changed?",
                "Count the clock faces, and count all the faces.",
            ),
            mistakes=(
                (
                    p**3,
                    "That is the chance of three clocks, judged before any spin. Two have already happened.",
                ),
                (
                    p**2,
                    "That is the chance of the two clocks that you already have. "
                    "The question is about the next one.",
                ),
                (0, "Nothing is used up. The clock is still there on the spinner."),
            ),
            solution=(
                "Spins are independent, so the earlier clocks change nothing.",
                Maths(f"P(clock) = {p}"),
            ),
        ),
        ask(
            "2",
            "You are about to spin three times. What is the chance that **none** of them is a clock?",
            q**3,
            hints=(f"One spin misses with chance {q}.", "For “this and this and this”, multiply."),
            mistakes=(
                (
                    1 - 3 * p,
                    f"Taking away {p} for each spin would make a long drought impossible. Multiply instead.",
                ),
                (p**3, "That is three clocks. You want three misses."),
                (q, "That is one miss. All three spins have to miss."),
                (1 - p**3, "That is the chance of anything but three clocks, which allows one or two."),
            ),
            solution=(Maths(f"{q} × {q} × {q} = {q**3} {about(q**3)}"),),
        ),
        ask(
            "3",
            "What is the chance of **at least one clock** in four spins?",
            1 - q**4,
            hints=(
                "The opposite of “at least one” is “none”.",
                "Find the chance of four misses, and take it from 1.",
            ),
            mistakes=(
                (
                    4 * p,
                    f"Adding {p} for each spin would make a clock certain after enough spins, and you have "
                    "seen that it is not.",
                ),
                (q**4, "That is the chance of no clock. There is one more step."),
                (4 * p * q**3, "That is exactly one clock. Two, three or four count as well."),
            ),
            solution=(Maths(f"1 − {' × '.join([str(q)] * 4)} = {1 - q**4} {about(1 - q**4)}"),),
        ),
        ask(
            "4",
            f"You plan to spin {lots} times. The first {lots // 5} spins bring no clock at all. "
            f"How many clocks should you now expect in the whole {lots}?",
            (lots - lots // 5) * p,
            "number",
            hints=(
                "How many spins are still to come?",
                f"Each of them is a clock with chance {p}. The early ones added none.",
            ),
            mistakes=(
                (
                    lots * p,
                    "That was right before you began. To reach it now, the spinner would have to catch up.",
                ),
            ),
            solution=(
                Maths(f"0 + {lots - lots // 5} × {p} = {decimal((lots - lots // 5) * p)}"),
                "The missing clocks are not owed to you.",
            ),
        ),
        choose(
            "5",
            "A masked spinner has six faces, and one, two or three of them are clocks. "
            "You see 41 clocks in 120 spins, and none in the last five. "
            "What is your best estimate of the chance of a clock next?",
            "About 1/3",
            ("About 1/6", "The last five spins are very little evidence beside all 120."),
            (
                "About 1/2, because one is due",
                "Even a masked spinner has no memory. Use the spins to learn its faces.",
            ),
            (
                "The old spins tell you nothing",
                "They cannot change the spinner, but they are evidence about what it is.",
            ),
            letters="ABDC",
            hints=(
                "What share of the 120 spins were clocks?",
                "How many clocks would each possible spinner give in 120 spins?",
            ),
            solution=(
                "The three spinners would give about 20, 40 and 60 clocks. "
                "A count of 41 points to two clock faces in six. The recent drought changes nothing.",
            ),
        ),
        choose(
            "6",
            "Which of these pairs of events is **not** independent?",
            "An ace as the first card dealt, and an ace as the second",
            ("A clock on the left spinner, and a clock on the right one", "Neither arrow affects the other."),
            (
                "A clock on this spin, and a clock on the next",
                "The spinner is just the same the second time.",
            ),
            (
                "A number winning last week’s lottery, and winning this week’s",
                "All the balls go back into the machine.",
            ),
            letters="BDAC",
            hints=("In which case does the first event physically change what is left?",),
            solution=(
                "With one ace gone, the chance falls from 4 in 52 to 3 in 51. "
                "A pack has a memory, and a spinner has none.",
            ),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "A fair coin has just landed heads four times running. "
        "What is the chance that the next **two** tosses are both tails?",
        Fraction(1, 4),
        hints=(
            "Which tosses are still to come? Only those are uncertain.",
            "Multiply along the two branches.",
        ),
        mistakes=(
            (
                Fraction(1, 64),
                "That is the chance of all six tosses, judged before the first. Four have already happened.",
            ),
            (Fraction(1, 2), "That is for one toss. You need two tails in a row."),
            (Fraction(1), "Tails are never due, and chances along a path multiply instead of adding."),
        ),
        solution=(
            "The four heads are over, and the coin does not remember them.",
            Maths("P(tails, tails) = 1/2 × 1/2 = 1/4"),
        ),
    )
