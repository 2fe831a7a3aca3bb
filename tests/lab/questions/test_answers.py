import math
import tomllib
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import dreamgames as dg
from dreamgames.engine.board import START, destination, kind_at
from dreamgames.lab.questions.estimates import run_sizes
from dreamgames.lab.questions.exact import ImpossibleConditionError, exact_answer, why_no_exact_answer
from dreamgames.lab.questions.measures import TOPICS, Measure
from dreamgames.lab.questions.python import python_for
from dreamgames.lab.questions.question import Clause, Condition, GameQuestion
from dreamgames.lab.questions.starters import starters
from tests.lab.questions.by_hand import HOUSE_RULES, answer_to, found_in, holds, random_question

CLASSIC = dg.Rules()
FAMILIES = [
    tuple(name for name, topic in TOPICS.items() if topic.basis == basis)
    for basis in ("spins", "hands", "hands", "length", "house")
]
ANY = [random_question(seed, HOUSE_RULES) for seed in range(24)] + [
    random_question(2, HOUSE_RULES, (name,)) for name in TOPICS
]
EXACT = [
    random_question(seed, HOUSE_RULES, FAMILIES[seed % 5], one_player_and_time=True) for seed in range(25)
]


def exact_or_none(question, rules):
    try:
        return exact_answer(question, rules)
    except ImpossibleConditionError:
        return None


def test_the_random_questions_cover_every_topic_at_an_hour_and_at_midnight():
    seen = {(measure.name, bool(measure.hour)) for question in ANY + EXACT for measure in question.measures}
    assert seen == {(name, timed) for name, topic in TOPICS.items() for timed in (False, topic.timed)}


@pytest.mark.parametrize("question", ANY)
def test_each_simulated_game_gives_what_the_engine_gives(question):
    answer = answer_to(question, HOUSE_RULES, 12)
    found = {number: found_in(question, answer.games.game(number)) for number in range(1, 13)}
    expected = {number: value for number, value in found.items() if value is not None}
    assert dict(zip(answer.numbers, answer.values, strict=True)) == expected


@pytest.mark.parametrize("title", starters())
def test_a_starter_s_examples_are_what_they_claim(title):
    question = starters()[title]
    answer = answer_to(question, CLASSIC, 2000)
    yes, no = (found_in(question, answer.games.game(int(answer.examples(each)[0]))) for each in (True, False))
    assert (yes, no) == ((answer.values.max(), answer.values.min()) if question.quantity else (True, False))


def test_games_in_a_second_block_are_followed_too():
    rules = dg.Rules(hours=24, spinners=[[1] * 19 + ["clock"]] * 2)
    question = GameQuestion(ask="mean", quantity=Measure(name="cards", place=2, hour=2))
    answer = answer_to(question, rules, 33_000)
    assert len(answer.games.replay.blocks) == 2
    assert answer.values[-1] == found_in(question, answer.games.game(33_000))
    assert run_sizes(rules) == [100, 1_000, 10_000]


def check_python(question, rules):
    answer, exact, names = answer_to(question, rules, 300, seed=5), exact_or_none(question, rules), {}
    exec(python_for(question, rules, 300, 5, exact=exact is not None), names)
    if question.ask == "distribution":
        shares = {value: count / len(answer.values) for value, count in Counter(answer.values).items()}
        assert names["simulated"].to_dict() == pytest.approx(shares)
        if exact:
            possible = {value: chance for value, chance in names["exact"].items() if chance}
            assert possible == pytest.approx(dict(exact.distribution.items()))
    else:
        expected = math.nan if answer.estimate is None else float(answer.estimate)
        assert names["simulated"] == pytest.approx(expected, nan_ok=True)
        assert names.get("exact") == (exact and pytest.approx(exact.value, abs=1e-9))


@pytest.mark.parametrize("title", starters())
def test_a_starter_s_python_gives_its_answers(title):
    check_python(starters()[title], CLASSIC)


@pytest.mark.parametrize("question", ANY + EXACT)
def test_any_question_s_python_gives_its_answers(question):
    check_python(question, HOUSE_RULES)


