"""What the notebook and the class's room both say about a student's calls."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions.model import Bars, Grid
from dreamgames.course.loyal_bot.experiment import HUNCHES, TASTE
from dreamgames.engine import chance
from dreamgames.engine.heartthrob import STANDS

KINDS = ("random", "loyal")
FAN = (
    "This last bot is different. It has a **secret favourite**, but it does not always pick that musician. "
    "Who will it pick?"
)


def opened(bot: Trial, call: int) -> str:
    """The best call is "loyal" after a repeat and "random" after a switch, whatever the bot is."""
    loyal, repeated, _ = bot
    why = "Most bots that repeat are loyal." if repeated else "Most bots that switch are random."
    verdict = {
        (True, True): "You were right, and it was the best call!",
        (True, False): f"You were right, but you were lucky. {why}",
        (False, True): f"Bad luck: **yours was the best call.** {why}",
        (False, False): f"The other call was better. {why}",
    }[call == loyal, call == repeated]
    return f"You open the bot. It is **{KINDS[loyal]}**. {verdict}"


def inspected(bots: Sequence[Trial]) -> Grid:
    rows = tuple(
        (label, *(str(sum(row[:2] == (kind, did) for row in bots)) for kind in (1, 0)))
        for label, did in (("Repeated", 1), ("Switched", 0))
    )
    return Grid("The bots that you inspected", ("2nd pick", "Loyal", "Random"), rows)


class Fan:
    """The bot with a favourite among three `names`, after the student's `guesses`."""

    def __init__(self, seed: int, names: Sequence[str], guesses: Sequence[int]) -> None:
        liking, edges = chance.shuffled(seed, "liking", range(STANDS)), list(accumulate(TASTE))
        self._names, self._guesses, self._favourite = names, guesses, liking[0]
        self.picks = [
            liking[bisect(edges, chance.fraction(seed, "fan pick", n))] for n in range(len(guesses))
        ]
        self.hits = [guess == pick for guess, pick in zip(guesses, self.picks, strict=True)]

    @property
    def bars(self) -> Bars:
        counts = [self.picks.count(n) for n in range(STANDS)]
        rows = tuple((name, count, str(count)) for name, count in zip(self._names, counts, strict=True))
        return Bars("Its picks so far", rows)

    @property
    def words(self) -> str:
        if not self.picks:
            return FAN
        verdict = "You were right!" if self.hits[-1] else "Not this time."
        said = f"It picked {self._names[self.picks[-1]]}. {verdict}"
        if len(self.picks) < HUNCHES:
            return f"{said} Guess {len(self.picks) + 1} of {HUNCHES}: who will it pick next?"
        favourite = self._names[self._favourite]
        return (
            f"{said} You scored **{sum(self.hits)} of {HUNCHES}**. Its favourite was {favourite}, who was "
            f"the best guess even when it picked somebody else. Guessing {favourite} every time would "
            f"score **{self.picks.count(self._favourite)}**."
        )
