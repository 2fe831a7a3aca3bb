"""Observed counts, expected counts, and the score that compares them."""

from fractions import Fraction

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.render.numbers import about, out_of, trimmed
from dreamgames.wording import listed


def _faces(draw: Draw) -> tuple[list[str], list[str]]:
    """Three colours, and a spinner that has each on one part or more."""
    colours = draw.sample(stories.COLOURS, 3)
    return colours, sorted(colours + draw.choices(colours, k=draw.choice((1, 2, 3, 5))))


@skill("share-of-a-tally", "Find a relative frequency from a tally", step="Observed and expected counts")
def share_of_a_tally(draw: Draw) -> Question:
    colours, spins = draw.sample(stories.COLOURS, draw.randint(3, 5)), draw.choice((20, 25, 40, 50, 60, 80))
    results, colour = draw.choices(colours, k=spins), draw.choice(colours)
    count = results.count(colour)
    draw.need(count)
    return draw.ask(
        f"A spinner has {len(colours)} equal parts. {draw.name()} spins it and makes this tally. "
        f"What is the **relative frequency** of {colour}?",
        Fraction(count, spins),
        picture=(pictures.table("The tally", ("Colour", *colours), ("Count", *map(results.count, colours))),),
        hints=(
            "Add the counts to find the number of spins.",
            f"Divide the count of {colour} by the number of spins.",
        ),
        mistakes=(
            (
                Fraction(1, len(colours)),
                "That is the probability for a fair spinner. Use the tally.",
                M.THEORY_OR_DATA,
            ),
            (Fraction(count, max(1, spins - count)), "The denominator is all the spins.", M.ODDS),
            (1 - Fraction(count, spins), "That is for the other colours together.", M.COMPLEMENT),
        ),
        solution=(
            f"There are {spins} spins in all.",
            Maths(f"{out_of(count, spins)} {about(Fraction(count, spins))}"),
        ),
        check=PlayOut(
            "Each trial picks one of the recorded spins at random.",
            f"Share that are {colour}",
            lambda luck: luck.choice(results) == colour,
        ),
    )


@skill("count-if-fair", "Find the expected count for a fair spinner", step="Observed and expected counts")
def count_if_fair(draw: Draw) -> Question:
    colours, faces = _faces(draw)
    colour, size = draw.choice(colours), len(faces)
    ways, spins = faces.count(colour), size * draw.choice((6, 9, 12, 15, 30))
    seen = draw.choices(faces, k=spins).count(colour)
    return draw.ask(
        f"A spinner has {size} equal parts: {listed([f'{faces.count(each)} {each}' for each in colours])}. "
        f"In {spins} spins, the observed count of {colour} is {seen}. If the spinner is fair, what is the "
        f"**expected count** of {colour}?",
        Fraction(spins * ways, size),
        "count",
        picture=(pictures.spinners(faces),),
        hints=(
            f"Find the probability of {colour} for a fair spinner.",
            "Multiply it by the number of spins.",
        ),
        mistakes=(
            (seen, "That is the observed count. Use the probability.", M.THEORY_OR_DATA),
            (Fraction(spins, 3), "The three colours do not have equal numbers of parts.", M.EQUALLY_LIKELY),
            (Fraction(spins * (size - ways), size), "That is for the other colours together.", M.COMPLEMENT),
        ),
        solution=(Maths(f"{spins} × {ways}/{size} = {spins * ways // size}"),),
        check=PlayOut(
            f"Each trial is {spins} spins of a fair spinner.",
            f"Mean count of {colour}",
            lambda luck: luck.choices(faces, k=spins).count(colour),
            trials=2_000,
        ),
    )


@skill("chi-square-score", "Work out a chi-square score", step="One score for the whole tally")
def chi_square_score(draw: Draw) -> Question:
    size, expected = draw.choice((3, 4)), draw.choice((5, 10, 20, 25))
    colours, total = draw.sample(stories.COLOURS, size), size * expected
    story, heading, names = draw.choice(
        (
            (f"A spinner has {size} equal parts. You spin it {total} times.", "Colour", colours),
            (
                f"A machine should give {size} colours of sweet equally often. You buy {total} sweets.",
                "Colour",
                colours,
            ),
            (
                f"A game should choose its {size} maps equally often. You play {total} times.",
                "Map",
                list("ABCD"[:size]),
            ),
        )
    )
    results = draw.choices(names, [draw.uniform(1, 2) for _ in names], k=total)
    counts = list(map(results.count, names))
    draw.need(min(counts) > 0)
    squares = [(count - expected) ** 2 for count in counts]
    score = Fraction(sum(squares), expected)
    return draw.ask(
        f"{story} The table has your counts. Work out the **chi-square score**: the total of (O − E)² ÷ E, "
        "where O is an observed count and E is its expected count.",
        score,
        "number",
        picture=(pictures.table("The tally", (heading, *names), ("Observed, O", *counts)),),
        hints=(
            f"Each expected count E is {total} ÷ {size}.",
            f"The first part is ({counts[0]} − {expected})² ÷ {expected}. Do the others, and add.",
        ),
        mistakes=(
            (sum(squares), "That is the total of the squares. Divide each by E.", M.STOPS_EARLY),
            (0, "The differences always add up to 0. Square each one first.", M.SIGNS),
            (Fraction(sum(squares), total), "Divide by one expected count, not by the total.", M.WRONG_TOTAL),
            (sum(map(Fraction, squares, counts), Fraction()), "Divide by E, not by O.", M.THEORY_OR_DATA),
        ),
        solution=(
            Maths(f"E = {total} ÷ {size} = {expected}"),
            pictures.table(
                "The differences",
                (heading, *names),
                ("O − E", *(trimmed(count - expected) for count in counts)),
                ("Squared", *squares),
            ),
            Maths(f"χ² = {sum(squares)} ÷ {expected} = {trimmed(score)}"),
        ),
        check=SecondMethod(lambda: sum(count * count / expected for count in counts) - total),
    )


SKILLS = (share_of_a_tally, count_if_fair, chi_square_score)
