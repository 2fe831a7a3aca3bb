"""`dreamgames binder-link [URL]`: launch links, badges and QR codes for a published repository."""

import io
import re
import shlex
from pathlib import Path
from urllib.parse import quote

import click
import segno

from dreamgames.cli import notebook_names, repository, working_folder
from dreamgames.errors import SetupError, brief

_HUB = "https://mybinder.org"
# Each way to open a notebook: its name in files, its name for people, and its route on the server.
_VIEWS = (("lab", "JupyterLab", "lab/tree"), ("app", "The app, with no code in sight", "voila/render"))


def _save_qr_codes(link: str, stem: Path) -> list[Path]:
    """An SVG for print and a PNG for slides, both on white so that they scan on a dark page."""
    try:
        code = segno.make(link, error="m", micro=False)
    except segno.DataOverflowError:
        raise SetupError("That address is too long for a QR code.") from None
    paths = [stem.with_name(f"{stem.name}.{kind}") for kind in ("svg", "png")]
    for path in paths:
        picture = io.BytesIO()
        code.save(picture, kind=path.suffix[1:], scale=10, light="white")
        working_folder.put(path, picture.getvalue())
    return paths


def _ref_in(source: repository.Repository) -> str:
    if len(source.refs) > 1:
        choices = "".join(f"\n  --ref {shlex.quote(each)}" for each in source.refs)
        raise SetupError(
            "That address does not show where the branch's name ends and a folder's begins. "
            f"Add the one that you mean:{choices}"
        )
    return source.refs[0] if source.refs else "HEAD"


@click.command()
@click.argument("url", required=False)
@click.option("--ref", metavar="NAME", help="A branch, tag or commit, instead of the default branch.")
@click.option(
    "--notebook", metavar="NAME", default="play", help="What to open: start, workshop, 3 for a lesson."
)
@click.option(
    "--out",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    default="binder-links",
    help="Where the QR codes go, instead of binder-links.",
)
def command(url: str | None, ref: str | None, notebook: str, out: Path) -> None:
    """Make Binder launch links, badges and QR codes, for JupyterLab and for the app.

    URL is the address of a public git repository. It is the git remote's if you give none.
    """
    source = repository.from_remote(Path.cwd()) if url is None else repository.parse(url)
    ref = (ref or _ref_in(source)).strip()
    if not re.fullmatch(r"[^\s~^:?*\[\\]{1,255}", ref):
        raise SetupError(f"{brief(ref)} is not the name of a branch, tag or commit.")
    name = notebook_names.choose(notebook, working_folder.originals())

    lines = [f"Binder links to {name} in {source.url.removesuffix('.git')}, which must be public."]
    lines.append("They open its default branch." if ref == "HEAD" else f"They open it at {ref}.")
    for view, title, route in _VIEWS:
        link = f"{_HUB}/v2/{source.on_binder(ref)}?urlpath={quote(f'{route}/notebooks/{name}', safe='')}"
        stem = name.removesuffix(".ipynb").replace("/", "-")
        pictures = _save_qr_codes(link, out.expanduser() / f"{stem}-{view}")
        label = "Open in JupyterLab" if view == "lab" else "Open the app"
        lines += [
            f"\n{title}",
            f"  Link:    {link}",
            f"  Badge:   [![{label} on Binder]({_HUB}/badge_logo.svg)]({link})",
            f"  QR code: {' and '.join(map(str, pictures))}",
        ]
    click.echo("\n".join(lines))
