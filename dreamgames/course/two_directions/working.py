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
                "Start with the uneven map. Each cell of the grid is one **outcome**: one possible result of "
                "a spin. Mark the outcomes that win in each direction.",
                uneven.grid(space),
                f"No cell has both marks, because one move cannot be both {uneven.clockwise[0]} and {best}. "
                "Events that cannot happen together are **mutually exclusive**. Add their probabilities.",
                Maths(f"P(card) = {a}/{n} + {b}/{n} = {out_of(apart, n)}"),
            ),
            ponder="Which cells will have marks on the mirror map?",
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
            ponder="On the crowded map, how many cells will have both marks?",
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
        ),
    )
