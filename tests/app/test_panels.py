import json
import zlib
from functools import partial

import pytest

import dreamgames as dg
from dreamgames.engine.board import Position
from dreamgames.widgets import screen
from tests.app.at_the_table import AtTheTable
from tests.play import NAMES, hand_in_all, on_the_ring, played, started


def test_a_double_click_is_one_action(monkeypatch):
    monkeypatch.setattr(screen, "DOUBLE_CLICK", 60)
    user = AtTheTable(started())
    for _ in range(2):
        user.control("Spin").click()
    assert user.game.turns == 1


def test_real_spinners_are_entered_and_a_typo_is_undone():
    user = AtTheTable(started(hours=1))
    user.press("Options", "We spin real spinners")
    user.box("Left spinner").value, user.box("Right spinner").value = 2, "clock"
    user.press("Enter this spin")
    assert user.game.winners == ["Pink"]
    user.press("Undo a mistyped spin")
    assert (user.game.phase, user.game.turns) == ("spin", 0)
    assert user.buttons("Spin on screen")
    assert "Wins tonight" not in user.words()


def test_with_real_spinners_a_bot_waits_for_its_spin_and_a_typo_in_it_is_undone_whole():
    user = AtTheTable(dg.DreamDate(["Pink", dg.Bot()], rules=dg.Rules(locket=[]), first="Pink", seed=1))
    user.press("Options", "We spin real spinners")
    user.box("Left spinner").value = 1
    user.press("Enter this spin")
    assert user.error == "Choose what the right spinner shows too, then enter the spin."
    for turn in range(1, 5):
        user.box("Left spinner").value = user.box("Right spinner").value = 1
        user.press("Enter this spin", *["Clockwise"] * (turn == 3))
        assert (user.game.turns, user.game.phase) == (turn, "spin")
        assert user.box("Left spinner").label == "Pick"
    user.press("Undo")
    assert (user.game.turns, user.game.turn, user.game.phase) == (3, "Greedy bot", "spin")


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
    user = AtTheTable(game)
    game.spin(1, 1)
    user.press("Clockwise", "Undo", "Counterclockwise", "Spin", "Undo")
    assert game.cards("Pink") == ["costume ball"]
    assert not user.buttons("Undo")


def test_a_failing_strategy_is_reported_and_a_person_moves_for_it():
    game = dg.DreamDate(
        [dg.Bot(lambda view: 1 / 0, name="Bug"), "Pink"], rules=dg.Rules(locket=[]), first="Bug", seed=1
    )
    user = AtTheTable(game)
    user.press("Spin")
    assert "ZeroDivisionError" in user.words()
    user.press("Clockwise")
    assert game.turn == "Pink"


def test_the_coach_advises_without_peeking_at_the_seed():
    def coached(seed):
        game = dg.DreamDate(NAMES[:2], rules=dg.Rules(locket=[]), seed=seed, first="Pink")
        user = AtTheTable(game)
        for faces in ((1, 1), (1, 1), (2, 3)):
            game.spin(*faces)
        user.press("Coach")
        return user.words(), user.control("Clockwise").description, user

    told, label, user = coached(1)
    assert "Either way will do: both give you a new card" in told
    assert label.splitlines()[-1] == user.control("Counterclockwise").description.splitlines()[-1]
    assert "turns left" in told
    assert "±" in told
    assert "cards by midnight" in label
    assert (told, label) == coached(2)[:2]
    user.press("Clockwise")
    assert sum(user.session.panel._board.scene.heat.values()) == pytest.approx(1, abs=1 / 35)


def test_the_coach_calls_a_certain_shared_win_a_shared_win():
    game = on_the_ring(hours=1, ring=["house", "", "", ""])
    game.spin(1, "clock")
    told = AtTheTable(game).press("Coach").words()
    assert (told.count("shares the win 100%"), "wins 50%" in told) == (2, False)


@pytest.mark.draws
def test_the_chart_of_each_turn_compresses_to_a_few_kilobytes():
    user = AtTheTable(played(dg.DreamDate(NAMES[:4], seed=1), 25))
    assert "dg-chart" not in user.markup()
    user.press("Statistics")
    assert 1000 < len(zlib.compress(user.session.panel._score.beside.value.encode())) < 4000


