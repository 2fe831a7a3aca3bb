import html
import json
import random
import re
import shutil
from pathlib import Path

import ipywidgets
import pytest

import dreamgames as dg
from dreamgames.app.explorer import answer_card, rerun
from dreamgames.app.explorer.answer_so_far import Findings
from dreamgames.engine.rules import rules_text
from dreamgames.lab.questions import estimates
from dreamgames.lab.questions.measures import Measure
from dreamgames.lab.questions.question import GameQuestion
from dreamgames.render.numbers import percent
from tests.driver import Browser, User
from tests.lab.questions.by_hand import HOUSE_RULES, answer_to, found_in, random_question

SAMPLE = Path(__file__).parents[1] / "samples" / "exploration-v1.json"


@pytest.fixture(autouse=True)
def quick_and_seeded(monkeypatch):
    monkeypatch.setattr(estimates, "_SIZES", (100, 2000))
    monkeypatch.setattr(answer_card, "_SEEDS", [7])
    monkeypatch.setattr(rerun, "_FAST", 0.0)


class Asker(User):
    def __init__(self, rules=None, browser=None, **page):
        self.explorer = dg.explore(rules)
        super().__init__(self.explorer.screen)
        self.open_page(browser, **page)

    @property
    def question(self):
        return self.explorer.work.question

    def guess(self, typed):
        return self.fill("Your guess", typed).press("Find out")

    def choose(self, label, **parts):
        for part, value in parts.items():
            self.fill(f"{label}: {part}", value)
        return self


def test_nothing_is_given_away_before_the_guess_and_then_all_three_answers_show():
    user = Asker().press("Do I get perfume and candy?")
    assert "Guess first" in user.words()
    assert "17.3%" not in user.words(hidden_too=True)
    user.guess("1 in 4")
    hands = dg.simulate(2000, seed=7).to_pandas("hands").query("place == 1")
    simulated = percent((hands.perfume & hands.candy).mean())
    assert f"Your guess25% Simulation{simulated} Exact answer17.3%" in user.words()
    assert re.search(r"100 games \S+% \S+% to \S+% 2,000 games", user.words())
    assert f"2,000 games: {simulated}. Exact answer: 17.3%." in user.heard[-1]


@pytest.mark.parametrize(
    ("starter", "typed", "advice"),
    [
        ("Do I get perfume", "", "Type a fraction"),
        ("Do I get perfume", "40", "type 40%"),
        ("How long", "-3", "from 0 to"),
        ("How long", "1e50", "from 0 to"),
    ],
)
def test_a_guess_that_cannot_be_used_is_explained_and_kept(starter, typed, advice):
    user = Asker().press(starter).guess(typed)
    assert advice in user.error
    assert user.control("Your guess").value == typed


def test_a_question_is_built_from_the_menus_and_reads_back():
    user = Asker().press("Build my own question").fill("Players", 3).fill("Player 2", "optimal")
    user.press("Add to the event").choose("Event 2", about="game", what="shared", test="no")
    user.press("Events are joined by: or", "Add to the condition")
    user.choose("Condition 1", about=3, what="holds", which="candy", when=6)
    sentence = (
        "With players who are greedy, optimal and greedy, in that order, what is the probability that player "
        "1 wins (alone or shared) or one player wins alone (or both), given that player 3 holds the candy "
        "card at 6 o’clock?"
    )
    assert sentence in user.words()
    assert user.heard[-1] == sentence
    user.press("Remove event 1", "Remove condition 1")
    assert "probability that one player wins alone?" in user.words()
    user.press("Find: A mean").choose("Quantity", about="spin").guess("5")
    assert "In one spin, what is the mean number of steps that the spin moves?" in user.words()
    assert "Exact mean5 " in user.words()


