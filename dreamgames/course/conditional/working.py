"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.model import WorkedStep
from dreamgames.classroom.lessons.outcomes import MOVES_GRID
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.questions.model import Grid, Maths
from dreamgames.course.conditional.experiment import Counts, counted_in
from dreamgames.render.numbers import about, out_of


def worked_steps(space: Space, counts: Counts) -> tuple[WorkedStep, ...]:
    move, size, moved, advanced, both = counts
    after, before = Fraction(both, moved), Fraction(advanced, size)
    verdict = (
        "Here the clue did not change the probability, so these two events are independent."
        if after == before
        else f"The clue changed the probability from {before} to {after}, so these two events are "
        "**not** independent."
    )
    forward = ("the game clock moves forward", lambda spin: spin.tick == 1)
    return (
        WorkedStep(
            "Before the clue",
            (
                f"The sample space is the list of all {size} equally likely outcomes. In this lesson, "
                "“game clock forward” is the event that **exactly one** spinner shows a clock face. "
                "Two clock faces are not in this event.",
                space.grid(MOVES_GRID, forward),
                Maths(f"P(game clock forward) = {out_of(advanced, size)} {about(before)}"),
            ),
            ponder=f"Your friend says, “I moved {move}.” Which outcomes are still possible?",
            ponder_answer=f"Only the {moved} outcomes that give a move of {move}.",
        ),
        WorkedStep(
            "A clue makes the sample space smaller",
            (
                f"Only {moved} outcomes fit the clue. They are still equally likely. The game clock moves "
                f"forward in {both} of them.",
                space.grid(
                    f"The outcomes with a move of {move}",
                    ("the game clock moves forward", lambda s: s.tick == 1 and s.steps == move),
                    cell=lambda s: s.steps if s.steps == move else "·",
                ),
                "A probability that uses a clue is a **conditional probability**. Read the line | as "
                "“given”. The clue goes after the line.",
                Maths(f"P(game clock forward | move of {move}) = {out_of(both, moved)} {about(after)}"),
            ),
            ponder="Can you show the same information in a smaller table?",
            ponder_answer=f"Yes. Sort the outcomes by two questions: was the move {move}, and did the game "
            "clock move forward?",
        ),
        WorkedStep(
            "The two-way table",
            (
                f"A **two-way table** sorts the {size} outcomes by two questions. When you know the move, "
                "use only **one row**.",
                counts.table(
                    "All the outcomes",
                    ("both events happen", frozenset({(0, 0)})),
                    (f"given a move of {move}", frozenset({(0, 0), (0, 1), (0, 2)})),
                ),
                "The numerator (top number) is the box where both events happen. The denominator "
                "(bottom number) is the total of the row. For any events A and B:",
                Maths("P(A | B) = P(A and B) ÷ P(B)"),
                Maths(f"{both}/{size} ÷ {moved}/{size} = {after}"),
                f"P(A and B) has no clue, so its denominator is all {size} outcomes.",
            ),
            ponder="Now swap the events. The game clock moved forward. What is the probability that the "
            f"move was {move}?",
            ponder_answer=f"{both}/{advanced}. The game clock moves forward in {advanced} outcomes, and the "
            f"move is {move} in {both} of them.",
        ),
        WorkedStep(
            "Swapping the events changes the answer",
            (
                "Now the clue is about the game clock, so use only **one column**. "
                "The numerator is the same. The denominator is different.",
                counts.table(
                    "The same table, with a different clue",
                    ("both events happen", frozenset({(0, 0)})),
                    ("given that the game clock moved forward", frozenset({(0, 0), (1, 0), (2, 0)})),
                ),
                Maths(f"P(move of {move} | game clock forward) = {out_of(both, advanced)}"),
                Maths(f"P(game clock forward | move of {move}) = {out_of(both, moved)}"),
                "The difference can be very large. Nearly every professional footballer has sports shoes. "
                "Very few people with sports shoes are professional footballers.",
            ),
            ponder="Was the clue useful? Compare the probabilities before and after the clue.",
            ponder_answer=f"Before the clue, the probability is {before}. After the clue, it is {after}.",
        ),
        WorkedStep(
            "Are the events independent?",
            (
                "A and B are **independent** when P(A | B) = P(A). Then knowing B tells you nothing about A.",
                verdict,
                "Each move is a different clue. Is there a move that makes you certain?",
                _by_move(space),
            ),
        ),
    )


def _by_move(space: Space) -> Grid:
    every = [counted_in(space.cells, move) for move in space.moves]
    rows = (
        ("Outcomes", *(str(each.moved) for each in every)),
        ("Game clock forward", *(str(each.both) for each in every)),
    )
    return Grid("Every move as a clue", ("Move", *map(str, space.moves)), rows)