def test_midnight_shows_the_winners_cards_then_a_replay_and_a_review():
    game = played(dg.DreamDate(NAMES[:2], seed=3))
    user = AtTheTable(game)
    assert user.markup().count("dg-turning") == game.scores[game.winners[0]]
    user.press("Show: Replay")
    user.box("Replay, action by action").value = 0
    assert "Pink is at the start" in user.words()
    assert "Pink 0 cards" in user.words()
    choosing = next(count for count in range(len(game.steps)) if game.state_after(count).phase == "move")
    user.box("Replay, action by action").value = choosing
    rows = user.session.panel._score.below.value.count('<th scope="row">')
    assert rows == game.state_after(choosing).turns + 1
    assert not {"Luck", "seed"} & set(user.words().split())
    user.press("Show: Statistics")
    assert {"Luck", "seed"} <= set(user.words().split())
    assert user.markup().count("dg-chart") == 3
    assert game.phase == "over"


def test_no_widget_keeps_a_trace_of_a_sheet_that_is_in():
    user = AtTheTable("heartthrob", players=NAMES[:3], seed=1)

    def after_pinks_sheet(stand):
        name = user.game.candidates[stand].name
        user.press(*["I’m Pink"] if user.buttons("I’m Pink") else ["Change a sheet", "Redo Pink"])
        user.press(f"My pick: {name}", f"Teal picks: {name}", f"Gold picks: {name}", "Hand in")
        assert user.game.view("Pink").pick == stand
        states = [widget.get_state() for widget in user.widgets(hidden_too=True)]
        for state in states:
            state["_dom_classes"] = sorted(state["_dom_classes"])
        return json.dumps(states, default=str)

    assert after_pinks_sheet(0) == after_pinks_sheet(2)


def test_a_sheet_waits_to_be_asked_for_while_phone_players_watch_and_can_be_hidden():
    user = AtTheTable()
    user.session.remote = ["Teal"]
    user.session.open(dg.Heartthrob(NAMES[:2]))
    assert not user.buttons("My pick")
    user.press("I’m Pink", "My pick", "Hide my sheet")
    assert not user.buttons("My pick")
    assert user.game.people_to_choose == NAMES[:2]


@pytest.mark.parametrize("players", [3, 8])
def test_the_reveal_goes_player_by_player_and_circles_right_guesses(players):
    game = dg.Heartthrob(NAMES[:players], seed=1)
    user = AtTheTable(game)
    hand_in_all(game, pick=1, guess=1)
    assert ", right" not in user.markup()
    user.press("Reveal Pink")
    assert user.markup().count(", right") == players - 1
    assert f"Pink picked {game.candidates[1].name}" in user.words()


def test_heartthrob_ends_with_a_replay_the_bots_reasons_and_another_game():
    game = played(dg.Heartthrob(["Pink", dg.Bot()], seed=1))
    user = AtTheTable(game)
    assert game.result() in user.words()
    assert "Pixel’s taste and reasoning" in user.words()
    user.box("Replay, pick by pick").value = 1
    assert user.markup().count("not revealed") == 2
    assert "Hardest to guess" not in user.words()
    user.press("Another game")
    assert game.view().game == 2
    assert "Pink’s secret sheet" in user.words()


@pytest.mark.parametrize("kind", [partial(dg.DreamDate, rules=dg.Rules(hours=2)), dg.Heartthrob])
@pytest.mark.draws
def test_names_stay_text(kind):
    game = kind(["<img src=x onerror=a>", "$a_$b\"'"], seed=1)
    user = AtTheTable(game)
    for actions in (0, 3, 1000):
        played(game, actions)
        assert "<img src=x" not in user.markup()
        assert "Something went wrong" not in user.words()
    assert "<img src=x onerror=a>" in user.words()


def test_the_board_warns_only_while_one_spin_could_strike_midnight():
    user = AtTheTable(started(hours=2))
    board = user.session.panel._board
    warned = []
    for faces in ((1, 1), (1, "clock"), ("clock", "clock"), (1, "clock")):
        user.game.spin(*faces)
        warned.append((board.scene.alarm, "will strike midnight" in user.words()))
    assert warned == [(False, False), (True, True), (False, False), (True, True)]


@pytest.mark.draws
def test_the_score_chart_is_drawn_again_for_a_phone():
    user = AtTheTable(started()).press("Statistics").resize(330)
    assert f"width=%22{330 * 72 / 96}pt" in user.markup()


@pytest.mark.parametrize(("game", "title"), [(dg.DreamDate, "Dream Day Out"), (dg.Heartthrob, "Bandmates")])
def test_an_error_calls_the_game_by_its_themes_name(game, title):
    with pytest.raises(dg.DreamGamesError, match=f"{title} is for 2 to"):
        game(["Pink"], theme="friends")
