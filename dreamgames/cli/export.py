"""`dreamgames export`: a quiz as a question bank for Canvas or Moodle."""

import os
import secrets
from pathlib import Path

import click

from dreamgames.cli.printables import RULES_OPTION, rules_from
from dreamgames.cli.working_folder import put
from dreamgames.errors import SetupError
from dreamgames.wording import counted


@click.command("export")
@click.argument("quiz_path", metavar="QUIZ")
@click.argument("bank")
@click.option(
    "--to",
    "system",
    type=click.Choice(["qti", "moodle"], case_sensitive=False),
    help="QTI 1.2 for Canvas, or Moodle XML. [default: by BANK's ending]",
)
@click.option("--versions", type=int, default=20, show_default=True, metavar="N", help="For each skill.")
@RULES_OPTION
@click.option("--overwrite", is_flag=True, help="Replace BANK if there is one already.")
def command(
    quiz_path: str, bank: str, system: str | None, versions: int, rules_file: str | None, overwrite: bool
) -> None:
    """Write the quiz file QUIZ as a question bank: a .zip for Canvas, or an .xml for Moodle.

    Each skill becomes a group of versions, from which each student gets one. BANK holds the answers.
    """
    from dreamgames.classroom.handouts.banks import FORMATS, groups_of
    from dreamgames.classroom.records import quiz_file

    target, rules = Path(os.path.expanduser(bank)), rules_from(rules_file)
    named = next((each for each in FORMATS.values() if each.ending == target.suffix.casefold()), None)
    wanted = FORMATS[system] if system else named
    if wanted is None:
        raise SetupError("End the bank’s name in .zip for Canvas, or in .xml for Moodle.")
    if wanted != named:
        raise SetupError(f"The name of a bank in {wanted.name} must end in {wanted.ending}.")
    quiz, setup = quiz_file.load(quiz_path, rules)
    if os.path.lexists(target) and not overwrite:
        raise SetupError(f"{bank} is there already. Choose another name, or add --overwrite.")
    groups = groups_of(
        quiz, setup.rules if setup and not rules_file else rules, versions, secrets.token_hex(16)
    )
    put(target, wanted.write(quiz, groups))
    for entry, group in zip(quiz.entries, groups, strict=True):
        if entry.skill and entry.seed is None and len(group.versions) < versions:
            click.echo(f"“{group.title}” has only {counted(len(group.versions), 'version')}.", err=True)
    size = counted(sum(len(group.versions) for group in groups), "question")
    click.echo(f"Wrote {bank}, in {wanted.name}: {size}, of which each student gets {len(groups)}.")
