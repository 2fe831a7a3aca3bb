"""Lesson 3: two-way tables, and why a conditional chance cannot be turned round."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import spins
from dreamgames.classroom.lessons.spins import Space, advanced_in, among, pairs, steps_in
from dreamgames.classroom.lessons.writing import ask, choose, exercise, require, timings
from dreamgames.classroom.model import (
    Briefing,
    Detail,
    Exercise,
    Experiment,
    Floats,
    Grid,
    Lesson,
    Maths,
    Prediction,
    Question,
    TeacherNotes,
    Trials,
    WorkedStep,
)
from dreamgames.engine.rules import Rules
from dreamgames.engine.spinners import Spin
from dreamgames.render.numbers import about, out_of

CALLS, MORE = 15, 45


class Counts(NamedTuple):
    """Of `size` spins, `moved` made `move`, `advanced` moved the clock on, and `both` did both."""

    move: int
    size: int
    moved: int
    advanced: int
    both: int

    def table(self, caption: str, *marks: tuple[str, frozenset[tuple[int, int]]]) -> Grid:
        move, size, moved, advanced, both = self
        rows = (
            (f"Moved {move}", both, moved - both, moved),
            ("Other move", advanced - both, size - moved - advanced + both, size - moved),
            ("Total", advanced, size - advanced, size),
        )
        header = ("", "Clock advanced", "It did not", "Total")
        return Grid(caption, header, tuple(tuple(map(str, row)) for row in rows), marks)


def counted_in(seen: list[Spin], move: int) -> Counts:
    moved = [spin for spin in seen if spin.steps == move]
    return Counts(move, len(seen), len(moved), *(sum(s.tick == 1 for s in each) for each in (seen, moved)))


def _telling(space: Space) -> list[Counts]:
    """The moves that leave the clock in doubt, and whose conditional differs from its reverse."""
    every = (counted_in(space.cells, move) for move in space.by_likelihood())
    return [each for each in every if 0 < each.both < each.moved != each.advanced]


def clue_of(rules: Rules) -> int:
    return _telling(Space(rules))[0].move


def build(rules: Rules) -> Lesson:
    space = Space(rules)
    telling = _telling(space)
    require(
        len(telling) >= 2,
        "it needs two different moves that can each be made both with a clock and without one.",
    )
    counts = telling[0]
    move, _, moved, advanced, both = counts
    return Lesson(
        number=3,
        title=f"I moved {move}. Did the clock advance?",
        rules=rules,
        hook=(
            f"You look up from your phone just in time to see your friend move {move} spaces. "
            "The spinners have already been passed on. **Did the clock advance?** Your friend is not saying.",
            f"{space.described()} You move the total, and the game’s clock advances when **exactly one** "
            "spinner shows a clock.",
            "You have a clue, but not the answer. A doctor with a test result and a jury with a fingerprint "
            "are in the same spot, and there is one slip that catches out even them.",
        ),
        warm_up="Spin a few times. Notice which spins advance the clock. These do not count.",
        prediction=Prediction(
            hunch=f"Question A: after a move of {move}, how likely is it that the clock advanced? "
            f"Question B: after the clock advances, how likely is it that the move was {move}?",
            options=("They are the same question", "A has the bigger answer", "B has the bigger answer"),
            sound=frozenset({1 if moved < advanced else 2}),
            moral=f"They are different questions. A is {Fraction(both, moved)} and B is "
            f"{Fraction(both, advanced)}.",
            prompt=f"Your friend moved {move}. What is the chance that the clock advanced?",
        ),
        activity=Briefing(
            title="Behind the curtain",
            instructions=(
                "The spinners are hidden. You are told only how far the piece moved, and you call it: "
                f"did the clock advance? Then the curtain lifts. You have {CALLS} calls.",
                f"Every spin drops into the table. Afterwards, add {MORE} quick spins to fill it out.",
            ),
            goal=CALLS + MORE,
            notice="Which moves made you certain, and which left you guessing? "
            "Look along the top row of your table, then down the first column. Do they tell the same story?",
        ),
        experiment=_experiment(space, counts),
        steps=_steps(space, counts),
        questions=_questions(space, telling[1]),
        exit=ask(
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
        ),
        takeaway="A clue shrinks the sample space. Ask “out of which group?” and put that group underneath. "
        "P(A | B) and P(B | A) share a top, but not a bottom.",
        exercises=_exercises(space, counts),
        notes=_notes(counts),
        reference=(space.grid("The move that each pair of faces makes"),),
    )


def _experiment(space: Space, counts: Counts) -> Experiment:
    move, size, moved, advanced, both = counts

    def measure(trials: Trials) -> Floats:
        clock, hit = advanced_in(trials), steps_in(trials) == move
        return np.column_stack([among(clock, hit), among(hit, clock == 1), clock * hit, clock])

    return Experiment(
        title=f"Chance that the clock advanced, given a move of {move}",
        unit="chance",
        exact=Fraction(both, moved),
        span=(0, 1),
        trial="spin",
        columns=spins.COLUMNS,
        possible=space.possible,
        simulate=space.simulate,
        score=lambda trials: among(advanced_in(trials), steps_in(trials) == move),
        detail=Detail(
            title="Four questions that sound alike",
            x_label="",
            y_label="Chance",
            unit="chance",
            categories=(
                f"Clock, given a {move}",
                f"A {move}, given a clock",
                f"A {move} and a clock",
                "Clock, with no clue",
            ),
            measure=measure,
            exact=(
                Fraction(both, moved),
                Fraction(both, advanced),
                Fraction(both, size),
                Fraction(advanced, size),
            ),
            focus=0,
        ),
        about=f"The computer spins, and **throws away** every spin that does not move {move}. "
        "Among those it keeps, it tracks the share that advanced the clock.",
        from_spins=spins.rows_of,
    )


def _steps(space: Space, counts: Counts) -> tuple[WorkedStep, ...]:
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


def _questions(space: Space, other: Counts) -> tuple[Question, ...]:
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


def _exercises(space: Space, counts: Counts) -> tuple[Exercise, ...]:
    def yes(chance: Fraction) -> dict[int, Fraction]:
        return {1: chance, 0: 1 - chance}

    any_clock, two = space.ways(lambda s: s.clocks > 0), space.ways(lambda s: s.clocks == 2)
    given = {move: Fraction(counted_in(space.cells, move).both, ways) for move, ways in space.moves.items()}
    return (
        exercise(
            "Throw away what does not fit",
            intro="To simulate a clue, keep only the tries that fit it. Two dice add up to 10 or more: "
            "how often is it a double?",
            example="""
                rolls = [(random.randint(1, 6), random.randint(1, 6)) for _ in range(10_000)]
                kept = [(a, b) for a, b in rolls if a + b >= 10]
                sum(a == b for a, b in kept) / len(kept)
            """,
            task="Finish `clocks_given_a_clock`. It should spin both spinners again and again until at least "
            "one shows a clock, then return how many clocks that spin has.",
            head="""
                def clocks_given_a_clock():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                while True:
                    faces = [random.choice(left), random.choice(right)]
                    if "clock" in faces:
                        return faces.count("clock")
            """,
            blunder="""
                return ["clock", random.choice(right)].count("clock")
            """,
            check=checks.Draws(
                {clocks + 1: chance for clocks, chance in yes(Fraction(two, any_clock)).items()},
                "Do not fix one spinner on a clock. Spin both, and start again if neither shows one.",
            ),
        ),
        exercise(
            "Any clue at all",
            intro="`dg.odds` takes a clue as `given=`. Try swapping the two events on these "
            "invented spinners.",
            example="""
                exact = dg.odds(dg.Rules(spinners=[[1, 2, "clock"], [1, 1, 2, 3, 3, 3, "clock"]]))
                exact.chance("one clock", given="move = 3")
            """,
            task="Finish `clock_given`. It should return the chance that the clock advanced, given a move of "
            "`steps`. Use `dg.odds(lesson.rules)`, or count the cells yourself.",
            head="def clock_given(steps):",
            solution="""
                return dg.odds(lesson.rules).chance("one clock", given=f"move = {steps}")
            """,
            blunder="""
                return dg.odds(lesson.rules).chance(f"move = {steps}", given="one clock")
            """,
            check=checks.computes(
                given.__getitem__,
                [(move,) for move in (counts.move, *given)],
                "Which event is the clue? That one goes underneath.",
            ),
        ),
    )


def _notes(counts: Counts) -> TeacherNotes:
    move, size, moved, advanced, both = counts
    return TeacherNotes(
        idea="Two-way tables; conditional probability",
        misconception="P(A | B) is the same as P(B | A).",
        aims=(
            "Find a conditional probability by shrinking the sample space.",
            "Build a two-way table, and read it by row and by column.",
            "Tell a conditional from its reverse, in symbols and in everyday claims.",
        ),
        timings=timings(
            "Students call hidden spins. Ask for a move that makes them certain.",
            "At each fraction, have the class say aloud “out of which group?”",
        ),
        projector=(
            (2, f"Say “I moved {move}” and collect guesses at the chance that the clock advanced."),
            (3, "Play six hidden spins, with the class voting on each call."),
            (2, "Run the simulation, stressing that other moves are thrown away."),
            (3, "Read the two-way table along the row, then down the column. End on the closing chart."),
        ),
        discussion=(
            (
                "Why does the class’s play rest on so few spins, when we made so many?",
                "Only spins that fit the clue count. Conditioning costs data.",
            ),
            (
                "Make up two statements that reverse each other, one nearly certain and one very unlikely.",
                "Any small group inside a large one will do.",
            ),
            (
                "“An innocent person would match this evidence one time in 1,000, so there is one chance in "
                "1,000 that he is innocent.” Is that so?",
                "It reverses the conditional. A city holds many innocent people who match.",
            ),
        ),
        paper=(
            "In pairs, one student spins behind a book and says only the move. "
            "The other calls whether the clock advanced.",
            f"They record both faces, and swap roles after {CALLS} spins.",
            f"Each pair tallies its spins in a two-way table: moved {move} or not, clock advanced or not. "
            "Add the tables up on the board.",
        ),
        sheet=("Left spinner", "Right spinner", "Move", "Clock advanced?"),
        guesses=(
            Fraction(1, 2),
            Fraction(both, advanced),
            Fraction(advanced, size),
            Fraction(both, moved),
            Fraction(1, 6),
            Fraction(both, size),
        ),
    )
