"""One more hand-in, and opening a class, with 30 and 300 students in 12 lessons: now and in version 1.1.0.

Run `python -m tests.benchmarks.classes` in a git checkout. Each figure comes from a process of its own.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

CHECKOUT = Path(__file__).resolve().parents[2]
RELEASE, SIZES = "e5b546d", (30, 300)


def sample_class(number, count, seed=1):
    from dreamgames.classroom import lessons

    try:
        from dreamgames.classroom.records import samples, work
    except ImportError:
        from dreamgames.classroom import samples, work
    made = samples.sample_class(lessons.build(number), count, seed)
    return made, work


def build(size):
    """In the release, so that both versions have the very same class. Ten students' play is dealt round."""
    from dreamgames.classroom.teacher.hand_ins import FoundAnswers
    from dreamgames.classroom.teacher.record import ClassRecord

    record = ClassRecord()
    for number in range(1, 13):
        ten, _ = sample_class(number, 10)
        labels = ({"id": f"{number:02}{at:08}", "name": f"Student {at}", "seed": at} for at in range(size))
        works = [ten[at % 10].model_copy(update=each) for at, each in enumerate(labels)]
        record.hand_ins.add(FoundAnswers(works))
        for work in works:
            record.file_work(work)
    folder = Path(os.environ["DREAMGAMES_HOME"], "classes")
    folder.mkdir(parents=True)
    (folder / f"{record.id}.json").write_text(record.text())


def use(size, pastes):
    """Open the panel at the hand-ins, in the browser that last had it. Then paste codes one at a time."""
    from tests.classroom.teacher.teacher_user import Teacher
    from tests.driver import Browser

    import dreamgames.classroom.teacher.panel  # noqa: F401 isort: skip

    kept = Path(os.environ["DREAMGAMES_HOME"], "browser.json")
    browser = Browser(json.loads(kept.read_text()) if kept.exists() else {})
    began = time.process_time()
    teacher = Teacher(1, browser=browser).press("Hand-ins")
    figures = {"open": time.process_time() - began}
    assert f"{size} hand-ins" in teacher.words()
    kept.write_text(json.dumps(browser.stored))
    # What the page does with a message is not the kernel's time.
    teacher.screen.bridge.send = lambda message, buffers=None: json.dumps(message)
    late, work = sample_class(1, pastes, seed=2)
    times = []
    for code in map(work.code_of, late):
        add = teacher.fill("Paste codes or a chat log", code).control("Add")
        time.sleep(0.5)  # Or the press would be half of a double click.
        began = time.process_time()
        add.click()
        times.append(time.process_time() - began)
    assert f"{size + pastes} hand-ins" in teacher.words()
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return figures | {"paste": median(times or [0]), "MB": megabytes}


def run(code, home, *job):
    environment = os.environ | {"PYTHONPATH": str(code), "DREAMGAMES_HOME": str(home)}
    command = [sys.executable, "-P", __file__, *map(str, job)]
    return json.loads(
        subprocess.run(command, cwd=code, env=environment, stdout=subprocess.PIPE, check=True).stdout
    )


def main():
    with tempfile.TemporaryDirectory() as scratch:
        release = Path(scratch, "release")
        release.mkdir()
        archive = subprocess.check_output(["git", "archive", RELEASE, "dreamgames", "tests"], cwd=CHECKOUT)
        subprocess.run(["tar", "x"], input=archive, cwd=release, check=True)
        print("Version  Students  Opening (CPU s)  One more hand-in (CPU ms)  Peak MB")
        for size in SIZES:
            old, new = Path(scratch, f"old{size}"), Path(scratch, f"new{size}")
            run(release, old, "build", size)
            shutil.copytree(old, new)
            for label, *job in (
                ("1.1.0", release, old, "use", size, 1),
                ("upgrade", CHECKOUT, new, "use", size, 0),
                ("now", CHECKOUT, new, "use", size, 9),
            ):
                found = run(*job)
                print(
                    f"{label:7}{size:10}{found['open']:17.2f}{1000 * found['paste']:27.1f}{found['MB']:9.0f}"
                )


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps({"build": build, "use": use}[sys.argv[1]](*map(int, sys.argv[2:]))))
    else:
        main()
