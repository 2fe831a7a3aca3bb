"""`dreamgames restore NAME`: put back an original notebook, and keep the edited copy."""

import itertools
import os
import shutil
from importlib import metadata
from pathlib import Path

import click

from dreamgames.cli import git, notebook_names, working_folder
from dreamgames.errors import SetupError


def _original(folder: Path, name: str, source: Path) -> bytes:
    if source.resolve() != (folder / name).resolve():
        return source.read_bytes()
    # Run from the source, the notebook being edited is the package's own.
    if committed := git.ask(folder, "show", f"HEAD:./{name}"):
        return committed
    try:
        return Path(
            str(metadata.distribution("dreamgames").locate_file(f"dreamgames/notebooks/{name}"))
        ).read_bytes()
    except (metadata.PackageNotFoundError, OSError):
        raise SetupError(f"There is no original of {name}, in git or in the installed package.") from None


def _committed(folder: Path) -> dict[str, Path]:
    """A checkout's notebooks, even those that have been deleted from it."""
    listed = git.ask(folder, "ls-tree", "-rz", "--name-only", "HEAD") or b""
    return {name: folder / name for name in os.fsdecode(listed).split("\0") if name.endswith(".ipynb")}


def _keep(edited: Path) -> Path:
    """Copy a file to a name beside it that nothing has yet."""
    endings = (f"-edited-{number}" if number > 1 else "-edited" for number in itertools.count(1))
    names = (edited.with_stem(edited.stem + ending) for ending in endings)
    copy = next(name for name in names if not os.path.lexists(name))
    shutil.copy2(edited, copy)
    return copy


@click.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.option(
    "--folder", metavar="FOLDER", help="The working folder, if you gave one when you opened the game."
)
def command(words: tuple[str, ...], folder: str | None) -> None:
    """Put back an original notebook. Your edited copy is kept beside it.

    NAME is a notebook's name or path, or a lesson's number: play, workshop, 3, "teacher 3".
    """
    typed = " ".join(words)
    home = working_folder.locate(folder)
    path = Path(os.path.realpath(os.path.expanduser(typed)))
    if folder is None and os.path.isfile(path):
        around = working_folder.enclosing(path.parent)
        if around is not None and path.is_relative_to(around):
            home, typed = around, path.relative_to(around).as_posix()
    if not home.is_dir():
        raise SetupError(f"There is no folder {home}. Name the one with your notebooks, using --folder.")

    sources = working_folder.originals()
    from_source = working_folder.in_checkout(home)
    if from_source and sources[working_folder.PLAY].parent == home:
        sources = _committed(home) or sources
    name = notebook_names.choose(typed, sources)
    original, target = _original(home, name, sources[name]), home / name
    mark, present = working_folder.fingerprint(name, original), working_folder.fingerprint_of(target)
    if present == mark:
        click.echo(f"{target} has not been edited, so there is nothing to restore.")
        return

    copy = _keep(target) if os.path.exists(target) else None
    working_folder.put(target, original)
    if not from_source:
        working_folder.write_record(home, {**working_folder.read_record(home), name: mark})
    click.echo(f"Restored {target}")
    if copy:
        click.echo(f"Your edited copy is {copy}")
        click.echo("If the notebook is open in JupyterLab, choose File > Reload Notebook from Disk.")
