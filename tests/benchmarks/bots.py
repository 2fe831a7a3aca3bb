"""How well Heartthrob's bots guess, how easily they are learned, and how quick they are.

Run as `python -m tests.benchmarks.bots [EVENINGS]`. The accuracies are seeded; the times are not.
"""

import random
import statistics
import sys
import time
from collections import Counter, defaultdict

import dreamgames as dg
from dreamgames.content.tags import TAGS
from dreamgames.lab.bots import heartthrob_beliefs
from dreamgames.lab.bots.heartthrob import fill_sheet
from dreamgames.lab.bots.tastes import taste_of

GAMES = 10
SHOWN = (1, 2, 3, 5, 10)
TARGET_MS = 100


def best_of(points, last, coin):
    best = [stand for stand, each in enumerate(points) if each == max(points)]
    return last if last in best else coin.choice(best)


def last_of(rounds, index, name):
    return rounds[index - 1].picks[name] if rounds[index].round > 1 else None


def knowing_guess(taste, rounds, index, name, coin):
    points = [taste.points(each.tags) for each in rounds[index].candidates]
    return best_of(points, last_of(rounds, index, name), coin)


def counting_guess(rounds, index, name, coin):
    """What a person can do in their head: back the trait that was picked most and passed over least."""
    tally = Counter()
    for each in rounds[:index]:
        for stand, candidate in enumerate(each.candidates):
            for tag in candidate.tags:
                tally[tag] += 2 if stand == each.picks[name] else -1
    favourite = max(coin.sample(TAGS, len(TAGS)), key=tally.__getitem__)
    points = [each.tags.count(favourite) for each in rounds[index].candidates]
    return best_of(points, last_of(rounds, index, name), coin)


def evening(game, games, hand_in=None):
    for number in range(games):
        if number:
            game.next_game()
        for _ in range(3):
            (hand_in or type(game).play_bots)(game)
            game.next_round()
    return game.view().history


def bots_evening(seed):
    game, coin, hits = dg.Heartthrob([dg.Bot()] * 4, seed=seed), random.Random(seed), defaultdict(list)
    rounds = evening(game, GAMES)
    for seat, name in enumerate(game.players):
        taste, neighbour = taste_of(game.bot_secret(seat)), game.players[seat - 1]
        for index, each in enumerate(rounds):
            last = last_of(rounds, index, name)
            guesses = {
                "Bot": each.guesses[neighbour][name],
                "Knows the taste": knowing_guess(taste, rounds, index, name, coin),
                "Counts tags": counting_guess(rounds, index, name, coin),
                "Repeats the last pick": coin.randrange(3) if last is None else last,
            }
            for guesser, guess in guesses.items():
                hits[guesser, each.game].append(guess == each.picks[name])
    return hits


def people_evening(seed):
    """Simulated people, whose ways of picking are none of the bots' theories."""
    coin, hits = random.Random(seed), defaultdict(list)
    weights = {tag: coin.gauss(0, 1) for tag in TAGS}

    def pick(name, view):
        if name == "Random":
            return coin.randrange(3)
        last = view.rounds[-1].picks[name] if view.rounds else None
        loyalty = 2 if name == "Weighs, and is loyal" else 0
        appeal = [
            sum(map(weights.get, each.tags)) + coin.gauss(0, 1) + loyalty * (stand == last)
            for stand, each in enumerate(view.candidates)
        ]
        return appeal.index(max(appeal))

    def hand_in(game):
        view = game.view()
        for name in people:
            game.submit(name, pick(name, view), {other: 0 for other in game.players if other != name})

    people = ("Weighs every tag", "Weighs, and is loyal", "Random")
    for each in evening(dg.Heartthrob([*people, dg.Bot()], seed=seed), GAMES, hand_in):
        for name in people:
            hits[name, each.game].append(each.guesses["Pixel"][name] == each.picks[name])
    return hits


def report(title, evenings):
    """Guesses in one evening are not independent, so the interval comes from the evenings' means."""
    print(f"\n| {title} | " + " | ".join(f"Game {game}" for game in SHOWN) + " |")
    print("|---" * (len(SHOWN) + 1) + "|")
    for row in dict.fromkeys(name for name, _ in evenings[0]):
        cells = []
        for game in SHOWN:
            means = [100 * statistics.fmean(hits[row, game]) for hits in evenings]
            margin = 1.96 * statistics.stdev(means) / len(means) ** 0.5
            cells.append(f"{statistics.fmean(means):.1f} ± {margin:.1f}")
        print(f"| {row} | " + " | ".join(cells) + " |")
    print("| Chance" + f" | {100 / 3:.1f}" * len(SHOWN) + " |")


def speed():
    game = dg.Heartthrob([dg.Bot()] * 8, seed=1)
    evening(game, 20)
    game.next_game()

    def timed(work):
        times = []
        for _ in range(15):
            heartthrob_beliefs._weights.cache_clear()
            start = time.process_time()
            for seat, name in enumerate(game.players[:7]):
                work(game.view(name), game.bot_secret(seat))
            times.append(1000 * (time.process_time() - start))
        return statistics.median(times)

    figure, baseline = timed(fill_sheet), timed(lambda view, secret: None)
    print("\n| What | Figure | Baseline (the seven views alone) | Target | |\n|---|---|---|---|---|")
    print(
        f"| Seven bots' sheets after 20 games, nothing cached | {figure:.0f} ms | {baseline:.0f} ms "
        f"| under {TARGET_MS} ms | {'met' if figure < TARGET_MS else 'missed'} |"
    )


def main(evenings=400):
    print(f"Right guesses in per cent, with 95% intervals, over {evenings} evenings of {GAMES} games.")
    report("Guessing a bot", [bots_evening(seed) for seed in range(evenings)])
    report("A bot guessing", [people_evening(seed) for seed in range(evenings)])
    speed()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
