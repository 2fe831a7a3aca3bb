"""The skills. Stored work names each by its id, so that never changes."""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.lessons.stories import Feature, Group
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Grid, Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.render.numbers import about, out_of

_SWAPPED = "You swapped the two events. The clue gives the denominator."
_NO_CLUE = "That is the probability before the clue."
_BOTH = "That is the probability that both events happen, with no clue."


class SortedGroup(NamedTuple):
    """`counts` has a row for having the `first` feature or not, and a column for the `second`."""

    group: Group
    first: Feature
    second: Feature
    counts: tuple[tuple[int, int], tuple[int, int]]

    @property
    def size(self) -> int:
        return sum(map(sum, self.counts))

    @property
    def totals(self) -> tuple[int, int, int]:
        """Those with the first feature, with the second, and with both."""
        (both, first_only), (second_only, _) = self.counts
        return both + first_only, both + second_only, both

    @property
    def table(self) -> Grid:
        rows, columns = ((each.heading, each.heading_not) for each in (self.first, self.second))
        return pictures.two_way(f"{self.size} {self.group.people}", rows, columns, self.counts)

    def pick(self, luck: Random) -> tuple[bool, bool]:
        kinds = ((True, True), (True, False), (False, True), (False, False))
        return luck.choices(kinds, [*self.counts[0], *self.counts[1]])[0]


def _survey(draw: Draw) -> SortedGroup:
    group, (a, b, c, d) = draw.choice(stories.GROUPS), (draw.randint(3, 24) for _ in range(4))
    first, second = draw.sample((group.first, group.second), 2)
    return SortedGroup(group, first, second, ((a, b), (c, d + -(a + b + c + d) % 10)))


@skill(
    "clue-about-a-total", "Use a clue to shrink a sample space", step="A clue makes the sample space smaller"
)
def clue_about_a_total(draw: Draw) -> Question:
    pair = stories.pair(draw)
    example = pair.play(draw)
    total, number, size = sum(example), draw.choice(example), len(pair.outcomes)
    draw.need(number)
    events: list[tuple[str, Callable[[tuple[int, int]], bool]]] = [
        (f"the total is {total}", lambda cell: sum(cell) == total),
        (f"at least one of the two numbers is {number}", lambda cell: number in cell),
    ]
    (clue, fits), (asked, happens) = draw.sample(events, 2)
    given, wanted = (sum(map(event, pair.outcomes)) for event in (fits, happens))
    both = sum(fits(cell) and happens(cell) for cell in pair.outcomes)
    draw.need(both < given)

    def trial(luck: Random) -> bool | None:
        return happens(cell) if fits(cell := pair.play(luck)) else None

    return draw.ask(
        f"{pair.setting} You know that **{clue}**. What is the probability that {asked}?",
        Fraction(both, given),
        picture=pair.picture,
        hints=(
            f"List the outcomes in which {clue}. Only these are possible.",
            f"In how many of those is it true that {asked}?",
        ),
        mistakes=(
            (Fraction(both, wanted), _SWAPPED, M.SWAPS_CONDITION),
            (Fraction(both, size), _BOTH, M.AND_GIVEN),
            (Fraction(wanted, size), _NO_CLUE, M.IGNORES_CONDITION),
        ),
        solution=(
            pair.grid("The total for each outcome", clue, lambda a, b: fits((a, b))),
            f"{given} outcomes fit the clue. In {both} of them, {asked}.",
            Maths(f"probability = {out_of(both, given)}"),
        ),
        check=PlayOut(f"A trial counts only if {clue}.", f"Share in which {asked}", trial),
    )


