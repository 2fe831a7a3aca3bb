"""Ways to get a game into the state that a test needs."""

import random

from hypothesis import assume
from hypothesis import strategies as st

import dreamgames as dg

NAMES = ["Pink", "Teal", "Gold", "Violet", "Blue", "Orange", "Green", "Red"]
WAYS = ["clockwise", "counterclockwise"]


def started(players=2, **rules):
    return dg.DreamDate(NAMES[:players], rules=dg.Rules(**rules), seed=1, first="Pink")


def on_the_ring(players=2, **rules):
    """Everybody at the house with no cards, and Pink to spin."""
    game = started(players, locket=[], **rules)
    for _ in range(players):
        game.spin(1, 1)
    return game


def act(game, chooser):
    """Any one legal action."""
    if isinstance(game, dg.DreamDate):
        game.move(chooser.choice(WAYS)) if game.phase == "move" else game.spin()
    elif game.phase == "reveal":
        game.reveal_next() if game.revealed < len(game.players) else game.next_round()
    else:
        name = chooser.choice(game.people_to_choose)
        guesses = {other: chooser.randrange(3) for other in game.players if other != name}
        game.submit(name, chooser.randrange(3), guesses)


def played(game, actions=10**6, seed=0):
    chooser = random.Random(seed)
    for _ in range(actions):
        if game.phase == "over":
            break
        act(game, chooser)
    return game


def hand_in_all(game, pick=0, guess=0):
    for name in game.people_to_choose:
        game.submit(name, pick, {other: guess for other in game.players if other != name})


@st.composite
def any_rules(draw):
    faces = st.lists(st.integers(1, 20) | st.just("clock"), min_size=1, max_size=5)
    try:
        rules = dg.Rules(
            hours=draw(st.integers(1, 6)),
            spinners=[[*draw(faces), "clock"], [*draw(faces), 1, 2]],
            locket=draw(st.lists(st.sampled_from(["", "", "perfume", "kite"]), max_size=20)),
            ring=["house", *draw(st.lists(st.sampled_from(["", "tennis", "zoo", "浜辺"]), max_size=20))],
        )
    except dg.DreamGamesError:
        assume(False)
    assume(dg.odds(rules).mean_turns() < 150)
    return rules
