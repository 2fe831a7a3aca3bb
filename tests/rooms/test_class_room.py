"""A class in its room, through a real server."""

import asyncio
import itertools
import json
from fractions import Fraction

import pytest

import dreamgames as dg
from dreamgames.classroom import lessons
from dreamgames.classroom.gradebook import entering
from dreamgames.classroom.gradebook.marks import gradebook_of
from dreamgames.classroom.questions.markup import plain
from dreamgames.classroom.records import practice
from dreamgames.classroom.records.gradebook_facts import BOOK, PracticeSet
from dreamgames.classroom.records.progress import standings
from dreamgames.classroom.records.question_set import PRACTICE
from dreamgames.classroom.student.room import sign_in
from dreamgames.engine import chance
from dreamgames.rooms import limits
from dreamgames.rooms.relay import ENDED
from tests.rooms.phones import fetch, kill_host, until
from tests.rooms.pupils import Pupil, RoomTeacher, value_for

SHORT = dg.Rules(hours=6, locket=["perfume", "candy"])


@pytest.fixture(autouse=True)
def seeded_students(monkeypatch):
    seeds, checked = itertools.count(1), chance.checked_seed
    monkeypatch.setattr(chance, "checked_seed", lambda seed: next(seeds) if seed is None else checked(seed))


async def in_lesson(*names, number=1, rules=None):
    teacher = RoomTeacher(number, rules).open_room(*names).press("Set this lesson")
    return teacher, *await teacher.pupils()


def with_quiz(folder, *names, questions=()):
    questions = questions or [
        dg.Question("Seven of 13?", Fraction(7, 13), hints=["A secret hint."], solution="A secret working."),
        dg.Question("Explain why.", "A secret model answer.", kind="written", points=2),
    ]
    teacher = RoomTeacher(1).open_room(*names)
    path = dg.Quiz("Unit test", questions).save(folder / "unit")
    return teacher.press("Quizzes").upload("Open a quiz file", path.name, path.read_bytes()).press("Room")


def work_of(teacher, student):
    return teacher.record.phones(teacher.keeper.class_room.wanted.set_id)[student.id]


@pytest.mark.parametrize("number", lessons.TITLES)
async def test_every_lesson_goes_from_its_story_to_its_chart_and_into_the_record(rooms, number):
    rules = SHORT if number in (5, 8, 9) else None
    teacher, ana = await in_lesson("Ana", number=number, rules=rules)
    lesson = lessons.build(number, rules)
    assert ana.button("Play") is None
    await ana.play(most=1)
    await ana.predict("1")
    await ana.press("Next: Play")
    await ana.play()
    await ana.press("Next: Simulate", "Simulate " + f"{lesson.experiment.runs[0]:,}")
    await ana.sees("Your runs of")
    await ana.press("Next: Work it out")
    await ana.read_the_working()
    for question in lesson.all_questions:
        assert await ana.reply(value_for(question, question.right_reply)) is None
        await ana.go_on()
    work = work_of(teacher, teacher.students[0])
    assert work.trials
    assert all(lesson.experiment.possible(row) for row in work.trials)
    assert teacher.record.data(lesson).trials.tolist() == [list(row) for row in work.trials]
    assert all(work.answer(each.id).first_right for each in lesson.all_questions if each.marks_itself)
    assert teacher.record.student_of(work).name == "Ana"
    assert "Exact answer" in ana.words
    assert len(ana.frames[-2]) < 40_000


async def test_the_bars_of_a_tally_are_as_long_as_its_counts(rooms):
    _, ana = await in_lesson("Ana", number=10)
    await ana.predict("1")
    await ana.press("Play")
    rows = ana.blocks("list")[0]["items"]
    most = max(int(row["value"]) for row in rows)
    assert [row["share"] for row in rows] == [int(row["value"]) / most for row in rows]


