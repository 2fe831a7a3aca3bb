"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space, pairs
from dreamgames.classroom.model import Bars, Maths, WorkedStep
from dreamgames.render.numbers import about, out_of
from dreamgames.wording import counted


def worked_steps(space: Space, best: int, worst: int) -> tuple[WorkedStep, ...]:
    size, ways, kinds = space.size, space.moves[best], len(space.moves)
    chance = Fraction(ways, size)
    mixed = next((s for s in space.cells if s.left != s.right and s[::-1] in space.cells), None)
    order = (
        f" Notice that {pairs([mixed])} and ({mixed.right}, {mixed.left}) are different cells: the spinners "
        "are two separate things, even when they look alike."
        if mixed
        else ""
    )
    return (
        WorkedStep(
            "A tempting shortcut",
            (
                f"There are {kinds} possible moves, from {min(space.moves)} to {max(space.moves)}. It is "
                f"tempting to give each a chance of 1/{kinds}. But the simulation’s piles were not level.",
                "Dividing by the number of possibilities works only when they are **equally likely**. "
                "Tomorrow you either win the lottery or you don’t, and that is not fifty-fifty.",
            ),
            ponder="The moves are not equally likely. What is?",
        ),
        WorkedStep(
            "List what is equally likely",
            (
                "The faces are. Each face of the left spinner can come up with each face of the right one.",
                Maths(f"{len(space.left)} faces × {len(space.right)} faces = {size} pairs"),
                f"This full list of outcomes is the **sample space**. A grid keeps it tidy.{order}",
                space.grid("The move that each pair of faces makes"),
            ),
            ponder="Which move appears most often in the grid? Count before you go on.",
        ),
        WorkedStep(
            "Count the ways",
            (
                f"“A move of {best}” is an **event**: a set of outcomes. Find its cells and count them.",
                space.grid(f"{ways} of the {size} cells", (f"a move of {best}", lambda s: s.steps == best)),
                "We write P( ) for “the probability of”. It is the share of the cells that the event fills.",
                Maths(f"P(move of {best}) = {out_of(ways, size)} {about(chance)}"),
            ),
            ponder="If you did this for every move and added the chances, what should you get?",
        ),
        WorkedStep(
            "The whole distribution",
            (
                "Counting every move in the same way gives the **distribution** of a spin.",
                Bars(
                    "Cells for each move",
                    tuple((f"Move {steps}", n, counted(n, "cell")) for steps, n in space.moves.items()),
                    frozenset({list(space.moves).index(best)}),
                ),
                f"A move of {best} can be made in {ways} ways and a move of {worst} in only "
                f"{space.moves[worst]}. Every cell belongs to exactly one move, so the chances add up to "
                f"{size}/{size} = 1. That gives a useful shortcut:",
                Maths(f"P(not {best}) = 1 − {ways}/{size} = {out_of(size - ways, size)}"),
            ),
            ponder="Then why did your own piles not look like these bars?",
        ),
        WorkedStep(
            "What a chance promises",
            (
                f"A chance of {chance} says nothing certain about the next spin, or the next twelve. It is a "
                "promise about the **long run**: the more spins you make, the closer their share "
                "tends to come.",
                Maths(f"expected landings in {size * 10} spins = {size * 10} × {chance} = {ways * 10}"),
                "You would seldom get exactly that many. But your share wobbled a lot, the class’s wobbles "
                "less, and the computer’s hardly at all. This is the **law of large numbers**.",
            ),
        ),
    )
