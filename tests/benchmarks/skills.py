"""How long a fresh question and its experiment take: `python -m tests.benchmarks.skills`. It is CPU time."""

import statistics
import time

from dreamgames.classroom import lessons
from dreamgames.classroom.lessons.skills import all_skills
from dreamgames.classroom.questions.markup import prompt_html
from dreamgames.classroom.questions.play_out import PlayOut


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def fresh(skill, seed):
    return prompt_html(skill.question(seed))


def main():
    skills = all_skills()
    print(f"Baseline, building lesson 1: {milliseconds(lessons.build, 1):.1f} ms")
    drawing = [(milliseconds(fresh, each, seed), each.id) for each in skills for seed in range(30)]
    checks = [(each.question(seed).check, each.id) for each in skills for seed in range(2)]
    playing = [(milliseconds(check.run), id) for check, id in checks if isinstance(check, PlayOut)]
    for what, times, target in (("A fresh question", drawing, 50), ("Its experiment", playing, 1000)):
        median, (most, id) = statistics.median(each for each, _ in times), max(times)
        print(f"{what}: median {median:.1f} ms, slowest {most:.0f} ms ({id}), target {target} ms")


if __name__ == "__main__":
    main()
