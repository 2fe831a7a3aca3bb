"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from fractions import Fraction

from dreamgames.classroom.lessons.outcomes import outcomes_in_words
from dreamgames.classroom.lessons.spins import Space
from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Grid, Maths, Question
from dreamgames.course.conditional.experiment import Counts
from dreamgames.render.numbers import out_of


def questions_for(space: Space, other: Counts) -> tuple[Question, ...]:
    move, size, moved, advanced, both = other
    cells = space.where(lambda spin: spin.steps == move)
    any_clock, two = space.ways(lambda s: s.clocks > 0), space.ways(lambda s: s.clocks == 2)
    right = Fraction(space.right.count("clock"), len(space.right))
    forward = "The game clock moves forward when exactly one spinner shows a clock face."
    return (
        ask(
            "1",
            f"{forward} Your friend’s move was **{move}**. "
            "What is the probability that the game clock moved forward?",
            Fraction(both, moved),
            skill="clue-about-a-total",
            hints=(
                f"List the outcomes that give a move of {move}. Only these are possible now.",
                "How many of those outcomes have exactly one clock face?",
            ),
            mistakes=(
                (
                    Fraction(both, advanced),
                    "You swapped the two events. You know the move, so its outcomes are the denominator.",
                    M.SWAPS_CONDITION,
                ),
                (
                    Fraction(both, size),
                    f"You divided by all {size} outcomes. Some do not fit the clue.",
                    M.AND_GIVEN,
                ),
                (Fraction(advanced, size), "That is the probability before the clue.", M.IGNORES_CONDITION),
                (
                    Fraction(both, moved - both),
                    "The denominator counts all the outcomes that fit the clue, with a clock face or not.",
                    M.ODDS,
                ),
            ),
            solution=(
                f"The outcomes that fit the clue are {outcomes_in_words(cells)}.",
                Maths(f"P(game clock forward | move of {move}) = {out_of(both, moved)}"),
            ),
        ),
        ask(
            "2",
            f"{forward} The game clock moved forward, but you did not see the move. "
            f"What is the probability that the move was {move}?",
            Fraction(both, advanced),
            skill="given-in-a-table",
            hints=(
                "What is the clue this time? Count the outcomes that fit it.",
                f"Look at the outcomes with exactly one clock face. How many give a move of {move}?",
            ),
            mistakes=(
                (
                    Fraction(both, moved),
                    "You swapped the two events. This clue is about the game clock.",
                    M.SWAPS_CONDITION,
                ),
                (
                    Fraction(both, size),
                    "That is the probability that both events happen, with no clue.",
                    M.AND_GIVEN,
                ),
                (Fraction(moved, size), "That is the probability before the clue.", M.IGNORES_CONDITION),
                (
                    Fraction(both, any_clock),
                    "Two clock faces do not move the game clock forward. Leave those outcomes out.",
                    M.AT_LEAST,
                ),
            ),
            solution=(
                other.table("Use only the first column"),
                Maths(f"P(move of {move} | game clock forward) = {out_of(both, advanced)}"),
            ),
        ),
        ask(
            "3",
            f"{forward} What is the probability that the next spin gives a move of {move} **and** "
            "moves the game clock forward?",
            Fraction(both, size),
            skill="both-in-a-table",
            hints=(
                "There is no clue this time, so every outcome is possible.",
                "Count the outcomes in which both events happen.",
            ),
            mistakes=(
                (Fraction(both, moved), "That is the answer if you already know the move.", M.AND_GIVEN),
                (
                    Fraction(both, advanced),
                    "That is the answer if you already know about the game clock.",
                    M.AND_GIVEN,
                ),
                (
                    Fraction(moved * advanced, size**2),
                    "P(A) × P(B) works only for independent events. These events are not independent.",
                    M.ASSUMES_INDEPENDENCE,
                ),
            ),
            solution=(
                Maths(f"P(both events) = {out_of(both, size)}"),
                f"Or multiply P(move of {move}) by P(game clock forward | move of {move}):",
                Maths(f"{moved}/{size} × {both}/{moved} = {both}/{size}"),
            ),
        ),
        ask(
            "4",
            "Your friend spins both spinners in secret, and you ask, “Is there at least one clock face?” "
            "The answer is yes. What is the probability that **both** spinners show a clock face?",
            Fraction(two, any_clock),
            skill="clue-about-a-total",
            hints=(
                "Count the outcomes with at least one clock face. Do not count any outcome twice.",
                "How many of those outcomes have two clock faces?",
            ),
            mistakes=(
                (
                    right,
                    "That is the answer if you know that the left spinner shows a clock face. You do not.",
                    M.EXTRA_CONDITION,
                ),
                (Fraction(two, size), "That is the probability before the clue.", M.IGNORES_CONDITION),
                (
                    Fraction(two, any_clock + two),
                    "Your denominator counts each outcome with two clock faces twice.",
                    M.ADDS_OVERLAP,
                ),
                (
                    Fraction(1, 2),
                    "Do not assume that one clock face and two clock faces are equally likely.",
                    M.EQUALLY_LIKELY,
                ),
            ),
            solution=(
                space.grid(
                    "Outcomes that fit the clue",
                    ("two clock faces", lambda s: s.clocks == 2),
                    ("at least one clock face", lambda s: s.clocks > 0),
                ),
                Maths(f"P(two clock faces | at least one clock face) = {out_of(two, any_clock)}"),
            ),
        ),
        ask(
            "5",
            "A program checks 1,000 essays for copying. 20 essays were copied, and the program reports 18 of "
            "them. It also reports 72 honest essays. You choose a reported essay at random. "
            "What is the probability that it was copied?",
            Fraction(18, 90),
            skill="false-alarms",
            hints=(
                "Make a two-way table: copied or honest, reported or not reported.",
                "You know that the essay was reported. How many essays were reported in total?",
            ),
            mistakes=(
                (
                    Fraction(18, 20),
                    "That is P(reported | copied). You swapped the two events. "
                    "This mistake makes honest people look guilty.",
                    M.SWAPS_CONDITION,
                ),
                (Fraction(18, 72), "The reported essays include the copied ones too.", M.ODDS),
                (
                    Fraction(18, 1000),
                    "You know that this essay was reported. Count only reported essays.",
                    M.AND_GIVEN,
                ),
            ),
            solution=(
                Grid(
                    "1,000 essays",
                    ("", "Reported", "Not reported"),
                    (("Copied", "18", "2"), ("Honest", "72", "908"), ("Total", "90", "910")),
                ),
                Maths("P(copied | reported) = 18/90 = 1/5"),
                "The program finds 90% of the copied essays. But most of the reported essays are honest.",
            ),
        ),
        choose(
            "6",
            "A newspaper says, “Most bicycle accidents happen in the day, so it is safer to ride at night.” "
            "What is the mistake?",
            "It gives P(day | accident), but safety is about P(accident | day).",
            (
                "It gives P(accident | day), but safety is about P(day | accident).",
                "Which group did the newspaper count: all the accidents, or all the rides?",
                M.SWAPS_CONDITION,
            ),
            (
                "There is no mistake. More accidents means more danger.",
                "When do most people ride?",
                M.BASE_RATE,
            ),
            letters="ACB",
            skill="which-way-round",
            hints=("“Most accidents” means that the number of accidents is the denominator.",),
            solution=(
                "Most rides are in the day, so most accidents are in the day too. "
                "To compare safety, divide the accidents by the number of rides at each time.",
            ),
        ),
        explain(
            "why",
            "Nearly everybody with flu has a cough. Noor says, “I have a cough, so I nearly certainly have "
            "flu.” Explain why Noor is wrong.",
            "Noor has swapped the two events. P(cough | flu) is large, but Noor needs P(flu | cough). Its "
            "denominator counts everybody with a cough, and many of those people do not have flu.",
            skill="which-way-round",
            hints=("Write both conditional probabilities. Which group does each denominator count?",),
        ),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "In a group of 100 students, 20 play in the band and 40 study music. 15 do both. "
        "You choose at random a student who studies music. "
        "What is the probability that they play in the band?",
        Fraction(15, 40),
        skill="given-in-a-table",
        hints=(
            "What do you already know about this student? Count only the students in that group.",
            "How many students in that group play in the band?",
        ),
        mistakes=(
            (Fraction(15, 20), "You swapped the two events. That is P(music | band).", M.SWAPS_CONDITION),
            (
                Fraction(15, 100),
                "That is the probability of both, for a student chosen from all 100.",
                M.AND_GIVEN,
            ),
            (Fraction(20, 100), "That is the probability before the clue.", M.IGNORES_CONDITION),
            (Fraction(20, 40), "Some students in the band do not study music.", M.IGNORES_CONDITION),
        ),
        solution=(
            "Count only the 40 students who study music. 15 of them play in the band.",
            Maths("P(band | music) = 15/40 = 3/8"),
        ),
    )
