"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.model import Grid, Maths, WorkedStep
from dreamgames.course.two_directions.experiment import Map
from dreamgames.render.numbers import about, out_of


def worked_steps(space: Space, maps: tuple[Map, Map, Map]) -> tuple[WorkedStep, ...]:
    mirror, lopsided, crowded = maps
    n, best = space.size, mirror.clockwise[0]
    a, b, _, apart = lopsided.ways(space)
    one, other, both, either = crowded.ways(space)
    return (
        WorkedStep(
            "When adding works",
            (
                "Start with the lopsided map. Mark the spins that work in each direction.",
                lopsided.grid(space),
                f"No cell has both marks, because one spin cannot be {lopsided.clockwise[0]} and {best} at "
                "once. Events that cannot happen together are **mutually exclusive**, and their chances add.",
                Maths(f"{a}/{n} + {b}/{n} = {out_of(apart, n)}"),
            ),
            ponder="What will the marks look like on the mirror map?",
        ),
        WorkedStep(
            "When it fails completely",
            (
                mirror.grid(space),
                f"The two directions mark the **same** {b} cells. Adding would give {2 * b}, but you can "
                f"count them: there are still only {b}.",
                Maths(f"P(card) = {out_of(b, n)}"),
                "The second outing gives you a choice of cards. It gives you no new way to get one. "
                "Count **spins that work**, not prizes.",
            ),
            ponder="The crowded map is in between. How many cells will have both marks?",
        ),
        WorkedStep(
            "Counted twice",
            (
                crowded.grid(space),
                f"{one} cells work clockwise and {other} work counterclockwise. "
                f"But the {both} cells that show {best} are in both lists, so {one} + {other} counts each of "
                "them twice. Take them away once.",
                Maths(
                    f"{one}/{n} + {other}/{n} − {both}/{n} = {out_of(either, n)} {about(Fraction(either, n))}"
                ),
            ),
            ponder="Why take the overlap away once, and not twice?",
        ),
        WorkedStep(
            "The addition rule",
            (
                "Those cells do win, so they must still count once. In probability, “or” always means “one, "
                "or the other, or both”.",
                Maths("P(A or B) = P(A) + P(B) − P(A and B)"),
                "This one rule covers all three maps.",
                Grid(
                    f"Cells out of {n}",
                    ("Map", "Clockwise", "+ Other way", "− Both", "= Either"),
                    tuple((each.name.split()[0], *map(str, each.ways(space))) for each in maps),
                ),
            ),
            ponder="Could you check the answer without adding at all?",
        ),
        WorkedStep(
            "In by the back door",
            (
                "The only way to miss out is for **neither** direction to work. A two-way table shows it.",
                Grid(
                    "The crowded map",
                    ("", "Counterclockwise works", "It does not"),
                    (
                        ("Clockwise works", str(both), str(one - both)),
                        ("It does not", str(other - both), str(n - either)),
                    ),
                    (("neither works", frozenset({(1, 1)})),),
                ),
                Maths(f"P(card) = 1 − {n - either}/{n} = {either}/{n}"),
                "Two routes, one answer. And if a sum of chances ever passes 1, you know that an overlap "
                "is hiding in it.",
            ),
        ),
    )
