"""`dreamgames pool`: a class's results from files."""

import json
import shlex
from typing import TYPE_CHECKING

import click

from dreamgames.engine.rules import Rules
from dreamgames.errors import DreamGamesError, brief
from dreamgames.wording import printable

if TYPE_CHECKING:
    from dreamgames.classroom.pooling import ReadingChoice


def _choices(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    choices = {}
    for choice in given:
        role, _, column = choice.partition("=")
        if not column.strip():
            raise click.BadParameter(f"expected ROLE=COLUMN, such as left=B, not {brief(choice)}.")
        choices[role] = column
    return choices


def _flags(choice: "ReadingChoice") -> str:
    flags = [
        f"--choose {shlex.quote(f'{key}={value}')}" for key, value in (choice.columns or {}).items() if value
    ]
    flags += [f"--players {choice.players}"] if choice.players else []
    flags += {True: ["--six-is-clock"], False: ["--no-six-is-clock"], None: []}[choice.six_is_clock]
    return " ".join(flags) or "(no options)"


@click.command("pool")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--rules", "rules_file", metavar="FILE", help="The class's rules file. [default: classic]")
@click.option(
    "--column",
    "--choose",
    "columns",
    multiple=True,
    metavar="ROLE=COLUMN",
    callback=_choices,
    help="Choose a column by header, letter or number, or several, as in B,D or B:G. ROLE is left, right, "
    "faces (unpaired), moves, count or tallies (counts under each face) for spins, and players, turns, "
    "winner or hours for games. An unclear sheet lists the choices that settle it.",
)
@click.option("--players", type=int, metavar="N", help="The number of players, where a sheet does not say.")
@click.option(
    "--six-is-clock/--no-six-is-clock",
    default=None,
    help="The class rolled dice: read each 6 as the clock. [default: ask if a sheet looks like dice]",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")
def command(
    files: tuple[str, ...],
    rules_file: str | None,
    columns: dict[str, str],
    players: int | None,
    six_is_clock: bool | None,
    as_json: bool,
) -> None:
    """Pool a class's spins and games.

    Each FILE is a sheet, a chat log with result codes in it, a saved game, or a zip of those.
    """
    from dreamgames.classroom.pooling import ColumnsError, pool

    rules = None if rules_file is None else Rules.load(rules_file)
    try:
        pooled = pool(*files, rules=rules, columns=columns, players=players, six_is_clock=six_is_clock)
    except ColumnsError as asked:
        lines = [f"{asked.name} is ambiguous. {asked.question} Run it again with one of these:"]
        lines += [f"  {choice.label}\n    {_flags(choice)}" for choice in asked.choices]
        raise DreamGamesError("\n".join(lines)) from None
    click.echo(json.dumps(pooled.to_dict(), indent=2) if as_json else str(pooled))
    # These lines name students, so they stay out of output that is saved to a file.
    for code in pooled.broken_codes:
        click.echo(printable(f"Ask again for {code.file}, row {code.row}: {code.line}"), err=True)
