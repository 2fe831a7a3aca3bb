from dreamgames.classroom.lessons.skills import Skill, skills_of
from dreamgames.classroom.quizzes import exams
from dreamgames.classroom.quizzes.source import entry_from, source_from
from dreamgames.classroom.records import class_file, mark_book
from dreamgames.classroom.records.question_set import question_set
from dreamgames.classroom.records.record import ClassRecord
from dreamgames.engine.rules import CLASSIC

UNIT = source_from({"title": "Unit", "question": [{"skill": each.id} for each in skills_of(1)] * 2})


def prompts(work):
    return tuple(each.prompt for each in work.question_set().questions)


def test_a_test_shares_its_questions_fairly_among_lessons_and_skills():
    skills = [
        Skill(f"s{lesson}{n}", "", "", None, lesson) for lesson, size in ((1, 6), (2, 2)) for n in range(size)
    ]
    ids = [each.id for each in skills]
    assert [each.skill for each in exams.entries_on(skills, 5)] == ["s11", "s13", "s15", "s20", "s21"]
    assert [each.skill for each in exams.entries_on(skills, 8)] == ids
    assert [each.skill for each in exams.entries_on(skills, 16)] == sorted(ids * 2)


def test_each_student_in_the_room_keeps_their_own_version_through_an_edit_and_a_restart():
    record, asked = ClassRecord.new(), question_set(UNIT, CLASSIC)
    record.keep_quiz(UNIT)
    given = {}
    for student in "abc":
        work = record.room_work(asked, student, student)
        given[student], first = prompts(work), work.question_set().questions[0]
        work.give(first, first.right_reply)
    assert len(set(given.values())) == 3
    record = class_file.read_record(class_file.text_of(record).encode(), "class.json")
    (table,) = mark_book.tables_of(mark_book.student_rows(record.students(UNIT.id)))
    assert [row.right for row in table] == [1, 1, 1]
    longer = UNIT.edited(entries=[*UNIT.entries, entry_from({"prompt": "One?", "answer": "1"})])
    for student in "abc":
        work = record.room_work(question_set(longer, CLASSIC), student)
        assert prompts(work) == (*given[student], "One?") and work.answer("1").right
