"""`dreamgames gradebook`: a row for each student, from class files and hand-ins."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from dreamgames.cli.answers import files_named, take_hand_ins, word_option, write_csv
from dreamgames.errors import SaveError
from dreamgames.storage.files import read_bytes
from dreamgames.wording import printable

if TYPE_CHECKING:
    from dreamgames.classroom.records.record import ClassRecord


def _warn(words: str) -> None:
    click.echo(printable(words), err=True)


def _merged(files: dict[str, Path]) -> tuple["ClassRecord", dict[str, Path]]:
    """Every class file as one class, and the other files."""
    from dreamgames.classroom.records import class_file
    from dreamgames.classroom.records.record import ClassRecord

    record, others = None, {}
    for name, path in files.items():
        is_json = path.suffix.casefold() == ".json"
        if is_json and class_file.is_class_file(data := read_bytes(path, class_file.MAX_BYTES, SaveError)):
            found = class_file.read_record(data, name)
            if found.facts.is_deleted:
                raise SaveError(f"{name} holds a class that was deleted.")
            record = record or found
            record.facts.merge(found.facts)
        else:
            others[name] = path
    return record or ClassRecord.new(), others


def _enrol(record: "ClassRecord", roster: str) -> set[str]:
    """Returns the ids of the students who are in it."""
    from dreamgames.classroom.gradebook import class_list, list_reading

    read = partial(read_bytes, Path(os.path.expanduser(roster)), list_reading.MAX_BYTES, SaveError)
    sheets = list_reading.sheets_in(read(), roster)
    readings = [list_reading.read(each, list_reading.layout_of(each), roster) for each in sheets]
    if len(readings := [each for each in readings if each.students]) != 1:
        raise SaveError(f"{roster} must hold one list of students, and it has {len(readings)}.")
    for row, why in readings[0].left_out:
        _warn(f"Skipped {roster}, row {row.number}: {why}")
    changes = class_list.changes_for(record.class_list, readings[0].students)
    if unsure := [f"row {row} ({each.read.name})" for row, each in changes.items() if each.maybe]:
        raise SaveError(
            f"It is not clear which student of the class is in {roster}, {'; '.join(unsure)}. "
            "Upload it under “Students” in the teacher’s panel, which asks, and download the class again."
        )
    return {each.id for each in class_list.take_list(record, changes.values())}


@click.command("gradebook")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--roster", metavar="FILE", help="A class list, such as an export of Canvas or Moodle.")
@click.option(
    "--for",
    "system",
    type=click.Choice(["canvas", "moodle"], case_sensitive=False),
    help="Write the CSV file for that system to import.",
)
@click.option(
    "--only", multiple=True, metavar="TITLE", help='Only this work, such as "Lesson 3". Repeatable.'
)
@word_option
@click.option("--csv", "csv_file", metavar="FILE", help="Also write the marks to a CSV file.")
@click.option("--overwrite", is_flag=True, help="Replace the CSV file if there is one already.")
def command(
    files: tuple[str, ...],
    roster: str | None,
    system: str | None,
    only: tuple[str, ...],
    words: tuple[str, ...],
    csv_file: str | None,
    overwrite: bool,
) -> None:
    """Make a gradebook: a row for each student, and a column for each piece of work.

    Each FILE is a class file from the teacher's panel, an answers file, a chat log or a sheet with answers
    codes in it, or a zip file or a folder of hand-ins. None of them is changed.
    """
    from dreamgames.classroom.gradebook import book_table, exports, heat_map, marks

    if system and not csv_file:
        raise click.UsageError(f"--for {system} needs --csv FILE to write to.")
    record, others = _merged(files_named(files))
    enrolled = _enrol(record, roster) if roster else None
    take_hand_ins(record, others, words)
    book = marks.gradebook_of(record)
    if not book.columns:
        raise SaveError("No marks were found.")
    by_title = {name.casefold(): each.key for each in book.columns for name in (each.title, each.short)}
    if unknown := [title for title in only if title.casefold() not in by_title]:
        raise SaveError(
            f"No work is called {unknown[0]}. There is: {'; '.join(x.short for x in book.columns)}."
        )
    book = book.only({by_title[title.casefold()] for title in only}) if only else book
    for row in book.rows:
        if row.student is None and record.class_list:
            _warn(f"“{row.label}” fits no one student on the list. The teacher’s panel asks who it is.")
    if csv_file is not None:
        sent = book
        if system and enrolled is not None:
            # The class may still have somebody who has left that system.
            sent = book._replace(
                rows=[row for row in book.rows if row.student and row.student.id in enrolled]
            )
        made = exports.WRITERS[system.capitalize()](sent) if system else exports.plain_sheet(sent)
        write_csv(csv_file, made.data, overwrite)
        for row in book.rows:
            if row in made.left_out or row not in sent.rows:
                _warn(f"Left out of {csv_file}: {row.label}.")
    click.echo(f"{book_table.text_of(book)}\n")
    for habit, count in heat_map.commonest_habits([*map(heat_map.TermProfile.of, book.rows)])[:3]:
        click.echo(f"{habit.words}: {count} of {len(book.rows)} students.")
    click.echo(marks.KEY + (f"\nWrote {csv_file}. {made.advice}".rstrip() if csv_file is not None else ""))
