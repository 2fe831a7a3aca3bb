"""Lesson 12: its figures found again by dealing every hand, and its game on each device."""

from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.content.catalogue import theme_cards
from dreamgames.course.left_in_deck.decks import count_tags, deck_of
from dreamgames.course.left_in_deck.game import Pile, piles_for, worth
from dreamgames.course.left_in_deck.questions import questions_for
from dreamgames.course.left_in_deck.working import worked_steps
from dreamgames.render.numbers import percent
from tests.classroom.student import Student
from tests.rooms.conftest import jupyter, rooms  # noqa: F401
from tests.rooms.pupils import at_play

CARDS = theme_cards("friends")
# Without these, the tags are no longer equally common.
FEWER = [card for card in CARDS if card.id not in {"peach-02", "peach-17", "peach-01", "green-08"}]
both_decks = pytest.mark.parametrize("cards", [CARDS, FEWER], ids=["whole", "fewer"])
PILE = (1, 1, 1, 0, 0, 0)


def probability(outcomes, event):
    results = [bool(event(each)) for each in outcomes]
    return Fraction(sum(results), len(results))


def having(tag, hand):
    return sum(tag in card.tags for card in hand)


@pytest.mark.parametrize("rules", [None, dg.Rules(hours=4, spinners=[[1, "clock"], [2, 3]])])
def test_the_chart_agrees_with_every_shuffle(rules):
    lesson = lessons.build(12, rules)
    detail = lesson.experiment.detail
    assert lesson.experiment.exact == probability(permutations(PILE, 3), all) == Fraction(1, 20)
    for count in range(4):
        assert detail.exact[count] == probability(permutations(PILE, 3), lambda top, n=count: sum(top) == n)
        replaced = probability(product(PILE, repeat=3), lambda top, n=count: sum(top) == n)
        assert detail.contrast[1][count] == replaced
    assert lesson.exit.answer == probability(permutations([1] * 4 + [0] * 6, 2), all)
    assert lesson.questions == questions_for(CARDS)


@both_decks
def test_every_key_agrees_with_dealing_the_real_cards(cards):
    deck = [card for card in cards if card.id.startswith("peach")]
    pairs, hands = list(permutations(deck, 2)), list(combinations(deck, 3))
    keys = [
        probability(cards, lambda card: not {"caring", "funny"} & set(card.tags)),
        probability([card for card in deck if "sporty" not in card.tags], lambda card: "funny" in card.tags),
        probability(pairs, lambda pair: having("funny", pair) == 2),
        probability(pairs, lambda pair: having("funny", pair) == 1),
        len(hands),
        probability(hands, lambda hand: having("sporty", hand)),
    ]
    *numeric, unseen, _ = questions_for(cards)
    assert [each.answer for each in numeric] == keys
    assert Fraction(dict(unseen.choices)[unseen.right_reply]) == probability(
        pairs, lambda p: "sporty" in p[1].tags
    )


@both_decks
def test_the_diagrams_agree_with_dealing_the_real_cards(cards):
    deck = deck_of(cards)
    venn, _, replaced, kept, *_, whole = worked_steps(count_tags(deck))
    places = [("sporty" in card.tags, "funny" in card.tags) for card in deck]
    regions = [(True, False), (True, True), (False, True), (False, False)]
    assert list(venn.blocks[2].regions.values()) == [str(places.count(each)) for each in regions]
    for step, pairs in ((replaced, list(product(PILE, repeat=2))), (kept, list(permutations(PILE, 2)))):
        paths = [(first, second) for first in step.blocks[1].branches for second in first.branches]
        for (first, second), pair in zip(paths, product((1, 0), repeat=2), strict=True):
            assert second.label.endswith(f": {pairs.count(pair)}/{len(pairs)}")
            assert Fraction(first.chance) * Fraction(second.chance) == Fraction(pairs.count(pair), len(pairs))
    all_sporty = probability(combinations(deck, 3), lambda hand: having("sporty", hand) == 3)
    assert whole.blocks[1].rows[0][2] == percent(all_sporty, 2)


def test_putting_the_card_back_is_named_as_the_mistake():
    lesson = lessons.build(12)
    asked = {each.id: each for each in lesson.all_questions}
    for id, typed in {"3": "0.0494", "4": "0.346", "6": "0.529", "exit": "0.16"}.items():
        assert "with replacement" in asked[id].mark(typed).message


def test_the_robot_never_loses_and_earns_what_the_notes_say():
    piles = [Pile(list(order)) for order in permutations(piles_for(1)[0].cards)]
    points = [pile.points(pile.robot_turns) for pile in piles]
    assert min(points) == 0
    assert Fraction(sum(points), len(points)) == worth(3, 3) == Fraction(17, 20)


def test_the_robot_follows_its_stated_rule():
    for good, bad in product(range(4), repeat=2):
        assert (not worth(good, bad)) == (good == 0 or (good == 1 and good + bad >= 3))


def test_the_warm_up_turns_the_cards_of_a_pile(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    student = Student(12).start()
    for _ in range(6):
        student.press("Turn a card")
    assert sorted(said.startswith("Sporty!") for said in student.heard[-6:]) == [False] * 3 + [True] * 3
    assert "new pile" in student.press("Turn a card").heard[-1]
    assert student.work.trials == []


def test_where_a_student_stops_changes_their_points_but_not_their_trials(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    student = Student(12).start().predict().press("Play")
    first, second, *_ = piles_for(student.panel.student.seed("piles"))
    assert not any(card.text in student.text(hidden_too=True) for card in first.cards)
    student.press("Turn a card")
    assert [card.text in student.text() for card in first.cards] == [True] + [False] * 5
    student.press("Stop")
    assert student.heard[-1].startswith("You score +1" if "sporty" in first.cards[0].tags else "You score −1")
    student.press("Next pile").press("Stop")
    assert student.heard[-1].startswith("You score 0")
    tops = [tuple(having("sporty", [card]) for card in pile.cards[:3]) for pile in (first, second)]
    assert student.work.trials == tops


@pytest.mark.usefixtures("rooms")
def test_a_phone_plays_every_round_into_the_chart():
    async def story(teacher, phone):
        await phone.sees("Round 1 of 12")
        for _ in range(6):
            assert await phone.answer(0) is None
        await phone.sees("You score 0.")
        for number in range(2, 13):
            await phone.sees(f"Round {number} of 12")
            await phone.answer(1)
        await phone.sees("All done")
        assert teacher.panel._teacher.record.data(lessons.build(12)).trials.shape == (12, 3)

    at_play(12, story)
