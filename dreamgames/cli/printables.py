"""`dreamgames print`: worksheets, answer keys and the games on paper."""

import os
from pathlib import Path

import click

from dreamgames.content.themes import theme_named
from dreamgames.engine.rules import Rules
from dreamgames.errors import SetupError
from dreamgames.wording import counted


@click.command("print")
@click.argument("folder", default="printables")
@click.option(
    "--rules", "rules_file", metavar="FILE", help="A rules file, or a class.txt. [default: classic]"
)
@click.option(
    "--lesson", "numbers", type=int, multiple=True, metavar="N", help="Only this lesson. Repeat it for more."
)
@click.option(
    "--quiz", "quiz_files", multiple=True, metavar="FILE", help="Only this quiz file. Repeat it for more."
)
@click.option("--theme", default="friends", show_default=True, help="The games’ look: friends or classic.")
def command(
    folder: str, rules_file: str | None, numbers: tuple[int, ...], quiz_files: tuple[str, ...], theme: str
) -> None:
    """Make worksheets, answer keys and a paper game, as pages to open in a browser and print.

    They go in FOLDER, which is "printables" unless you name another. A file that you have edited is kept.
    """
    from dreamgames.classroom import lessons
    from dreamgames.classroom.handouts import printing
    from dreamgames.classroom.handouts.printing.folder import write
    from dreamgames.classroom.handouts.printing.quiz_sheets import for_quiz
    from dreamgames.classroom.questions.model import LessonError
    from dreamgames.classroom.records import class_setup, quiz_file
    from dreamgames.classroom.records.class_file import rules_in
    from dreamgames.classroom.records.question_set import subject_stem
    from dreamgames.storage.files import read_bytes

    if not folder.strip():
        raise SetupError("The folder's name is empty.")
    look, place, rules = theme_named(theme), Path(os.path.expanduser(folder)), Rules()
    if rules_file is not None:
        rules = rules_in(read_bytes(rules_file, class_setup.MAX_BYTES, SetupError), Path(rules_file).name)
    wanted = []
    titles = set()
    for path in dict.fromkeys(quiz_files):
        quiz, setup = quiz_file.load(path, rules)
        if (stem := subject_stem(quiz)) in titles:
            raise SetupError(f"Two of these quizzes have titles like “{quiz.title}”. Change one.")
        titles.add(stem)
        wanted += for_quiz(quiz, setup.rules if setup and rules_file is None else rules)
    for number in sorted(set(numbers)) or (() if quiz_files else lessons.TITLES):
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

    if not quiz_files:
        wanted += printing.for_games(rules, look)
    made = [each._replace(file_name=put(each.file_name, each.make())) for each in wanted]
    index = put("index.html", printing.contents_page(made, rules))
    click.echo(f"Made {counted(len(made), 'printable')}. Open this in a browser to choose and print them:")
    click.echo(place.resolve() / index)
