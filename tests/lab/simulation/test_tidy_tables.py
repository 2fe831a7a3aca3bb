"""The tables of hands and turns, against the engine's own account of the same games."""

import random

import pandas as pd
import pytest

import dreamgames as dg
from dreamgames.engine import dream_date as engine
from dreamgames.engine.events import Moved
from dreamgames.lab.simulation import block, tidy_tables
from tests.lab.simulation.replay import ODD_RULES, midgame


def by_hour(view):
    return "clockwise" if view.hour % 2 else view.coin


def coin_flipper(view):
    return random.choice(view.options)


def engine_rows(game, number):
    """The rows of both tables, from the states that a finished game went through."""
    order, turns = engine.turn_order(game.state), []
    for before, step in zip([game.start, *(step.state for step in game.steps)], game.steps, strict=False):
        state, seat = step.state, before.turn
        if before.phase != "opening" and state.phase != "move":
            taken = [event.kind for event in step.events if isinstance(event, Moved) and event.taken]
            turn = number, state.turns, order.index(seat) + 1, *state.spin, state.hour, *state.positions[seat]
            turns.append((*turn, taken[0] if taken else None, len(state.hands[seat])))
    names, kinds = [game.players[seat] for seat in order], game.rules.gifts + game.rules.dates
    hands = [
        (
            number,
            place,
            game.scores[name],
            name in game.winners,
            *(kind in game.cards(name) for kind in kinds),
        )
        for place, name in enumerate(names, 1)
    ]
    return turns, hands


def rows_of(table):
    return [tuple(None if pd.isna(cell) else cell for cell in row) for row in table.itertuples(index=False)]


def check_tables(games, turns_before=0):
    turns, hands, summary = [], [], games.to_pandas()
    for number in range(1, len(games) + 1):
        game = games.game(number)
        assert (game.phase, game.turns) == ("over", summary.turns[number])
        its_turns, its_hands = engine_rows(game, number)
        turns += its_turns[turns_before:]
        hands += its_hands
    assert rows_of(games.to_pandas("turns")) == turns
    assert rows_of(games.to_pandas("hands")) == hands


@pytest.mark.parametrize("name", [name for name in ODD_RULES if name != "long"])
@pytest.mark.parametrize("last", ["random", coin_flipper])
def test_every_row_is_what_the_engine_did(name, last):
    check_tables(dg.simulate(4, strategy=["optimal", by_hour, "greedy", last], rules=ODD_RULES[name], seed=1))


def test_a_game_of_hundreds_of_turns():
    check_tables(dg.simulate(2, strategy=[by_hour, "greedy"], rules=ODD_RULES["long"], seed=1))


@pytest.mark.parametrize("phase", ["spin", "move", "last move", "over"])
@pytest.mark.parametrize("last", [by_hour, coin_flipper])
def test_from_a_game_in_progress(phase, last):
    start = midgame(phase)
    games = dg.simulate(4, strategy=["optimal", "greedy", last], start=start, seed=1)
    check_tables(games, turns_before=start.turns - (start.phase == "move"))


def test_across_blocks_and_a_change_of_path(monkeypatch):
    monkeypatch.setattr(block, "BLOCK", 4)
    monkeypatch.setattr(tidy_tables, "CHUNK", 100)

    longest_at_first = int(dg.simulate(30, 2, seed=3).sample("turns")[:4].max())

    def peeks_rarely(view):
        if view.turns > longest_at_first:
            len(view.scores)
        return by_hour(view)

    games = dg.simulate(30, 2, peeks_rarely, seed=3)
    assert len({type(each.choices) for each in games.replay.blocks}) == 2
    check_tables(games)


def test_after_an_interrupt():
    calls = iter(range(10**6))

    def impatient(view):
        if next(calls) == 100:
            raise KeyboardInterrupt
        return coin_flipper(view)

    games = dg.simulate(50, 2, impatient, seed=1)
    assert games.interrupted
    check_tables(games)


def test_a_large_table_has_the_same_rows_in_narrower_columns(monkeypatch):
    games = dg.simulate(30, seed=1)
    roomy = games.to_pandas("turns")
    assert list(roomy) == ["game", "turn", "place", "left", "right", "hour", "path", "space", "card", "cards"]
    monkeypatch.setattr(tidy_tables, "ROOMY_ROWS", 10)
    narrow = games.to_pandas("turns")
    assert rows_of(narrow) == rows_of(roomy)
    assert narrow.memory_usage(index=False).sum() < 21 * len(narrow) < roomy.memory_usage().sum() / 2


def test_whole_game_questions_take_a_line():
    games = dg.simulate(20_000, players=4, seed=1)
    hands, turns = games.to_pandas("hands"), games.to_pandas("turns")
    assert (hands.perfume & hands.candy).mean() == pytest.approx(0.18, abs=0.01)
    assert (turns.left == "clock").mean() == pytest.approx(1 / 6, abs=0.01)
    assert turns.card.count() == hands.cards.sum()


def test_a_card_with_a_columns_name_does_not_replace_it():
    rules = dg.Rules(hours=4, locket=["won"], ring=["house", "cards", "cards card"])
    hands = dg.simulate(20, rules=rules, seed=1).to_pandas("hands")
    assert list(hands)[4:] == ["won card", "cards card card", "cards card"]
    assert hands.cards.equals(hands.iloc[:, 4:].sum(axis=1))


def test_an_unknown_table_is_refused():
    with pytest.raises(dg.DreamGamesError, match='"games", "hands" or "turns"'):
        dg.simulate(1).to_pandas("spins")
