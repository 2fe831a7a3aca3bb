"""A Heartthrob bot's hidden taste, and how it picks by it."""

from collections.abc import Sequence
from itertools import permutations
from typing import Literal, NamedTuple

from dreamgames.content.tags import TAGS
from dreamgames.engine import chance
from dreamgames.engine.heartthrob import STANDS
from dreamgames.engine.heartthrob_view import Candidate

LOVE, LIKE, DISLIKE = 5, 1, -2
# One pick in this many is made at random.
WHIM = 10


class Taste(NamedTuple):
    """Three different tags. The other tags leave the bot cold.

    >>> taste = Taste("sporty", "funny", "bookish")
    >>> taste.words, taste.points(["sporty", "sporty", "bookish", "artsy"])
    ('loves sporty, likes funny and is put off by bookish', 8)
    """

    loves: str
    likes: str
    dislikes: str

    @property
    def words(self) -> str:
        return f"loves {self.loves}, likes {self.likes} and is put off by {self.dislikes}"

    def points(self, tags: Sequence[str]) -> int:
        return (
            LOVE * tags.count(self.loves)
            + LIKE * tags.count(self.likes)
            + DISLIKE * tags.count(self.dislikes)
        )


TASTES = tuple(Taste(*tags) for tags in permutations(TAGS, 3))


class ReasonedPick(NamedTuple):
    pick: int
    ground: Literal["best", "stayed", "toss-up", "whim"]
    points: tuple[int, ...]


def taste_of(secret: int) -> Taste:
    return TASTES[chance.draw(secret, "taste", 0, len(TASTES))]


def choose(
    secret: int, game: int, round_number: int, candidates: Sequence[Candidate], last: int | None
) -> ReasonedPick:
    """The candidate with most points, but for a whim. On a tie it stays with `last`, its pick a round ago."""
    taste = taste_of(secret)
    points = tuple(taste.points(candidate.tags) for candidate in candidates)
    best = [index for index, each in enumerate(points) if each == max(points)]
    if chance.draw(secret, f"whim:{game}", round_number, WHIM) == 0:
        pick = chance.draw(secret, f"fancy:{game}", round_number, STANDS)
        if pick not in best or len(best) > 1:
            return ReasonedPick(pick, "whim", points)
    if len(best) == 1:
        return ReasonedPick(best[0], "best", points)
    if last is not None and last in best:
        return ReasonedPick(last, "stayed", points)
    return ReasonedPick(
        best[chance.draw(secret, f"toss-up:{game}", round_number, len(best))], "toss-up", points
    )