@pytest.mark.parametrize("changes", [{"moves": "pick"}, {"moves": "pick", "goal": "together"}])
def test_questions_under_a_variant_agree_with_the_engine_and_their_python(changes):
    rules = HOUSE_RULES.replace(**changes)
    for question in [*starters(rules).values(), *ANY[:8], *EXACT[:5]]:
        if not question.misfit(rules):
            answer = answer_to(question, rules, 6)
            found = [found_in(question, answer.games.game(number)) for number in range(1, 7)]
            assert answer.values.tolist() == [value for value in found if value is not None]
            check_python(question, rules)


def test_together_has_an_exact_answer_only_for_one_player():
    rules = dg.Rules(moves="pick", goal="together")
    alone, pair, *_ = starters(rules).values()
    assert exact_answer(alone, rules).value == pytest.approx(0.749239, abs=1e-6)
    assert (exact_answer(pair, rules), alone.fields()["version"], pair.fields()["version"]) == (None, 2, 1)
    assert "depend on the others" in why_no_exact_answer(pair, rules)
    assert "played alone" in alone.misfit(CLASSIC)


def test_the_fair_share_is_the_mean_of_every_place_s_chance():
    answer = answer_to(starters()["Does going first help?"], CLASSIC, 5000)
    assert answer.fair_share == pytest.approx(answer.games.to_pandas().winners.mean() / 4)
    assert 1 / 4 < answer.fair_share < answer.estimate.low


@cache
def ways_to_go(at, hand, steps, strategy):
    ends = [destination(HOUSE_RULES, at, steps, way) for way in ("clockwise", "counterclockwise")]
    ways = [(end, hand | {kind_at(HOUSE_RULES, end)} - {None}) for end in ends]
    new = [way for way in ways if way[1] != hand]
    return new if new and strategy == "greedy" else ways


def followed_turn_by_turn(question):
    """The chances of one player's (first spin, turns, position, hand) at the question's hour."""
    first, spins = question.measures[0], list(product(*HOUSE_RULES.spinners))
    basis, seat, players = first.topic.basis, first.row, len(question.strategies)
    if basis == "spins":
        return {(spin, 0, START, frozenset()): Fraction(spins.count(spin), len(spins)) for spin in spins}
    effects = [(sum(face for face in spin if face != "clock"), spin.count("clock")) for spin in spins]
    playing, ended, turn = {(0, START, frozenset()): 1.0}, defaultdict(float), 0
    while sum(playing.values()) > 1e-8:
        after, moving = defaultdict(float), turn % players == seat and basis != "length"
        moves = Counter((steps * moving, (0, 1, -1)[clocks]) for steps, clocks in effects)
        for ((hour, at, hand), chance), ((steps, tick), count) in product(playing.items(), moves.items()):
            later = max(0, hour + tick)
            ways = ways_to_go(at, hand, steps, question.strategies[seat]) if steps else [(at, hand)]
            for way in ways:
                share = chance * count / len(spins) / len(ways)
                if later == (first.hour or HOUSE_RULES.hours):
                    ended[(1, 1), turn + 1 if basis == "length" else 0, *way] += share
                else:
                    after[later, *way] += share
        playing, turn = after, turn + 1
    return ended


@pytest.mark.parametrize("question", EXACT)
def test_exact_answers_agree_with_following_every_spin(question):
    question = question.model_copy(
        update={"strategies": tuple("greedy" if each == "optimal" else each for each in question.strategies)}
    )
    rules, total, weighted = HOUSE_RULES, 0, 0
    for (spin, turns, at, hand), chance in followed_turn_by_turn(question).items():

        def measuring(measure, spin=spin, turns=turns, at=at, hand=hand):
            return {
                "steps": sum(face for face in spin if face != "clock"),
                "clocks": spin.count("clock"),
                "left": str(spin[0]) == measure.item,
                "right": str(spin[1]) == measure.item,
                "double": spin[0] == spin[1],
                "cards": len(hand),
                "gifts": len(hand & set(rules.locket)),
                "dates": len(hand & set(rules.ring)),
                "holds": measure.item in hand,
                "house": at.path == "ring",
                "turns": turns,
            }[measure.name]

        if holds(question.given, measuring):
            value = measuring(question.quantity) if question.quantity else holds(question.event, measuring)
            total, weighted = total + chance, weighted + chance * value
    if not total:
        with pytest.raises(ImpossibleConditionError, match="never happens"):
            exact_answer(question, rules)
    elif question.about_one_spin:
        assert exact_answer(question, rules).value == weighted / total
    else:
        assert exact_answer(question, rules).value == pytest.approx(weighted / total, abs=1e-5)


