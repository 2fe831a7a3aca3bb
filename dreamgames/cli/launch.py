"""`dreamgames [FOLDER]`: put the notebooks in a working folder and open the game."""

from pathlib import Path

import click

from dreamgames.cli import working_folder

# Not Jupyter's 8888, which is often taken: the browser keeps its saved games by port.
USUAL_PORT = 8612


def _prepare(folder: Path) -> None:
    if working_folder.in_checkout(folder):
        return
    done = working_folder.refresh(folder, working_folder.originals())
    if done.added:
        click.echo(f"Copied {done.added[0] if len(done.added) == 1 else 'the notebooks'} to {folder}")
    for name in done.updated:
        click.echo(f"Updated {name}, which you had not edited.")
    for name in done.kept:
        click.echo(f'Kept your own {name}. For the newest, run: dreamgames restore "{folder / name}"')


@click.command()
@click.argument("folder", required=False)
@click.option("--app", is_flag=True, help="Show the game alone, with no code in sight.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="N",
    help=f"The port to try first, instead of {USUAL_PORT}.",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option("--copy-only", is_flag=True, help="Copy the notebooks and stop, for a Jupyter of your own.")
def command(folder: str | None, app: bool, port: int, no_browser: bool, copy_only: bool) -> None:
    """Open Dream Date and Heartthrob in your browser.

    The notebooks are copied to FOLDER, and your edits there are never overwritten. With no FOLDER, it is
    the working folder or checkout that you are in, or else dreamgames-notebooks in your home folder.
    """
    home = working_folder.locate(folder)
    _prepare(home)
    if copy_only:
        click.echo(f"To play, open {home / working_folder.PLAY} in Jupyter.")
        return
    click.echo(f"Opening {home / working_folder.PLAY}")

    # Jupyter takes a second or two to import, which --help should not wait for.
    from dreamgames.cli.server import serve

    def announce(address: str, chosen: int) -> None:
        if port not in (0, chosen):
            click.echo(f"Port {port} is not free, so this is port {chosen}.")
        click.echo("Open this address:" if no_browser else "If no browser opens, use this address:")
        click.echo(f"\n    {address}\n")
        if not app:
            click.echo("Click the notebook's code cell and press Shift+Enter to play.")
        click.echo("Keep this window open while you play. Ctrl+C stops the game.")

    page = f"/{'voila/render' if app else 'lab/tree'}/{working_folder.PLAY}"
    serve(home, page, port, open_browser=not no_browser, on_ready=announce)
    click.echo("Stopped.")