@skill(
    "given-in-a-table",
    "Find a conditional probability from a table",
    step="Swapping the events changes the answer",
)
def given_in_a_table(draw: Draw) -> Question:
    survey, by_row = _survey(draw), draw.random() < 0.5
    group, size, (*margins, both) = survey.group, survey.size, survey.totals
    order = 1 if by_row else -1
    (clue, asked), (given, wanted) = (survey.first, survey.second)[::order], margins[::order]
    in_words = draw.random() < 0.4
    facts = (
        f"{margins[0]} {survey.first.many}, and {margins[1]} {survey.second.many}. "
        f"These numbers include {both} who are in both groups."
        if in_words
        else "The table sorts them."
    )

    def trial(luck: Random) -> bool | None:
        fits, happens = survey.pick(luck)[::order]
        return happens if fits else None

    return draw.ask(
        f"{group.place} has {size} {group.people}. {facts} You choose at random one of the {group.people} "
        f"that **{clue.many}**. What is the probability that this {group.person} {asked.one}?",
        Fraction(both, given),
        picture=() if in_words else (survey.table,),
        hints=(
            f"Count only the {group.people} who {clue.many}. That is the denominator.",
            f"How many of those also {asked.many}?",
        ),
        mistakes=(
            (Fraction(both, wanted), _SWAPPED, M.SWAPS_CONDITION),
            (Fraction(both, size), _BOTH, M.AND_GIVEN),
            (Fraction(wanted, size), _NO_CLUE, M.IGNORES_CONDITION),
        ),
        solution=(
            f"{given} {group.people} {clue.many}. {both} of them also {asked.many}.",
            Maths(f"P({asked.heading} | {clue.heading}) = {out_of(both, given)}"),
        ),
        check=PlayOut(
            f"Each trial chooses one {group.person}. It counts only if that {group.person} {clue.one}.",
            f"Share who {asked.many}",
            trial,
        ),
    )


@skill("both-in-a-table", "Tell “and” from “given”", step="The two-way table")
def both_in_a_table(draw: Draw) -> Question:
    survey = _survey(draw)
    group, size, (first, second, both) = survey.group, survey.size, survey.totals
    known = "That is the answer if you already know that the {} {}. There is no clue here."
    return draw.ask(
        f"{group.place} has {size} {group.people}. The table sorts them. You choose one of the {size} at "
        f"random. What is the probability that this {group.person} {survey.first.one} **and** "
        f"{survey.second.one}?",
        Fraction(both, size),
        picture=(survey.table,),
        hints=("Find the box where both events happen.", "There is no clue, so everybody could be chosen."),
        mistakes=(
            (Fraction(both, first), known.format(group.person, survey.first.one), M.AND_GIVEN),
            (Fraction(both, second), known.format(group.person, survey.second.one), M.AND_GIVEN),
            (
                Fraction(first * second, size**2),
                "P(A) × P(B) works only for independent events. Read the box in the table.",
                M.ASSUMES_INDEPENDENCE,
            ),
        ),
        solution=(
            f"{both} of all {size} {group.people} are in both groups.",
            Maths(f"P(both) = {out_of(both, size)}"),
        ),
        check=PlayOut(
            f"Each trial chooses one {group.person}.",
            "Share who are in both groups",
            lambda luck: all(survey.pick(luck)),
        ),
    )


# The checker, the things, the rare kind, and the usual kind.
_CHECKS = (
    ("A filter", "email", "emails", "junk", "real"),
    ("A camera in a factory", "cup", "cups", "cracked", "good"),
    ("A machine in a bank", "coin", "coins", "fake", "real"),
    ("A farmer’s test", "plant", "plants", "sick", "healthy"),
    ("A program", "essay", "essays", "copied", "honest"),
)


@skill("false-alarms", "Find how often a warning is right", step="Swapping the events changes the answer")
def false_alarms(draw: Draw) -> Question:
    checker, thing, things, rare, usual = draw.choice(_CHECKS)
    size, bad = draw.choice((400, 500, 1000)), draw.choice((20, 30, 40, 50))
    found, false = bad - draw.randint(2, 6), draw.randint(12, 90)
    draw.need((found + false) % 5 == 0)

    def trial(luck: Random) -> bool | None:
        is_bad = luck.random() < bad / size
        return is_bad if luck.random() < (found / bad if is_bad else false / (size - bad)) else None

    counts = ((found, bad - found), (false, size - bad - false))
    return draw.ask(
        f"{checker} checks {size:,} {things}. {bad} are {rare}, and it reports {found} of those. It also "
        f"reports {false} {usual} {things} by mistake. You choose a **reported** {thing} at random. "
        f"What is the probability that it is {rare}?",
        Fraction(found, found + false),
        hints=(f"How many {things} are reported in total?", f"How many of the reported {things} are {rare}?"),
        mistakes=(
            (
                Fraction(found, bad),
                f"That is P(reported | {rare}). You swapped the events.",
                M.SWAPS_CONDITION,
            ),
            (Fraction(found, false), f"The reported {things} include the {rare} ones too.", M.ODDS),
            (Fraction(found, size), f"Count only the reported {things}.", M.AND_GIVEN),
        ),
        solution=(
            pictures.two_way(
                f"{size:,} {things}",
                (rare.capitalize(), usual.capitalize()),
                ("Reported", "Not reported"),
                counts,
            ),
            Maths(f"P({rare} | reported) = {out_of(found, found + false)}"),
        ),
        check=PlayOut(
            f"Each trial checks one {thing}. It counts only if the {thing} is reported.",
            f"Share that are {rare}",
            trial,
        ),
    )


