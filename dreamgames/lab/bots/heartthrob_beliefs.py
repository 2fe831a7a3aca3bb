"""What the revealed picks say about each player: Bayes' rule over a fixed list of theories.

A theory is a taste followed in one of four styles, or a habit that ignores the cards. Every chance and
weight is a whole number, so that the same picks give the same guesses on every platform.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dreamgames.content.tags import TAGS
from dreamgames.engine.heartthrob import DECKS_BY_ROUND, STANDS
from dreamgames.engine.heartthrob_view import Candidate, HeartthrobView, RevealedRound
from dreamgames.lab.bots.tastes import TASTES, WHIM

Whole = NDArray[np.int64]

# A chance is counted in 120ths: 20 parts of a mixture, each shared in sixths among one, two or three stands.
PARTS, SIXTHS = 20, 6
CERTAIN = PARTS * SIXTHS
# Each player's weights add up to about this. Any larger, and updating them would overflow 64 bits.
SCALE = 2**26
# Between games, one part in this many of the belief returns to the prior, since people change their minds.
DOUBT = 50
GAMES_REMEMBERED = 20

# The prior, in hundredths. A style's share is spread evenly over the tastes.
STYLES = {"steady": 34, "loose": 14, "loyal": 16, "impulsive": 10}
HABITS = {"chance": 10, "stays": 6, "switches": 2, "crowd": 2, "left": 2, "middle": 2, "right": 2}
PRIOR: Whole = np.array(
    [SCALE * share // (100 * len(TASTES)) for share in STYLES.values() for _ in TASTES]
    + [SCALE * share // 100 for share in HABITS.values()],
    dtype=np.int64,
)
_POINTS: Whole = np.array([[taste.points([tag]) for tag in TAGS] for taste in TASTES], dtype=np.int64)
_ON_STAND: Whole = np.eye(STANDS, dtype=np.int64)


class RoundFacts(NamedTuple):
    """What a round's picks can depend on. `last` is every player's pick a round ago, or empty in round 1."""

    players: int
    tags: tuple[tuple[str, ...], ...]
    newest_tags: tuple[tuple[str, ...], ...]
    last: tuple[int, ...]


Evidence = tuple[tuple[RoundFacts, tuple[int, ...]], ...]


def _newest(candidate: Candidate, round_number: int) -> tuple[str, ...]:
    if round_number == 1:
        return candidate.portrait_tags
    before = len(DECKS_BY_ROUND[round_number - 1])
    return tuple(tag for trait in candidate.traits[before:] for tag in trait.tags)


def _scene(players: int, candidates: Sequence[Candidate], number: int, last: tuple[int, ...]) -> RoundFacts:
    tags = tuple(each.tags for each in candidates)
    return RoundFacts(
        players, tags, tuple(_newest(each, number) for each in candidates), last if number > 1 else ()
    )


def remembered(view: HeartthrobView) -> list[RevealedRound]:
    """The rounds that count as evidence: recent ones in which every pick has been revealed."""
    first = view.game - GAMES_REMEMBERED
    return [each for each in view.history if each.game >= first and len(each.picks) == len(view.players)]


def _evidence(players: Sequence[str], rounds: Sequence[RevealedRound]) -> Evidence:
    picks = [tuple(each.picks[name] for name in players) for each in rounds]
    return tuple(
        (_scene(len(players), each.candidates, each.round, last), now)
        for each, last, now in zip(rounds, [(), *picks], picks, strict=False)
    )


def _shared(among: Whole) -> Whole:
    """Sixths shared evenly among the stands marked 1, along the last axis."""
    shares: Whole = among * (SIXTHS // among.sum(axis=-1, keepdims=True))
    return shares


def _best(tags: Sequence[Sequence[str]]) -> Whole:
    points = _POINTS @ np.array([[each.count(tag) for each in tags] for tag in TAGS], dtype=np.int64)
    best: Whole = (points == points.max(axis=1, keepdims=True)).astype(np.int64)
    return best


def _mix(parts: int, rule: Whole) -> Whole:
    """Follow `rule` for so many parts in 20, and pick at random for the rest."""
    return parts * rule + (PARTS - parts) * (SIXTHS // STANDS)


@lru_cache(maxsize=8)
def _chances(scene: RoundFacts) -> Whole:
    """By player, theory and stand: the chance of that pick, in 120ths."""
    shape = (scene.players, len(TASTES), STANDS)
    best = np.broadcast_to(_best(scene.tags), shape)
    anyone = _shared(np.ones((scene.players, 1, STANDS), dtype=np.int64))
    taste = loyal = _shared(best)
    stays = switches = crowd = anyone
    if scene.last:
        last = _ON_STAND[list(scene.last)][:, None, :]
        stays, switches = _shared(last), _shared(1 - last)
        votes = last.sum(axis=0) - last
        crowd = _shared((votes == votes.max(axis=-1, keepdims=True)).astype(np.int64))
        taste = np.where((best * last).any(axis=-1, keepdims=True), stays, taste)
        loyal = np.broadcast_to(stays, shape)
    theories = {
        "steady": _mix(PARTS - PARTS // WHIM, taste),
        "loose": _mix(12, taste),
        "loyal": 10 * loyal + 8 * taste + 2 * anyone,
        "impulsive": _mix(16, np.broadcast_to(_shared(_best(scene.newest_tags)), shape)),
        "chance": PARTS * anyone,
        "stays": _mix(17, stays),
        "switches": _mix(17, switches),
        "crowd": _mix(16, crowd),
        **{
            side: _mix(17, np.broadcast_to(SIXTHS * _ON_STAND[index], anyone.shape))
            for index, side in enumerate(("left", "middle", "right"))
        },
    }
    return np.concatenate([theories[name] for name in (*STYLES, *HABITS)], axis=1)


def _doubted(weights: Whole, scene: RoundFacts) -> Whole:
    return weights if scene.last else weights + (PRIOR - weights) // DOUBT


# The evidence is public, so every bot at a table shares one answer, and each round adds one step to it.
@lru_cache(maxsize=16)
def _weights(players: int, evidence: Evidence) -> Whole:
    if not evidence:
        return np.tile(PRIOR, (players, 1))
    scene, picks = evidence[-1]
    before = _doubted(_weights(players, evidence[:-1]), scene)
    after = before * _chances(scene)[np.arange(players), :, list(picks)]
    scaled: Whole = after * SCALE // after.sum(axis=1, keepdims=True)
    return scaled


def weights(view: HeartthrobView) -> Whole:
    """By player and theory: the posterior, in the order of `STYLES` × `TASTES` and then `HABITS`."""
    return _weights(len(view.players), _evidence(view.players, remembered(view))).copy()


def forecast(view: HeartthrobView) -> dict[str, list[int]]:
    """For each player, the odds of picking each stand in this round."""
    earlier = [each for each in remembered(view) if (each.game, each.round) < (view.game, view.round)]
    evidence = _evidence(view.players, earlier)
    scene = _scene(len(view.players), view.candidates, view.round, evidence[-1][1] if evidence else ())
    belief = _doubted(_weights(scene.players, evidence), scene)
    odds = (belief[:, :, None] * _chances(scene)).sum(axis=1)
    return dict(zip(view.players, odds.tolist(), strict=True))
