"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.outcomes import outcomes_in_words
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import Slip, ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.engine.spinners import Spin
from dreamgames.render.numbers import about, out_of, percent
from dreamgames.wording import counted, listed

# Question 6's letters for each best move, from 1 to 40. Hand-ins store a letter, so never edit these.
_LETTERS = (
    "DACB DCAB BCDA BCDA ACDB ABDC CBAD CBDA BACD DABC DACB BDCA CDAB CBDA DCBA CBAD CADB ABCD ACBD ABCD "
    "DCBA ACDB BCDA CDAB ACDB ABDC CBAD ABCD BCDA CDBA ACBD DABC CADB CABD BDCA ABDC ABCD BACD CBAD DCAB"
)


def _miscounts(cells: list[Spin]) -> tuple[Slip, ...]:
    """Too few cells can come from ignoring the order, from ignoring a repeated face, or from both."""
    order = "You counted each pair in one order only. The other order is a different outcome."
    repeats = "A spinner has the same face more than once. Each of those faces has its own cells."
    unordered, different = len({frozenset(spin) for spin in cells}), len(set(cells))
    if different == len(cells):
        why = order
    elif different == unordered:
        why = repeats
    else:
        why = f"{order} {repeats}"
    return (
        (
            sum(not spin.clocks for spin in cells),
            "You counted only the outcomes with two numbers. A number and a clock face also make a move.",
            M.MISSES_OUTCOMES,
        ),
        (unordered, why, M.IGNORES_ORDER),
        (different, repeats, M.MISSES_OUTCOMES),
    )


