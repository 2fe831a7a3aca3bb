"""Take your pick, Together and Today's date, as people meet them."""

import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

import dreamgames as dg
from dreamgames.games.dream_date import printables, streak
from dreamgames.games.dream_date.together import meter_words
from dreamgames.lab.simulation.table_chance import TableChance
from dreamgames.storage.folders import user_folder
from dreamgames.tabletop import daily
from tests.app.at_the_table import AtTheTable
from tests.driver import Browser
from tests.play import played

DAY = date(2027, 1, 15)
SAMPLE = Path(__file__).parents[1] / "samples/day-v1.json"
SMALL = {"locket": ["", "candy", ""], "ring": ["house", "", "beach", "", "", "", ""], "hours": 2}


@pytest.fixture
def go_to(monkeypatch):
    def set_day(days, hour=12):
        moment = datetime(DAY.year, DAY.month, DAY.day, hour, tzinfo=UTC) + timedelta(days=days)
        monkeypatch.setattr(streak, "now", lambda: moment)

    set_day(0)
    return set_day


def hurry(game):
    """Always the longest move, which runs past the gifts."""
    while game.phase != "over":
        game.move(
            max(game.view(game.turn).options, key=lambda way: way.steps)
        ) if game.phase == "move" else game.spin()
    return game


def test_every_space_in_reach_has_a_button_a_key_and_a_light():
    game = dg.DreamDate(["Ana", "Ben"], rules=dg.Rules(moves="pick", locket=[]), first="Ana")
    user = AtTheTable(game)
    for faces in ((1, 1), (1, 1), (2, 3)):
        game.spin(*faces)
    board = user.session.panel._board
    ways = [(way, steps) for way in ("Counterclockwise", "Clockwise") for steps in (2, 3, 5)]
    for key, (way, steps) in enumerate(ways, 1):
        button = user.control(f"{steps} {way.lower()}")
        assert f"dg-key-{key}" in button._dom_classes
        space = steps if way == "Clockwise" else len(game.rules.ring) - steps
        user.press(button.tooltip)
        assert board.option_at(*board.layout.point(game.position("Ana"))) is None
        assert game.position("Ana") == ("ring", space)
        point = board.layout.point(game.position("Ana"))
        user.press("Undo")
        assert board.option_at(*point).space == space


def test_a_short_evening_offers_the_pick_first_unless_the_total_was_chosen():
    user = AtTheTable()
    assert user.session._lobby.setup().rules == dg.Rules()
    user.press("Evening: Short")
    assert user.buttons("Moves")[0].description == "Take your pick"
    assert user.session._lobby.setup().rules == dg.Rules(hours=6, moves="pick")
    assert user.press("Moves: The total", "Start").game.rules == dg.Rules(hours=6)


def test_only_together_is_played_alone_and_the_choice_outlasts_a_restart():
    user = AtTheTable().open_page()
    assert not user.buttons("Remove player")
    user = user.press("Goal: Together", "Remove player 2").run_again()
    assert user.session._lobby.setup().new_game().players == ["Pink"]
    assert len(user.press("Goal: Most cards", "Start").game.players) == 2


def test_the_meter_is_exact_for_one_and_a_win_has_its_own_ending():
    rules = dg.Rules(moves="pick", goal="together", **SMALL)
    game = dg.DreamDate(["Ana"], rules=rules)
    user = AtTheTable(game)
    assert f"{dg.odds(rules).win_chance():.0%}exact, with best play" in user.words()
    game.spin(2, 1)
    user.press("2 forward")
    assert "Candy, found by Ana" in user.words()
    game.spin(5, 5)
    game.spin(2, 2)
    user.press("2 clockwise")
    assert "You did it!" in user.words()
    assert user.markup().count("dg-turning") == 2
    assert b"My scrapbook" in user.press("Make a keepsake").download("Download it")[1]
    assert "is exact" in user.press("Show: Statistics").words()


def test_a_lost_gift_is_told_at_once_and_a_near_miss_shows_what_was_missing():
    game = dg.DreamDate(["Ana", "Ben"], rules=dg.Rules(goal="together", **SMALL), first="Ana")
    user = AtTheTable(game)
    assert "simulated, ±" in user.words()
    game.spin(5, 5)
    assert "last chance" not in user.words()
    game.spin(5, "clock")
    assert "The last chance of candy has gone" in user.words()
    game.spin(2, "clock")
    user.press("Clockwise")
    assert "1 card short of the set" in user.words()
    assert "candy, missing" in user.words()
    assert "Wins tonight" not in user.words()


