"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.model import Maths, Question
from dreamgames.course.two_directions.experiment import Map
from dreamgames.render.numbers import out_of


def questions_for(space: Space) -> tuple[Question, ...]:
    n, ranked = space.size, space.by_likelihood()
    x, y, z = ranked[3], ranked[4], ranked[2]
    wx, wy = space.moves[x], space.moves[y]
    mixed = Map("This", tuple(sorted((x, z))), tuple(sorted((y, z))))
    one, other, both, either = mixed.ways(space)
    left, right = space.ways(lambda s: s.left == "clock"), space.ways(lambda s: s.right == "clock")
    two = space.ways(lambda spin: spin.clocks == 2)
    return (
        ask(
            "1",
            f"One outing is {x} spaces clockwise, and another is {y} spaces counterclockwise. "
            "What is the chance that you can reach one?",
            Fraction(wx + wy, n),
            hints=(
                f"Count the cells that show {x}, and those that show {y}.",
                "Can one spin be in both lists?",
            ),
            mistakes=(
                (
                    Fraction(wx * wy, n * n),
                    "Multiplying is for “and”, with separate spins. This is “or”, with one spin.",
                ),
                (
                    Fraction(wx + wy, 2 * n),
                    "You choose the direction after the spin, so there is no need to halve.",
                ),
                (
                    Fraction(wx + wy, n) - Fraction(wx * wy, n * n),
                    "There is no overlap to take away: one spin cannot be both moves.",
                ),
                (Fraction(2, len(space.moves)), "The moves are not equally likely. Count cells."),
            ),
            solution=(
                "The two moves are mutually exclusive.",
                Maths(f"{wx}/{n} + {wy}/{n} = {out_of(wx + wy, n)}"),
            ),
        ),
        ask(
            "2",
            f"Now the outings are {x} spaces clockwise and {x} spaces counterclockwise. "
            "What is the chance that you can reach one?",
            Fraction(wx, n),
            hints=(
                "Which spins work clockwise? Which work counterclockwise?",
                "Count each cell that works just once.",
            ),
            mistakes=(
                (Fraction(2 * wx, n), "That counts every winning cell twice."),
                (
                    1 - (1 - Fraction(wx, n)) ** 2,
                    "That would be right with a separate spin for each direction. You have only one.",
                ),
            ),
            solution=(Maths(f"{wx}/{n} + {wx}/{n} − {wx}/{n} = {out_of(wx, n)}"),),
        ),
        ask(
            "3",
            f"The outings are {mixed.words}. What is the chance that you can reach one?",
            Fraction(either, n),
            hints=(
                "Count the cells that work in each direction.",
                f"A move of {z} is in both lists. Take its cells away once.",
            ),
            mistakes=(
                (Fraction(one + other, n), f"The cells that show {z} have been counted twice."),
                (
                    Fraction(either - both, n),
                    f"You have taken the overlap away twice. A move of {z} does win.",
                ),
                (Fraction(both, n), "That is the chance that both directions work. One is enough."),
            ),
            solution=(
                mixed.grid(space),
                Maths(f"{one}/{n} + {other}/{n} − {both}/{n} = {out_of(either, n)}"),
            ),
        ),
        ask(
            "4",
            "What is the chance that the left spinner **or** the right spinner shows a clock?",
            Fraction(left + right - two, n),
            hints=(
                "In the grid, one event is made of rows and the other of columns.",
                "Where they cross, both happen. Use the addition rule.",
            ),
            mistakes=(
                (Fraction(left + right, n), "Two clocks at once has been counted twice."),
                (Fraction(left + right - 2 * two, n), "That is exactly one clock. “Or” includes both."),
                (Fraction(two, n), "That is left and right."),
            ),
            solution=(Maths(f"{left}/{n} + {right}/{n} − {two}/{n} = {out_of(left + right - two, n)}"),),
        ),
        ask(
            "5",
            "On a mystery map, clockwise works with chance 0.4 and counterclockwise with chance 0.35. "
            "At least one of them works with chance 0.6. What is the chance that **both** work?",
            Fraction(15, 100),
            hints=(
                "Write out the addition rule, and fill in what you know.",
                "How much too big is 0.4 + 0.35?",
            ),
            mistakes=(
                (Fraction(14, 100), "Multiplying needs independence, and nothing promises that here."),
                (Fraction(75, 100), "That is the plain sum. Compare it with the real chance of “or”."),
                (0, "With no overlap, the chance of “or” would be the plain sum. Is it?"),
            ),
            solution=(Maths("0.6 = 0.4 + 0.35 − P(both)"), Maths("P(both) = 0.75 − 0.6 = 0.15")),
        ),
        choose(
            "6",
            "The forecast gives a 50% chance of rain on Saturday and a 50% chance on Sunday. "
            "What can you say about the chance of rain at some time over the weekend?",
            "It is from 50% to 100%, depending on the overlap.",
            ("It must be 100%.", "Only if it could never rain on both days."),
            ("It must be 75%.", "Only if the days are independent, and wet days tend to come together."),
            ("It must be 25%.", "Adding a second day cannot make rain less likely."),
            letters="BCAD",
            hints=("Think of the mirror map and the lopsided map. Could the weekend be like either?",),
            solution=(
                "The chance is 50% + 50% − P(both). The overlap could be anything from 0% to 50%, and the "
                "forecast does not say.",
            ),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "In a class of 30, 18 students have a dog and 15 have a cat. 9 have both. "
        "What is the chance that a student picked at random has a dog or a cat?",
        Fraction(24, 30),
        hints=(
            "18 + 15 is more than the whole class. Who has been counted twice?",
            "Add, then take the overlap away once.",
        ),
        mistakes=(
            (Fraction(15, 30), "You have taken the overlap away twice. Students with both pets still count."),
            (Fraction(9, 30), "That is a dog and a cat. “Or” includes those with only one."),
            (Fraction(1), "Some students have neither. Count those with both just once."),
        ),
        solution=(Maths("18/30 + 15/30 − 9/30 = 24/30 = 4/5"),),
    )
