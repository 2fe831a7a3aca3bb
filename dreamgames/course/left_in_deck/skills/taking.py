"""Taking things from a bag, with and without replacement."""

import math
from fractions import Fraction
from random import Random
from typing import NamedTuple

from dreamgames.classroom.lessons import pictures, stories
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.skills import skill
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Block, Maths, Question
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.course.left_in_deck.working import two_draws
from dreamgames.render.numbers import about, out_of

_WHAT_IS_LEFT = "After the first, how many are left? How many of each colour?"


class FullBag(NamedTuple):
    """It has `good` things of the `colour` that is asked about, and `bad` of the `other`."""

    kind: stories.Bag
    colour: str
    other: str
    good: int
    bad: int

    @property
    def total(self) -> int:
        return self.good + self.bad

    @property
    def setting(self) -> str:
        return (
            f"A {self.kind.holder} holds {self.good} {self.colour} {self.kind.things} and {self.bad} "
            f"{self.other} {self.kind.things}."
        )

    @property
    def picture(self) -> tuple[Block, ...]:
        return (pictures.counters({self.colour: self.good, self.other: self.bad}),)

    def take(self, luck: Random, count: int, *, replaced: bool = False) -> list[bool]:
        things = [True] * self.good + [False] * self.bad
        return luck.choices(things, k=count) if replaced else luck.sample(things, count)


def _bag(draw: Draw) -> FullBag:
    colour, other = draw.sample(stories.COLOURS, 2)
    return FullBag(draw.choice(stories.BAGS), colour, other, draw.randint(2, 7), draw.randint(3, 8))


@skill("take-two-alike", "Take two, with or without replacement", step="Without replacement")
def take_two_alike(draw: Draw) -> Question:
    bag, replaced = _bag(draw), draw.random() < 0.3
    good, total, colour, gone = bag.good, bag.total, bag.colour, int(not replaced)
    kept, back = Fraction(good * (good - 1), total * (total - 1)), Fraction(good, total) ** 2
    answer = back if replaced else kept
    name = draw.name()
    return draw.ask(
        f"{bag.setting} {name} takes one at random, and "
        f"**{'puts it back' if replaced else 'keeps it'}**. "
        f"Then {name} takes a second one at random. What is the probability that **both** are {colour}?",
        answer,
        picture=bag.picture,
        hints=(f"What is in the {bag.kind.holder} when the second is taken?", "Multiply along the path."),
        mistakes=(
            (kept if replaced else back, "Read again: is the first one put back?", M.REPLACEMENT),
            (
                Fraction(good * (good - 1), total**2),
                "The numerator and the denominator change together, or not at all.",
                M.REPLACEMENT,
            ),
            (
                Fraction(good - gone, total - gone),
                f"That is the second only. The first must be {colour} too.",
                M.AND_GIVEN,
            ),
        ),
        solution=(
            two_draws("The two draws", (colour, bag.other), good, total, {(True, True)}, replaced=replaced),
            Maths(f"{good}/{total} × {good - gone}/{total - gone} = {answer} {about(answer)}"),
        ),
        check=PlayOut(
            "Each trial takes two.",
            f"Share in which both are {colour}",
            lambda luck: all(bag.take(luck, 2, replaced=replaced)),
        ),
    )


@skill("take-one-of-each", "Add the paths of a tree", step="Without replacement")
def take_one_of_each(draw: Draw) -> Question:
    bag = _bag(draw)
    good, bad, total, colour = bag.good, bag.bad, bag.total, bag.colour
    ways, pairs = good * bad, total * (total - 1)
    path = Fraction(ways, pairs)
    return draw.ask(
        f"{bag.setting} {draw.name()} takes two at random, **without replacement**. What is the probability "
        f"that **exactly one** is {colour}?",
        2 * path,
        picture=bag.picture,
        hints=(f"Draw a tree. {_WHAT_IS_LEFT}", "Two paths have exactly one. Multiply along each, and add."),
        mistakes=(
            (path, f"That is one path. The {colour} one can be first or second.", M.IGNORES_ORDER),
            (Fraction(2 * good * bad, total**2), "That is with replacement.", M.REPLACEMENT),
            (1 - Fraction(bad * (bad - 1), pairs), "That is “at least one”.", M.AT_LEAST),
        ),
        solution=(
            two_draws("The two draws", (colour, bag.other), good, total, {(True, False), (False, True)}),
            Maths(f"{ways}/{pairs} + {ways}/{pairs} = {out_of(2 * ways, pairs)} {about(2 * path)}"),
        ),
        check=PlayOut(
            "Each trial takes two.",
            f"Share with exactly one {colour}",
            lambda luck: sum(bag.take(luck, 2)) == 1,
        ),
    )


