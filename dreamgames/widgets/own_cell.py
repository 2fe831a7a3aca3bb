"""Making a new kernel ready to run a panel's own cell, for Carry on. static/bridge/carry_on.js calls it."""

import ast
import builtins
import sys
from collections.abc import Sequence
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from IPython.display import JSON

from dreamgames.wording import listed


def prepare(namespace: dict[str, Any], own: str, *others: str) -> JSON:
    """Takes the sources of the panel's cell and of the notebook's other code cells."""
    return JSON({"advice": supply_names(own, others, namespace)})  # type: ignore[no-untyped-call]


def supply_names(own: str, others: Sequence[str], namespace: dict[str, Any]) -> str:
    """Import what `own` takes from the imports of other cells. Returns what the user must run, if anything.

    No other cell is run, and nothing is imported but dreamgames and the standard library.
    """
    cell = _parsed(own)
    known = _names_made(cell) | set(namespace) | set(dir(builtins))
    missing = [name for name in _names_read(cell) if name not in known]
    # Its own `import *` may bring some of them.
    for source in (*others, own):
        for statement in _imports_of(_parsed(source), missing):
            imported: dict[str, Any] = {}
            exec(ast.unparse(statement), imported)
            namespace.update({name: imported[name] for name in missing if name in imported})
    missing = [name for name in missing if name not in namespace]
    if not missing:
        return ""

    makers = [source for source in others if _names_made(_parsed(source)) & set(missing)]
    needs = f"This panel needs {listed([f'“{name}”' for name in missing])} from elsewhere in the notebook."
    if not makers:
        return f"{needs} Run the cells above it, and then press Carry on."
    beginnings = "\n".join(source.strip().splitlines()[0] for source in makers)
    which = "cell that begins" if len(makers) == 1 else "cells that begin"
    return f"{needs} Run the {which} like this, and then press Carry on:\n{beginnings}"


def _parsed(source: str) -> ast.Module:
    """IPython's own syntax, such as `%time`, becomes Python first."""
    try:
        return ast.parse(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    except SyntaxError:
        return ast.Module([], [])


def _names_read(cell: ast.Module) -> list[str]:
    names = (node for node in ast.walk(cell) if isinstance(node, ast.Name))
    return sorted({name.id for name in names if isinstance(name.ctx, ast.Load)})


def _names_made(cell: ast.Module) -> set[str]:
    made = set()
    for node in ast.walk(cell):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                made.add(name)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                made.add(node.name)
            case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
                made.add(name)
            case ast.alias():
                made.add(_name_given(node))
    return made


def _name_given(alias: ast.alias) -> str:
    return alias.asname or _package(alias.name)


def _package(module: str) -> str:
    return module.partition(".")[0]


def _is_harmless(module: str) -> bool:
    return _package(module) == "dreamgames" or _package(module) in sys.stdlib_module_names


def _imports_of(cell: ast.Module, wanted: Sequence[str]) -> list[ast.stmt]:
    """The cell's harmless imports of the `wanted` names, each as a statement of its own."""
    found: list[ast.stmt] = []
    for statement in cell.body:
        match statement:
            case ast.Import(names=aliases):
                needed = [alias for alias in aliases if _name_given(alias) in wanted]
                found += [ast.Import([alias]) for alias in needed if _is_harmless(alias.name)]
            case ast.ImportFrom(module=str(module), names=aliases, level=0) if _is_harmless(module):
                needed = [alias for alias in aliases if _name_given(alias) in (*wanted, "*")]
                found += [ast.ImportFrom(module, [alias], 0) for alias in needed]
    return found
