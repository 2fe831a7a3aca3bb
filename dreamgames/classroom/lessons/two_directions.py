"""Lesson 4: the addition rule."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES, spins
from dreamgames.classroom.lessons.spins import Space, steps_in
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
from dreamgames.render.numbers import about, out_of

SPINS = 10


class Map(NamedTuple):
    """How far away the outings lie, each way round the ring."""

    name: str
    clockwise: tuple[int, ...]
    counterclockwise: tuple[int, ...]

    @property
    def moves(self) -> list[int]:
        return sorted({*self.clockwise, *self.counterclockwise})

    @property
    def words(self) -> str:
        one, other = (" and ".join(map(str, moves)) for moves in self[1:])
        return f"{one} spaces clockwise, and {other} counterclockwise"

    def grid(self, space: Space) -> Grid:
        return space.grid(
            f"{self.name}: {self.words}",
            ("works clockwise", lambda spin: spin.steps in self.clockwise),
            ("works counterclockwise", lambda spin: spin.steps in self.counterclockwise),
        )

    def ways(self, space: Space) -> tuple[int, int, int, int]:
        """Clockwise, counterclockwise, both, and either."""
        one, other, either = (space.moving(*each) for each in (*self[1:], self.moves))
        return one, other, one + other - either, either


def maps_for(rules: Rules) -> tuple[Map, Map, Map]:
    ranked = Space(rules).by_likelihood()
    require(len(ranked) >= 5, "it needs spinners that can give at least five different moves.")
    best, (low, high) = ranked[0], sorted(ranked[1:3])
    return (
        Map("Mirror map", (best,), (best,)),
        Map("Lopsided map", (low,), (best,)),
        Map("Crowded map", tuple(sorted((low, best))), tuple(sorted((best, high)))),
    )


def build(rules: Rules) -> Lesson:
    space, maps, ring = Space(rules), maps_for(rules), len(rules.ring)
    mirror, crowded = maps[0], maps[2]
    require(
        ring > max(space.moves) and not any(ring - away in space.moves for away in crowded.moves),
        f"on a ring of {ring} spaces, a long move could reach an outing the other way round. "
        "Use smaller numbers, or a longer ring.",
    )
    best = mirror.clockwise[0]
    return Lesson(
        number=4,
        title=TITLES[4],
        rules=rules,
        hook=(
            "Round the edge of the board runs a ring of spaces, dotted with outings: "
            "tennis, a picnic, the beach. Here the game gets generous. "
            "You spin first, and only **then** choose which way to go. "
            "Land exactly on an outing and its card is yours.",
            f"There is an outing {best} spaces ahead of you, and another {best} spaces behind. "
            "“Two ways to win,” says your friend. “That’s double the chance!” **Is it?**",
            "By the end you will know exactly when chances can be added, and how to mend the sum "
            "when they can’t.",
        ),
        warm_up="Spin a few times to get your eye in. These do not count.",
        prediction=Prediction(
            hunch=f"One outing is {best} spaces ahead. A second is added, {best} spaces behind. "
            "Your chance of a card…",
            options=("Doubles", "Goes up, but less than double", "Stays the same"),
            sound=frozenset({2}),
            moral=f"It stays the same. Both outings need the very same spin, a {best}.",
            prompt=f"Now there are four outings: {crowded.words}. What is the chance that one spin can "
            "reach an outing?",
        ),
        activity=Briefing(
            title="Three maps",
            instructions=(
                f"You get {SPINS} spins on each of three maps, always from the friend’s house. "
                "Spin, count round the ring, and say which way reaches an outing.",
                "The table sorts your spins by which ways would have worked.",
            ),
            goal=3 * SPINS,
            notice="Look at the “Both ways” column. When both directions worked, how many cards did you get? "
            "On which map did that never happen, and why?",
        ),
        experiment=_experiment(space, maps),
        steps=_steps(space, maps),
        questions=_questions(space),
        exit=ask(
            "exit",
            "In a class of 30, 18 students have a dog and 15 have a cat. 9 have both. "
            "What is the chance that a student picked at random has a dog or a cat?",
            Fraction(24, 30),
            hints=(
                "18 + 15 is more than the whole class. Who has been counted twice?",
                "Add, then take the overlap away once.",
            ),
            mistakes=(
                (
                    Fraction(15, 30),
                    "You have taken the overlap away twice. Students with both pets still count.",
                ),
                (Fraction(9, 30), "That is a dog and a cat. “Or” includes those with only one."),
                (Fraction(1), "Some students have neither. Count those with both just once."),
            ),
            solution=(Maths("18/30 + 15/30 − 9/30 = 24/30 = 4/5"),),
        ),
        takeaway="P(A or B) = P(A) + P(B) − P(A and B). Plain adding works only when the two events cannot "
        "happen together.",
        exercises=_exercises(space),
        notes=_notes(space, crowded),
        reference=(space.grid("The move that each pair of faces makes"),),
    )


def _experiment(space: Space, maps: tuple[Map, ...]) -> Experiment:
    def measure(trials: Trials) -> Floats:
        return np.column_stack([np.isin(steps_in(trials), each.moves) for each in maps]).astype(float)

    exact = tuple(Fraction(each.ways(space)[3], space.size) for each in maps)
    return Experiment(
        title="Chance of reaching an outing on the crowded map",
        unit="chance",
        exact=exact[2],
        span=(0, 1),
        trial="spin",
        columns=spins.COLUMNS,
        possible=space.possible,
        simulate=space.simulate,
        score=lambda trials: np.isin(steps_in(trials), maps[2].moves).astype(float),
        detail=Detail(
            title="When does adding work?",
            x_label="",
            y_label="Chance of a card",
            unit="chance",
            categories=tuple(each.name for each in maps),
            measure=measure,
            exact=exact,
            focus=2,
            contrast=("Just adding", tuple(Fraction(sum(each.ways(space)[:2]), space.size) for each in maps)),
        ),
        about="A spin is a spin, whichever map is on the table, so each one can be tried on all three. "
        "The crosses show what you would get by just adding the two directions’ chances. "
        "Will the simulation find them?",
        from_spins=spins.rows_of,
    )


def _steps(space: Space, maps: tuple[Map, Map, Map]) -> tuple[WorkedStep, ...]:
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


def _questions(space: Space) -> tuple[Question, ...]:
    n, ranked = space.size, space.by_likelihood()
    x, y, z = ranked[3], ranked[4], ranked[2]
    wx, wy = space.moves[x], space.moves[y]
    mixed = Map("This map", tuple(sorted((x, z))), tuple(sorted((y, z))))
    one, other, both, either = mixed.ways(space)
    left, right = space.ways(lambda s: s.left == "clock"), space.ways(lambda s: s.right == "clock")
    two = space.ways(lambda spin: spin.clocks == 2)
    return (
        ask(
            "1",
            f"One outing is {x} spaces clockwise, and another is {y} spaces counterclockwise. "
            "What is the chance that you can reach one?",
            Fraction(wx + wy, n),
            hints=(
                f"Count the cells that show {x}, and those that show {y}.",
                "Can one spin be in both lists?",
            ),
            mistakes=(
                (
                    Fraction(wx * wy, n * n),
                    "Multiplying is for “and”, with separate spins. This is “or”, with one spin.",
                ),
                (
                    Fraction(wx + wy, 2 * n),
                    "You choose the direction after the spin, so there is no need to halve.",
                ),
                (
                    Fraction(wx + wy, n) - Fraction(wx * wy, n * n),
                    "There is no overlap to take away: one spin cannot be both moves.",
                ),
                (Fraction(2, len(space.moves)), "The moves are not equally likely. Count cells."),
            ),
            solution=(
                "The two moves are mutually exclusive.",
                Maths(f"{wx}/{n} + {wy}/{n} = {out_of(wx + wy, n)}"),
            ),
        ),
        ask(
            "2",
            f"Now the outings are {x} spaces clockwise and {x} spaces counterclockwise. "
            "What is the chance that you can reach one?",
            Fraction(wx, n),
            hints=(
                "Which spins work clockwise? Which work counterclockwise?",
                "Count each cell that works just once.",
            ),
            mistakes=(
                (Fraction(2 * wx, n), "That counts every winning cell twice."),
                (
                    1 - (1 - Fraction(wx, n)) ** 2,
                    "That would be right with a separate spin for each direction. You have only one.",
                ),
            ),
            solution=(Maths(f"{wx}/{n} + {wx}/{n} − {wx}/{n} = {out_of(wx, n)}"),),
        ),
        ask(
            "3",
            f"The outings are {mixed.words}. What is the chance that you can reach one?",
            Fraction(either, n),
            hints=(
                "Count the cells that work in each direction.",
                f"A move of {z} is in both lists. Take its cells away once.",
            ),
            mistakes=(
                (Fraction(one + other, n), f"The cells that show {z} have been counted twice."),
                (
                    Fraction(either - both, n),
                    f"You have taken the overlap away twice. A move of {z} does win.",
                ),
                (Fraction(both, n), "That is the chance that both directions work. One is enough."),
            ),
            solution=(
                mixed.grid(space),
                Maths(f"{one}/{n} + {other}/{n} − {both}/{n} = {out_of(either, n)}"),
            ),
        ),
        ask(
            "4",
            "What is the chance that the left spinner **or** the right spinner shows a clock?",
            Fraction(left + right - two, n),
            hints=(
                "In the grid, one event is made of rows and the other of columns.",
                "Where they cross, both happen. Use the addition rule.",
            ),
            mistakes=(
                (Fraction(left + right, n), "Two clocks at once has been counted twice."),
                (Fraction(left + right - 2 * two, n), "That is exactly one clock. “Or” includes both."),
                (Fraction(two, n), "That is left and right."),
            ),
            solution=(Maths(f"{left}/{n} + {right}/{n} − {two}/{n} = {out_of(left + right - two, n)}"),),
        ),
        ask(
            "5",
            "On a mystery map, clockwise works with chance 0.4 and counterclockwise with chance 0.35. "
            "At least one of them works with chance 0.6. What is the chance that **both** work?",
            Fraction(15, 100),
            hints=(
                "Write out the addition rule, and fill in what you know.",
                "How much too big is 0.4 + 0.35?",
            ),
            mistakes=(
                (Fraction(14, 100), "Multiplying needs independence, and nothing promises that here."),
                (Fraction(75, 100), "That is the plain sum. Compare it with the real chance of “or”."),
                (0, "With no overlap, the chance of “or” would be the plain sum. Is it?"),
            ),
            solution=(Maths("0.6 = 0.4 + 0.35 − P(both)"), Maths("P(both) = 0.75 − 0.6 = 0.15")),
        ),
        choose(
            "6",
            "The forecast gives a 50% chance of rain on Saturday and a 50% chance on Sunday. "
            "What can you say about the chance of rain at some time over the weekend?",
            "It is from 50% to 100%, depending on the overlap.",
            ("It must be 100%.", "Only if it could never rain on both days."),
            ("It must be 75%.", "Only if the days are independent, and wet days tend to come together."),
            ("It must be 25%.", "Adding a second day cannot make rain less likely."),
            letters="BCAD",
            hints=("Think of the mirror map and the lopsided map. Could the weekend be like either?",),
            solution=(
                "The chance is 50% + 50% − P(both). The overlap could be anything from 0% to 50%, and the "
                "forecast does not say.",
            ),
        ),
    )


def _exercises(space: Space) -> tuple[Exercise, ...]:
    a, b, c = space.by_likelihood()[:3]
    cases = [([a], [b]), ([a], [a]), ([a, b], [b, c]), ([], [c])]
    either = Fraction(space.ways(lambda spin: spin.clocks > 0 or spin.steps % 2 == 1), space.size)
    return (
        exercise(
            "Let sets do the counting",
            intro="A Python `set` never holds anything twice. `|` means “or” and `&` means “and”, so the "
            "addition rule looks like this.",
            example="""
                even, high = {2, 4, 6, 8}, {6, 7, 8}
                print(even | high, even & high)
                len(even | high) == len(even) + len(high) - len(even & high)
            """,
            task="Finish `chance_of_a_card`. It is given two lists of distances. "
            "`steps[7]` is the chance of a move of 7.",
            head="""
                def chance_of_a_card(clockwise, counterclockwise):
                    steps = dg.odds(lesson.rules).steps()
            """,
            solution="""
                return sum(steps[move] for move in set(clockwise) | set(counterclockwise))
            """,
            blunder="""
                return sum(steps[move] for move in clockwise + counterclockwise)
            """,
            check=checks.computes(
                lambda one, other: space.moving(*one, *other) / space.size,
                cases,
                "A move that works both ways counts once.",
            ),
        ),
        exercise(
            "One spin, two questions",
            intro="Python’s `or` means what it does in probability: one, or the other, or both.",
            example="""
                rolls = [random.randint(1, 20) for _ in range(10_000)]
                sum(roll % 2 == 0 or roll > 15 for roll in rolls) / len(rolls)
            """,
            task="Finish `clock_or_odd`. It should make one spin of both spinners, and return `True` if a "
            "clock shows or the move is odd.",
            head="""
                def clock_or_odd():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                faces = [random.choice(left), random.choice(right)]
                move = sum(face for face in faces if face != "clock")
                return "clock" in faces or move % 2 == 1
            """,
            blunder="""
                faces = [random.choice(left), random.choice(right)]
                move = sum(face for face in faces if face != "clock")
                return ("clock" in faces) + (move % 2) == 1
            """,
            check=checks.Draws(
                {1: either, 0: 1 - either}, "Ask both questions of the same spin, and let “both” count too."
            ),
        ),
    )


def _notes(space: Space, crowded: Map) -> TeacherNotes:
    one, other, _, either = crowded.ways(space)
    added = Fraction(one + other, space.size)
    return TeacherNotes(
        idea="The addition rule",
        misconception="“Or” always adds.",
        aims=(
            "Recognise mutually exclusive events.",
            "Use P(A or B) = P(A) + P(B) − P(A and B), forwards and backwards.",
            "Check an “or” by way of its complement.",
        ),
        timings=timings(
            "Three maps on the real board. After the mirror map, ask if anybody wants to change their mind.",
            "Let students shade a grid in two ways before they see step 3.",
        ),
        projector=(
            (
                2,
                "Stand between two chairs, equally far from each. Vote: "
                "does the second chair double the chance?",
            ),
            (3, "Play a few spins on each map, with the class pointing the way to go."),
            (2, "Run the simulation, and ask why it misses two of the three crosses."),
            (3, "Count the marked cells in step 3, state the rule, and end on the closing chart."),
        ),
        discussion=(
            (
                "Where would you stand on the real board to have the best chance of a card?",
                "Where the outings lie at likely distances that differ in the two directions.",
            ),
            (
                "What if you had to choose the direction before spinning?",
                "Then only one direction’s chance counts. Choosing afterwards is what makes it an “or”.",
            ),
            (
                "Are mutually exclusive events independent?",
                "No, far from it: if one happens, you know that the other did not.",
            ),
        ),
        paper=(
            "Each pair uses the three maps on the worksheet. Every spin starts from the house.",
            f"They spin {SPINS} times, noting whether each direction would reach an outing, and repeat for "
            f"the other maps. The crowded map has outings {crowded.words}.",
            "Add up the class’s “clockwise”, “counterclockwise” and “either” counts for each "
            "map, and compare.",
        ),
        sheet=("Left spinner", "Right spinner", "Clockwise works?", "Counterclockwise works?"),
        guesses=(
            added,
            added,
            Fraction(4, len(space.moves)),
            Fraction(1, 2),
            Fraction(either, space.size),
            Fraction(2, 5),
        ),
    )