def test_the_menus_can_show_any_question_and_any_choice_in_them_is_one():
    user, rng = Asker(HOUSE_RULES).press("Build my own question"), random.Random(1)
    menus = user.explorer._menus
    for seed in range(15):
        question = random_question(seed, HOUSE_RULES)
        menus.show(question, HOUSE_RULES)
        assert menus.question.sentence(HOUSE_RULES) == question.sentence(HOUSE_RULES)
        for _ in range(6):
            menu = rng.choice(user.widgets(ipywidgets.Dropdown)[:-1])
            menu.index = (menu.index + rng.randrange(1, len(menu.options))) % len(menu.options)
            assert not user.error
            assert menus.question.sentence(HOUSE_RULES) in user.words()


def test_going_first_is_set_beside_a_fair_share_and_the_answers_outlive_the_server():
    browser = Browser()
    user = Asker(browser=browser).press("Does going first help?").guess("25%")
    assert re.search(
        r"A fair share is [23]\d\.?\d*%, counting shared wins. This player wins more", user.words()
    )
    user.choose("Event 1", what="cards", test="more than", number=4).guess("0.5")
    assert "holds more than 4 cards" in user.words()
    (rescue,) = user.screen.rescues
    assert rescue.file_name == "explorer-answers.csv"
    assert [",25%," in line for line in user.rescued()["answers"].splitlines()] == [False, True, False]


def test_together_can_be_asked_about_alone_and_watched_to_an_early_end():
    user = Asker(dg.Rules(moves="pick", goal="together")).press("Can I win alone?").guess("50%")
    assert "Exact answer74.9%" in user.words()
    user.press("Show me one where it happened", "Back to the answer").fill("Rules", "The classic game")
    assert "With players who are optimal and greedy" in user.words()


def test_changing_the_question_takes_the_old_answer_away():
    user = Asker().press("I moved 5").guess("0.5")
    assert "1/3 ≈ 33.3%" in user.words()
    user.choose("Condition 1", number=4)
    assert "Guess first" in user.words()
    assert "33.3%" not in user.words(hidden_too=True)


def test_it_says_when_there_is_no_exact_answer_or_the_condition_is_too_rare_or_impossible():
    user = Asker().press("Three cards").guess("40%")
    assert "The lab has no exact answer to this question. It depends on several players" in user.words()
    user.choose("Condition 1", number=11).guess("99%")
    assert "too rare to judge: 0 of 2,000 games fit" in user.words()
    assert not user.buttons("Show me one")
    user.press("More questions", "I moved 5").choose("Condition 1", number=11).press("I have no idea")
    assert "The condition never happens, so there is no answer." in user.words()


@pytest.mark.parametrize("name", ["turns", "gap"])
def test_a_distribution_s_groups_hold_what_their_names_say(name):
    question = GameQuestion(ask="distribution", quantity=Measure(name=name))
    answer = answer_to(question, dg.Rules(), 2000)
    detail = Findings(question, dg.Rules(), None, (answer,)).with_exact_answer()._distribution()
    shares = detail.measure(answer.values[:, None])[0]
    assert shares.sum() == pytest.approx(1)
    for index, name in enumerate(detail.categories):
        low, *high = map(int, re.findall(r"\d+", name))
        high = 10**6 if name.endswith("+") else max([low, *high])
        assert shares[index] == ((low <= answer.values) & (answer.values <= high)).mean()
        if detail.exact:
            assert detail.exact[index] == pytest.approx(dg.odds().length().between(low, high))


def test_the_python_that_shows_gives_the_answers_that_show():
    user = Asker(HOUSE_RULES).press("Do I get cards and").guess("0.2").press("Show the Python")
    names = {}
    exec(html.unescape(re.search(r"<code[^>]*>(.*?)</code>", user.markup(), re.S)[1]), names)
    assert f"Simulation{percent(names['simulated'])} Exact answer{percent(names['exact'])}" in user.words()


