"""What the notebook and the class's room both show of a student's studies."""

from collections.abc import Sequence

import numpy as np

from dreamgames.classroom.lessons.model import Trial
from dreamgames.classroom.questions import markup
from dreamgames.classroom.questions.model import Bars
from dreamgames.course.going_first.experiment import PLACES, STUDIES, STUDY, wins_in
from dreamgames.render.html import Markup, tag
from dreamgames.render.numbers import trimmed

HEADLINES = (
    "Going first is a huge advantage!",
    "Going first helps a little",
    "The game is fair",
    "Going first is terrible!",
)
RUN = f"Run a study of {STUDY} games"


def _wins(games: Sequence[Trial], study: int) -> list[float]:
    return list(wins_in(np.array(games[study * STUDY : (study + 1) * STUDY])).sum(axis=0))


def front_page(games: Sequence[Trial], study: int, headlines: Sequence[int]) -> Markup:
    """`games` are those of all the studies so far."""
    rows = tuple((place, won, trimmed(won)) for place, won in zip(PLACES, _wins(games, study), strict=True))
    bars = Bars(f"Study {study + 1}: wins (a shared win is divided)", rows, frozenset({0}))
    headline = HEADLINES[headlines[study]] if study < len(headlines) else "Your headline here"
    return tag("div", tag("h3", headline, css="dg-headline"), markup.html_of([bars]), css="dg-card")


def standing(games: Sequence[Trial], written: int) -> str:
    if len(games) > STUDY * written:
        return (
            f"The first player won **{trimmed(_wins(games, written)[0])} of {STUDY}** games. "
            f"In a fair game you would expect {trimmed(STUDY / 4)}. Choose your headline."
        )
    if written >= STUDIES:
        firsts = ", ".join(trimmed(_wins(games, study)[0]) for study in range(STUDIES))
        return f"All {STUDIES} studies used the same rules. The first player’s wins were **{firsts}**."
    if written:
        return "Another newspaper wants to check. Run another study."
    return "Four identical bots are ready to play. You are the reporter."


def lead(games: Sequence[Trial]) -> str:
    """The figure that the closing chart calls the student's play."""
    first, fourth = (sum(game[column] for game in games) for column in (2, 5))
    return (
        f"In all your {len(games)} games, the first player took {first} cards and the fourth took {fourth}. "
        f"The mean lead is ({first} − {fourth}) ÷ {len(games)} ≈ "
        f"**{trimmed((first - fourth) / len(games))}** cards."
    )
