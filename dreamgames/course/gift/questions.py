"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space, pairs
from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.model import Maths, Question
from dreamgames.engine.chance import shuffled
from dreamgames.render.numbers import about, out_of
from dreamgames.wording import counted, listed


def _letters_for_mia(best: int) -> str:
    """Hand-ins store a letter, whose meaning here follows the best move. Never edit this key."""
    key = f"Mia spins 12 times and never moves {best}. She says that the grid must be wrong. "
    order = shuffled(0, f"{key}What do you tell her?", range(4))
    return "".join("ABCD"[order.index(option)] for option in range(4))


def questions_for(space: Space, ranked: list[int]) -> tuple[Question, ...]:
    size, kinds, best = space.size, len(space.moves), ranked[0]
    one, far = ranked[3], sorted(ranked)[-3]
    cells = space.where(lambda spin: spin.steps == one)
    unordered = len({frozenset(spin) for spin in cells})
    numbers_only = sum(not spin.clocks for spin in cells)
    beyond = [steps for steps in space.moves if steps >= far]
    reach, clocked = space.moving(*beyond), space.ways(lambda spin: spin.clocks > 0)
    clock_faces = sum(Fraction(faces.count("clock"), len(faces)) for faces in (space.left, space.right))
    often = ranked[1]
    return (
        ask(
            "1",
            f"How many of the {size} equally likely pairs make a move of exactly {one}?",
            len(cells),
            "count",
            hints=(
                f"Go through the left spinner’s faces. For each, what must the right one show to make {one}?",
                "A clock counts as 0. Left-then-right is a different pair from right-then-left.",
            ),
            mistakes=(
                (numbers_only, "You have counted the pairs of two numbers. A number with a clock moves too."),
                (
                    unordered,
                    "You have counted each pair in one order only. Swapping the spinners is another cell.",
                ),
            ),
            solution=(f"The pairs are {pairs(cells)}. That is {len(cells)}.",),
        ),
        ask(
            "2",
            f"A gift lies {counted(ranked[-2], 'space')} from the start. "
            "What is the chance that one spin lands on it?",
            Fraction(space.moves[ranked[-2]], size),
            hints=(
                f"Count the cells of the grid that show {ranked[-2]}.",
                f"Divide by the number of cells in the whole grid, {size}.",
            ),
            mistakes=(
                (Fraction(1, kinds), f"That treats the {kinds} moves as equally likely. Only the cells are."),
                (Fraction(1, len(ranked)), "That treats the spaces as equally likely. Only the cells are."),
                (
                    Fraction(1, size),
                    "That is the chance of one cell. Is there more than one way to get there?",
                ),
                (Fraction(space.moves[ranked[-2]], kinds), "Divide by the number of cells, not of moves."),
            ),
            solution=(
                f"The cells are {pairs(space.where(lambda spin: spin.steps == ranked[-2]))}.",
                Maths(f"P(move of {ranked[-2]}) = {out_of(space.moves[ranked[-2]], size)}"),
            ),
        ),
        ask(
            "3",
            f"The friend’s house is {far} spaces away, and you need no exact count: "
            f"any move of {far} or more "
            "gets you in. What is the chance that you get in with one spin?",
            Fraction(reach, size),
            hints=(
                f"The moves that work are {listed([str(steps) for steps in beyond])}.",
                "Count the cells for each of those moves, and add the counts.",
            ),
            mistakes=(
                (
                    Fraction(len(beyond), kinds),
                    "You have counted moves, but they are not equally likely. Count cells.",
                ),
                (
                    Fraction(space.moves[far], size),
                    f"That is a move of exactly {far}. Longer moves get in too.",
                ),
                (Fraction(reach - space.moves[far], size), f"“{far} or more” includes {far} itself."),
            ),
            solution=(
                space.grid("Moves that reach the house", (f"{far} or more", lambda spin: spin.steps >= far)),
                Maths(f"P({far} or more) = {out_of(reach, size)} {about(Fraction(reach, size))}"),
            ),
        ),
        ask(
            "4",
            "What is the chance that a spin shows **no clock at all**?",
            Fraction(size - clocked, size),
            hints=(
                "Cross out every row and every column of the grid that belongs to a clock.",
                "Count the cells that are left. A cell with two clocks can be crossed out only once.",
            ),
            mistakes=(
                (
                    Fraction(clocked, size),
                    "That is the chance of at least one clock. You want the other cells.",
                ),
                (1 - clock_faces, "A cell with two clocks has been taken away twice."),
                (
                    Fraction(1, 3),
                    "No clock, one clock and two clocks are three cases, but not equally likely ones.",
                ),
                (
                    1 - Fraction(space.left.count("clock"), len(space.left)),
                    "That is for one spinner. There are two.",
                ),
            ),
            solution=(
                space.grid("Spins with no clock", ("no clock", lambda spin: not spin.clocks)),
                Maths(f"P(no clock) = 1 − {clocked}/{size} = {out_of(size - clocked, size)}"),
            ),
        ),
        ask(
            "5",
            f"At a school fair, {size * 25:,} people each take one spin. "
            f"About how many will move exactly {often}?",
            25 * space.moves[often],
            "number",
            hints=(
                f"First find the chance of a move of {often}.",
                "Expected count = number of spins × chance.",
            ),
            mistakes=(
                (Fraction(size * 25, kinds), f"That shares the people equally among the {kinds} moves."),
                (space.moves[often], f"That is how many to expect in {size} spins. There are many more."),
                (
                    Fraction(space.moves[often], size),
                    "That is the chance. Now turn it into a number of people.",
                ),
            ),
            solution=(
                Maths(f"{size * 25:,} × {space.moves[often]}/{size} = {25 * space.moves[often]:,}"),
                "The real count will probably be a little above or below that.",
            ),
        ),
        choose(
            "6",
            f"Mia spins 12 times and never moves {best}. She says that the grid must be wrong. "
            "What do you tell her?",
            "Twelve spins are too few to tell. Try a few hundred.",
            (
                "She is right: real results beat theory.",
                "Real results do count, but how much did your own rounds of twelve differ?",
            ),
            (
                f"Her next few spins will bring extra {best}s to catch up.",
                "Spinners have no memory. The long run swamps a bad start; it does not repay it.",
            ),
            (
                "Her spinner must be broken.",
                "It could be, but fair spinners give lumpy results too. Think of your own piles.",
            ),
            letters=_letters_for_mia(best),
            hints=("Think about how the simulation’s line behaved at its far left, and at its far right.",),
            solution=(
                f"With perfect spinners, about {100 * (1 - space.moves[best] / size) ** 12:.0f} "
                "people in 100 "
                f"would see no {best} in twelve spins. A chance is a promise about the long run only.",
            ),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "A different game has two spinners with four equal faces each: 1, 2, 3 and 4. You move their "
        "total. What is the chance of moving exactly 6?",
        Fraction(3, 16),
        hints=("Sketch the grid. How many cells has it?", "Which cells add up to 6? Order matters."),
        mistakes=(
            (Fraction(1, 7), "There are seven totals, but they are not equally likely."),
            (Fraction(2, 16), "2 then 4 and 4 then 2 are different cells, and there is a double too."),
            (Fraction(4, 16), "3 and 3 is a single cell: swapping the spinners changes nothing."),
            (Fraction(2, 10), "Unordered pairs are not equally likely. Use the full grid."),
        ),
        solution=("The grid has 4 × 4 = 16 cells. (2, 4), (3, 3) and (4, 2) make 6.", Maths("P(6) = 3/16")),
    )
