"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.questions.model import Grid, Maths
from dreamgames.course.two_directions.experiment import Map
from dreamgames.render.numbers import about, out_of
from dreamgames.wording import counted


def worked_steps(space: Space, maps: tuple[Map, Map, Map]) -> tuple[WorkedStep, ...]:
    mirror, uneven, crowded = maps
    n, best = space.size, mirror.clockwise[0]
    a, b, _, apart = uneven.ways(space)
    one, other, both, either = crowded.ways(space)
    return (
        WorkedStep(
            "When you can add",
            (
                f"A **map** says where the outings are. On the uneven map, they are {uneven.words}. "
                "Each cell "
                "of the grid is one outcome. Mark the outcomes that win in each direction.",
                uneven.grid(space),
                f"No cell has both marks, because one move cannot be both {uneven.clockwise[0]} and {best}. "
                "Events that cannot happen together are **mutually exclusive**. Add their probabilities.",
                Maths(f"P(card) = {a}/{n} + {b}/{n} = {out_of(apart, n)}"),
            ),
            ponder=f"On the mirror map, the outings are {mirror.words}. Which cells will have marks?",
            ponder_answer=f"The {b} cells that show {best}. Each of them has both marks.",
        ),
        WorkedStep(
            "When adding is wrong",
            (
                mirror.grid(space),
                f"Both directions mark the **same** {counted(b, 'cell')}. Adding gives {2 * b}, but the grid "
                f"shows only {b}.",
                Maths(f"P(card) = {out_of(b, n)}"),
                "The second outing gives you a choice of cards, but no new winning outcome. "
                "Count the **winning outcomes**, not the outings.",
            ),
            ponder=f"On the crowded map, the outings are {crowded.words}. "
            "How many cells will have both marks?",
            ponder_answer=f"{both}: the cells that show {best}.",
        ),
        WorkedStep(
            "Some outcomes are counted twice",
            (
                crowded.grid(space),
                f"{one} outcomes win clockwise, and {other} win counterclockwise. A move of {best} is in "
                f"both events. So {one} + {other} counts its {counted(both, 'outcome')} twice. "
                f"Subtract {both} once.",
                Maths(
                    f"{one}/{n} + {other}/{n} − {both}/{n} = {out_of(either, n)} {about(Fraction(either, n))}"
                ),
            ),
            ponder="Why do you subtract the outcomes with both marks once, and not twice?",
            ponder_answer="Adding counted them twice. They do win, so they must still count once.",
        ),
        WorkedStep(
            "The addition rule",
            (
                "Those outcomes win, so they must count once. In probability, “A or B” always means “A, "
                "or B, or both”. This is the **addition rule**:",
                Maths("P(A or B) = P(A) + P(B) − P(A and B)"),
                "The rule works for all three maps.",
                Grid(
                    f"Winning outcomes, out of {n}",
                    ("Map", "Clockwise", "+ Other way", "− Both", "= Either"),
                    tuple((each.kind, *map(str, each.ways(space))) for each in maps),
                ),
            ),
            ponder="Can you check the answer without adding?",
            ponder_answer="Yes. Count the outcomes in which neither direction wins, and subtract that "
            "probability from 1.",
        ),
        WorkedStep(
            "Check with the opposite event",
            (
                "You get no card only when **neither** direction wins. This opposite event is called the "
                "**complement**. Find its probability, and subtract it from 1.",
                Grid(
                    "Outcomes on the crowded map",
                    ("", "Counterclockwise wins", "It does not"),
                    (
                        ("Clockwise wins", str(both), str(one - both)),
                        ("It does not", str(other - both), str(n - either)),
                    ),
                    (("neither direction wins", frozenset({(1, 1)})),),
                ),
                Maths(f"P(card) = 1 − {n - either}/{n} = {either}/{n}"),
                "Both methods give the same answer. If you add probabilities and get more than 1, you have "
                "counted some outcomes twice.",
            ),
            ponder="Suppose that you know P(A), P(B) and P(A or B). How can you find P(A and B)?",
            ponder_answer="Add P(A) and P(B), and subtract P(A or B). What is left was counted twice.",
        ),
        WorkedStep(
            "Use the rule to find “both”",
            (
                "The addition rule has four parts. If you know three, you can find the other one.",
                "Suppose that P(A) = 0.5, P(B) = 0.3 and P(A or B) = 0.7. "
                "Adding gives 0.8, which is too big. "
                "The extra part is what was counted twice.",
                Maths("0.7 = 0.5 + 0.3 − P(A and B)"),
                Maths("P(A and B) = 0.8 − 0.7 = 0.1"),
            ),
            ponder="Now you know only that P(A) = 0.5 and P(B) = 0.3. What could P(A or B) be?",
            ponder_answer="Anything from 0.5 to 0.8. It depends on P(A and B).",
        ),
        WorkedStep(
            "When you do not know the overlap",
            (
                "The **overlap** is P(A and B). With P(A) = 0.5 and P(B) = 0.3, it could be anything from 0 "
                "to 0.3. So P(A or B) could be anything from 0.5 to 0.8.",
                Grid(
                    "P(A) = 0.5 and P(B) = 0.3",
                    ("If…", "P(A and B)", "P(A or B)"),
                    (
                        ("they never happen together", "0", "0.8"),
                        ("they are independent", "0.15", "0.65"),
                        ("B happens only with A", "0.3", "0.5"),
                    ),
                ),
                "Multiply to find the overlap only when you know that the events are independent.",
            ),
        ),
    )
