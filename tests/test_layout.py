"""The shape of the package. import-linter holds the order of the layers, and these hold the rest."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in sorted((ROOT / "dreamgames").rglob("*.py"))
}


def imported_by(tree):
    """At any depth, so inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in MODULES else node.module


def test_imports_never_run_in_a_circle():
    graph = {name: set(imported_by(tree)) & MODULES.keys() for name, tree in MODULES.items()}
    # A circle raises CycleError, which lists it.
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for name, tree in MODULES.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(name)
    # Each game's engine has a State, and a question and a skill each have a public face.
    related = ("State", "Question", "Skill")
    assert {name: where for name, where in homes.items() if where[1:] and name not in related} == {}
