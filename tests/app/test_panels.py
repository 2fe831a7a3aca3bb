import json
from functools import partial

import pytest

import dreamgames as dg
from dreamgames.engine.board import Position
from dreamgames.widgets import screen
from tests.app.old_driver import box, button, click, markup, walk, words
from tests.play import NAMES, hand_in_all, on_the_ring, played, started

pytestmark = pytest.mark.usefixtures("quick_clicks")


def test_a_double_click_is_one_action(monkeypatch):
    monkeypatch.setattr(screen, "DOUBLE_CLICK", 60)
    session = dg.play(started())
    click(session, "Spin", "Spin")
    assert session.game.turns == 1


def test_real_spinners_are_entered_and_a_typo_is_undone():
    session = dg.play(started(hours=1))
    click(session, "Options", "We spin real spinners")
    box(session, "Left spinner").value, box(session, "Right spinner").value = 2, "clock"
    click(session, "Enter this spin")
    assert session.game.winners == ["Pink"]
    click(session, "Undo a mistyped spin")
    assert (session.game.phase, session.game.turns) == ("spin", 0)
    assert button(session, "Spin on screen")
    assert "Wins tonight" not in words(session)


def test_with_real_spinners_a_bot_waits_for_its_spin_and_a_typo_in_it_is_undone_whole():
    session = dg.play(dg.DreamDate(["Pink", dg.Bot()], rules=dg.Rules(locket=[]), first="Pink", seed=1))
    click(session, "Options", "We spin real spinners")
    box(session, "Left spinner").value = 1
    click(session, "Enter this spin")
    assert "give two faces" in words(session)
    for turn in range(1, 5):
        box(session, "Left spinner").value = box(session, "Right spinner").value = 1
        click(session, "Enter this spin", *["Clockwise"] * (turn == 3))
        assert (session.game.turns, session.game.phase) == (turn, "spin")
        assert box(session, "Left spinner").label == "Choose"
    click(session, "Undo")
    assert (session.game.turns, session.game.turn, session.game.phase) == (3, "Greedy bot", "spin")


def test_a_press_on_a_lit_space_chooses_it_and_one_elsewhere_does_not():
    game = on_the_ring()
    board = dg.play(game).panel._board
    game.spin(1, 1)
    for space, phase in ((14, "move"), (26, "spin")):
        x, y = board.layout.point(Position("ring", space))
        board.surface.canvas._handle_frontend_event(None, {"event": "mouse_down", "x": 2 * x, "y": 2 * y}, [])
        assert game.phase == phase
    assert game.cards("Pink") == ["costume ball"]


def test_undo_takes_back_a_direction_but_not_once_the_next_spin_is_seen():
    game = on_the_ring()
    session = dg.play(game)
    game.spin(1, 1)
    click(session, "Clockwise", "Undo", "Counterclockwise", "Spin", "Undo")
    assert game.cards("Pink") == ["costume ball"]
    assert not button(session, "Undo")


def test_a_failing_strategy_is_reported_and_a_person_moves_for_it():
    game = dg.DreamDate(
        [dg.Bot(lambda view: 1 / 0, name="Bug"), "Pink"], rules=dg.Rules(locket=[]), first="Bug", seed=1
    )
    session = dg.play(game)
    click(session, "Spin")
    assert "ZeroDivisionError" in words(session)
    click(session, "Clockwise")
    assert game.turn == "Pink"


def test_the_coach_advises_without_peeking_at_the_seed():
    def coached(seed):
        game = dg.DreamDate(NAMES[:2], rules=dg.Rules(locket=[]), seed=seed, first="Pink")
        session = dg.play(game)
        for faces in ((1, 1), (1, 1), (2, 3)):
            game.spin(*faces)
        click(session, "Coach")
        return words(session), button(session, "Clockwise").description, session

    told, label, session = coached(1)
    assert "Go clockwise: both ways give you a new card" in told
    assert "turns left" in told
    assert "±" in told
    assert "cards by midnight" in label
    assert (told, label) == coached(2)[:2]
    click(session, "Clockwise")
    assert sum(session.panel._board.scene.heat.values()) == pytest.approx(1, abs=1 / 35)


