"""What a finished game's sheets say about its players."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import combinations, permutations
from typing import NamedTuple

from dreamgames.engine.heartthrob import ROUNDS, STANDS
from dreamgames.engine.heartthrob_view import HeartthrobView, RevealedRound
from dreamgames.lab.exact import guessing
from dreamgames.render.numbers import percent
from dreamgames.wording import counted, listed, sentence, shortened

# A lead that luck matches no more often than this has beaten it.
RARE = 0.05
UNUSUAL = 0.2
Names = Mapping[str, str]


class Finding(NamedTuple):
    """`about` has the players that the `headline` names."""

    topic: str
    headline: str
    detail: str
    about: Sequence[str] = ()


def readings(rounds: Sequence[RevealedRound], reader: str, other: str) -> int:
    return sum(reader in each.right_about(other) for each in rounds)


def chance_by_luck(players: int, points: int) -> float:
    """That the best of so many players, all guessing at random, scores `points` or more.

    Whatever is picked, each such guess is right one time in three, independently of every other.
    """
    scores = guessing.scores(ROUNDS * (players - 1), Fraction(1, STANDS))
    return guessing.best_reaches(players, scores)[points]


def _few(players: Sequence[str], names: Names, most: int = 3) -> str:
    told = [names[name] for name in players]
    return listed(told if len(told) <= most else [*told[: most - 1], f"{len(told) - most + 1} others"])


def verdict(view: HeartthrobView) -> str:
    winners, points = view.winners, counted(max(view.scores.values()), "point")
    if len(winners) > 2:
        who = "Everyone shares" if len(winners) == len(view.players) else f"{len(winners)} players share"
        return f"{who} the win with {points}!"
    who = _few(winners, shortened(view.players))
    return f"{who} {'share the win' if winners[1:] else 'wins'} with {points}!"


def _in_rounds(count: int) -> str:
    return f"all {ROUNDS} rounds" if count == ROUNDS else f"{count} of {ROUNDS} rounds"


def _tied(others: Sequence[str]) -> str:
    """The rest of a tie, by name while that is short."""
    if len(others) == 1:
        return sentence(f" A tie with {others[0]}")
    return f" A tie with {len(others)} other pairs." if others else ""


def _best_reader(view: HeartthrobView, names: Names) -> Finding:
    topic = "Who read whom best"
    right = {pair: readings(view.rounds, *pair) for pair in permutations(view.players, 2)}
    best = max(right.values())
    if not best:
        return Finding(topic, "Nobody read anybody", "Not one guess was right.")
    # Each pair once, and first those who read each other best in return.
    pairs = [max((a, b), (b, a), key=right.__getitem__) for a, b in combinations(view.players, 2)]
    if len(pairs) > 1 and min(right.values()) == best:
        return Finding(topic, "Everyone read everyone", f"Each was right about each in {_in_rounds(best)}.")
    (reader, other), *rest = sorted((p for p in pairs if right[p] == best), key=lambda p: -right[p[::-1]])
    mutual = right[other, reader] == best
    headline = (
        f"{names[reader]} and {names[other]} read each other"
        if mutual
        else f"{names[reader]} read {names[other]}"
    )
    detail = f"{'Each was right' if mutual else 'Right'} in {_in_rounds(best)}."
    ties = [f"{names[a]}{' and' if right[b, a] == best else ', who read'} {names[b]}" for a, b in rest]
    return Finding(topic, headline, detail + _tied(ties), (reader, other))


def _hardest(view: HeartthrobView, names: Names) -> Finding:
    topic, guesses = "Hardest to guess", ROUNDS * (len(view.players) - 1)
    guessed = {name: sum(len(each.right_about(name)) for each in view.rounds) for name in view.players}
    fewest = min(guessed.values())
    hardest = [name for name, right in guessed.items() if right == fewest]
    share = {0: "None of the", guesses: "All"}.get(fewest, f"{fewest} of the")
    detail = f"{share} {guesses} guesses about {'each' if hardest[1:] else 'them'}"
    detail += f" {'was' if fewest < 2 else 'were'} right."
    if len(hardest) == len(view.players):
        return Finding(topic, "Nobody stood out", detail.replace("each", "each player"))
    return Finding(topic, _few(hardest, names), detail, hardest)


def _alike(view: HeartthrobView, names: Names) -> Finding:
    topic = "Who picked alike"
    same = {
        (a, b): sum(each.picks[a] == each.picks[b] for each in view.rounds)
        for a, b in combinations(view.players, 2)
    }
    most = max(same.values())
    if not most:
        return Finding(topic, "Nobody picked alike", "No two picks ever matched.")
    pairs = [pair for pair, count in same.items() if count == most]
    group: Sequence[str] = pairs[0]
    if most == ROUNDS:
        # Those who always agree with one player agree with each other.
        group = max(([a, *(b for first, b in pairs if first == a)] for a, _ in pairs), key=len)
    rest = [_few(pair, names) for pair in pairs if not set(pair) <= set(group)]
    headline = "Everyone" if len(group) == len(view.players) > 2 else _few(group, names)
    return Finding(topic, headline, f"The same pick in {_in_rounds(most)}.{_tied(rest)}", group)


def luck(view: HeartthrobView) -> Finding:
    players, points = len(view.players), max(view.scores.values())
    guesses, chance = ROUNDS * (players - 1), chance_by_luck(players, points)
    headline = (
        "Yes: luck rarely does so well"
        if chance <= RARE
        else "Perhaps"
        if chance <= UNUSUAL
        else "No: it could be luck"
    )
    if points == guesses and chance > RARE:
        headline = "Perfect, but too few guesses to tell"
    often = "fewer than 1 game in 10,000" if chance < 1e-4 else f"{percent(chance)} of games"
    detail = (
        f"If {'both' if players == 2 else f'all {players}'} guessed at random, the top score would be "
        f"{points}{' or more' * (points < guesses)} out of {guesses} in {often}."
    )
    return Finding(f"Did the {'winners' if view.winners[1:] else 'winner'} beat luck?", headline, detail)


def story(view: HeartthrobView) -> list[Finding]:
    names = shortened(view.players)
    return [_best_reader(view, names), _hardest(view, names), _alike(view, names)]
