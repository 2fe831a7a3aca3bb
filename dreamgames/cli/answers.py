"""`dreamgames answers`: the table of what students handed in."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dreamgames.cli.working_folder import contents, put
from dreamgames.errors import SaveError
from dreamgames.storage.files import read_bytes
from dreamgames.wording import counted, printable

if TYPE_CHECKING:
    from dreamgames.classroom.records.record import ClassRecord


def files_named(given: tuple[str, ...]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for name in given:
        path = Path(os.path.expanduser(name))
        if not os.path.exists(path):
            raise SaveError(f"There is no file or folder called {name}.")
        inside = contents(path) if path.is_dir() else {"": path}
        found |= {f"{name.rstrip('/')}/{inner}" if inner else name: file for inner, file in inside.items()}
    return found


def take_hand_ins(record: "ClassRecord", files: dict[str, Path], words: tuple[str, ...]) -> None:
    """What cannot be read goes to standard error."""
    from dreamgames.classroom.gradebook.matching import keep_senders
    from dreamgames.classroom.pooling import MAX_BYTES
    from dreamgames.classroom.records import holds
    from dreamgames.classroom.records.hand_ins import FoundAnswers

    found, known = FoundAnswers(), set(record.unread)
    for name, path in files.items():
        found.read_file(partial(read_bytes, path, MAX_BYTES, SaveError), name)
    record.add_hand_ins("files", found.works)
    keep_senders(record, "files", found)
    record.add_unread("files", found.unread, found.marks)
    lines = {(each.file, each.row): f" The line: {each.line}" for each in found.broken}
    for file, row, why, _ in (each for each in record.unread if each not in known):
        click.echo(printable(f"Skipped {file}, row {row}: {why}{lines.get((file, row), '')}"), err=True)
    for word in words:
        holds.open_hand_ins(record, word)
    for quiz in record.quizzes.values():
        if count := sum(work.is_sealed for work in record.works(quiz.id)):
            said = f"“{quiz.title}” has {counted(count, 'sealed hand-in')}. Add --word and its reveal word."
            click.echo(printable(said), err=True)


word_option = click.option(
    "--word", "words", multiple=True, metavar="WORDS", help="A reveal word, to mark a held quiz. Repeatable."
)


def write_csv(name: str, data: bytes, overwrite: bool) -> None:
    target = Path(os.path.expanduser(name))
    if os.path.lexists(target) and not overwrite:
        raise SaveError(f"{name} is there already. Choose another name, or add --overwrite.")
    put(target, data)


@click.command("answers")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--lesson", "number", type=int, metavar="N", help="Only this lesson's answers.")
@word_option
@click.option("--csv", "csv_file", metavar="FILE", help="Also write the table to a CSV file.")
@click.option("--overwrite", is_flag=True, help="Replace the CSV file if there is one already.")
def command(
    files: tuple[str, ...], number: int | None, words: tuple[str, ...], csv_file: str | None, overwrite: bool
) -> None:
    """Make a table by student and question.

    Each FILE is an answers file, a chat log or a sheet with answers codes in it, or a zip file or a
    folder of those. Answers to a quiz hold its questions, so they need no quiz file.
    This is practice, not a secure exam.
    """
    from dreamgames.classroom import lessons
    from dreamgames.classroom.lessons.skills import skill_named
    from dreamgames.classroom.records import mark_book
    from dreamgames.classroom.records.hand_ins import PRACTICE
    from dreamgames.classroom.records.names import sort_key
    from dreamgames.classroom.records.progress import standings
    from dreamgames.classroom.records.question_set import PRACTICE as PRACTICE_SET
    from dreamgames.classroom.records.record import ClassRecord

    if number is not None:
        lessons.checked_number(number)
    handed_in = ClassRecord.new()
    take_hand_ins(handed_in, files_named(files), words)
    set_ids = [number] if number else handed_in.set_ids
    rows = mark_book.student_rows([work for set_id in set_ids for work in handed_in.students(set_id)])
    practised = [] if number else handed_in.students(PRACTICE_SET.id)
    for work in sorted(practised, key=lambda work: sort_key(work.name)):
        skills = (f"{skill_named(key).title} ({own.words})" for key, own in standings([work]).items())
        click.echo(printable(f"Practice by {work.name}: {'; '.join(skills)}") + "\n")
    if practised and not rows and csv_file is None:
        return
    if not rows:
        raise SaveError("No answers were found" + (f" for lesson {number}." if number else "."))
    if csv_file is not None:
        write_csv(csv_file, mark_book.csv_of(rows), overwrite)
    for own in mark_book.tables_of(rows):
        asked = own[0].work.question_set()
        version = f", version {asked.version}" if asked.version else ""
        click.echo(f"{asked.kicker}: {asked.title}{version} ({counted(len(own), 'student')})\n")
        click.echo(f"{mark_book.text_of(own)}\n")
        for question, count, why in mark_book.common_mistakes(own)[:3]:
            click.echo(f"A first mistake at {question}, {counted(count, 'student')}: {why}")
        click.echo()
    click.echo(f"{mark_book.KEY}\n{PRACTICE}" + (f"\nWrote {csv_file}." if csv_file else ""))