async def test_guessing_codes_stops_the_guesser_and_nobody_else(rooms):
    teacher = RoomTeacher(1).open_room("Ana Ortiz", "Bo Li")
    guesser = await Pupil(teacher.url).connect()
    assert "You typed 3" in await guesser.send("code", "abc")
    refusals = [await guesser.send("code", f"zzzz-zzz{n}") for n in range(sign_in.FREE_GUESSES + 1)]
    assert ["not a code" in each for each in refusals] == [True] * sign_in.FREE_GUESSES + [False]
    assert "too many tries" in await guesser.send("code", teacher.students[0].code)
    as_typed = teacher.students[0].code.lower().replace("-", " ").replace("0", "O")
    ana = await Pupil.signed_in(teacher.url, as_typed)
    assert "Ana Ortiz" in ana.words
    assert not any(name in "".join(guesser.frames) for name in ("Ana", "Bo Li"))
    assert "Bo Li" not in "".join(ana.frames)


async def test_a_typed_name_waits_for_the_teacher_who_is_warned_of_a_second_claim(rooms):
    teacher = RoomTeacher(1).open_room("Émile Zola", "Bo Li")
    bo = await Pupil.signed_in(teacher.url, teacher.students[1].code)
    pupils = [await Pupil(teacher.url).connect() for _ in range(3)]
    for pupil, name in zip(pupils, ("Bo Li", "zola, EMILE", "<b>New</b>"), strict=True):
        assert await pupil.send("name", name) is None
        assert "Waiting for your teacher" in pupil.words
    await teacher.sees("Waiting to be let in: 3")
    assert "EMILE" not in teacher.state
    teacher.press("See who", "Let them all in")
    assert "already here on another device" in teacher.words()
    assert "<b>New" not in teacher.markup()
    teacher.press("Turn away")
    for pupil, words in zip(pupils, ("did not let that name in", "Émile Zola", "You are in"), strict=True):
        await pupil.sees(words)
    assert "You are in" in bo.words
    new = next(each for each in teacher.record.class_list if "New" in each.name)
    assert len(teacher.record.class_list) == 3
    assert new.code in pupils[2].words
    assert teacher.students[0].code not in "".join(pupils[1].frames)
    assert "Émile" not in teacher.state
    teacher.press("Show names").choose("Student", "Émile").press("Sign them out")
    await pupils[1].sees("signed you out")


async def test_the_teacher_must_say_which_namesake_is_knocking(rooms):
    teacher = RoomTeacher(1).open_room("Sam Smith", "Sam Smith")
    await (await Pupil(teacher.url).connect()).send("name", "sam smith")
    await teacher.sees("Waiting to be let in: 1")
    assert "Choose which student" in teacher.press("See who", "Let in").error
    assert len(teacher.record.class_list) == 2


async def test_a_full_room_says_so_and_still_lets_a_student_change_device(rooms, monkeypatch):
    monkeypatch.setattr(limits, "CLASS_SIZE", 1)
    teacher = RoomTeacher(1).open_room("Ana", "Bo").press("Set this lesson")
    ana, bo = (student.code for student in teacher.students)
    phone = await Pupil.signed_in(teacher.url, ana)
    await phone.predict("1/9")
    assert "full" in await (await Pupil(teacher.url).connect()).send("code", bo)
    laptop = await Pupil.signed_in(teacher.url, ana)
    assert "Locked: 1/9" in laptop.words
    await phone.sees("signed in on another device")
    assert "1/9" not in phone.words


