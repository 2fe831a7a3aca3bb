"""The worked mathematics."""

from fractions import Fraction

from dreamgames.classroom.model import Bars, Branch, Grid, Maths, Tree, WorkedStep
from dreamgames.course.fake_spins.experiment import SPINS, chance_of_run
from dreamgames.render.numbers import about, percent


def worked_steps(p: Fraction, dry: int) -> tuple[WorkedStep, ...]:
    q, bottom = 1 - p, p.denominator**2
    crowd = 10_000
    waiting = round(crowd * q**dry)

    def second(first: Fraction, marked: bool) -> tuple[Branch, ...]:
        return (
            Branch(str(p), f"clock: {first * p * bottom}/{bottom}"),
            Branch(str(q), f"no clock: {first * q * bottom}/{bottom}", marked=marked),
        )

    lengths = (dry, dry + dry // 2 + 1, 2 * dry, 3 * dry)
    runs = [chance_of_run(q, length) for length in lengths]
    lots = p.denominator * 2
    return (
        WorkedStep(
            "A spinner has no memory",
            (
                "Look at the spinner after a long drought. It has the same faces and the same arrow. "
                "Nothing in it has been counting.",
                "Two events are **independent** when knowing about one does not change the chance of the "
                "other. Separate spins are like that. In this tree, the second set of branches is the same "
                "whichever way the first spin went.",
                Tree(
                    "Two spins",
                    "Start",
                    (Branch(str(p), "clock", second(p, False)), Branch(str(q), "no clock", second(q, True))),
                ),
            ),
            ponder="How was the fraction at the end of each path worked out?",
        ),
        WorkedStep(
            "Multiply along the path",
            (
                f"The first spin misses {q} of the time. Of those times, the second misses {q} too. "
                "A fraction of a fraction is a product.",
                Maths(f"P(miss, miss) = {q} × {q} = {q * q}"),
                "For independent events, **P(A and B) = P(A) × P(B)**. "
                f"So for a drought of {dry}, multiply {dry} times.",
                Maths(f"P({dry} misses) = {' × '.join([str(q)] * dry)} {about(q**dry)}"),
                f"One more miss would make it {percent(q ** (dry + 1))}. Longer droughts are rarer.",
            ),
            ponder=f"If longer droughts are rarer, isn’t a clock more likely after {dry} misses?",
        ),
        WorkedStep(
            "Rare to reach, but no harder to go on",
            (
                f"Picture {crowd:,} people spinning. We expect about {waiting:,} to miss {dry} times "
                "running. Now only those people spin again, with the same old spinner.",
                Grid(
                    f"The next spin of the {waiting:,} in a drought",
                    ("Next spin", "People", "Share"),
                    (
                        ("Clock", f"{round(waiting * p):,}", percent(p)),
                        ("No clock", f"{waiting - round(waiting * p):,}", percent(q)),
                    ),
                    (("what you were asked to predict", frozenset({(0, 1)})),),
                ),
                Maths(f"P(clock, after {dry} misses) = {p}"),
                "A long drought is unlikely **before it starts**. Once you are in it, the unlikely part has "
                "already happened. Believing otherwise is called the **gambler’s fallacy**.",
            ),
            ponder="So what does a forger who believes in “due” get wrong?",
        ),
        WorkedStep(
            "Real chance is clumpy",
            (
                f"A forger gets nervous and drops in a clock every {dry + 1} spins or so. "
                f"A real list of {SPINS} gives a drought many places to start, so long ones are normal.",
                Bars(
                    f"Real lists of {SPINS} spins that hold a drought of at least…",
                    tuple((f"{n} spins", run, percent(run)) for n, run in zip(lengths, runs, strict=True)),
                ),
                f"Clocks bunch up too: {percent(chance_of_run(p, 2))} of real lists have two in a row. "
                "A list with no long gap and no clump is too tidy to be true.",
            ),
            ponder="If the spinner never makes up for a drought, how can the share of clocks settle down?",
        ),
        WorkedStep(
            "Swamped, not repaid",
            (
                f"Say your first {lots} spins hold no clock. From then on you expect the usual share and "
                "nothing extra. The gap is never repaid. It just matters less and less.",
                Grid(
                    f"After {lots} misses",
                    ("More spins", "Clocks expected", "Share of all spins"),
                    tuple(
                        (f"{n:,}", f"{int(n * p):,}", percent(n * p / (n + lots)))
                        for n in (lots, lots * 10, lots * 1000)
                    ),
                ),
                "Then why do old spins help with a masked spinner, whose faces are hidden? "
                "Because they are clues to those faces. Past spins can teach you **what the spinner is**. "
                "They never change what it does.",
            ),
        ),
    )
