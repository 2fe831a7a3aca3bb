"""`dreamgames print`: worksheets, answer keys and the games on paper."""

import os
from collections import Counter
from pathlib import Path

import click

from dreamgames.content.themes import theme_named
from dreamgames.engine.rules import Rules
from dreamgames.errors import SetupError
from dreamgames.storage.files import read_bytes
from dreamgames.wording import counted

RULES_OPTION = click.option(
    "--rules", "rules_file", metavar="FILE", help="A rules file, or a class.txt. [default: classic]"
)


def rules_from(path: str | None) -> Rules:
    from dreamgames.classroom.records.class_file import rules_in
    from dreamgames.classroom.records.class_setup import MAX_BYTES

    return Rules() if path is None else rules_in(read_bytes(path, MAX_BYTES, SetupError), Path(path).name)


@click.command("print")
@click.argument("folder", default="printables")
@RULES_OPTION
@click.option(
    "--lesson", "numbers", type=int, multiple=True, metavar="N", help="Only this lesson. Repeat it for more."
)
@click.option(
    "--quiz", "quiz_files", multiple=True, metavar="FILE", help="Only this quiz file. Repeat it for more."
)
@click.option(
    "--test",
    "thirds",
    type=click.IntRange(1, 3),
    multiple=True,
    metavar="N",
    help="The ready-made test on lessons 1 to 4 (1), 5 to 8 (2) or 9 to 12 (3).",
)
@click.option("--versions", type=int, metavar="N", help="So many versions of each quiz, with a key for each.")
@click.option("--theme", default="friends", show_default=True, help="The games’ look: friends or classic.")
def command(
    folder: str,
    rules_file: str | None,
    numbers: tuple[int, ...],
    quiz_files: tuple[str, ...],
    thirds: tuple[int, ...],
    versions: int | None,
    theme: str,
) -> None:
    """Make worksheets, answer keys and a paper game, as pages to open in a browser and print.

    They go in FOLDER, which is "printables" unless you name another. A file that you have edited is kept.
    """
    from dreamgames.classroom import lessons
    from dreamgames.classroom.handouts import printing
    from dreamgames.classroom.handouts.printing.folder import secret_of, write
    from dreamgames.classroom.handouts.printing.quiz_sheets import for_quiz
    from dreamgames.classroom.questions.model import LessonError
    from dreamgames.classroom.quizzes import exams
    from dreamgames.classroom.quizzes.building import questions_of
    from dreamgames.classroom.records import quiz_file
    from dreamgames.classroom.records.question_set import subject_stem

    if not folder.strip():
        raise SetupError("The folder's name is empty.")
    look, place, rules = theme_named(theme), Path(os.path.expanduser(folder)), rules_from(rules_file)
    given = [quiz_file.load(path, rules) for path in quiz_files]
    quizzes = {quiz: setup.rules if setup and rules_file is None else rules for quiz, setup in given}
    quizzes |= {exams.THIRDS[number - 1].test(rules): rules for number in thirds}
    count = exams.checked_count(1 if versions is None else versions)
    if count > 1 and not any(quiz.varies for quiz in quizzes):
        raise SetupError("Versions need --test, or a --quiz that has a skill. Other questions never change.")
    wanted, stems = [], Counter[str]()
    for quiz, own_rules in quizzes.items():
        questions_of(quiz, own_rules)
        stems[stem := subject_stem(quiz)] += 1
        copies = exams.versions_of(quiz, secret_of(place) if quiz.varies else "", count)
        wanted += for_quiz(copies, own_rules, stem if stems[stem] == 1 else f"{stem}_{stems[stem]}")
    for number in sorted(set(numbers)) or (() if quizzes else lessons.TITLES):
        try:
            wanted += printing.for_lesson(lessons.build(number, rules))
        except LessonError as problem:
            if numbers:
                raise
            click.echo(f"Left out. {problem}", err=True)

    def put(name: str, html: str) -> str:
        used = write(place, name, html)
        if used != name:
            click.echo(f"Kept {name}, which has been edited. The new one is {used}.", err=True)
        return used

    if not quizzes:
        wanted += printing.for_games(rules, look)
    made = [each._replace(file_name=put(each.file_name, each.make())) for each in wanted]
    index = put("index.html", printing.contents_page(made, rules))
    click.echo(f"Made {counted(len(made), 'printable')}. Open this in a browser to choose and print them:")
    click.echo(place.resolve() / index)
