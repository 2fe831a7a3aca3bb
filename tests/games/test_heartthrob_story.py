"""The evening's story, against sheets written by hand and a plain count of the ways to guess."""

from collections import Counter
from itertools import product

import pytest

import dreamgames as dg
from dreamgames.games.heartthrob import story
from tests.browser.fit import LONG_NAMES
from tests.play import NAMES, act, played


def evening(picks, right=None):
    """`picks` has three digits for each player. `right[a, b]` is how many rounds a guesses b's pick."""
    game = dg.Heartthrob(list(picks), seed=1)
    for number in range(3):
        now = {name: int(digits[number]) for name, digits in picks.items()}
        for name in now:
            wrong = {other: number >= (right or {}).get((name, other), 0) for other in now if other != name}
            game.submit(name, now[name], {other: (now[other] + by) % 3 for other, by in wrong.items()})
        while game.phase == "reveal":
            act(game, None)
    return game.view()


def told(view):
    return [f"{each.headline} | {each.detail}" for each in (*story.story(view), story.luck(view))]


def test_a_story_with_no_ties():
    view = evening(
        {"Ana": "012", "Ben": "011", "Cy": "120"}, {("Ben", "Ana"): 3, ("Ana", "Ben"): 2, ("Ben", "Cy"): 1}
    )
    assert story.verdict(view) == "Ben wins with 4 points!"
    assert told(view) == [
        "Ben read Ana | Right in all 3 rounds.",
        "Cy | 1 of the 6 guesses about them was right.",
        "Ana and Ben | The same pick in 2 of 3 rounds.",
        # One guesser gets 4 or more of 6 in 73 ways out of 729, and 1 - (656 / 729) ** 3 is 0.271.
        "No: it could be luck | If all 3 guessed at random, the top score would be 4 or more out of 6 "
        "in 27.1% of games.",
    ]


def test_ties_are_told():
    picks = {"Ana": "000", "Ben": "000", "Cy": "111", "Di": "111"}
    view = evening(picks, {("Ana", "Ben"): 2, ("Cy", "Di"): 2, ("Di", "Cy"): 2})
    assert story.verdict(view) == "3 players share the win with 2 points!"
    assert told(view)[:3] == [
        "Cy and Di read each other | Each was right in 2 of 3 rounds. A tie with Ana, who read Ben.",
        "Ana | None of the 9 guesses about them was right.",
        "Ana and Ben | The same pick in all 3 rounds. A tie with Cy and Di.",
    ]
    assert told(evening(picks, {("Ana", "Ben"): 1, ("Ana", "Cy"): 1}))[1].startswith("Ana and Di | None")


def test_nobody_is_singled_out_when_all_are_level():
    picks = {"Ana": "000", "Ben": "111", "Cy": "222"}
    assert [each.headline for each in story.story(evening(picks))][:3] == [
        "Nobody read anybody",
        "Nobody stood out",
        "Nobody picked alike",
    ]
    view = evening(dict.fromkeys(picks, "012"), dict.fromkeys(product(picks, picks), 3))
    assert story.verdict(view) == "Everyone shares the win with 6 points!"
    assert [each.headline for each in story.story(view)] == [
        "Everyone read everyone",
        "Nobody stood out",
        "Everyone",
    ]
    assert story.luck(view).headline == "Yes: luck rarely does so well"


def test_two_players_make_too_few_guesses_to_beat_luck():
    luck = told(evening({"Ana": "000", "Ben": "111"}, {("Ana", "Ben"): 3}))[3]
    assert luck.startswith("Perfect, but too few") and luck.endswith("3 out of 3 in 7.3% of games.")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_luck_is_the_best_of_so_many_random_guessers(players):
    guesses = 3 * (players - 1)
    ways = Counter(sheet.count(0) for sheet in product(range(3), repeat=guesses))
    best = Counter({0: 1})
    for _ in range(players):
        before, best = best, Counter()
        for top, score in product(before, ways):
            best[max(top, score)] += before[top] * ways[score]
    for points in range(guesses + 1):
        reached = sum(count for top, count in best.items() if top >= points)
        assert story.chance_by_luck(players, points) == pytest.approx(reached / best.total())


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_hardest_to_guess_is_guessed_least(players):
    view = played(dg.Heartthrob(NAMES[:players], seed=2), seed=players + 1).view()
    guessed = Counter(dict.fromkeys(view.players, 0))
    for each in view.rounds:
        guessed.update(o for sheet in each.guesses.values() for o in sheet if sheet[o] == each.picks[o])
    assert story.story(view)[1].about == [name for name in guessed if guessed[name] == min(guessed.values())]


def test_a_shared_win_tells_long_names_apart():
    first, second = LONG_NAMES[:2]
    view = evening(dict.fromkeys(LONG_NAMES, "000"), {(first, "Jo"): 1, (second, "Jo"): 1})
    assert story.verdict(view) == "Alexandra J. and Alexandra B. share the win with 1 point!"