@pytest.mark.parametrize("new_server", [False, True])
async def test_the_link_and_the_play_outlast_a_restart_and_a_repeat_counts_once(rooms, new_server):
    teacher, ana = await in_lesson("Ana")
    url, student = teacher.url, teacher.students[0]
    await ana.predict("1/9")
    await ana.press("Play", "5")
    counted = ana.button("Spin")
    assert await ana.send(*counted) is None
    unsent = ana.button("Spin")
    if new_server:
        rooms[0]._link.ask({"close": True})
        assert (await fetch(url)).code == 404
    await kill_host(rooms[0], *[] if new_server else [ana])
    teacher = teacher.restarted()
    assert teacher.url == url
    ana = await Pupil(url, ana.key).connect()
    assert "too late" in await ana.send(*counted)
    assert await ana.send(*unsent) is None
    assert len(work_of(teacher, student).trials) == 2


async def test_closing_the_room_signs_everyone_out_and_keeps_the_link(rooms):
    teacher, ana = await in_lesson("Ana")
    url = teacher.url
    teacher.press("Close the room", "Yes, send everyone out")
    assert await ana.close_code() == ENDED
    teacher = teacher.restarted()
    assert teacher.url is None
    assert teacher.press("Open the class’s room").url == url
    assert "Your code" in (await ana.connect()).words
    assert teacher.press("Change the link", "Yes, change it").url not in (url, None)
    assert (await fetch(url)).code == 404


async def test_the_live_view_has_no_name_until_asked_and_paces_the_class(rooms):
    teacher, *pupils = await in_lesson("Ana Ortiz", "Bo Li", "Cy Twombly")
    question = lessons.build(1).questions[0]
    reply, mistake = next(iter(question.wrong_replies.items()))
    for pupil in pupils[:2]:
        await pupil.predict("1/9")
        await pupil.press("Questions")
        await pupil.reply(reply)
    await pupils[0].reply("0.987")
    await pupils[2].press("Ask for help")
    await teacher.sees("1 student: asks for help")
    await teacher.sees("1 student: 2 tries at Q1")
    assert "2 students, at Q1" in teacher.words()
    assert plain(mistake.why) not in teacher.words()
    assert not any(student.name in teacher.state for student in teacher.students)
    assert "Ana Ortiz: 2 tries" in teacher.press("Show names").words()
    assert "Ana Ortiz" not in teacher.press("Plan").state
    teacher.press("Room").choose("How far they may go", "Hold at: Play")
    await pupils[0].sees("Your teacher will open the next step")
    assert await pupils[0].send(pupils[0].button("Play")[0], 5) == "That is not open yet."
    teacher.press("Pause everyone")
    await pupils[1].sees("Paused")
    teacher.press("Pause everyone").choose("How far they may go", "own pace")
    await pupils[0].sees("Question 1")


async def test_a_held_lesson_tells_nothing_and_a_projected_solution_ends_the_first_try(rooms):
    teacher = RoomTeacher(1).open_room("Ana", "Bo", "Cy").press("Set this lesson")
    ana, bo = [await Pupil.signed_in(teacher.url, each.code) for each in teacher.students[:2]]
    lesson = lessons.build(1)
    question = lesson.questions[0]
    teacher.press("Hold back the answers")
    for pupil in (ana, bo):
        await pupil.predict("1/9")
        await pupil.press("Work it out", "Chart", "Questions")
        await pupil.reply("0.987")
    await ana.reply(question.right_reply)
    teacher.press("Live view: Questions").choose("Put a question on the screen", "1").press("Show the answer")
    await bo.reply(question.right_reply)
    late = await Pupil.signed_in(teacher.url, teacher.students[2].code)
    await late.predict("1/9")
    await late.press("Questions")
    await late.reply(question.right_reply)
    for secret in ("That’s right", "Not yet", lesson.steps[0].title, plain(lesson.takeaway)[:30]):
        assert secret not in json.dumps([json.loads(frame) for frame in ana.frames], ensure_ascii=False)
    teacher.press("Hold back the answers")
    await ana.sees("That’s right")
    assert [work_of(teacher, each).answer(question.id).shown for each in teacher.students] == [
        False,
        True,
        False,
    ]


