"""A Heartthrob bot's taste and reasoning, as plain data and plain sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from dreamgames.content.tags import TAGS
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, RevealedRound
from dreamgames.errors import SetupError
from dreamgames.lab.bots import heartthrob_beliefs as beliefs
from dreamgames.lab.bots.tastes import TASTES, Taste, choose, taste_of
from dreamgames.render.numbers import percent
from dreamgames.wording import counted, listed

_HABIT_WORDS = {
    "chance": "picks in no pattern that I know",
    "stays": "stays with one pick all game",
    "switches": "changes pick every round",
    "crowd": "follows what the others picked a round ago",
    "left": "favours the left stand",
    "middle": "favours the middle stand",
    "right": "favours the right stand",
}


@dataclass(frozen=True)
class Reason:
    """Why the bot picked as it did in one round. `points` is what its taste gave each stand."""

    round: int
    pick: int
    candidate: str
    points: tuple[int, ...]
    sentence: str


@dataclass(frozen=True)
class Belief:
    """What the bot makes of one player.

    `theories` pairs a phrase such as "loves sporty" with its probability, likeliest first; they add up to 1.
    `dislikes` is the probability that each tag puts the player off. The bot guessed `right` of `guessed`.
    """

    player: str
    sentence: str
    theories: tuple[tuple[str, float], ...]
    dislikes: dict[str, float]
    evidence: tuple[str, ...]
    right: int
    guessed: int


@dataclass(frozen=True)
class Explanation:
    """`reasons` covers this game's revealed rounds, and `beliefs` every other player."""

    bot: str
    taste: Taste
    sentence: str
    reasons: tuple[Reason, ...]
    beliefs: tuple[Belief, ...]


def last_pick(view: HeartthrobView, round_number: int) -> int | None:
    """The viewer's pick in the round before that one, in this game."""
    picks = (each.picks.get(view.me or "") for each in view.rounds if each.round == round_number - 1)
    return next(picks, None)


def _sum_in_words(taste: Taste, candidate: Candidate) -> str:
    counts = {tag: candidate.tags.count(tag) for tag in taste if tag in candidate.tags}
    return listed([f"{tag} ×{count}" if count > 1 else tag for tag, count in counts.items()])


def _reason(view: HeartthrobView, secret: int, shown: RevealedRound, pick: int) -> Reason:
    choice = choose(secret, shown.game, shown.round, shown.candidates, last_pick(view, shown.round))
    names = [each.name for each in shown.candidates]
    name, points = names[pick], choice.points
    tied = listed([names[index] for index, each in enumerate(points) if each == max(points)])
    seen = _sum_in_words(taste_of(secret), shown.candidates[pick])
    if choice.pick != pick:
        why = f"Somebody else handed in my sheet, with {name} on it."
    elif choice.ground == "whim":
        why = f"I picked {name} on a whim."
    elif choice.ground == "stayed":
        why = f"{tied} were level, so I stayed with {name}."
    elif choice.ground == "toss-up":
        why = f"{tied} were level, and {name} won the toss."
    elif points[pick] > 0:
        why = f"{name} came top, with {seen}."
    else:
        why = f"Nobody won me over, but {name} put me off least."
    scores = ", ".join(f"{who} {each}".replace("-", "−") for who, each in zip(names, points, strict=True))
    return Reason(shown.round, pick, name, points, f"{why} My points: {scores}.")


def _stood_out(rounds: Sequence[RevealedRound], player: str, tag: str) -> tuple[int, int]:
    """How often the player picked the one candidate with most of a tag, and how often there was one."""
    taken = []
    for each in rounds:
        counts = [candidate.tags.count(tag) for candidate in each.candidates]
        if counts.count(max(counts)) == 1:
            taken.append(counts[each.picks[player]] == max(counts))
    return sum(taken), len(taken)


def _evidence(
    rounds: Sequence[RevealedRound], player: str, tags: Sequence[str], theory: str
) -> tuple[str, ...]:
    lines = []
    if theory in ("left", "middle", "right"):
        stand = ("left", "middle", "right").index(theory)
        taken = sum(each.picks[player] == stand for each in rounds)
        lines.append(f"Picked the {theory} stand in {taken} of {counted(len(rounds), 'round')}.")
    for tag in dict.fromkeys(tags):
        taken, offered = _stood_out(rounds, player, tag)
        if offered:
            lines.append(f"Picked the most {tag} one in {taken} of {counted(offered, 'round')} that had one.")
    stayed = [
        before.picks[player] == after.picks[player]
        for before, after in pairwise(rounds)
        if before.game == after.game
    ]
    if stayed:
        lines.append(f"Kept the last round’s pick in {sum(stayed)} of {counted(len(stayed), 'round')}.")
    return tuple(lines)


def _percent(chance: float) -> str:
    """A belief about a person is never certain."""
    return percent(round(chance, 2), 0) if chance < 0.995 else "over 99%"


def _belief(me: str, player: str, weights: beliefs.Whole, rounds: Sequence[RevealedRound]) -> Belief:
    chances = weights / weights.sum()
    with_taste = len(beliefs.STYLES) * len(TASTES)
    tastes = list(
        zip(TASTES, chances[:with_taste].reshape(-1, len(TASTES)).sum(axis=0).tolist(), strict=True)
    )
    loves = {tag: sum(chance for taste, chance in tastes if taste.loves == tag) for tag in TAGS}
    dislikes = {tag: sum(chance for taste, chance in tastes if taste.dislikes == tag) for tag in TAGS}
    habits = dict(zip(beliefs.HABITS, chances[with_taste:].tolist(), strict=True))
    ranked = sorted({**loves, **habits}.items(), key=lambda item: -item[1])
    theories = tuple((_HABIT_WORDS.get(key, f"loves {key}"), chance) for key, chance in ranked)
    (words, chance), dislike = theories[0], max(TAGS, key=dislikes.__getitem__)
    sure_of_dislike = ranked[0][0] in loves and dislikes[dislike] >= 0.5
    if not rounds:
        sentence = f"I have seen none of {player}’s picks yet."
    else:
        opening = "I think" if chance >= 0.5 else "My best hunch is that"
        also = f" and is put off by {dislike} ({_percent(dislikes[dislike])})" if sure_of_dislike else ""
        sentence = f"{opening} {player} {words} ({_percent(chance)}){also}."
    tags = [max(TAGS, key=loves.__getitem__), *([dislike] if sure_of_dislike else [])]
    right = sum(each.guesses[me][player] == each.picks[player] for each in rounds)
    evidence = _evidence(rounds, player, tags, ranked[0][0])
    return Belief(player, sentence, theories, dislikes, evidence, right, len(rounds))


def explain(view: HeartthrobView, secret: int) -> Explanation:
    """A bot's taste, why it picked as it did in this game, and what it now believes about the others.

    It gives the taste away, so show it after a game and only on request. It tells of no unrevealed pick.
    """
    me = view.me
    if me is None:
        raise SetupError("A bot explains itself from its own view: use game.view(name).")
    taste, rounds = taste_of(secret), beliefs.remembered(view)
    return Explanation(
        bot=me,
        taste=taste,
        sentence=f"{me} {taste.words}.",
        reasons=tuple(
            _reason(view, secret, each, each.picks[me]) for each in view.rounds if me in each.picks
        ),
        beliefs=tuple(
            _belief(me, player, weights, rounds)
            for player, weights in zip(view.players, beliefs.weights(view), strict=True)
            if player != me
        ),
    )
