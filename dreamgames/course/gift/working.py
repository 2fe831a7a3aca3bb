"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.outcomes import MOVES_GRID
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.questions.model import Bars, Maths
from dreamgames.render.numbers import about, out_of
from dreamgames.wording import counted


def worked_steps(space: Space, best: int, worst: int) -> tuple[WorkedStep, ...]:
    size, ways, kinds = space.size, space.moves[best], len(space.moves)
    chance = Fraction(ways, size)
    reach = space.ways(lambda spin: spin.steps >= best)
    mixed = next((s for s in space.cells if s.left != s.right and s[::-1] in space.cells), None)
    order = (
        f" ({mixed.left}, {mixed.right}) and ({mixed.right}, {mixed.left}) are different outcomes, because "
        "there are two separate spinners."
        if mixed
        else ""
    )
    return (
        WorkedStep(
            "A common mistake",
            (
                f"There are {kinds} possible moves, from {min(space.moves)} to {max(space.moves)}. Many "
                f"people give each move a probability of 1/{kinds}. But in the simulation, some moves "
                "happened more often than others.",
                "That method works only when the results are **equally likely**. "
                "Tomorrow you will win the lottery or you will not. Sadly, the probability is not 1/2.",
            ),
            ponder="The moves are not equally likely. What is equally likely?",
            ponder_answer="The faces of each spinner. "
            "So each pair of faces, one left and one right, is equally likely.",
        ),
        WorkedStep(
            "List the equally likely outcomes",
            (
                "The faces of a spinner are equally likely. One left face with one right face is an "
                "**outcome**: one possible result of a spin.",
                Maths(f"{len(space.left)} faces × {len(space.right)} faces = {size} outcomes"),
                "The list of all the outcomes is the **sample space**. In this grid, each cell is one "
                f"outcome.{order}",
                space.grid(MOVES_GRID),
            ),
            ponder="Which move appears most often in the grid? Count its cells.",
            ponder_answer=f"No move has more cells than a move of {best}, which has {ways}.",
        ),
        WorkedStep(
            "Count the outcomes in the event",
            (
                f"An **event** is a set of outcomes, such as “a move of {best}”. Count its cells.",
                space.grid(f"{ways} of the {size} cells", (f"a move of {best}", lambda s: s.steps == best)),
                f"The event has {ways} of the {size} equally likely outcomes. "
                "That fraction is its probability. "
                "We write **P( )** for “the probability of”.",
                Maths(f"P(move of {best}) = {out_of(ways, size)} {about(chance)}"),
            ),
            ponder=f"How would you find the probability of a move of {best} or more?",
            ponder_answer=f"Count the cells that show {best} or more, and divide by {size}. "
            f"That gives {reach}/{size}.",
        ),
        WorkedStep(
            "An event can have several moves",
            (
                f"“{best} or more” includes {best}, and every longer move. Count the cells for all of them.",
                space.grid(f"{reach} of the {size} cells", (f"{best} or more", lambda s: s.steps >= best)),
                "The **numerator** (top number) counts the outcomes in the event. The **denominator** "
                "(bottom number) counts all the outcomes.",
                Maths(f"P({best} or more) = {out_of(reach, size)} {about(Fraction(reach, size))}"),
            ),
            ponder="Suppose that you add the probabilities of all the moves. What is the total?",
            ponder_answer="It is 1, because every spin gives exactly one move.",
        ),
        WorkedStep(
            "The probabilities add up to 1",
            (
                "Count the cells for every move. This gives the **distribution**: how likely each move is.",
                Bars(
                    "Cells for each move",
                    tuple((f"Move {steps}", n, counted(n, "cell")) for steps, n in space.moves.items()),
                    frozenset({list(space.moves).index(best)}),
                ),
                f"A move of {best} has {ways} cells, and a move of {worst} has only {space.moves[worst]}. "
                f"Each cell gives exactly one move, so the probabilities add up to {size}/{size} = 1. "
                "To find the probability that an event does **not** happen, subtract from 1.",
                Maths(f"P(not {best}) = 1 − {ways}/{size} = {out_of(size - ways, size)}"),
            ),
            ponder="Why were your own results different from these bars?",
            ponder_answer="A few spins are uneven by luck. The bars show what happens in very many spins.",
        ),
        WorkedStep(
            "What happens in many trials",
            (
                f"Each spin is one **trial**. A probability of {chance} does not tell you the result of the "
                "next trial. It tells you about how often the event happens in many trials. "
                "That number is the **expected frequency**.",
                Maths(f"expected frequency in {size * 10} spins = {size * 10} × {chance} = {ways * 10}"),
                "The real number will probably be a little more or a little less.",
            ),
            ponder="Which gives a better estimate of a probability: 12 spins, or 1,200 spins? Why?",
            ponder_answer="1,200 spins. In many spins, luck changes the proportion much less.",
        ),
        WorkedStep(
            "More trials give a better estimate",
            (
                "The **relative frequency** is the number of times that the event happened, divided by the "
                "number of trials. With more trials, it is usually closer to the probability. "
                "This is the **law of large numbers**.",
                Maths("relative frequency = times that it happened ÷ number of trials"),
                "A few trials can be very uneven, even with fair spinners. So they tell you very little.",
            ),
        ),
    )
