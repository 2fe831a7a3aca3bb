"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.model import Grid, Maths, WorkedStep
from dreamgames.course.conditional.experiment import Counts, counted_in
from dreamgames.render.numbers import about, out_of


def worked_steps(space: Space, counts: Counts) -> tuple[WorkedStep, ...]:
    move, size, moved, advanced, both = counts
    after, before = Fraction(both, moved), Fraction(advanced, size)
    change = "raised" if after > before else "lowered"
    verdict = (
        "Here the clue left the chance exactly where it was, so these two events are independent."
        if after == before
        else f"The clue {change} the chance from {before} to {after}, so these two events are "
        "**not** independent."
    )
    clock = ("the clock advances", lambda spin: spin.tick == 1)
    return (
        WorkedStep(
            "Before the clue",
            (
                f"Start with all {size} equally likely spins. The clock advances in those with "
                "exactly one clock.",
                space.grid("The move that each pair of faces makes", clock),
                Maths(f"P(clock advances) = {out_of(advanced, size)} {about(before)}"),
            ),
            ponder=f"Now you hear “I moved {move}”. Which cells are still possible?",
        ),
        WorkedStep(
            "A clue shrinks the world",
            (
                f"Only {moved} cells fit the clue. They are still equally likely, and the clock advances in "
                f"{both} of them.",
                space.grid(
                    f"What is left after “I moved {move}”",
                    ("the clock advances", lambda s: s.tick == 1 and s.steps == move),
                    cell=lambda s: s.steps if s.steps == move else "·",
                ),
                "This is a **conditional probability**. Read the upright bar as “given”. "
                "What you know goes after it.",
                Maths(f"P(clock | moved {move}) = {out_of(both, moved)} {about(after)}"),
            ),
            ponder="Could you keep the same information in fewer boxes?",
        ),
        WorkedStep(
            "The two-way table",
            (
                f"Sort the {size} cells by two yes-or-no questions. Knowing the move means staying "
                "inside **one row**.",
                counts.table(
                    "All the spins, sorted two ways",
                    ("both happened", frozenset({(0, 0)})),
                    (f"given a move of {move}", frozenset({(0, 0), (0, 1), (0, 2)})),
                ),
                "Divide the box where both happen by the total of that row. In general:",
                Maths("P(A | B) = P(A and B) ÷ P(B)"),
                Maths(f"{both}/{size} ÷ {moved}/{size} = {after}"),
            ),
            ponder=f"Turn it round. You hear the clock advance. What is the chance that the move was {move}?",
        ),
        WorkedStep(
            "Turn it round, and it changes",
            (
                "Now you know about the clock, so you stay inside **one column**. "
                "The box on top is the same. The total underneath is not.",
                counts.table(
                    "The same table, read downwards",
                    ("both happened", frozenset({(0, 0)})),
                    ("given that the clock advanced", frozenset({(0, 0), (1, 0), (2, 0)})),
                ),
                Maths(
                    f"P(moved {move} | clock) = {out_of(both, advanced)}, "
                    f"but P(clock | moved "
                    f"{move}) = {after}"
                ),
                "The gap can be huge. Nearly every professional footballer owns trainers. "
                "Hardly anybody who owns trainers is a professional footballer.",
            ),
            ponder="Was the clue any use? Compare the chance before it with the chance after.",
        ),
        WorkedStep(
            "Did the clue matter?",
            (
                "A and B are **independent** when P(A | B) = P(A): learning B tells you nothing about A.",
                verdict,
                "Some clues settle the matter completely, as you may have found behind the curtain.",
                _by_move(space),
            ),
        ),
    )


def _by_move(space: Space) -> Grid:
    every = [counted_in(space.cells, move) for move in space.moves]
    rows = (
        ("Cells", *(str(each.moved) for each in every)),
        ("Clock advances in", *(str(each.both) for each in every)),
    )
    return Grid("Every clue", ("Move", *map(str, space.moves)), rows)
