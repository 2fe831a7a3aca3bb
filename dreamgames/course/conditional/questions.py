"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.spins import Space, pairs
from dreamgames.classroom.lessons.writing import ask, choose
from dreamgames.classroom.model import Grid, Maths, Question
from dreamgames.course.conditional.experiment import Counts
from dreamgames.render.numbers import out_of


def questions_for(space: Space, other: Counts) -> tuple[Question, ...]:
    move, size, moved, advanced, both = other
    cells = space.where(lambda spin: spin.steps == move)
    any_clock, two = space.ways(lambda s: s.clocks > 0), space.ways(lambda s: s.clocks == 2)
    right = Fraction(space.right.count("clock"), len(space.right))
    return (
        ask(
            "1",
            f"This time your friend moved **{move}**. What is the chance that the clock advanced?",
            Fraction(both, moved),
            hints=(
                f"List the cells that make a move of {move}. They are all that is left.",
                "How many of those have exactly one clock?",
            ),
            mistakes=(
                (
                    Fraction(both, advanced),
                    "That is the reverse. You know the move, so its cells go underneath.",
                ),
                (
                    Fraction(both, size),
                    f"That is out of all {size} cells, but the clue has ruled most of them out.",
                ),
                (Fraction(advanced, size), "That is the chance before the clue."),
                (
                    Fraction(both, moved - both),
                    "Compare the clock cells with all that fit the clue, not with the rest of them.",
                ),
            ),
            solution=(
                f"The cells are {pairs(cells)}.",
                Maths(f"P(clock | moved {move}) = {out_of(both, moved)}"),
            ),
        ),
        ask(
            "2",
            "You hear the clock advance, but you did not see the move. "
            f"What is the chance that it was {move}?",
            Fraction(both, advanced),
            hints=(
                "What do you know this time? Count the cells that fit it.",
                f"Of the cells with exactly one clock, how many move {move}?",
            ),
            mistakes=(
                (Fraction(both, moved), "That is the reverse. This time you know about the clock."),
                (Fraction(both, size), "That is the chance of both, before any clue."),
                (Fraction(moved, size), "That ignores what you heard."),
            ),
            solution=(
                other.table("Read down the first column"),
                Maths(f"P(moved {move} | clock) = {out_of(both, advanced)}"),
            ),
        ),
        ask(
            "3",
            f"Nobody has spun yet. What is the chance that the next spin moves {move} **and** "
            "advances the clock?",
            Fraction(both, size),
            hints=(
                "There is no clue this time, so every cell is still possible.",
                "Count the cells in which both things happen.",
            ),
            mistakes=(
                (Fraction(both, moved), "That supposes that you already know the move."),
                (Fraction(both, advanced), "That supposes that you already know about the clock."),
                (
                    Fraction(moved * advanced, size**2),
                    "Multiplying the two plain chances works only for independent events.",
                ),
            ),
            solution=(
                Maths(f"P(both) = {out_of(both, size)}"),
                "Or multiply along a path, with a conditional second step:",
                Maths(f"{moved}/{size} × {both}/{moved} = {both}/{size}"),
            ),
        ),
        ask(
            "4",
            "Your friend spins in secret. You ask, “Is there at least one clock?” and they say yes. "
            "What is the chance that **both** spinners show a clock?",
            Fraction(two, any_clock),
            hints=(
                "Count the cells with at least one clock. Count none of them twice.",
                "How many of those have two clocks?",
            ),
            mistakes=(
                (
                    right,
                    "That would be right if you knew that the left spinner was a clock. "
                    "But you do not know which one it is.",
                ),
                (Fraction(two, size), "That is the chance before the clue."),
                (Fraction(two, any_clock + two), "A cell with two clocks has been counted twice underneath."),
                (Fraction(1, 2), "One clock and two clocks are not equally likely."),
            ),
            solution=(
                space.grid(
                    "Spins that fit the clue",
                    ("two clocks", lambda s: s.clocks == 2),
                    ("at least one clock", lambda s: s.clocks > 0),
                ),
                Maths(f"P(two clocks | at least one) = {out_of(two, any_clock)}"),
            ),
        ),
        ask(
            "5",
            "A school runs 1,000 essays through a copying detector. "
            "20 were copied, and it flags 18 of those. It also flags 72 of the honest ones. "
            "An essay is flagged. What is the chance that it was copied?",
            Fraction(18, 90),
            hints=(
                "Make a two-way table: copied or honest, flagged or not.",
                "You know that the essay was flagged. How many flagged essays are there in all?",
            ),
            mistakes=(
                (
                    Fraction(18, 20),
                    "That is P(flagged | copied), the reverse. It is the very slip that gets honest "
                    "people accused.",
                ),
                (Fraction(18, 72), "The flagged essays include the copied ones too."),
                (
                    Fraction(18, 1000),
                    "You know that this one was flagged, so most of the 1,000 are ruled out.",
                ),
            ),
            solution=(
                Grid(
                    "1,000 essays",
                    ("", "Flagged", "Not flagged"),
                    (("Copied", "18", "2"), ("Honest", "72", "908"), ("Total", "90", "910")),
                ),
                Maths("P(copied | flagged) = 18/90 = 1/5"),
                "The detector catches 90% of copies, yet most of the essays that it flags are honest.",
            ),
        ),
        choose(
            "6",
            "A headline says, “Most cycling accidents happen in daylight, so it is safer to ride at night.” "
            "What has gone wrong?",
            "It gives P(daylight | accident), but safety is about P(accident | daylight).",
            (
                "It gives P(accident | daylight), but safety is about P(daylight | accident).",
                "Which group did the reporter start from: all the accidents, or all the rides?",
            ),
            ("Nothing: more accidents means more danger.", "When do most rides happen?"),
            letters="ACB",
            hints=("“Most accidents…” means that accidents are the group underneath.",),
            solution=(
                "Most rides are in daylight, so most accidents are too. "
                "To compare safety, divide by the number of rides at each time.",
            ),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "In a year group of 100 students, 20 play in the band and 40 study music. 15 do both. "
        "You meet a student who studies music. What is the chance that they play in the band?",
        Fraction(15, 40),
        hints=(
            "What do you already know about this student? That group is your whole world now.",
            "Of that group, how many are in the band?",
        ),
        mistakes=(
            (Fraction(15, 20), "That is the reverse: the share of the band who study music."),
            (Fraction(15, 100), "That is the chance of both, for a student you know nothing about."),
            (Fraction(20, 100), "That ignores the clue."),
            (Fraction(20, 40), "Not everybody in the band studies music."),
        ),
        solution=(
            "Only the 40 who study music matter, and 15 of them are in the band.",
            Maths("P(band | music) = 15/40 = 3/8"),
        ),
    )