@skill(
    "which-way-round",
    "Read a sentence as a conditional probability",
    step="Swapping the events changes the answer",
)
def which_way_round(draw: Draw) -> Question:
    group, share = draw.choice(stories.GROUPS), 5 * draw.randint(11, 19)
    clue, asked = draw.sample((group.first, group.second), 2)
    sentence = draw.choice(
        (
            f"Of the {group.people} who {clue.many}, {share}% {asked.many}.",
            f"{share}% of the {group.people} who {clue.many} also {asked.many}.",
            f"There is a probability of {share}% that a {group.person} {asked.one} if that {group.person} "
            f"{clue.one}.",
        )
    )

    def given(event: Feature, condition: Feature) -> str:
        return f"P({event.one} | {condition.one})"

    def from_the_words() -> str:
        after = sentence.partition(" if that " if " if that " in sentence else " who ")[2]
        condition = min(
            (clue, asked),
            key=lambda each: f"{after} {each.many}".replace(each.one, each.many).index(each.many),
        )
        return given(asked if condition is clue else clue, condition)

    return draw.choose(
        f"A report says, “{sentence}” Which probability is {share}%?",
        given(asked, clue),
        (given(clue, asked), "The group that you already know goes after the line.", M.SWAPS_CONDITION),
        (f"P({clue.one} and {asked.one})", f"That is a share of all the {group.people}.", M.AND_GIVEN),
        (f"P({asked.one})", f"The report is about only some of the {group.people}.", M.IGNORES_CONDITION),
        hints=(f"{share}% of which group? That group is the clue.", "The clue goes after the line."),
        solution=(
            f"The report counts only the {group.people} who {clue.many}. So that is the clue, and it goes "
            "after the line.",
            Maths(f"{given(asked, clue)} = {share}%"),
        ),
        check=SecondMethod(from_the_words),
    )


@skill("test-independence", "Test a table for independence", step="Are the events independent?")
def independence_in_a_table(draw: Draw) -> Question:
    yes, no, top, bottom = draw.randint(1, 4), draw.randint(1, 4), draw.randint(3, 8), draw.randint(3, 8)
    shift = draw.choice((0, 0, -2, 2))
    counts = (yes * top + shift, no * top - shift), (yes * bottom - shift, no * bottom + shift)
    survey = _survey(draw)._replace(counts=counts)
    group, size, (first, second, both) = survey.group, survey.size, survey.totals
    clue, asked = survey.first.heading, survey.second.heading
    draw.need(top != bottom and yes != no and min(*counts[0], *counts[1]) > 1)
    same, differs = (
        f"Yes, because P({asked} | {clue}) = P({asked}).",
        f"No, because P({asked} | {clue}) is different from P({asked}).",
    )
    after, before = Fraction(both, first), Fraction(second, size)
    return draw.choose(
        f"{group.place} has {size} {group.people}. The table sorts them. You choose one at random. Are the "
        f"events “{clue}” and “{asked}” **independent**?",
        differs if shift else same,
        (same, "Work out both fractions. Are they equal?", M.ASSUMES_INDEPENDENCE)
        if shift
        else (differs, "Compare fractions, not counts. Simplify both.", M.CHANCE_OR_COUNT),
        (
            f"No, because some {group.people} are in both groups.",
            "Independent events can happen together. Does the clue change the probability?",
            M.MISREADS,
        ),
        picture=(survey.table,),
        hints=(f"Find P({asked} | {clue}) from the first row.", f"Find P({asked}) from the Total row."),
        solution=(
            Maths(f"P({asked} | {clue}) = {out_of(both, first)} {about(after)}"),
            Maths(f"P({asked}) = {out_of(second, size)} {about(before)}"),
            "These are different, so the events are not independent."
            if shift
            else "These are equal, so the events are independent.",
        ),
        check=SecondMethod(lambda: same if both * size == first * second else differs),
    )


SKILLS = (
    clue_about_a_total,
    both_in_a_table,
    given_in_a_table,
    false_alarms,
    which_way_round,
    independence_in_a_table,
)
