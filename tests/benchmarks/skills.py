"""A question, its experiment and a printed test: `python -m tests.benchmarks.skills`. It is CPU time."""

import statistics
import time

from dreamgames.classroom import lessons
from dreamgames.classroom.handouts.printing.quiz_sheets import for_quiz
from dreamgames.classroom.lessons.skills import all_skills
from dreamgames.classroom.questions.markup import prompt_html
from dreamgames.classroom.questions.play_out import PlayOut
from dreamgames.classroom.quizzes import exams
from dreamgames.classroom.quizzes.source import QuizSource
from dreamgames.engine.rules import CLASSIC


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def fresh(skill, seed):
    return prompt_html(skill.question(seed))


def print_test():
    test = QuizSource.new("Test").edited(entries=exams.entries_on(all_skills(), 20))
    return [each.make() for each in for_quiz(exams.versions_of(test, "a secret", 30), CLASSIC)]


def main():
    skills = all_skills()
    print(f"Baseline, building lesson 1: {milliseconds(lessons.build, 1):.1f} ms")
    drawing = [(milliseconds(fresh, each, seed), each.id) for each in skills for seed in range(30)]
    checks = [(each.question(seed).check, each.id) for each in skills for seed in range(2)]
    playing = [(milliseconds(check.run), id) for check, id in checks if isinstance(check, PlayOut)]
    for what, times, target in (("A fresh question", drawing, 50), ("Its experiment", playing, 1000)):
        median, (most, id) = statistics.median(each for each, _ in times), max(times)
        print(f"{what}: median {median:.1f} ms, slowest {most:.0f} ms ({id}), target {target} ms")
    print(f"30 versions of a 20-question test: {milliseconds(print_test) / 1000:.1f} s, target 10 s")


if __name__ == "__main__":
    main()
