"""The questions. A hand-in stores their ids and their options' letters, so those never change."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb, factorial, perm

from dreamgames.classroom.lessons.writing import ask, choose, explain
from dreamgames.classroom.questions.misconceptions import Misconception as M
from dreamgames.classroom.questions.model import Maths, Question, Venn
from dreamgames.course.left_in_deck.decks import DECK_NAME, OTHER, WANTED, TagCounts, count_tags, deck_of
from dreamgames.course.left_in_deck.experiment import with_replacement, without_replacement
from dreamgames.course.left_in_deck.game import HAND
from dreamgames.course.left_in_deck.working import countdown, shrinking_fractions
from dreamgames.engine.heartthrob_view import Trait
from dreamgames.render.numbers import about, out_of
from dreamgames.wording import counted

_THIRD = "caring"


def questions_for(cards: Sequence[Trait]) -> tuple[Question, ...]:
    deck = count_tags(deck_of(cards))
    return (
        _neither(count_tags(cards, _THIRD, OTHER)),
        _given_not(deck),
        _both(deck.second, deck.total),
        _exactly_one(deck.second, deck.total),
        _hands(deck.total),
        _at_least_one(deck.first, deck.total),
        _unseen(deck.first, deck.total),
        _in_words(),
    )


def _neither(cards: TagCounts) -> Question:
    total, first, second, both = cards
    neither = total - cards.either
    return ask(
        "1",
        f"All the decks together have {total} cards: {first} are {_THIRD} and {second} are {OTHER}. That "
        f"includes {counted(both, 'card')} with both tags. You take one card at random. What is the "
        f"probability that it is **neither** {_THIRD} **nor** {OTHER}?",
        Fraction(neither, total),
        skill="venn-neither",
        hints=(
            f"Draw a Venn diagram. Write {both} in the middle first.",
            "Add the three numbers inside the circles. The other cards are outside.",
        ),
        mistakes=(
            (
                Fraction(total - first - second, total),
                "You subtracted the cards with both tags twice.",
                M.ADDS_OVERLAP,
            ),
            (
                Fraction(cards.either, total),
                "That is inside the circles. You need the cards outside both.",
                M.COMPLEMENT,
            ),
            (
                Fraction(total - both, total),
                "That is “not both”. It includes cards with one of the tags.",
                M.WRONG_OPPOSITE,
            ),
            (
                Fraction(neither - 2 * both, total),
                "The total for each tag already includes the cards with both tags.",
                M.ADDS_OVERLAP,
            ),
        ),
        solution=(
            Venn(
                "All the cards",
                _THIRD.capitalize(),
                OTHER.capitalize(),
                *cards.regions,
                frozenset({"neither"}),
            ),
            Maths(f"{total} − ({first} + {second} − {both}) = {neither}"),
            Maths(f"P(neither) = {neither}/{total} {about(Fraction(neither, total))}"),
        ),
    )


def _given_not(deck: TagCounts) -> Question:
    total, first, second, both = deck
    possible, wanted = total - first, second - both
    return ask(
        "2",
        f"The {DECK_NAME} has {total} cards: {first} are {WANTED} and {second} are {OTHER}. That includes "
        f"{counted(both, 'card')} with both tags. A card is taken at random. **Given that it is not "
        f"{WANTED}**, what is the probability that it is {OTHER}?",
        Fraction(wanted, possible),
        skill="venn-given",
        hints=(
            f"Cover the {WANTED} circle. How many cards are still possible?",
            f"How many of those cards are {OTHER}?",
        ),
        mistakes=(
            (
                Fraction(wanted, total),
                f"The {WANTED} cards are not possible now. Change the denominator.",
                M.AND_GIVEN,
            ),
            (
                Fraction(second, possible),
                f"A card with both tags is {WANTED}. Change the numerator too.",
                M.IGNORES_CONDITION,
            ),
            (
                Fraction(wanted, second),
                f"That reverses the condition. It is P(not {WANTED} | {OTHER}).",
                M.SWAPS_CONDITION,
            ),
            (
                Fraction(second, total),
                f"That is the probability before you know that it is not {WANTED}.",
                M.IGNORES_CONDITION,
            ),
        ),
        solution=(
            f"There are {possible} cards outside the {WANTED} circle, and {wanted} of them are {OTHER}.",
            Maths(f"P({OTHER} | not {WANTED}) = {out_of(wanted, possible)}"),
        ),
    )


def _both(good: int, total: int) -> Question:
    answer = Fraction(perm(good, 2), perm(total, 2))
    return ask(
        "3",
        f"A deck has {total} cards, and {good} of them are {OTHER}. You take two cards at random, "
        f"**without replacement**. What is the probability that **both** are {OTHER}?",
        answer,
        skill="take-two-alike",
        hints=(
            f"After one {OTHER} card, how many cards are left? How many of them are {OTHER}?",
            "Multiply the probability for the first card by the probability for the second.",
        ),
        mistakes=(
            (
                Fraction(good, total) ** 2,
                "That is with replacement. The first card is not put back.",
                M.REPLACEMENT,
            ),
            (
                Fraction(perm(good, 2), total**2),
                "The deck has one card fewer. Change the denominator too.",
                M.REPLACEMENT,
            ),
            (
                Fraction(good**2, perm(total, 2)),
                f"One {OTHER} card has gone. Change the numerator too.",
                M.REPLACEMENT,
            ),
            (
                Fraction(good, total) + Fraction(good - 1, total - 1),
                "Multiply along a path. Do not add.",
                M.AND_OR,
            ),
            (
                Fraction(good - 1, total - 1),
                f"That is the second card only. The first must be {OTHER} too.",
                M.AND_GIVEN,
            ),
        ),
        solution=(Maths(f"{good}/{total} × {good - 1}/{total - 1} = {answer} {about(answer)}"),),
    )


def _exactly_one(good: int, total: int) -> Question:
    bad, pairs = total - good, perm(total, 2)
    path = Fraction(good * bad, pairs)
    return ask(
        "4",
        f"A deck has {total} cards, and {good} of them are {OTHER}. You take two cards at random, without "
        f"replacement. What is the probability that **exactly one** is {OTHER}?",
        2 * path,
        skill="take-one-of-each",
        hints=(
            f"Draw a tree. Which paths have exactly one {OTHER} card?",
            "Multiply along each of those paths. Then add the results.",
        ),
        mistakes=(
            (path, f"That is one path. The {OTHER} card can be first or second.", M.IGNORES_ORDER),
            (
                Fraction(2 * good * bad, total**2),
                "That is with replacement. The deck gets smaller.",
                M.REPLACEMENT,
            ),
            (
                1 - Fraction(perm(bad, 2), pairs),
                f"That is “at least one”. It includes two {OTHER} cards.",
                M.AT_LEAST,
            ),
        ),
        solution=(
            "There are two paths. Multiply along each one, and then add.",
            Maths(f"P({OTHER}, not) = {good}/{total} × {bad}/{total - 1} = {path}"),
            Maths(f"P(not, {OTHER}) = {bad}/{total} × {good}/{total - 1} = {path}"),
            Maths(f"{path} + {path} = {2 * path} {about(2 * path)}"),
        ),
    )


def _hands(total: int) -> Question:
    lists, orders = perm(total, HAND), factorial(HAND)
    return ask(
        "5",
        f"You take {HAND} cards from a deck of {total} different cards. The order does **not** matter. "
        "How many different hands are possible?",
        comb(total, HAND),
        "count",
        skill="count-combinations",
        hints=(
            "Multiply the numbers of choices for the first, second and third cards.",
            f"In how many orders can you put the same {HAND} cards? Divide by that.",
        ),
        mistakes=(
            (lists, "That counts each order of the same cards as a different hand.", M.EXTRA_ORDERS),
            (total**HAND, "That allows the same card again, and it counts each order.", M.REPLACEMENT),
            (
                Fraction(lists, HAND),
                f"The same {HAND} cards have more than {HAND} orders. List them.",
                M.EXTRA_ORDERS,
            ),
            (
                total * HAND,
                "Each first card can go with each second card. Multiply the numbers of choices.",
                M.AND_OR,
            ),
        ),
        solution=(
            Maths(f"({countdown(total)}) ÷ ({countdown(HAND)}) = {lists:,} ÷ {orders} = {lists // orders:,}"),
        ),
    )


def _at_least_one(good: int, total: int) -> Question:
    none, one, *_ = without_replacement(good, total)
    return ask(
        "6",
        f"Heartthrob deals {HAND} cards from a deck of {total}, without replacement. The deck has {good} "
        f"{WANTED} cards. What is the probability that **at least one** of the {HAND} cards is {WANTED}?",
        1 - none,
        skill="take-at-least-one",
        hints=(
            "The opposite of “at least one” is “none”.",
            f"{total - good} cards are not {WANTED}. Find P(none), and subtract it from 1.",
        ),
        mistakes=(
            (
                1 - with_replacement(good, total)[0],
                "That is with replacement. Ask what is left each time.",
                M.REPLACEMENT,
            ),
            (none, f"That is the probability of no {WANTED} card. There is one more step.", M.COMPLEMENT),
            (
                Fraction(HAND * good, total),
                f"Adding counts a hand with two {WANTED} cards twice.",
                M.ADDS_OVERLAP,
            ),
            (one, "That is exactly one. Hands with more than one count too.", M.AT_LEAST),
        ),
        solution=(
            Maths(f"P(none) = {shrinking_fractions(total - good, total)} = {none}"),
            Maths(f"P(at least one) = 1 − {none} = {1 - none} {about(1 - none)}"),
        ),
    )


def _unseen(good: int, total: int) -> Question:
    bad, left = total - good, total - 1
    return choose(
        "7",
        f"A shuffled deck has {total} cards, and {good} of them are {WANTED}. You remove the top card, and "
        f"**nobody looks at it**. What is the probability that the next card is {WANTED}?",
        f"{good}/{total}",
        (
            f"{good - 1}/{left}",
            f"That is right only if you know that the first card was {WANTED}.",
            M.EXTRA_CONDITION,
        ),
        (
            f"{good}/{left}",
            f"That is right only if you know that the first card was not {WANTED}.",
            M.EXTRA_CONDITION,
        ),
        (
            "It is impossible to work out",
            "You can use a tree. It includes both kinds of first card.",
            M.STOPS_EARLY,
        ),
        letters="BACD",
        skill="seen-or-unseen",
        hints=(
            f"Draw a tree. Two paths end with a {WANTED} second card.",
            "After a shuffle, is any card more likely than another to be second?",
        ),
        solution=(
            f"Add the two paths that end with a {WANTED} card.",
            Maths(f"{good}/{total} × {good - 1}/{left} + {bad}/{total} × {good}/{left} = {good}/{total}"),
            "You have learned nothing about the cards, so the probability has not changed.",
        ),
    )


def _in_words() -> Question:
    return explain(
        "why",
        f"You turn two cards that are not {WANTED}, and keep them. Now a {WANTED} card is more likely. "
        "But after two spins with no clock face, a clock face is not more likely. Explain the difference.",
        f"The two cards have left the pile, so a larger proportion of the cards that are left are {WANTED}. "
        "Nothing leaves a spinner. Every spin has the same faces, so spins are independent.",
        skill="take-two-alike",
        hints=("What has changed in the pile? What has changed on the spinner?",),
    )


def exit_question() -> Question:
    return ask(
        "exit",
        "A bag holds 4 red sweets and 6 green sweets. You take one at random and eat it. Then you take "
        "another at random. What is the probability that **both** sweets are red?",
        Fraction(4, 10) * Fraction(3, 9),
        skill="take-two-alike",
        hints=("You have eaten a red sweet. What is left in the bag?", "Multiply along the path."),
        mistakes=(
            (
                Fraction(4, 10) ** 2,
                "That is with replacement. You cannot put back a sweet that you ate.",
                M.REPLACEMENT,
            ),
            (
                Fraction(4, 10) * Fraction(3, 10),
                "The bag has one sweet fewer. Change the denominator too.",
                M.REPLACEMENT,
            ),
            (
                Fraction(4, 10) * Fraction(4, 9),
                "One red sweet has gone. Change the numerator too.",
                M.REPLACEMENT,
            ),
            (Fraction(3, 9), "That is the second sweet only. The first must be red too.", M.AND_GIVEN),
        ),
        solution=("After one red sweet, 3 of the 9 sweets are red.", Maths("4/10 × 3/9 = 12/90 = 2/15")),
    )