async def test_no_frame_of_a_test_holds_a_key_until_it_is_released(rooms, tmp_path):
    teacher = with_quiz(tmp_path, "Ana", "Bo").press("Set as a test")
    ana, bo = await teacher.pupils()
    assert "Seven of 13" not in ana.words
    for pupil, reply in ((ana, "0.538"), (bo, "0.537e9")):
        await pupil.press("Start the test")
        assert await pupil.reply(reply) is None
    assert "2,000" in await ana.reply("é" * 2001, 1)
    assert await ana.reply("😀" * 2000, 1) is None
    await ana.press("Hand in", "Yes")
    assert not any(secret in "".join(ana.frames + bo.frames) for secret in ("secret", "7/13", "right"))
    at = bo.blocks("entry")[0]["at"]
    teacher.press("Release the marks", "Yes, release")
    await ana.sees("You scored 1 out of 1")
    await bo.sees("A secret working")
    teacher.press("Hold the marks back again")
    await bo.sees("Handed in")
    assert "too late" in await bo.send(at, "7/13")
    teacher.press("Release the marks", "Yes, release", "Set as a quiz")
    await bo.sees("You took this as a test")


async def test_other_work_stops_a_test_only_after_a_yes(rooms, tmp_path):
    teacher = with_quiz(tmp_path, "Ana").press("Set as a test")
    (ana,) = await teacher.pupils()
    await ana.press("Start the test")
    assert "1 student is still working" in teacher.press("Release the marks").words()
    teacher.press("No, keep it").choose("Lesson or quiz", "2. ").press("Set this lesson")
    assert teacher.keeper.class_room.wanted.task == "test"
    teacher.press("Yes, stop the test")
    assert teacher.keeper.class_room.wanted.task == "lesson"
    assert "Seven of 13" not in teacher.choose("Lesson or quiz", "Quiz: Unit").words()


async def test_a_student_sees_the_mark_that_the_teacher_gave_by_hand(rooms, tmp_path):
    teacher = with_quiz(tmp_path, "Ana").press("Set as a test")
    (ana,) = await teacher.pupils()
    await ana.press("Start the test")
    await ana.reply("1/2")
    with teacher.panel._teacher.store.changing() as record:
        entering.override(record, gradebook_of(record).columns[0], teacher.students[0], "2", "A private note")
    teacher.press("Release the marks", "Yes, release")
    await ana.sees("You scored 2 out of 3")
    assert "private" not in ana.words


async def test_time_runs_out_later_for_a_named_student_and_stands_still_in_a_pause(rooms, tmp_path):
    teacher = with_quiz(tmp_path, "Ana", "Bo").fill("Minutes (0 for no limit)", 10).press("Show names")
    teacher.choose("Student", "Bo").fill("Extra minutes", 5).press("Give extra time", "Set as a test")
    ana, bo = await teacher.pupils()
    assert "15 minutes" in bo.words
    await asyncio.gather(ana.press("Start the test"), bo.press("Start the test"))
    at, room = ana.blocks("entry")[0]["at"], teacher.keeper.class_room
    teacher.press("Pause everyone")
    stopped = room.clock()
    await ana.sees("Paused")
    assert room.clock() == stopped
    room._seconds += 11 * 60
    teacher.press("Pause everyone")
    await ana.sees("Time is up")
    assert "too late" in await ana.send(at, "7/13")
    assert await bo.reply("7/13") is None
    await kill_host(rooms[0], ana, bo)
    teacher.restarted()
    await until(lambda: ana.host_here)
    assert "too late" in await ana.send(at, "7/13")
    assert await bo.reply("1/2") is None
    assert bo.blocks("timer")[0]["seconds"] <= 4 * 60


