"""A student at a quiz, and a teacher writing one, with no browser."""

import re
from pathlib import Path

import dreamgames as dg
from tests.classroom.teacher.teacher_user import Teacher
from tests.driver import User

SAMPLES = Path(__file__).parents[2] / "samples"
WEEK_3 = SAMPLES / "quiz-v1.toml"


class QuizStudent(User):
    def __init__(self, panel=None, browser=None):
        self.panel = panel or dg.quiz()
        super().__init__(self.panel.screen)
        self.open_page(browser)

    def paste(self, code):
        return self.fill("Quiz code", code).press("Open the quiz")

    def start(self, name="Ana"):
        return self.fill("Your name", name).press("Start")

    def answer(self, number, typed):
        self.press("Questions")
        if self.buttons(f"Question {number}"):
            self.press(f"Question {number}")
        if typed.isalpha():
            self.press(f"{typed}. ")
        else:
            self.fill("Your answer", typed)
        return self.press("Check" if self.buttons("Check") else "Save")

    def hand_in(self):
        return re.search(r"DGA\d-[A-Z2-7]+(?=Copy)", self.press("Hand in").words())[0]


class QuizTeacher(Teacher):
    def restarted(self, *, new_tab=False):
        return QuizTeacher(browser=self.browser.new_tab() if new_tab else self.browser)

    def new_quiz(self, title="Week 3"):
        return self.press("Quizzes").fill("Title of a new quiz", title).press("Start the quiz")

    def open_file(self, path=WEEK_3):
        return self.press("Quizzes").upload("Open a quiz file", path.name, path.read_bytes())

    def write(self, prompt, answer, **boxes):
        self.press("Write a question").fill("Question", prompt).fill("Right answer", answer)
        for label, value in boxes.items():
            self.fill(label.replace("_", " "), value)
        return self.press("Add to the quiz")

    def choose_example(self, start):
        options = self.control("Start from an example").options
        return self.fill("Start from an example", next(each for each in options if each.startswith(start)))

    def quiz_code(self):
        return re.search(r"DGQ\d-[A-Z2-7]+(?=Copy)", self.press("Give it out").words())[0]

    def marks(self, *codes):
        self.press("Hand-ins")
        if codes:
            self.paste("\n".join(codes))
        if "Show names and answers" not in self.pressed():
            self.press("Show names and answers")
        return self.words()

    @property
    def quiz(self):
        return self.panel._teacher.quiz
