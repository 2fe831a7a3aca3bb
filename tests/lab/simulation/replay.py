"""Play a simulation's own spins and coins again in the engine."""

from collections import defaultdict
from dataclasses import replace

import dreamgames as dg
from dreamgames.engine import dream_date as engine
from dreamgames.engine.board import DIRECTIONS
from dreamgames.engine.dream_date_view import view_of
from dreamgames.lab.bots.strategies import STRATEGIES, choose
from dreamgames.lab.simulation.block import GameRows, play_block
from dreamgames.lab.simulation.moment import starting_point
from dreamgames.lab.simulation.outcomes import outcomes_of
from dreamgames.lab.simulation.runs import random_bits

ODD_RULES = {
    "classic": dg.Rules(),
    "no gifts": dg.Rules(hours=4, locket=["", "", ""]),
    "no locket": dg.Rules(hours=3, locket=[]),
    "no dates": dg.Rules(hours=6, ring=["house", "", ""]),
    "only the house": dg.Rules(hours=6, ring=["house"]),
    "one turn": dg.Rules(hours=1, spinners=[["clock", "clock"], [2, 4]]),
    "unequal": dg.Rules(hours=7, spinners=[[1, 20, "clock"], [1, 2, 2, 3, 9, "clock", "clock"]]),
    "24 faces": dg.Rules(
        hours=5,
        spinners=[[*range(1, 21), *["clock"] * 4]] * 2,
        locket=["a", "b", "c", "d"] * 15,
        ring=["house", *"stuv", "", "t"],
    ),
    "long": dg.Rules(hours=24, spinners=[[1] * 23 + ["clock"], [2, 3]], ring=["house", "a", "", "b"]),
}


def midgame(phase):
    """A game of three at "spin" or "move" in hour 6, at its "last move", or "over"."""
    game = dg.DreamDate([dg.Bot("greedy", name=name) for name in "ABC"], seed=4, first="B")
    wanted = {"last move": ("move", 12), "over": ("over", 12)}.get(phase, (phase, 6))
    while (game.phase, game.hour) != wanted:
        game.bot_step()
    return game


def drawn(moment, games, seed):
    """Each game's outcomes, noted where they are drawn."""
    by_game, source = defaultdict(list), outcomes_of(moment.rules).source(random_bits(seed))

    def noting(numbers):
        outcomes = source(numbers)
        for number, outcome in zip(numbers.tolist(), outcomes.tolist(), strict=True):
            by_game[number].append(outcome)
        return outcomes

    players = len(moment.players)
    play_block(moment, [lambda turn: None] * players, noting, GameRows.blank(players, games))
    return [by_game[number] for number in range(games)]


def check_against_engine(games, strategies, rules=None, start=None):
    """Returns the simulation, once every row has matched."""
    if start is None:
        simulated = dg.simulate(games, strategy=strategies, rules=rules, seed=7)
        start = dg.DreamDate(simulated.players, rules=rules, first=simulated.players[0])
    else:
        simulated = dg.simulate(games, strategy=strategies, start=start, seed=7)
    outcomes, order = outcomes_of(start.rules), engine.turn_order(start.state)
    rows = simulated.to_pandas().to_dict("records")
    for row, codes in zip(rows, drawn(starting_point(start), games, 7), strict=True):
        state, codes = start.state, iter(codes)
        while state.phase != "over":
            code = next(codes)
            if state.phase == "spin":
                state = engine.apply(state, engine.SpinAction(outcomes.spin(code))).state
            if state.phase == "move":
                view = replace(
                    view_of(state, start.players, state.turn),
                    coin=DIRECTIONS[code % 2],
                    lot=code % outcomes.lots,
                )
                strategy = strategies[order.index(state.turn)]
                way = choose(STRATEGIES[strategy] if isinstance(strategy, str) else strategy, view)
                state = engine.apply(state, way).state
        expected = {"turns": state.turns, "winners": len(engine.winners(state))}
        if state.rules.together:
            expected["missing"] = len(engine.wanted(state))
        for place, seat in enumerate(order, 1):
            expected[f"cards_{place}"], expected[f"dates_{place}"] = engine.standing(state, seat)
            expected[f"won_{place}"] = seat in engine.winners(state)
        assert row == expected
    return simulated