async def test_a_quiz_is_marked_as_it_goes_and_cannot_then_be_a_test(rooms, tmp_path):
    teacher = with_quiz(tmp_path, "Ana").press("Set as a quiz")
    (ana,) = await teacher.pupils()
    assert await ana.reply("lots")
    await ana.reply("1/2")
    await ana.press("Hint")
    assert "A secret hint" in ana.words
    await ana.reply("7/13")
    await ana.press("Next question")
    await ana.reply("Because.")
    await ana.press("Finish")
    assert "finished 2 of 2" in ana.words
    assert "marked already" in teacher.press("Set as a test").words()
    teacher.press("Questions", "Edit: question 1").fill("Right answer", "1/4").press("Save the changes")
    await ana.press("1")
    assert teacher.restarted().record.students(teacher.panel._teacher.set_id)[0].answered


async def test_each_student_has_a_version_of_their_own_which_a_restart_keeps(rooms, tmp_path):
    teacher = with_quiz(tmp_path, "Ana", "Bo", questions=list(dg.skills()[:4])).press("Set as a test")
    ana, bo = await teacher.pupils()
    await asyncio.gather(ana.press("Start the test"), bo.press("Start the test"))
    assert ana.blocks("prose") != bo.blocks("prose")
    paper, own = ana.blocks("prose"), work_of(teacher, teacher.students[0]).question_set().questions
    await kill_host(rooms[0], ana, bo)
    teacher = teacher.restarted()
    ana = await Pupil(ana.url, ana.key).connect()
    await until(lambda: ana.host_here)
    assert ana.blocks("prose") == paper
    for box, question in enumerate(own):
        assert await ana.reply(value_for(question, question.right_reply), box) is None
    teacher.press("Release the marks", "Yes, release")
    await ana.sees("You scored 4 out of 4")


async def test_practice_comes_back_to_a_miss_and_reaches_the_record(rooms):
    teacher = RoomTeacher(1).open_room("Ana").press("Set its practice")
    (ana,), student = await teacher.pupils(), teacher.students[0].id

    def work():
        return teacher.record.phones(PRACTICE.id)[student]

    await ana.press("Start")
    assert ana.button("Next question") is None
    missed = practice.current(work())
    await ana.reply(value_for(missed, next(iter(missed.wrong_replies))))
    for _ in range(3):
        await ana.press("Next question")
        question = practice.current(work())
        await ana.reply(value_for(question, question.right_reply))
    assert standings([work()])[missed.skill][:3] == (2, 1, 1)
    await teacher.sees("Practising 1")


async def test_a_students_own_practice_waits_for_a_test_to_end(rooms, tmp_path):
    teacher, skill = with_quiz(tmp_path, "Ana", "Bo"), dg.skills()[1]
    with teacher.panel._teacher.store.changing() as record:
        record.facts.add(PracticeSet(student=teacher.students[0].id, skills=(skill.id,)), BOOK)
    ana, bo = await teacher.pupils()
    await ana.press("Practice from your teacher", "Start")
    assert skill.title in ana.words
    assert bo.button("Practice") is None
    teacher.press("Set as a test")
    await ana.sees("Start the test")
    assert ana.button("Practice") is None


async def test_playing_it_out_warns_first_and_another_like_it_wins_the_mark_back(rooms):
    teacher, ana = await in_lesson("Ana")
    question = lessons.build(1).questions[0]
    await ana.predict("1/9")
    await ana.press("Questions")
    await ana.reply(next(iter(question.wrong_replies)))
    await ana.press("Hint", "Show the solution")
    assert "scores no mark" in ana.words
    assert not work_of(teacher, teacher.students[0]).answer(question.id).shown
    await ana.press("Yes", "Play it out")
    await ana.sees("has settled near")
    await ana.press("Chart")
    assert "got 0 right. Go back to question 1, " in ana.words and "To win a mark back" in ana.words
    await ana.press("Questions", "Another like this")
    assert "Get it right at the first try" in ana.words
    fresh = practice.current(work_of(teacher, teacher.students[0]), after=question.id)
    await ana.reply(value_for(fresh, fresh.right_reply))
    assert "You have won this mark back" in ana.words
