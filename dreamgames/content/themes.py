"""The words of each theme. Themes change what things are called, never the mathematics."""

from dataclasses import dataclass

from dreamgames.errors import SetupError


@dataclass(frozen=True)
class Theme:
    name: str
    blurb: str
    motif: str
    dream_date: str
    walker: str
    partner: str
    start: str
    house: str
    date: str
    heartthrob: str
    candidate: str
    candidates: str
    rounds: tuple[str, str, str]
    short_rounds: tuple[str, str, str]
    questions: tuple[str, str, str]


THEMES = {
    "classic": Theme(
        name="classic",
        blurb="Ken, Barbie, dates and boyfriends",
        motif="heart",
        dream_date="Dream Date",
        walker="Ken",
        partner="Barbie",
        start="Ken start",
        house="Barbie’s house",
        date="date",
        heartthrob="Heartthrob",
        candidate="boyfriend",
        candidates="boyfriends",
        rounds=("Dance", "Date", "Going steady"),
        short_rounds=("Dance", "Date", "Steady"),
        questions=("Who gets the dance?", "Who gets the date?", "Who would you go steady with?"),
    ),
    "friends": Theme(
        name="friends",
        blurb="Outings and bandmates, no romance",
        motif="star",
        dream_date="Dream Day Out",
        walker="your figure",
        partner="your friend",
        start="Start",
        house="Friend’s house",
        date="outing",
        heartthrob="Bandmates",
        candidate="bandmate",
        candidates="bandmates",
        rounds=("Jam", "Gig", "Tour"),
        short_rounds=("Jam", "Gig", "Tour"),
        questions=("Who would you jam with?", "Who would you play a gig with?", "Who joins you on tour?"),
    ),
}

DECK_TITLES = {"yellow": "Known for", "green": "Ambition", "peach": "Hobby", "purple": "Quirk"}


def theme_named(name: object) -> Theme:
    found = THEMES.get(name.strip().casefold()) if isinstance(name, str) else None
    if found is None:
        raise SetupError(f"There is no theme called {name!r}. Choose {' or '.join(THEMES)}.")
    return found
