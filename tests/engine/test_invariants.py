"""What holds at every moment of whole random games."""

from hypothesis import given, settings
from hypothesis import strategies as st

import dreamgames as dg
from tests.play import NAMES, act, any_rules

seeds = st.integers(0, 2**48)
choosers = st.randoms(use_true_random=True)


@settings(max_examples=60)
@given(any_rules() | st.just(dg.Rules()), st.integers(2, 4), seeds, choosers)
def test_dream_date(rules, players, seed, chooser):
    game = dg.DreamDate(NAMES[:players], rules=rules, seed=seed)
    views = []
    while game.phase != "over":
        assert game.winners == []
        views.append(before := game.view(game.turn))
        act(game, chooser)
        after = game.view(before.me)
        assert 0 <= after.hour <= rules.hours
        assert abs(after.hour - before.hour) <= 1
        assert (after.hour == rules.hours) <= (after.phase in ("move", "over"))
        assert len(set(after.cards)) == len(after.cards) <= len(before.cards) + 1
        assert after.cards[: len(before.cards)] == before.cards
        assert (before.position.path, after.position.path) != ("ring", "locket")
        assert after.position.path == "ring" or not set(after.cards) & set(rules.dates)
        for other in set(game.players) - {before.me}:
            assert (after.positions[other], after.hands[other]) == (
                before.positions[other],
                before.hands[other],
            )
    assert game.hour == rules.hours
    assert {game.scores[name] for name in game.winners} == {max(game.scores.values())}
    assert dg.resume(game.resume_code()).log == game.log
    for view in reversed(views):
        game.undo()
        assert game.view(game.turn) == view


@settings(max_examples=25)
@given(st.integers(2, 8), st.sampled_from(["classic", "friends"]), seeds, choosers)
def test_heartthrob(players, theme, seed, chooser):
    game = dg.Heartthrob(NAMES[:players], seed=seed, theme=theme)
    while game.phase != "over":
        assert game.winners == []
        before = game.view()
        act(game, chooser)
        after = game.view()
        assert len({candidate.name for candidate in after.candidates}) == 3
        for name, points in game.round_scores.items():
            assert all(0 <= each < players for each in points)
            assert before.scores[name] <= after.scores[name] <= game.scores[name] == sum(points)
    assert game.view().round_scores == game.round_scores
    assert {len(points) for points in game.round_scores.values()} == {3}
    assert game.winners == [name for name, score in game.scores.items() if score == max(game.scores.values())]
