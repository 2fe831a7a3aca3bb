"""Venn diagrams, and counting hands."""

import math
from fractions import Fraction
from itertools import combinations
from random import Random
from typing import NamedTuple

from dreamgames.classroom.lessons import stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question, Venn
from dreamgames.classroom.questions.play_out import PlayOut, SecondMethod
from dreamgames.course.left_in_deck.decks import TagCounts
from dreamgames.render.diagrams import Region
from dreamgames.render.numbers import about, out_of


class Crowd(NamedTuple):
    """`people` has, for each, whether they have the first feature and the second."""

    group: stories.Group
    counts: TagCounts
    people: list[tuple[bool, bool]]

    @property
    def setting(self) -> str:
        group, (total, first, second, both) = self.group, self.counts
        return (
            f"{group.place} has {total} {group.people}. Of these, {first} {group.first.many} and {second} "
            f"{group.second.many}. "
            f"Those numbers include {both} who are in both groups. You choose one {group.person} at random."
        )

    def venn(self, *marked: Region) -> Venn:
        group = self.group
        return Venn(
            f"The {group.people}",
            group.first.heading,
            group.second.heading,
            *self.counts.regions,
            frozenset(marked),
        )


def _crowd(draw: Draw) -> Crowd:
    first, both, second, neither = (draw.randint(2, 14) for _ in range(4))
    people = (
        [(True, False)] * first
        + [(True, True)] * both
        + [(False, True)] * second
        + [(False, False)] * neither
    )
    return Crowd(
        draw.choice(stories.GROUPS), TagCounts(len(people), first + both, second + both, both), people
    )


@skill("venn-neither", "Fill in a Venn diagram", step="Sort the deck with a Venn diagram")
def venn_neither(draw: Draw) -> Question:
    crowd = _crowd(draw)
    group, (total, first, second, both) = crowd.group, crowd.counts
    outside = total - crowd.counts.either
    return draw.ask(
        f"{crowd.setting} What is the probability that this {group.person} **{group.first.one_not}, and "
        f"{group.second.one_not}**?",
        Fraction(outside, total),
        hints=(
            f"Draw a Venn diagram. Write {both} in the middle first.",
            "Add the three numbers inside the circles. The rest are outside.",
        ),
        mistakes=(
            (Fraction(outside - both, total), "You subtracted the middle twice.", M.ADDS_OVERLAP),
            (1 - Fraction(outside, total), "That is inside the circles. You need the outside.", M.COMPLEMENT),
            (
                1 - Fraction(both, total),
                "That is “not both”. It includes those in one group.",
                M.WRONG_OPPOSITE,
            ),
        ),
        solution=(
            crowd.venn("neither"),
            Maths(f"{total} − ({first} + {second} − {both}) = {outside}"),
            Maths(f"P(neither) = {out_of(outside, total)}"),
        ),
        check=PlayOut(
            f"Each trial chooses one {group.person}.",
            "Share in neither group",
            lambda luck: not any(luck.choice(crowd.people)),
        ),
    )


@skill(
    "venn-given",
    "Find a conditional probability from a Venn diagram",
    step="Count only what is still possible",
)
def venn_given(draw: Draw) -> Question:
    crowd, inside = _crowd(draw), draw.random() < 0.4
    group, (total, first, second, both) = crowd.group, crowd.counts
    possible, wanted = (first, both) if inside else (total - first, second - both)
    known = group.first.one if inside else group.first.one_not

    def has_second(luck: Random) -> bool | None:
        one, other = luck.choice(crowd.people)
        return other if one == inside else None

    return draw.ask(
        f"{crowd.setting} **Given that this {group.person} {known}**, what is the probability that the "
        f"{group.person} {group.second.one}?",
        Fraction(wanted, possible),
        hints=(
            f"Draw a Venn diagram. How many {group.people} are still possible?",
            f"How many of those {group.second.many}?",
        ),
        mistakes=(
            (Fraction(wanted, total), "Some are not possible now. Change the denominator.", M.AND_GIVEN),
            (Fraction(wanted, second), "That reverses the condition.", M.SWAPS_CONDITION),
            (
                Fraction(second, total),
                "That is the probability before you know anything.",
                M.IGNORES_CONDITION,
            ),
        ),
        solution=(
            crowd.venn("first only", "both") if inside else crowd.venn("second only", "neither"),
            f"The {possible} in the shaded part are still possible, and {wanted} of them "
            f"{group.second.many}.",
            Maths(f"{out_of(wanted, possible)} {about(Fraction(wanted, possible))}"),
        ),
        check=PlayOut(
            f"Each trial chooses one {group.person}. It counts only if the {group.person} {known}.",
            f"Share who {group.second.many}",
            has_second,
        ),
    )


_CHOICES = (
    "You take {few} cards from a deck of {many} different cards.",
    "A pizza has {few} different toppings, from a list of {many}.",
    "A teacher chooses {few} students from a group of {many}.",
    "You pack {few} of your {many} different books.",
)


@skill("count-combinations", "Count combinations", step="Count the hands")
def count_combinations(draw: Draw) -> Question:
    few, many = draw.randint(2, 4), draw.randint(6, 15)
    lists, orders = math.perm(many, few), math.factorial(few)
    top, bottom = (" × ".join(str(start - taken) for taken in range(few)) for start in (many, few))
    return draw.ask(
        f"{draw.choice(_CHOICES).format(few=few, many=many)} The order does **not** matter. How many "
        "different combinations are possible?",
        lists // orders,
        "count",
        hints=(
            f"There are {many} choices for the first, {many - 1} for the second"
            f"{', and so on' if few > 2 else ''}. Multiply.",
            f"In how many orders can you put {few} things? Divide by that.",
        ),
        mistakes=(
            (lists, "That counts each order as a different combination.", M.EXTRA_ORDERS),
            (many**few, "That allows the same one again, and it counts each order.", M.REPLACEMENT),
            (many * few, "Each first choice can go with each second choice.", M.AND_OR),
        ),
        solution=(Maths(f"({top}) ÷ ({bottom}) = {lists:,} ÷ {orders} = {lists // orders:,}"),),
        check=SecondMethod(lambda: len(list(combinations(range(many), few)))),
    )


SKILLS = (venn_neither, venn_given, count_combinations)
