"""Lessons on phones, through a real server."""

import asyncio

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.questions.markup import plain
from tests.classroom.teacher.teacher_user import Teacher
from tests.rooms.conftest import jupyter, rooms  # noqa: F401
from tests.rooms.phones import Phone, until


def in_a_room(number, story, rules=None):
    async def run():
        teacher = Teacher(number, rules).press("Phones", "Open a room for phones")
        room = teacher.panel._phones.room
        try:
            await story(teacher, await Phone.joined(room.url))
        finally:
            await Phone.drop_all()
            room.close()

    asyncio.run(run())


async def ask(teacher, phone, stage, words):
    teacher.press(f"Phones: {stage}")
    await phone.sees(words)


@pytest.mark.usefixtures("rooms")
@pytest.mark.parametrize(("number", "trials"), [(2, 6), (5, 1), (6, 1), (7, 3), (8, 1), (9, 1)])
def test_a_phone_plays_the_lesson_into_the_chart(number, trials):
    rules = dg.Rules(hours=6, locket=["perfume", "candy"])
    experiment = lessons.build(number, rules).experiment

    async def story(teacher, phone):
        def rows():
            return teacher.panel._teacher.record.data(lessons.build(number, rules)).trials.tolist()

        await ask(teacher, phone, "Prediction", "Your answer")
        await phone.answer("1")
        await phone.sees("Locked in")
        teacher.press("Phones: Play")
        while len(rows()) < trials:
            assert await phone.answer(0) is None
        assert all(experiment.possible(tuple(row)) for row in rows())
        await until(lambda: f"1 prediction and {trials} {experiment.trial}" in teacher.words())
        if number == 2:
            droughts = [0 if clock else drought + 1 for drought, clock, _ in rows()]
            assert [row[0] for row in rows()] == [0, *droughts[:-1]]
            await ask(teacher, phone, "Forge", "Make up 40")
            await phone.answer([0, 0, 0, 1] * 10)
            assert rows()[6:10] == [[0, 0, 1], [1, 0, 1], [2, 0, 1], [3, 1, 1]]
        if number == 6:
            assert f"You scored {rows()[0][0]} out of 9" in phone.words
        if number == 9:
            own, other, halves = rows()[0]
            assert own == other or halves == 2 * (own > other)

    in_a_room(number, story, rules)


@pytest.mark.usefixtures("rooms")
def test_phones_answer_questions_and_a_held_lesson_tells_them_nothing():
    async def story(teacher, phone):
        await ask(teacher, phone, "Q2", lessons.build(1).questions[1].prompt)
        await phone.answer("1/11")
        await phone.sees("equally likely")
        await phone.answer("5.6%")
        await phone.sees("That’s right")
        await until(lambda: "1 answered." in teacher.words())
        assert "with 0 right first time" in teacher.press("Show the solution").words()
        teacher.press("Set up", "Hold back this lesson’s answers", "Phones")
        await ask(teacher, phone, "Q6", plain(lessons.build(1).questions[5].prompt))
        await phone.answer(0)
        await phone.sees("Saved.")
        await phone.answer(1)
        await phone.sees("You said B.")
        assert "Not yet" not in phone.words
        answer = next(iter(teacher.panel._teacher.record.phones(1).values())).answers["6"]
        assert (answer.first, answer.latest, answer.tries) == ("B", "B", 1)
        words = teacher.press("Hand-ins", "Show names and answers").words()
        assert "Phone 1 1 of 7 blank right later 5.6%" in words
        assert "wrong B" in words
        teacher.press("Set up", "Hold back this lesson’s answers")
        await until(lambda: "Saved." not in phone.words)
        await phone.answer("ABCD".index(lessons.build(1).questions[5].right_reply))
        await phone.sees("That’s right")

    in_a_room(1, story)