@pytest.mark.parametrize(("button", "happened"), [("Show me one", True), ("One where it didn’t", False)])
def test_the_game_on_the_board_pauses_at_the_hour_and_ends_as_promised(button, happened):
    user = Asker().press("Three cards").guess("40%").press(button)
    game = user.explorer.rerun.game
    assert (game.hour, len(game.cards("Player 1"))) == (6, 3)
    assert "3 cards at 6 o’clock: yes Player 1 wins (alone or shared): wait and see" in user.words()
    assert not user.buttons("Spin")
    user.press("Play on")
    assert found_in(user.question, game) is happened
    assert f"Player 1 wins (alone or shared): {'yes' if happened else 'no'}" in user.words()
    assert not user.buttons("Undo")
    user.press("Another one", "Skip to midnight")
    assert user.explorer.rerun.game.log != game.log
    assert found_in(user.question, user.explorer.rerun.game) is happened


def test_other_rules_change_the_answer_and_a_question_that_no_longer_fits_says_so():
    user = Asker().press("How long does").fill("Rules", "A short evening").guess("20")
    assert f"Exact mean{float(dg.odds(dg.Rules(hours=5)).mean_turns()):.1f}" in user.words()
    user.press("More questions", "Do I get perfume")
    user.upload("Open a rules file", "ours.toml", b"hours = 99")
    assert "ours.toml" in user.error
    assert user.explorer.work.rules.hours == 5
    user.upload("Open a rules file", "ours.toml", rules_text(HOUSE_RULES).encode())
    assert "'perfume', which these rules do not have. The question has been changed" in user.words()
    assert (user.control("Rules").value, user.explorer.work.rules) == ("Your own rules", HOUSE_RULES)


def test_a_card_s_name_stays_text():
    user = Asker(dg.Rules(locket=["<i>x</i> $a$"])).press("Do I get <i>").guess("0.2")
    user.press("Show the Python")
    assert "<i>x" not in user.markup()
    assert "<i>x" not in user.press("Show me one").markup()
    assert "holds the <i>x</i> $a$ card" in user.words()


def test_carry_on_returns_to_the_same_moment_of_the_same_game():
    user = Asker().press("Three cards").fill("Rules", "Straight to the house").guess("40%")
    answer = user.words()
    user.press("Show me one", "Another one")
    again = Asker(browser=user.browser, carrying_on=True)
    assert again.words() == user.words()
    assert again.press("Back to the answer").words() == answer


def test_work_comes_back_from_the_browser_or_the_disk_but_never_to_a_stranger(home):
    user = Asker().press("I moved 5").guess("0.5").press("More questions", "How long does")
    user.fill("Your guess", "4")
    for browser in (user.browser.new_tab(), Browser()):
        again = Asker(browser=browser)
        assert (again.question, again.control("Your guess").value) == (user.question, "4")
        assert "The classic game 50%" in again.press("More questions").words()
        again.press("Back to my question")
    assert "Your questions so far" not in Asker(in_app=True).words()
    shutil.rmtree(home)
    assert Asker(browser=user.browser, in_app=True).question == user.question


def test_a_cell_with_new_rules_starts_afresh_and_keeps_the_table():
    user = Asker().press("I moved 5").guess("0.5")
    again = Asker(HOUSE_RULES, user.browser)
    assert again.explorer.work.rules == HOUSE_RULES
    assert "Your questions so far" in again.words()


def stored(text):
    browser = Asker().press("I moved 5").browser
    browser.tab = dict.fromkeys(browser.tab, text)
    return Asker(browser=browser, carrying_on=True)


def test_version_1_opens():
    user = stored(SAMPLE.read_text(encoding="utf-8"))
    assert "player 1 holds exactly 3 cards at 9 o’clock" in user.words()
    assert "Your guess40%" in user.words()


@pytest.mark.parametrize(
    "change", [{"version": 9}, {"rules": {"hours": 0}}, {"rules": 3}, {"question": {}}, {"guess": -1}]
)
def test_damaged_work_is_reported_and_the_explorer_still_opens(change):
    user = stored(json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    assert "The explorer starts afresh." in user.words()
    assert "1/3" in user.press("I moved 5").guess("0.5").words()
