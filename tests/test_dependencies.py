"""pyproject.toml names every library that the package imports."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_every_imported_library_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    modules = {
        name.partition(".")[0] for file in ROOT.glob("dreamgames/**/*.py") for name in imported_by(file)
    }
    libraries = modules - sys.stdlib_module_names - {"dreamgames"}
    assert "ipywidgets" in libraries
    sources = packages_distributions()
    assert {name for name in libraries if declared.isdisjoint(map(canonicalize_name, sources[name]))} == set()
