"""Reveal words. A quiz's keys are sealed under its word, so that one must be too long to guess."""

import re
import secrets

from dreamgames.errors import SetupError
from dreamgames.wording import name_key

MAX_WORD = 60
_LEAST_WORDS, _LEAST_LETTERS = 4, 15
# Easy to spell from the board. Five of them are one choice in over a million million.
WORDS = """
acorn amber anchor apple apron arrow atlas attic badge badger bagel bamboo banana banjo barn basket
beetle bench bingo biscuit blanket bottle bridge broom bubble bucket button cabin cactus camel candle canoe
canyon carpet carrot castle cave chalk cherry circus cliff cloud clover cobra coconut comet compass copper
coral cotton crab crayon cricket crown crystal cupcake daisy denim desk dinner dolphin donkey dragon drum
duck eagle elbow engine falcon farm feather fence fern ferry fiddle flag flute forest fossil fox
frog frost garden garlic gecko ginger glacier globe glove goat golden goose grape gravel guitar hammer
hamster harp hawk hazel helmet heron hill hippo honey hotel igloo indigo island ivy jacket jade
jelly jigsaw jungle kayak kettle kitten kiwi koala ladder lagoon lake lamp lantern leaf lemon lilac
lime lion lizard lobster locket magnet mango maple marble meadow melon mint mirror mitten moon moss
muffin music napkin nest noodle nutmeg oasis ocean olive onion orange orbit otter oven owl paddle
palace panda paper parrot pasta peach peanut pebble pencil penguin pepper piano pickle picnic pillow pilot
pirate pizza planet plum pocket pond pony poppy potato puddle puffin pumpkin puppet puzzle quilt rabbit
radio radish raft raven ribbon river robin robot rocket rope ruby saddle salad salmon sandal scarf
shadow shark sheep shell silver skate sloth snail snow sofa spider spoon squid stamp star stone
storm sugar summer sunset swan table taxi temple tennis tent thunder ticket tiger toast tomato torch
tower tractor train trumpet tulip tunnel turnip turtle valley velvet violet violin volcano waffle wagon walnut
walrus wand wheel whistle willow window winter wizard wolf yacht yarn yellow yeti zebra zigzag zipper
""".split()  # noqa: SIM905


def new_word(length: int = 5) -> str:
    return " ".join(secrets.SystemRandom().sample(WORDS, length))


def letters_of(word: str) -> str:
    """Case, spaces and punctuation do not matter."""
    return "".join(filter(str.isalnum, name_key(word[: 4 * MAX_WORD])))


def is_long_enough(word: str) -> bool:
    different = set(re.findall(r"[^\W_]{2,}", name_key(word)))
    return len(different) >= _LEAST_WORDS and len("".join(different)) >= _LEAST_LETTERS


def checked_word(word: str, *, for_quiz: bool) -> str:
    if len(word) > MAX_WORD or not letters_of(word):
        raise SetupError(f"A reveal word has 1 to {MAX_WORD} letters or digits.")
    if for_quiz and not is_long_enough(word):
        raise SetupError(
            f"A computer could guess that. A quiz needs {_LEAST_WORDS} or more unrelated words, "
            f"with {_LEAST_LETTERS} or more letters in all."
        )
    return word
