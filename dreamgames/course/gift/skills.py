"""The skills. Stored work names each by its id, so that never changes."""

from collections import Counter
from fractions import Fraction
from random import Random

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.render.numbers import about, out_of, percent, trimmed
from dreamgames.wording import counted, listed

_DRAW_THE_GRID = "Draw a grid, with a row for each first number and a column for each second number."


@skill("count-outcomes", "Count the outcomes in an event", step="List the equally likely outcomes")
def count_outcomes(draw: Draw) -> Question:
    pair = stories.pair(draw)
    total, size = sum(pair.play(draw)), len(pair.outcomes)
    cells = [cell for cell in pair.outcomes if sum(cell) == total]
    return draw.ask(
        f"{pair.setting} How many of the equally likely outcomes give a total of exactly **{total}**?",
        len(cells),
        "count",
        picture=pair.picture,
        hints=(_DRAW_THE_GRID, f"Take each first number. What must the second be, to make {total}?"),
        mistakes=(
            (
                len(set(map(frozenset, cells))),
                "You counted each pair of numbers once. Each cell of the grid is a different outcome.",
                M.IGNORES_ORDER,
            ),
            (size, f"That is all the outcomes. Count only those that make {total}.", M.MISREADS),
        ),
        solution=(
            pair.grid("The total for each outcome", f"a total of {total}", lambda a, b: a + b == total),
            f"The total is {total} in {counted(len(cells), 'cell')}.",
        ),
        check=PlayOut(
            "Each trial makes one total.",
            f"Totals of {total} in every {size} trials",
            lambda luck: sum(pair.play(luck)) == total,
            times=size,
        ),
    )


@skill("equally-likely", "Find a probability from a sample space", step="Count the outcomes in the event")
def equally_likely(draw: Draw) -> Question:
    pair = stories.pair(draw)
    totals, size, total = Counter(map(sum, pair.outcomes)), len(pair.outcomes), sum(pair.play(draw))
    ways = totals[total]
    return draw.ask(
        f"{pair.setting} What is the probability that the total is exactly **{total}**?",
        Fraction(ways, size),
        picture=pair.picture,
        hints=(_DRAW_THE_GRID, f"Count the cells that make {total}. Divide by the number of cells."),
        mistakes=(
            (
                Fraction(1, len(totals)),
                f"The {len(totals)} totals are not equally likely. Count the cells.",
                M.EQUALLY_LIKELY,
            ),
            (Fraction(1, size), "That is one cell. Do other cells give this total?", M.IGNORES_ORDER),
            (
                Fraction(ways, max(1, size - ways)),
                "The denominator counts all the cells, not only the others.",
                M.ODDS,
            ),
        ),
        solution=(
            pair.grid("The total for each outcome", f"a total of {total}", lambda a, b: a + b == total),
            Maths(f"P(total of {total}) = {out_of(ways, size)} {about(Fraction(ways, size))}"),
        ),
        check=PlayOut(
            "Each trial makes one total.",
            f"Share of totals that are {total}",
            lambda luck: sum(pair.play(luck)) == total,
        ),
    )


@skill("or-more", "Find the probability of a range of results", step="An event can have several moves")
def or_more(draw: Draw) -> Question:
    pair = stories.pair(draw)
    totals, size, edge = Counter(map(sum, pair.outcomes)), len(pair.outcomes), sum(pair.play(draw))
    event, sign = draw.choice(((f"{edge} or more", 1), (f"{edge} or less", -1)))
    wanted = sorted(total for total in totals if sign * total >= sign * edge)
    ways = sum(totals[total] for total in wanted)
    draw.need(1 < len(wanted) < len(totals))
    return draw.ask(
        f"{pair.setting} What is the probability that the total is **{event}**?",
        Fraction(ways, size),
        picture=pair.picture,
        hints=(_DRAW_THE_GRID, f"Count the cells that make {listed([str(each) for each in wanted], 'or')}."),
        mistakes=(
            (
                Fraction(len(wanted), len(totals)),
                "You counted totals, but they are not equally likely.",
                M.EQUALLY_LIKELY,
            ),
            (
                Fraction(totals[edge], size),
                f"That is a total of exactly {edge}. Other totals count too.",
                M.AT_LEAST,
            ),
            (Fraction(ways - totals[edge], size), f"“{event}” includes {edge}.", M.AT_LEAST),
        ),
        solution=(
            pair.grid("The total for each outcome", event, lambda a, b: a + b in wanted),
            Maths(f"P({event}) = {out_of(ways, size)} {about(Fraction(ways, size))}"),
        ),
        check=PlayOut(
            "Each trial makes one total.",
            f"Share of totals that are {event}",
            lambda luck: sign * (sum(pair.play(luck)) - edge) >= 0,
        ),
    )