@pytest.mark.parametrize(
    ("chance", "figure"), [(0, "0%"), (0.004, "under 1%"), (0.996, "over 99%"), (1, "100%")]
)
def test_the_meter_never_calls_an_open_game_settled(chance, figure):
    assert meter_words(TableChance(chance, True, 0, ""))[0] == figure


def test_the_keepsake_is_a_persons_even_when_a_bot_has_won():
    games = (played(dg.DreamDate(["Ana", dg.Bot("optimal", name="Bo")], seed=seed)) for seed in range(9))
    user = AtTheTable(next(game for game in games if game.winners == ["Bo"]))
    assert "Bo’s snapshots" in user.words()
    assert "Ana’s scrapbook" in user.press("Make a keepsake").download("Download it")[1].decode()
    assert "Bo’s scrapbook" in user.press("Bo’s cards").download("Download it")[1].decode()


def test_paper_rules_follow_the_variant():
    theme = dg.DreamDate(["Ana", "Ben"]).words
    told = " ".join(printables.how_to_play(dg.Rules(moves="pick", goal="together"), theme))
    assert ("take your pick" in told, "You all win" in told, "Most cards wins" in told) == (True, True, False)


def test_todays_date_waits_counts_once_and_keeps_a_streak(go_to):
    user = AtTheTable().open_page().press("Today’s date", "Spin")
    begun = user.game.action_lines()
    user = user.run_again(Browser())
    assert "waiting where you left it" in user.words()
    assert user.press("Today’s date").game.action_lines() == begun
    hurry(user.game)
    assert "1 day in a row You have won 0 of 1" in user.words()
    user.press("Back to the lobby", "Practise it")
    user.game.play_lines(daily.compare(hurry(dg.daily(DAY))).best.action_lines())
    assert "A practice game" in user.words()
    assert streak.Streak(user.screen).tally() == (1, 1, 0)
    for days, in_a_row in ((1, 2), (3, 1)):
        go_to(days)
        hurry(user.press("Back to the lobby", "Today’s date").game)
        assert streak.Streak(user.screen).tally().in_a_row == in_a_row
    # Another server has only the browser's copy.
    shutil.rmtree(user_folder("days"))
    assert "1 day in a row" in user.run_again().words()


def test_the_day_is_the_browsers_and_a_stranger_on_a_shared_app_has_their_own(go_to):
    go_to(0, hour=23)
    shared = {"in_app": True, "origin": "https://school.example", "utc_offset": 120}
    user = AtTheTable().open_page(**shared).press("Today’s date")
    assert hurry(user.game).day == DAY + timedelta(days=1)
    assert "in a row" not in user.run_again(Browser(), **shared).words()


def test_a_stored_day_opens_and_a_damaged_one_is_passed_over(go_to):
    stored = {"day:2027-01-14": SAMPLE.read_text(), "day:2027-01-13": "{", "day:x": SAMPLE.read_text()}
    assert streak.Streak(AtTheTable().open_page(Browser(stored)).screen).tally() == (1, 1, 1)


def test_the_line_to_share_spoils_nothing_and_the_routes_name_the_turning_point(go_to):
    game = hurry(dg.daily(DAY))
    user, compared = AtTheTable(game), daily.compare(game)
    line = user.markup().split("<code")[1].split("</code>")[0]
    assert "2027-01-15" in line
    assert f"{len(game.cards(game.turn))}/11" in line
    assert not any(word in line for word in (*game.rules.kinds, "turn", "hour"))
    told = user.press("Show: Best play").words()
    assert f"Every card by turn {compared.best.turns}" in told
    assert f"Turn {compared.turning_point.turn} mattered most" in told
    assert f"The best move {compared.turning_point.better.steps} " in user.press("Compare: The turn").words()


def test_a_game_for_one_is_named_in_place_of_the_wins_and_adds_none(go_to):
    user = AtTheTable(played(dg.DreamDate(["Ana", "Ben"], rules=dg.Rules(hours=1), seed=1))).open_page()
    wins = user.press("Back to the lobby").session._tonight.wins
    assert "Wins tonight" in user.words()
    user.press("Today’s date").game.play_lines(daily.compare(hurry(dg.daily(DAY))).best.action_lines())
    assert "You did it!" in user.words() and "Today’s date, 15 January 2027" in user.words()
    assert "Wins tonight" not in user.words()
    assert "Take your pick · Together" in user.press("Rematch").words()
    assert "Wins tonight" in user.press("Lobby").words() and user.session._tonight.wins == wins
    assert {label.partition(":")[0] for label in user.offered()} == {
        "Dream Date (Take your pick, Together), turn 1",
        "Dream Date (Today’s date, 15 January 2027), finished",
        "Dream Date, finished",
    }
