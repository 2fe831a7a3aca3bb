"""The exercises in Python."""

from math import perm

from dreamgames.classroom.lessons import checks
from dreamgames.classroom.lessons.model import Exercise
from dreamgames.classroom.lessons.writing import exercise
from dreamgames.course.left_in_deck.experiment import with_replacement, without_replacement


def exercises() -> tuple[Exercise, ...]:
    return (
        exercise(
            "Deal a hand",
            intro="Python can take items at random in two ways. Run this a few times. Which line can show "
            "the same letter twice?",
            example="""
                letters = ["A", "B", "C", "D"]
                print(random.choices(letters, k=3))
                print(random.sample(letters, k=3))
            """,
            task="Finish `funny_in_hand`. It should take 3 cards from `pile`, **without replacement**, and "
            "return how many are funny. The pile must stay whole for the next call.",
            head="""
                def funny_in_hand():
                    pile = ["funny"] * 3 + ["other"] * 4
            """,
            solution="""
                return random.sample(pile, k=3).count("funny")
            """,
            blunder="""
                return random.choices(pile, k=3).count("funny")
            """,
            check=checks.Draws(
                dict(enumerate(without_replacement(3, 7))),
                "Take 3 different cards, and count the funny ones.",
                [
                    (
                        dict(enumerate(with_replacement(3, 7))),
                        "It puts each card back before it takes the next.",
                    )
                ],
            ),
        ),
        exercise(
            "Multiply along the path",
            intro="A loop can multiply many numbers. This one counts the ordered lists of 4 cards from 10.",
            example="""
                lists = 1
                for taken in range(4):
                    lists = lists * (10 - taken)
                lists
            """,
            task="Finish `all_good`. A deck has `total` cards, and `good` of them are good. You take `draws` "
            "cards without replacement. It should return the probability that all of them are good.",
            head="def all_good(good, total, draws):",
            solution="""
                probability = 1
                for taken in range(draws):
                    probability = probability * (good - taken) / (total - taken)
                return probability
            """,
            blunder="""
                return (good / total) ** draws
            """,
            check=checks.computes(
                lambda good, total, draws: perm(good, draws) / perm(total, draws),
                [(5, 10, 1), (5, 10, 2), (13, 52, 3), (7, 9, 5), (2, 8, 3)],
                "Each good card that you take makes both the numerator and the denominator 1 smaller.",
            ),
        ),
    )
