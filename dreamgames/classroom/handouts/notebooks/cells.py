"""A notebook's file."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple


class NotebookCell(NamedTuple):
    """The code-free app hides one that is `lab_only`."""

    kind: Literal["markdown", "code"]
    text: str
    lab_only: bool = False


def _stored(index: int, cell: NotebookCell) -> dict[str, Any]:
    stored: dict[str, Any] = {
        "cell_type": cell.kind,
        "id": f"cell-{index}",
        "metadata": {"tags": ["lab-only"]} if cell.lab_only else {},
        "source": cell.text.splitlines(keepends=True),
    }
    return stored | {"execution_count": None, "outputs": []} if cell.kind == "code" else stored


def notebook_text(title: str, cells: Sequence[NotebookCell]) -> str:
    notebook = {
        "cells": [_stored(index, cell) for index, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
            "title": title,
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"
