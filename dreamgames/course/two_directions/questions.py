"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.course.two_directions.experiment import Map
from dreamgames.render.numbers import out_of
from dreamgames.wording import counted


def questions_for(space: Space) -> tuple[Question, ...]:
    n, ranked = space.size, space.by_likelihood()
    x, y, z = ranked[3], ranked[4], ranked[2]
    wx, wy = space.moves[x], space.moves[y]
    mixed = Map("This", tuple(sorted((x, z))), tuple(sorted((y, z))))
    one, other, both, either = mixed.ways(space)
    left, right = space.ways(lambda s: s.left == "clock"), space.ways(lambda s: s.right == "clock")
    two = space.ways(lambda spin: spin.clocks == 2)
    question = "You spin, then choose a direction. What is the probability that you can land on an outing?"
    return (
        ask(
            "1",
            f"One outing is {counted(x, 'space')} clockwise. Another is {counted(y, 'space')} "
            f"counterclockwise. {question}",
            Fraction(wx + wy, n),
            skill="add-exclusive",
            hints=(
                f"Count the cells that show {x}, and the cells that show {y}.",
                "Can one spin give both moves?",
            ),
            mistakes=(
                (
                    Fraction(wx * wy, n * n),
                    "You multiply for “and”, with separate spins. This is “or”, with one spin.",
                    M.AND_OR,
                ),
                (
                    Fraction(wx + wy, 2 * n),
                    "You choose the direction after the spin, so do not divide by 2.",
                    M.WRONG_TOTAL,
                ),
                (
                    Fraction(wx + wy, n) - Fraction(wx * wy, n * n),
                    "There is nothing to subtract. One spin cannot give both moves.",
                    M.ASSUMES_INDEPENDENCE,
                ),
                (
                    Fraction(2, len(space.moves)),
                    "The moves are not equally likely. Count the cells.",
                    M.EQUALLY_LIKELY,
                ),
                (
                    Fraction(2, n),
                    "There are 2 outings, but more outcomes than that reach them. Count the cells.",
                    M.EQUALLY_LIKELY,
                ),
            ),
            solution=(
                "The two moves are mutually exclusive, so add their probabilities.",
                Maths(f"{wx}/{n} + {wy}/{n} = {out_of(wx + wy, n)}"),
            ),
        ),
        ask(
            "2",
            f"One outing is {counted(x, 'space')} clockwise. Another is {counted(x, 'space')} "
            f"counterclockwise. {question}",
            Fraction(wx, n),
            skill="moves-on-a-map",
            hints=(
                "Which outcomes win clockwise? Which outcomes win counterclockwise?",
                "Count each winning outcome only once.",
            ),
            mistakes=(
                (Fraction(2 * wx, n), "You counted each winning outcome twice.", M.ADDS_OVERLAP),
                (
                    1 - (1 - Fraction(wx, n)) ** 2,
                    "That is the answer with a separate spin for each direction. You have only one spin.",
                    M.ASSUMES_INDEPENDENCE,
                ),
            ),
            solution=(Maths(f"{wx}/{n} + {wx}/{n} − {wx}/{n} = {out_of(wx, n)}"),),
        ),
        ask(
            "3",
            f"There are four outings: {mixed.words}. {question}",
            Fraction(either, n),
            skill="moves-on-a-map",
            hints=(
                "Count the outcomes that win in each direction.",
                f"A move of {z} wins in both directions. Count its outcomes only once.",
            ),
            mistakes=(
                (Fraction(one + other, n), f"You counted a move of {z} twice.", M.ADDS_OVERLAP),
                (
                    Fraction(either - both, n),
                    f"You subtracted a move of {z} twice, but that move wins.",
                    M.DROPS_OVERLAP,
                ),
                (
                    Fraction(both, n),
                    "That is the probability that both directions win. One is enough.",
                    M.AND_OR,
                ),
            ),
            solution=(
                mixed.grid(space),
                Maths(f"{one}/{n} + {other}/{n} − {both}/{n} = {out_of(either, n)}"),
            ),
        ),
        ask(
            "4",
            "You spin both spinners. What is the probability that the left spinner **or** the right spinner "
            "shows a clock face?",
            Fraction(left + right - two, n),
            skill="overlapping-cards",
            hints=(
                "Count the cells with a clock face on the left spinner. Then do the same for the right.",
                "Is any cell in both events? Use the addition rule.",
            ),
            mistakes=(
                (
                    Fraction(left + right, n),
                    "You counted each outcome with two clock faces twice.",
                    M.ADDS_OVERLAP,
                ),
                (
                    Fraction(left + right - 2 * two, n),
                    "That is exactly one clock face. “Or” includes both.",
                    M.DROPS_OVERLAP,
                ),
                (Fraction(two, n), "That is for left **and** right. One clock face is enough.", M.AND_OR),
            ),
            solution=(Maths(f"{left}/{n} + {right}/{n} − {two}/{n} = {out_of(left + right - two, n)}"),),
        ),
        ask(
            "5",
            "On a new map, clockwise wins with probability 0.4, and counterclockwise wins with probability "
            "0.35. At least one direction wins with probability 0.6. "
            "What is the probability that **both** directions win?",
            Fraction(15, 100),
            skill="find-the-overlap",
            hints=(
                "Write the addition rule. Put in the three probabilities that you know.",
                "How much bigger than 0.6 is 0.4 + 0.35?",
            ),
            mistakes=(
                (
                    Fraction(14, 100),
                    "You can multiply only for independent events. These may not be.",
                    M.ASSUMES_INDEPENDENCE,
                ),
                (
                    Fraction(75, 100),
                    "That is 0.4 + 0.35. Compare it with the probability of “or”.",
                    M.STOPS_EARLY,
                ),
                (
                    0,
                    "If both could never win, the probability of “or” would be 0.4 + 0.35. Is it?",
                    M.ADDS_OVERLAP,
                ),
            ),
            solution=(Maths("0.6 = 0.4 + 0.35 − P(both)"), Maths("P(both) = 0.75 − 0.6 = 0.15")),
        ),
        choose(
            "6",
            "The probability of rain is 50% on Saturday and 50% on Sunday. "
            "What do you know about the probability of rain on at least one of the two days?",
            "It is from 50% to 100%. It depends on the probability of rain on both days.",
            ("It must be 100%.", "That is true only if it cannot rain on both days.", M.ADDS_OVERLAP),
            (
                "It must be 75%.",
                "That is true only if the days are independent. Often they are not.",
                M.ASSUMES_INDEPENDENCE,
            ),
            (
                "It must be 25%.",
                "Rain on at least one of two days cannot be less likely than on one day.",
                M.AND_OR,
            ),
            letters="BCAD",
            skill="limits-of-or",
            hints=("Think of the mirror map and the uneven map. Could the two days be like either map?",),
            solution=(
                "The probability is 50% + 50% − P(both days). P(both days) could be anything from 0% to 50%. "
                "The question does not tell you.",
            ),
        ),
        explain(
            "why",
            "Half of a class play football, and half of the class play chess. Kai says, “1/2 + 1/2 = 1, so "
            "everybody plays football or chess.” Explain why Kai may be wrong.",
            "Some students may play both, and adding counts them twice. P(football or chess) = 1/2 + 1/2 − "
            "P(both). Kai is right only if nobody plays both: the events must be mutually exclusive.",
            skill="addition-rule",
            hints=("Could one student be in both halves? What does adding do to that student?",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "A class has 30 students. 18 have a dog, 15 have a cat, and 9 of these have both. You choose a "
        "student at random. What is the probability that they have a dog or a cat?",
        Fraction(24, 30),
        skill="addition-rule",
        hints=(
            "18 + 15 is more than the whole class. Which students are counted twice?",
            "Add, then subtract the students with both pets once.",
        ),
        mistakes=(
            (
                Fraction(15, 30),
                "You subtracted the students with both pets twice. “Or” includes them.",
                M.DROPS_OVERLAP,
            ),
            (
                Fraction(9, 30),
                "That is a dog **and** a cat. “Or” includes students with only one of them.",
                M.AND_OR,
            ),
            (
                Fraction(1),
                "Some students have neither pet. Count the students with both pets only once.",
                M.ADDS_OVERLAP,
            ),
            (
                Fraction(33, 30),
                "You counted some students twice. A probability is never more than 1.",
                M.ADDS_OVERLAP,
            ),
        ),
        solution=(Maths("18/30 + 15/30 − 9/30 = 24/30 = 4/5"),),
    )
