from dreamgames.classroom.records import work as works
from dreamgames.classroom.records.thoughts import MAX_THOUGHT, thought_at
from tests.classroom.student import Student


def test_a_thought_is_shown_as_text_in_the_next_step_and_travels_with_the_work():
    student = Student(1).start().predict().press("Work it out")
    student.fill("What do you think", "Each <b>pair</b> of faces")
    student.press("Next step")
    assert "Each &lt;b&gt;pair" in student.panel.part._page.value
    assert student.panel.part._box.value == ""
    student.fill("What do you think", "x" * 1000)
    student.press("Step back")
    assert student.panel.part._box.value == "Each <b>pair</b> of faces"
    carried = works.from_code(works.code_of(student.work))
    assert [thought_at(carried.facts, step) for step in range(3)] == [
        "Each <b>pair</b> of faces",
        "x" * MAX_THOUGHT,
        "",
    ]
