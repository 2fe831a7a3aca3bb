"""Settings that many skills share. Take one with `draw.choice`."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import NamedTuple

from dreamgames.classroom.lessons import pictures
from dreamgames.classroom.lessons.draws import Draw
from dreamgames.classroom.lessons.spins import number_of
from dreamgames.classroom.questions.model import Block, Grid
from dreamgames.wording import listed

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")


class Bag(NamedTuple):
    """Things that come in colours: "A {holder} holds 3 red {things}. You take one {thing}."."""

    holder: str
    thing: str
    things: str


BAGS = (
    Bag("bag", "counter", "counters"),
    Bag("jar", "sweet", "sweets"),
    Bag("box", "pen", "pens"),
    Bag("drawer", "sock", "socks"),
    Bag("bowl", "marble", "marbles"),
    Bag("hat", "ticket", "tickets"),
)


class Feature(NamedTuple):
    """ "12 {many}", "a student who {one}", "a student who {one_not}", and a table's headings."""

    many: str
    one: str
    one_not: str
    heading: str
    heading_not: str


class Group(NamedTuple):
    """People with two traits, which can overlap: "{place} has 40 {people}. You choose one {person}."."""

    place: str
    person: str
    people: str
    first: Feature
    second: Feature


GROUPS = (
    Group(
        "A school club",
        "student",
        "students",
        Feature("play chess", "plays chess", "does not play chess", "Chess", "No chess"),
        Feature("play football", "plays football", "does not play football", "Football", "No football"),
    ),
    Group(
        "A village",
        "family",
        "families",
        Feature("have a dog", "has a dog", "does not have a dog", "Dog", "No dog"),
        Feature("have a cat", "has a cat", "does not have a cat", "Cat", "No cat"),
    ),
    Group(
        "A café",
        "customer",
        "customers",
        Feature("buy tea", "buys tea", "does not buy tea", "Tea", "No tea"),
        Feature("buy cake", "buys cake", "does not buy cake", "Cake", "No cake"),
    ),
    Group(
        "A train",
        "passenger",
        "passengers",
        Feature("have a suitcase", "has a suitcase", "does not have a suitcase", "Suitcase", "No suitcase"),
        Feature("have a book", "has a book", "does not have a book", "Book", "No book"),
    ),
    Group(
        "A band",
        "musician",
        "musicians",
        Feature("sing", "sings", "does not sing", "Sings", "Does not sing"),
        Feature("play the guitar", "plays the guitar", "does not play the guitar", "Guitar", "No guitar"),
    ),
)


class Repeat(NamedTuple):
    """As in: {setting} Each {trial} {succeeds} with probability 0.3. Of 5 {trials}, 2 {succeed}."""

    setting: str
    trial: str
    trials: str
    succeeds: str
    succeed: str


REPEATS = (
    Repeat("You spin a prize wheel.", "spin", "spins", "wins a prize", "win a prize"),
    Repeat("A gardener plants seeds.", "seed", "seeds", "grows", "grow"),
    Repeat("A robot throws a ball at a basket.", "throw", "throws", "scores", "score"),
    Repeat("A shop sells boxes of cereal.", "box", "boxes", "holds a toy", "hold a toy"),
    Repeat("You open chests in a video game.", "chest", "chests", "holds gold", "hold gold"),
)


class Pair(NamedTuple):
    """Two things with equally likely numbers, which are added. `setting` says all of that."""

    setting: str
    left: tuple[int, ...]
    right: tuple[int, ...]
    picture: tuple[Block, ...]

    @property
    def outcomes(self) -> list[tuple[int, int]]:
        return list(product(self.left, self.right))

    def play(self, luck: Random) -> tuple[int, int]:
        return luck.choice(self.left), luck.choice(self.right)

    def grid(self, caption: str, meaning: str, event: Callable[[int, int], bool]) -> Grid:
        """The totals, with the event's cells marked."""
        rows = [(a, *(a + b for b in self.right)) for a in self.left]
        cells = {(r, c) for r, a in enumerate(self.left) for c, b in enumerate(self.right) if event(a, b)}
        plain = pictures.table(caption, ("+", *self.right), *rows)
        return Grid(caption, plain.header, plain.rows, ((meaning, frozenset(cells)),))


def pair(draw: Draw) -> Pair:
    """The game's own spinners if they are small, or other spinners, dice or cards."""
    story, space = draw.choice(("game", "spinners", "dice", "cards")), draw.space
    if story == "game" and space.size <= 64:
        left, right = (tuple(map(number_of, faces)) for faces in (space.left, space.right))
        setting = (
            f"You spin the game’s two spinners and add the numbers. {space.described()} A clock counts as 0."
        )
        return Pair(setting, left, right, (pictures.spinners(space.left, space.right),))
    if story == "dice":
        one, other = draw.choice(((4, 4), (4, 6), (6, 6), (4, 8), (6, 8)))
        numbers = (
            f"Each has the numbers 1 to {one}."
            if one == other
            else f"One has the numbers 1 to {one}, and the other has 1 to {other}."
        )
        setting = f"You roll two fair dice and add the numbers. {numbers}"
        return Pair(setting, tuple(range(1, one + 1)), tuple(range(1, other + 1)), ())
    left, right = (tuple(sorted(draw.sample(range(1, 8), draw.randint(3, 5)))) for _ in range(2))
    first, second = (listed([str(number) for number in side]) for side in (left, right))
    if story == "cards":
        setting = (
            f"One pile has cards numbered {first}. Another has cards numbered {second}. You take one card at "
            "random from each pile, and add the numbers."
        )
        return Pair(setting, left, right, (pictures.cards(left), pictures.cards(right)))
    setting = (
        f"One spinner has the equal faces {first}. Another has the equal faces {second}. You spin both, and "
        "add the numbers."
    )
    return Pair(setting, left, right, (pictures.spinners(left, right),))
