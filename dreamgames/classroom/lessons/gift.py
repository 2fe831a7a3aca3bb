"""Lesson 1: the sample space, and chance as a long-run share."""

from fractions import Fraction

import numpy as np

from dreamgames.classroom import checks
from dreamgames.classroom.lessons import TITLES, spins
from dreamgames.classroom.lessons.spins import Space, pairs, steps_in
from dreamgames.classroom.lessons.writing import ask, choose, exercise, require, timings
from dreamgames.classroom.model import (
    Bars,
    Briefing,
    Detail,
    Exercise,
    Experiment,
    Lesson,
    Maths,
    Prediction,
    Question,
    TeacherNotes,
    WorkedStep,
)
from dreamgames.engine.chance import shuffled
from dreamgames.engine.rules import Rules
from dreamgames.render.numbers import about, decimal, out_of
from dreamgames.wording import counted, listed

ROUNDS, SPINS = 3, 12


def build(rules: Rules) -> Lesson:
    space = Space(rules)
    ranked = space.by_likelihood()
    require(len(ranked) >= 4, "it needs spinners that can give at least four different moves.")
    best, worst = ranked[0], ranked[-1]
    require(
        space.moves[best] > space.moves[worst],
        "every move is equally likely on these spinners, so no space is better than another.",
    )
    tops = [steps for steps in ranked if space.moves[steps] == space.moves[best]]
    offered = sorted({best, worst, *ranked[:: -(-len(ranked) // 10)]})
    return Lesson(
        number=1,
        title=TITLES[1],
        rules=rules,
        hook=(
            "You are designing a board game, and you have one gift to put on the path. You want players "
            "to land on it with their very first spin. **Which space should it go on?**",
            f"A turn is one spin of two spinners. {space.described()} Add the numbers that come up, and "
            "move that far. A clock counts as 0.",
            "People who design games, set insurance prices or forecast the weather all start where you "
            "start today: by listing what could happen.",
        ),
        warm_up="Have a spin or two to see how a move is made. These do not count.",
        prediction=Prediction(
            hunch="Which space would you put the gift on?",
            options=(*(f"Space {steps}" for steps in offered), "It makes no difference"),
            sound=frozenset(index for index, steps in enumerate(offered) if steps in tops),
            moral=f"The best place is space {listed([str(steps) for steps in tops], 'or')}. It comes up "
            f"{decimal(space.moves[best] / space.moves[worst], 2)} times as often as space {worst}.",
            prompt="Suppose the gift is on the best space there is. What is the chance that one "
            "spin lands on it?",
        ),
        activity=Briefing(
            title="The gift shop",
            instructions=(
                f"Put your gift on a space. Then {SPINS} players each take one spin from the start, and you "
                "score whenever one lands on it.",
                f"There are {ROUNDS} rounds, and you may move the gift between them. Every landing leaves "
                "a counter, so watch where the piles grow.",
            ),
            goal=ROUNDS * SPINS,
            notice="Compare piles with a neighbour. Is your tallest pile on the same space as theirs? "
            "What do your two pictures have in common?",
        ),
        experiment=_experiment(space, best),
        steps=_steps(space, best, worst),
        questions=_questions(space, ranked),
        exit=_exit(),
        takeaway="List outcomes that are equally likely, then count the ones you want. The share you count "
        "is the share you will see in the long run, though seldom in a short one.",
        exercises=_exercises(space),
        notes=_notes(space, best),
        reference=(space.grid("The move that each pair of faces makes"),),
    )


def _experiment(space: Space, best: int) -> Experiment:
    moves = list(space.moves)
    return Experiment(
        title="Chance of landing on the best space",
        unit="chance",
        exact=Fraction(space.moves[best], space.size),
        span=(0, 1),
        trial="spin",
        columns=spins.COLUMNS,
        possible=space.possible,
        simulate=space.simulate,
        score=lambda trials: (steps_in(trials) == best).astype(float),
        detail=Detail(
            title="Where one spin lands",
            x_label="Spaces moved",
            y_label="Share of spins",
            unit="chance",
            categories=tuple(map(str, moves)),
            measure=lambda trials: (steps_in(trials)[:, None] == np.array(moves)).astype(float),
            exact=tuple(Fraction(ways, space.size) for ways in space.moves.values()),
            focus=moves.index(best),
        ),
        about="A few dozen spins make a lumpy picture. The computer has the same spinners and far more "
        "patience. Watch the share that lands on the best space as the spins pile up.",
        from_spins=spins.rows_of,
    )


def _steps(space: Space, best: int, worst: int) -> tuple[WorkedStep, ...]:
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


def _letters_for_mia(best: int) -> str:
    """Hand-ins store a letter, whose meaning here follows the best move. Never edit this key."""
    key = f"Mia spins 12 times and never moves {best}. She says that the grid must be wrong. "
    order = shuffled(0, f"{key}What do you tell her?", range(4))
    return "".join("ABCD"[order.index(option)] for option in range(4))


def _questions(space: Space, ranked: list[int]) -> tuple[Question, ...]:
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


def _exit() -> Question:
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
        solution=(
            "The grid has 4 × 4 = 16 cells. (2, 4), (3, 3) and (4, 2) make 6.",
            Maths("P(6) = 3/16"),
        ),
    )


def _exercises(space: Space) -> tuple[Exercise, ...]:
    chances = {steps: Fraction(ways, space.size) for steps, ways in space.moves.items()}
    level = dict.fromkeys(chances, Fraction(1, len(chances)))
    return (
        exercise(
            "Build a spinner",
            intro="`random.choice` picks one thing from a list, each with the same chance. That is all a "
            "spinner does. Run this a few times, then change the faces.",
            example="""
                faces = ["red", "red", "blue", "gold"]
                spins = [random.choice(faces) for _ in range(1000)]
                spins.count("red") / 1000
            """,
            task="Finish `one_move` so that it spins both spinners and returns how far you move. "
            'A face is a number or `"clock"`, which counts as 0.',
            head="""
                def one_move():
                    left, right = lesson.rules.spinners
            """,
            solution="""
                faces = [random.choice(left), random.choice(right)]
                return sum(face for face in faces if face != "clock")
            """,
            blunder="""
                moves = {(a != "clock" and a) + (b != "clock" and b) for a in left for b in right}
                return random.choice(sorted(moves))
            """,
            check=checks.Draws(
                chances,
                "Spin each spinner separately, and count a clock as 0.",
                [(level, "It makes every move equally likely. Choose faces, not totals.")],
            ),
        ),
        exercise(
            "Count instead of spinning",
            intro="`dg.odds` counts the grid for you, with any spinners you invent.",
            example="""
                tiny = dg.Rules(spinners=[[1, 2, 2, "clock"], [1, 3, 3, 4, "clock"]])
                dg.odds(tiny).steps()
            """,
            task="Do the counting yourself. With one `for` loop inside another, visit every "
            "cell of the grid, "
            "and return the share of cells that move exactly `steps`.",
            head="""
                def chance_of(steps):
                    left, right = lesson.rules.spinners
            """,
            solution="""
                ways = 0
                for a in left:
                    for b in right:
                        if sum(face for face in (a, b) if face != "clock") == steps:
                            ways += 1
                return ways / (len(left) * len(right))
            """,
            blunder="""
                ways = sum(a + b == steps for a in left for b in right if "clock" not in (a, b))
                return ways / (len(left) * len(right))
            """,
            check=checks.computes(
                lambda steps: chances.get(steps, 0),
                [(steps,) for steps in (*reversed(chances), 99)],
                "Remember the cells with a clock.",
            ),
        ),
    )


def _notes(space: Space, best: int) -> TeacherNotes:
    kinds = len(space.moves)
    return TeacherNotes(
        idea="Sample space; long-run frequency",
        misconception="All totals are equally likely.",
        aims=(
            "List a sample space of equally likely outcomes as a grid.",
            "Find the probability of an event, and of its complement, by counting.",
            "Explain a probability as a long-run share, and use it to predict a count.",
        ),
        timings=timings(
            f"{ROUNDS} rounds of {SPINS} spins. Ask who moved their gift, and on what evidence.",
            "Have students fill in a blank grid before they open the second step.",
        ),
        projector=(
            (2, "Show the spinners. Take a vote on the best space, and three guesses at its chance."),
            (3, "Put the gift on the winning space and spin one round, with the class counting hits aloud."),
            (2, "Run the simulation. Ask why the piles make that shape."),
            (3, f"Show the grid, count the {best}s together, and end on the closing chart."),
        ),
        discussion=(
            (
                "Whose tallest pile was not on the best space? Did they do anything wrong?",
                "No: small samples vary. Pooling steadies the picture.",
            ),
            (
                "Why does swapping the two faces make a different outcome?",
                "Imagine one spinner painted red. Paint cannot change the chances.",
            ),
            (
                "How would you change the spinners to make every move equally likely?",
                "For example 1, 2, 3 on one and 3, 6, 9 on the other: each total then has one cell.",
            ),
        ),
        paper=(
            "Give each pair the printed spinners, a pencil and a paper clip for the arrow.",
            f"Each pair circles a space for its gift, spins both spinners {SPINS} times and "
            "records each spin.",
            f"They may move the gift, and play {ROUNDS} rounds in all.",
            "Add up every pair’s tally of moves on the board, as a bar chart.",
        ),
        sheet=("Left spinner", "Right spinner", "Move"),
        guesses=(
            Fraction(1, kinds),
            Fraction(1, 10),
            Fraction(1, 10),
            Fraction(1, 5),
            Fraction(1, 6),
            0.25,
            0.3,
        ),
    )
