"""One of each kind of object that a release documents, and a few results that a seed fixes."""

import inspect

import dreamgames as dg
from dreamgames.classroom import pooling


def played_dream_date():
    game = dg.DreamDate([dg.Bot("optimal"), dg.Bot("random"), dg.Bot("greedy")], seed=7)
    game.play_bots()
    return game


def played_heartthrob():
    game = dg.Heartthrob(["Pink", dg.Bot(), dg.Bot()], seed=7)
    while game.phase != "over":
        game.submit("Pink", game.round - 1, dict.fromkeys(game.players[1:], 1))
        game.next_round()
    return game


def objects():
    odds, heartthrob, choosing = dg.odds(), played_heartthrob(), dg.DreamDate(["A", "B"], seed=1, first="A")
    while choosing.phase != "move":
        choosing.spin()
    view, games = choosing.view(choosing.turn), dg.simulate(10, seed=1)
    pool = dg.pool()
    pool.add_text(pooling.result_code(played_dream_date()))
    return {
        "dreamgames": dg,
        "pooling": pooling,
        "Dream Date": choosing,
        "Dream Date view": view,
        "option": view.clockwise,
        "spin": view.spin,
        "position": view.position,
        "Heartthrob": heartthrob,
        "Heartthrob view": heartthrob.view("Pink"),
        "round": heartthrob.view().rounds[0],
        "candidate": heartthrob.candidates[0],
        "trait": heartthrob.candidates[0].traits[0],
        "rules": dg.Rules(),
        "card pack": dg.CardPack,
        "odds": odds,
        "distribution": odds.steps(),
        "table": odds.expected_cards(2),
        "spin table": odds.spins(),
        "simulation": games,
        "estimate": games.win_share[0],
        "Heartthrob simulation": dg.simulate_heartthrob(10, seed=1),
        "tournament": dg.tournament(["greedy", "random"], 10, seed=1),
        "pool": pool,
        "pool's results": pool.results[0],
        "session": dg.play(),
        "host": dg.host(),
        "lesson": dg.lesson(1),
        "teacher": dg.teacher(),
        "workshop": dg.workshop(),
    }


def parameters(member):
    """Each one's name, kind and default, or None for what is not called."""
    if not (inspect.isroutine(member) or inspect.isclass(member)) or inspect.isbuiltin(member):
        return None
    if inspect.isclass(member) and issubclass(member, Exception):
        return None
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(member).parameters.values()
    ]


def seeded_results():
    game, heartthrob, odds = played_dream_date(), played_heartthrob(), dg.odds()
    games = dg.simulate(2_000, 3, ["optimal", "greedy", "random"], seed=5).to_pandas()
    own = dg.simulate(200, 2, lambda view: view.coin if view.hour % 2 else "clockwise", seed=5).to_pandas()
    contest = dg.tournament(["greedy", "random"], 500, seed=5)
    return {
        "Dream Date": [game.turns, game.winners, [game.cards(name) for name in game.players]],
        "Heartthrob": [heartthrob.round_scores, [each.name for each in heartthrob.candidates]],
        "traits": [trait.text for trait in heartthrob.candidates[0].traits],
        "simulation": games.sum(numeric_only=True).round(6).to_dict(),
        "own strategy": own.sum(numeric_only=True).round(6).to_dict(),
        "Heartthrob simulation": dg.simulate_heartthrob(500, seed=5).to_pandas().sum().round(6).to_dict(),
        "tournament": round(contest.against("greedy", "random"), 9),
        "mean turns": str(odds.mean_turns()),
        "expected cards": [round(each, 9) for each in odds.expected_cards(4, "optimal").values()],
    }