@skill("take-at-least-one", "Find “at least one” without replacement", step="The whole deck")
def take_at_least_one(draw: Draw) -> Question:
    bag, count = _bag(draw), draw.choice((2, 3))
    bad, total, colour = bag.bad, bag.total, bag.colour
    none = Fraction(math.perm(bad, count), math.perm(total, count))
    return draw.ask(
        f"{bag.setting} {draw.name()} takes {count} at random, **without replacement**. What is the "
        f"probability that **at least one** is {colour}?",
        1 - none,
        picture=bag.picture,
        hints=(
            "The opposite of “at least one” is “none”.",
            f"Find the probability that all are {bag.other}. Subtract it from 1.",
        ),
        mistakes=(
            (
                1 - Fraction(bad, total) ** count,
                "That is with replacement. Ask what is left each time.",
                M.REPLACEMENT,
            ),
            (none, f"That is the probability that none is {colour}.", M.COMPLEMENT),
            (Fraction(count * bag.good, total), "Adding counts some results more than once.", M.ADDS_OVERLAP),
        ),
        solution=(
            Maths(
                f"P(none) = {' × '.join(f'{bad - taken}/{total - taken}' for taken in range(count))} = {none}"
            ),
            Maths(f"1 − {none} = {1 - none} {about(1 - none)}"),
        ),
        check=PlayOut(
            f"Each trial takes {count}.",
            f"Share with at least one {colour}",
            lambda luck: any(bag.take(luck, count)),
        ),
    )


@skill("seen-or-unseen", "Use only what you know has gone", step="The whole deck")
def seen_or_unseen(draw: Draw) -> Question:
    bag, name, seen = _bag(draw), draw.name(), draw.choice((None, None, True, False))
    good, total, colour = bag.good, bag.total, bag.colour
    chances = {
        None: Fraction(good, total),
        True: Fraction(good - 1, total - 1),
        False: Fraction(good, total - 1),
    }
    known = {None: "**Nobody looks at it.**", True: f"**It is {colour}.**", False: f"**It is {bag.other}.**"}
    slips = {
        None: ("That is right only if you know nothing about the first.", M.IGNORES_CONDITION),
        True: (f"That is right only if you know that the first was {colour}.", M.EXTRA_CONDITION),
        False: (f"That is right only if you know that the first was {bag.other}.", M.EXTRA_CONDITION),
    }

    def second(luck: Random) -> bool | None:
        first, after = bag.take(luck, 2)
        return after if seen in (None, first) else None

    paths = f"{good}/{total} × {good - 1}/{total - 1} + {bag.bad}/{total} × {good}/{total - 1}"
    return draw.ask(
        f"{bag.setting} {name} takes one at random, and does not put it back. {known[seen]} Then {name} "
        "takes "
        f"another at random. What is the probability that this second one is {colour}?",
        chances[seen],
        picture=bag.picture,
        hints=(
            "What do you know about the first one?",
            "Draw a tree. Use every path that is still possible." if seen is None else _WHAT_IS_LEFT,
        ),
        mistakes=[(chances[each], *slips[each]) for each in chances if each is not seen],
        solution=(
            ("Either colour may have gone, so add both paths.", Maths(f"{paths} = {out_of(good, total)}"))
            if seen is None
            else (
                f"There are {total - 1} {bag.kind.things} left, including {good - seen} {colour}.",
                Maths(f"P({colour}) = {out_of(good - seen, total - 1)}"),
            )
        ),
        check=PlayOut(
            "Each trial takes two. It counts if the first fits what you know.",
            f"Share in which the second is {colour}",
            second,
        ),
    )


SKILLS = (take_two_alike, take_one_of_each, take_at_least_one, seen_or_unseen)