def questions_for(space: Space, ranked: list[int]) -> tuple[Question, ...]:
    size, kinds, best = space.size, len(space.moves), ranked[0]
    one, far, rare, often = ranked[3], sorted(ranked)[-3], ranked[-2], ranked[1]
    cells = space.where(lambda spin: spin.steps == one)
    beyond = [steps for steps in space.moves if steps >= far]
    reach, clocked = space.moving(*beyond), space.ways(lambda spin: spin.clocks > 0)
    clock_faces = sum(Fraction(faces.count("clock"), len(faces)) for faces in (space.left, space.right))
    return (
        ask(
            "1",
            f"The two spinners give {size} equally likely pairs of faces. How many of these outcomes give "
            f"a move of exactly {one}?",
            len(cells),
            "count",
            skill="count-outcomes",
            hints=(
                f"Take each face of the left spinner. What must the right spinner show to make {one}?",
                "A clock face counts as 0. Every cell of the grid is a different outcome.",
            ),
            mistakes=_miscounts(cells),
            solution=(
                f"Look for {one} in the grid. You find {outcomes_in_words(cells)}. "
                f"That is {counted(len(cells), 'outcome')}.",
            ),
        ),
        ask(
            "2",
            f"A gift is {counted(rare, 'space')} from the start. "
            "What is the probability that one spin lands on it?",
            Fraction(space.moves[rare], size),
            skill="equally-likely",
            hints=(
                f"Count the cells of the grid that show {rare}.",
                f"Divide by the number of cells in the whole grid, {size}.",
            ),
            mistakes=(
                (
                    Fraction(1, kinds),
                    f"The {kinds} moves are not equally likely. Count the cells.",
                    M.EQUALLY_LIKELY,
                ),
                (
                    Fraction(1, len(ranked)),
                    "The spaces are not equally likely. Count the cells.",
                    M.EQUALLY_LIKELY,
                ),
                (
                    Fraction(1, size),
                    "That is the probability of one cell. Do other cells give this move?",
                    M.IGNORES_ORDER,
                ),
                (
                    Fraction(space.moves[rare], kinds),
                    "The denominator is the number of cells, not the number of different moves.",
                    M.WRONG_TOTAL,
                ),
            ),
            solution=(
                f"Look for {rare} in the grid. You find "
                f"{outcomes_in_words(space.where(lambda spin: spin.steps == rare))}.",
                Maths(f"P(move of {rare}) = {out_of(space.moves[rare], size)}"),
            ),
        ),
        ask(
            "3",
            f"Your friend’s house is {counted(far, 'space')} away. Any move of {far} or more reaches it. "
            "What is the probability that you reach the house with one spin?",
            Fraction(reach, size),
            skill="or-more",
            hints=(
                f"The moves that reach the house are {listed([str(steps) for steps in beyond])}.",
                "Count the cells for each of those moves, and add the counts.",
            ),
            mistakes=(
                (
                    Fraction(len(beyond), kinds),
                    "You counted moves, but they are not equally likely. Count the cells.",
                    M.EQUALLY_LIKELY,
                ),
                (
                    Fraction(space.moves[far], size),
                    f"That is a move of exactly {far}. Longer moves also reach the house.",
                    M.AT_LEAST,
                ),
                (Fraction(reach - space.moves[far], size), f"“{far} or more” includes {far}.", M.AT_LEAST),
            ),
            solution=(
                space.grid("Moves that reach the house", (f"{far} or more", lambda spin: spin.steps >= far)),
                Maths(f"P({far} or more) = {out_of(reach, size)} {about(Fraction(reach, size))}"),
            ),
        ),
        ask(
            "4",
            "You spin both spinners. What is the probability that **neither** shows a clock face?",
            Fraction(size - clocked, size),
            skill="not-happening",
            hints=(
                "In the grid, cross out every cell that has a clock face.",
                "Count the cells that are left. Do not subtract any cell twice.",
            ),
            mistakes=(
                (
                    Fraction(clocked, size),
                    "That is the probability of at least one clock face. You need the other cells.",
                    M.COMPLEMENT,
                ),
                (1 - clock_faces, "You subtracted each cell with two clock faces twice.", M.ADDS_OVERLAP),
                (
                    Fraction(1, 3),
                    "No clock face, one clock face and two clock faces are not equally likely.",
                    M.EQUALLY_LIKELY,
                ),
                (
                    1 - Fraction(space.left.count("clock"), len(space.left)),
                    "That is for one spinner. There are two spinners.",
                    M.ONE_TRIAL,
                ),
            ),
            solution=(
                space.grid("Outcomes with no clock face", ("no clock face", lambda spin: not spin.clocks)),
                Maths(f"P(no clock face) = 1 − {clocked}/{size} = {out_of(size - clocked, size)}"),
            ),
        ),
        ask(
            "5",
            f"{size * 25:,} people each spin both spinners once. "
            f"How many of them do you expect to move exactly {counted(often, 'space')}?",
            25 * space.moves[often],
            "number",
            figures=3,
            skill="expected-frequency",
            hints=(
                f"First find the probability of a move of {often}.",
                "Expected frequency = number of trials × probability.",
            ),
            mistakes=(
                (
                    Fraction(size * 25, kinds),
                    f"You divided the people equally between the {kinds} moves. Some moves are more likely.",
                    M.EQUALLY_LIKELY,
                ),
                (
                    space.moves[often],
                    f"That is the expected frequency in {size} spins. There are more spins.",
                    M.MISREADS,
                ),
                (
                    Fraction(space.moves[often], size),
                    "That is the probability. Now use it to find a number of people.",
                    M.CHANCE_OR_COUNT,
                ),
            ),
            solution=(
                Maths(f"{size * 25:,} × {space.moves[often]}/{size} = {25 * space.moves[often]:,}"),
                "The real number will probably be a little more or a little less.",
            ),
        ),
        choose(
            "6",
            f"Mia spins 12 times and never gets a move of {best}. She says that the grid must be wrong. "
            "What do you tell her?",
            "Twelve spins are too few to decide. Try a few hundred.",
            (
                "She is right. Real results are better than theory.",
                "Real results are important. But how different were your own rounds of twelve spins?",
                M.SMALL_SAMPLE,
            ),
            (
                f"Her next few spins will have extra moves of {best}, to balance the results.",
                "Earlier spins do not change later spins. A spinner does not balance its results.",
                M.DUE,
            ),
            (
                "Her spinner must be broken.",
                "That is possible, but fair spinners also give uneven results. Think of your own spins.",
                M.IGNORES_LUCK,
            ),
            letters=_LETTERS.split()[best - 1],
            skill="few-trials",
            hints=("Think of the simulation’s line. How did it look after a few spins, and after many?",),
            solution=(
                f"With fair spinners, the probability of no move of {best} in twelve spins is "
                f"{percent((1 - Fraction(space.moves[best], size)) ** 12)}. So it can happen. "
                "A relative frequency is a good estimate only after many trials.",
            ),
        ),
        explain(
            "why",
            f"Leo says, “There are {kinds} possible moves, so a move of {best} has probability 1/{kinds}.” "
            "Explain why Leo is wrong.",
            f"The {kinds} moves are not equally likely. The {size} pairs of faces are equally likely, and "
            f"some moves come from more pairs than others. A move of {best} comes from {space.moves[best]} "
            f"pairs, so its probability is {space.moves[best]}/{size}.",
            skill="equally-likely",
            step="A common mistake",
            hints=("What must be true before you can divide by the number of results?",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "A different game has two spinners. Each has four equal faces: 1, 2, 3 and 4. You spin both "
        "and add the numbers. What is the probability that the total is 6?",
        Fraction(3, 16),
        skill="equally-likely",
        hints=("Draw the grid. How many cells does it have?", "Which cells have a total of 6?"),
        mistakes=(
            (Fraction(1, 7), "There are seven totals, but they are not equally likely.", M.EQUALLY_LIKELY),
            (
                Fraction(2, 16),
                "(2, 4) and (4, 2) are different outcomes. Can two equal numbers also make 6?",
                M.MISSES_OUTCOMES,
            ),
            (Fraction(4, 16), "(3, 3) is only one outcome. Do not count it twice.", M.EXTRA_ORDERS),
            (
                Fraction(2, 10),
                "You ignored the order, so your pairs are not equally likely. Use a grid.",
                M.IGNORES_ORDER,
            ),
        ),
        solution=(
            "The grid has 4 × 4 = 16 cells. (2, 4), (3, 3) and (4, 2) make 6.",
            Maths("P(total of 6) = 3/16"),
        ),
    )
