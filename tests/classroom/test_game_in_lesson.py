"""The whole game that some lessons begin with."""

from tests.classroom.student import Student


def test_real_spinners_are_remembered_after_a_restart():
    student = Student(8).start().predict().press("Play").press("Options").press("We spin real spinners")
    assert Student(8, student.browser).panel.part.activity._panel.settings.real_spinners
