"""The `dreamgames` command. With no subcommand it opens the game; each subcommand loads when first used."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

import click

from dreamgames import __version__
from dreamgames.cli import console, launch, mistyped_commands
from dreamgames.errors import DreamGamesError

# Each subcommand's module and its line in --help, which therefore imports none of them.
_COMMANDS = {
    "odds": ("odds", "Work out Dream Date's exact odds."),
    "simulate": ("simulate", "Play many games and sum them up."),
    "pool": ("pool", "Pool a class's results from files."),
    "print": ("printables", "Make worksheets, answer keys and a paper game."),
    "export": ("export", "Write a quiz as a question bank for Canvas or Moodle."),
    "answers": ("answers", "Make a table of the answers that students hand in."),
    "gradebook": ("gradebook", "Make a gradebook, or a file for Canvas or Moodle."),
    "restore": ("restore", "Put back an original notebook, keeping your edited copy."),
    "binder-link": ("binder_link", "Make Binder links, badges and QR codes."),
}
_SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 100}


class _Root(click.Command):
    """Opens the game, and lists the subcommands in its help."""

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_usage(ctx, formatter)
        formatter.write_usage(ctx.command_path, "COMMAND [ARGS]...", prefix="   or: ")

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands (each has its own --help)"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> object:
        # The folder may come after an option.
        mistyped_commands.refuse(ctx.params["folder"], _COMMANDS)
        return super().invoke(ctx)


def _choose(words: list[str]) -> tuple[click.Command, str, list[str]]:
    """The command that `words` ask for, its name in messages, and its own arguments."""
    first = words[0] if words else None
    if first in _COMMANDS:
        module = f"{__name__}.{_COMMANDS[first][0]}"
        if find_spec(module) is None:
            raise DreamGamesError(f"This installation lacks the {first} command. Install dreamgames again.")
        return import_module(module).command, f"dreamgames {first}", words[1:]
    mistyped_commands.refuse(first, _COMMANDS)
    opener = launch.command
    root = _Root("dreamgames", callback=opener.callback, params=list(opener.params), help=opener.help)
    return click.version_option(__version__, message="dreamgames %(version)s")(root), "dreamgames", words


def main(args: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    with console.forgiving_output():
        try:
            command, name, rest = _choose(console.arguments() if args is None else list(args))
            command.main(rest, name, **_SETTINGS)  # type: ignore[call-overload]
        except DreamGamesError as error:
            click.echo(f"Error: {error}", err=True)
            raise SystemExit(1) from None
        except click.UsageError as error:
            error.show()
            raise SystemExit(error.exit_code) from None
        except KeyboardInterrupt:
            raise SystemExit(130) from None
