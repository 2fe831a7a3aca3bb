"""`python -m dreamgames.classroom.handouts.notebooks`."""

from pathlib import Path

import click

from dreamgames.classroom.handouts.notebooks import GUIDE, all_files, student_files, write


@click.command()
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path | None) -> None:
    """Write the generated files in a checkout's notebooks/, or only the students' notebooks into FOLDER."""
    if folder is not None:
        write(folder, student_files())
    elif GUIDE.is_file():
        write(Path("notebooks"), all_files(Path()))
    else:
        raise click.UsageError(
            f"There is no {GUIDE} here. Run this at the top of a checkout, or name a folder."
        )


if __name__ == "__main__":
    main()