def test_midnight_shows_the_winners_cards_then_a_replay_and_a_review():
    game = played(dg.DreamDate(NAMES[:2], seed=3))
    session = dg.play(game)
    assert markup(session).count("dg-turning") == game.scores[game.winners[0]]
    click(session, "Show: Replay")
    box(session, "Replay, action by action").value = 0
    assert "Pink is at the start" in words(session)
    assert "Pink 0 cards" in words(session)
    choosing = next(count for count in range(len(game.steps)) if game.state_after(count).phase == "move")
    box(session, "Replay, action by action").value = choosing
    rows = session.panel._chart.value.count('<th scope="row">')
    assert rows == game.state_after(choosing).turns + 1
    click(session, "Show: Luck")
    assert "Luck" in words(session)
    assert markup(session).count("dg-chart") == 3
    assert game.phase == "over"


def test_no_widget_keeps_a_trace_of_a_sheet_that_is_in():
    session = dg.play("heartthrob", players=NAMES[:3], seed=1)

    def after_pinks_sheet(stand):
        name = session.game.candidates[stand].name
        click(session, (button(session, "I’m Pink") and "I’m Pink") or "Redo Pink")
        click(session, f"My pick: {name}", f"Teal picks: {name}", f"Gold picks: {name}", "Hand in")
        assert session.game.view("Pink").pick == stand
        states = [widget.get_state() for widget in walk(session.widget, hidden=True)]
        for state in states:
            state["_dom_classes"] = sorted(state["_dom_classes"])
        return json.dumps(states, default=str)

    assert after_pinks_sheet(0) == after_pinks_sheet(2)


def test_a_sheet_waits_to_be_asked_for_while_phone_players_watch_and_can_be_hidden():
    session = dg.play()
    session.remote = ["Teal"]
    session.open(dg.Heartthrob(NAMES[:2]))
    assert not button(session, "My pick")
    click(session, "I’m Pink", "My pick", "Hide my sheet")
    assert not button(session, "My pick")
    assert session.game.people_to_choose == NAMES[:2]


@pytest.mark.parametrize("players", [3, 8])
def test_the_reveal_goes_player_by_player_and_circles_right_guesses(players):
    game = dg.Heartthrob(NAMES[:players], seed=1)
    session = dg.play(game)
    hand_in_all(game, pick=1, guess=1)
    assert (markup(session).count(", right"), markup(session).count("dg-chart")) == (0, 0)
    click(session, "Reveal Pink")
    assert markup(session).count(", right") == players - 1
    assert f"Pink picked {game.candidates[1].name}" in words(session)
    assert "Pink 0 points" in words(session)


def test_heartthrob_ends_with_a_replay_the_bots_reasons_and_another_game():
    game = played(dg.Heartthrob(["Pink", dg.Bot()], seed=1))
    session = dg.play(game)
    assert game.result() in words(session)
    assert "Pixel’s taste and reasoning" in words(session)
    box(session, "Replay, pick by pick").value = 1
    assert markup(session).count("not revealed") == 2
    assert "Pink 0 points" in words(session)
    click(session, "Another game")
    assert game.view().game == 2
    assert "Pink’s secret sheet" in words(session)


@pytest.mark.parametrize("kind", [partial(dg.DreamDate, rules=dg.Rules(hours=2)), dg.Heartthrob])
def test_names_stay_text(kind):
    game = kind(["<img src=x onerror=a>", "$a_$b\"'"], seed=1)
    session = dg.play(game)
    for actions in (0, 3, 1000):
        played(game, actions)
        assert "<img src=x" not in markup(session)
        assert "Something went wrong" not in words(session)
    assert "<img src=x onerror=a>" in words(session)