@pytest.mark.parametrize("title", starters())
def test_a_starter_is_not_too_rare_and_its_simulation_meets_its_exact_answer(title):
    question = starters()[title]
    answer, exact = answer_to(question, CLASSIC, 20_000), exact_answer(question, CLASSIC)
    assert not answer.too_rare
    assert (exact is None) == bool(why_no_exact_answer(question))
    if exact:
        assert abs(answer.estimate - exact.value) < 2 * answer.estimate.margin


def test_the_optimal_player_s_hand_at_an_hour_is_not_passed_off_as_exact():
    question = GameQuestion(
        ask="mean", quantity=Measure(name="cards", place=1, hour=6), strategies=["optimal", "greedy"]
    )
    assert exact_answer(question, CLASSIC) is None
    assert "plans for midnight" in why_no_exact_answer(question)


def test_sentences():
    sentences = [question.sentence() for question in starters().values()]
    assert len(set(sentences)) == 12
    assert sentences[1] == (
        "With 4 greedy players, what is the probability that player 1 wins (alone or shared), "
        "given that player 1 holds exactly 3 cards at 6 o’clock?"
    )
    assert sentences[8].endswith("or player 1 holds the costume ball card at midnight (or both)?")
    assert sentences[9] == (
        "In one spin, what is the probability that the spin shows exactly 1 clock, "
        "given that the spin moves exactly 5 steps?"
    )


@pytest.mark.parametrize("rules", [HOUSE_RULES, dg.Rules(hours=1, locket=[""], ring=["house", "", ""])])
def test_starters_fit_house_rules(rules):
    questions = starters(rules).values()
    assert len(questions) >= 10
    assert all(question.sentence(rules).endswith("?") for question in questions)


def test_a_question_comes_back_from_its_fields():
    assert [GameQuestion.from_fields(question.fields()) for question in ANY] == ANY


VERSION_1 = """
format = "dreamgames-game-question"
version = 1
strategies = ["greedy", "optimal"]
event.conditions = [{ measure = { name = "cards", place = 2, hour = 6 }, test = "at least", number = 3 }]
"""


def test_version_1_is_read():
    assert GameQuestion.from_fields(tomllib.loads(VERSION_1)).sentence() == (
        "With players who are greedy and optimal, in that order, what is the probability that player 2 "
        "holds at least 3 cards at 6 o’clock?"
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 3", "newer"),
        ("place = 2", "place = 3", "only 2 players"),
        ("place = 2, ", "", "needs its place"),
        ('"cards"', '"luck"', "must be one of"),
        ('"at least"', '"yes"', "cannot take the test"),
        ("version = 1", 'version = 1\nask = "mean"', "needs a quantity"),
        ("number", "nummer", "nummer"),
    ],
)
def test_a_damaged_question_names_its_fault(old, new, cause):
    with pytest.raises(dg.DreamGamesError, match=cause):
        GameQuestion.from_fields(tomllib.loads(VERSION_1.replace(old, new)))


@pytest.mark.parametrize(
    ("measure", "cause"),
    [
        (Measure(name="holds", place=1, item="perfume"), "'perfume', which these rules do not have"),
        (Measure(name="house", place=1, hour=4), "hour 4, but these rules end at hour 4"),
    ],
)
def test_a_question_that_does_not_fit_the_rules_says_why(measure, cause):
    with pytest.raises(dg.DreamGamesError, match=cause):
        exact_answer(GameQuestion(event=Clause(conditions=[Condition(measure=measure)])), HOUSE_RULES)