@skill(
    "not-happening",
    "Find the probability that an event does not happen",
    step="The probabilities add up to 1",
)
def not_happening(draw: Draw) -> Question:
    bag = draw.choice(stories.BAGS)
    counts = {colour: draw.randint(2, 9) for colour in draw.sample(stories.COLOURS, draw.randint(3, 4))}
    colour, size = draw.choice(list(counts)), sum(counts.values())
    contents = [each for each, count in counts.items() for _ in range(count)]
    held, ways = listed([f"{count} {each}" for each, count in counts.items()]), counts[colour]
    return draw.ask(
        f"A {bag.holder} holds {held} {bag.things}. {draw.name()} takes one {bag.thing} at random. "
        f"What is the probability that it is **not** {colour}?",
        1 - Fraction(ways, size),
        picture=(pictures.counters(counts),),
        hints=(f"How many {bag.things} are there in all?", f"Find P({colour}), and subtract it from 1."),
        mistakes=(
            (Fraction(ways, size), f"That is the probability that it is {colour}.", M.COMPLEMENT),
            (
                1 - Fraction(1, len(counts)),
                f"The colours are not equally likely. Count the {bag.things}.",
                M.EQUALLY_LIKELY,
            ),
            (1 - Fraction(ways, size - ways), f"The denominator counts all the {bag.things}.", M.ODDS),
        ),
        solution=(
            f"There are {size} {bag.things}, and {ways} of them are {colour}.",
            Maths(f"P(not {colour}) = 1 − {ways}/{size} = {out_of(size - ways, size)}"),
        ),
        check=PlayOut(
            f"Each trial takes one {bag.thing} from the full {bag.holder}.",
            f"Share that are not {colour}",
            lambda luck: luck.choice(contents) != colour,
        ),
    )


@skill("expected-frequency", "Find an expected frequency", step="What happens in many trials")
def expected_frequency(draw: Draw) -> Question:
    colours = draw.sample(stories.COLOURS, 3)
    faces = sorted(colours + draw.choices(colours, k=draw.choice((2, 3, 5))))
    colour, size = draw.choice(colours), len(faces)
    ways, spins = faces.count(colour), size * draw.choice((6, 12, 15, 30, 45, 60))
    return draw.ask(
        f"A spinner has {size} equal faces: {listed([f'{faces.count(each)} {each}' for each in colours])}. "
        f"{draw.name()} spins it {spins} times. What is the **expected frequency** of {colour}?",
        Fraction(spins * ways, size),
        "count",
        picture=(pictures.spinners(faces),),
        hints=(
            f"First find the probability of {colour}.",
            "Expected frequency = number of trials × probability.",
        ),
        mistakes=(
            (
                Fraction(spins, 3),
                "The three colours are not equally likely. Count the faces.",
                M.EQUALLY_LIKELY,
            ),
            (ways, f"That is the expected frequency in {size} spins. There are more spins.", M.ONE_TRIAL),
            (Fraction(spins * (size - ways), size), "That is for the other colours together.", M.COMPLEMENT),
        ),
        solution=(
            Maths(f"{spins} × {ways}/{size} = {spins * ways // size}"),
            "The observed frequency will probably be a little more or a little less.",
        ),
        check=PlayOut(
            f"Each trial is {spins} spins.",
            f"Mean number of spins that are {colour}",
            lambda luck: luck.choices(faces, k=spins).count(colour),
            trials=2_000,
        ),
    )


@skill("few-trials", "Judge a result from a few trials", step="More trials give a better estimate")
def few_trials(draw: Draw) -> Question:
    name, size, colour = draw.name(), draw.choice((4, 5, 6, 8)), draw.choice(stories.COLOURS)
    spins = draw.choice((draw.randint(size, size + 3), draw.choice((10, 15, 20)) * size))
    none = (1 - Fraction(1, size)) ** spins
    usual, rare = (
        "That often happens by luck. The spinner may be fair.",
        "That is very rare by luck. The spinner is probably not fair.",
    )
    too_soon = (rare, "A fair spinner gives uneven results in a few spins.", M.SMALL_SAMPLE)
    too_calm = (usual, "Luck matters less in many spins. How many did you expect?", M.IGNORES_CONDITION)

    def never(luck: Random) -> bool:
        return all(luck.randrange(size) for _ in range(spins))

    return draw.choose(
        f"A spinner has {size} faces that look equal, and one is {colour}. {name} spins it {spins} times, "
        f"and never gets {colour}. What should {name} think?",
        usual if none > 0.05 else rare,
        too_soon if none > 0.05 else too_calm,
        (
            f"The next spins will have extra {colour}, to balance the results.",
            "A spinner does not balance its results.",
            M.DUE,
        ),
        (
            f"This proves that {colour} is impossible.",
            "Results are evidence, but they are not proof.",
            M.PROOF,
        ),
        hints=(f"Find the expected frequency of {colour} for a fair spinner.", "Is 0 far from that number?"),
        solution=(
            Maths(
                f"expected frequency = {spins} × 1/{size} {'≈' if 1000 * spins % size else '='} "
                f"{trimmed(spins / size, 3)}"
            ),
            f"A fair spinner gives no {colour} in {spins} spins with probability {percent(none)}. {usual}"
            if none > 0.05
            else f"A fair spinner gives no {colour} in {spins} spins with probability under 0.1%. {rare}",
        ),
        check=PlayOut(
            f"Each trial is {spins} spins of a fair spinner.",
            f"Share of trials with no {colour}",
            never,
            points_to=lambda share: usual if share > 0.05 else rare,
        ),
    )


SKILLS = (count_outcomes, equally_likely, or_more, not_happening, expected_frequency, few_trials)
