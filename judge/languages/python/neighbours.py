"""The source files beside a solution that it imports. They are all it may read of its folder."""

import ast
import os
import sys
from collections.abc import Iterator

from judge.errors import UsageError
from judge.languages.python.syntax import parse
from judge.languages.registry import read_source

MAX_MODULES = 200


def neighbour_modules(path: str, tree: ast.Module) -> dict[str, str]:
    """Map module names to files; a package without __init__.py maps to its folder."""
    real_path = os.path.realpath(path)
    folder = os.path.dirname(real_path)
    modules: dict[str, str] = {}
    wanted = list(_imported(tree, ""))
    while wanted and len(modules) < MAX_MODULES:
        name = wanted.pop()
        if name in modules or name.split(".")[0] in sys.stdlib_module_names:
            continue
        if (found := _locate(folder, name)) and found != real_path:
            modules[name] = found
            package = name if found.endswith("__init__.py") else name.rpartition(".")[0]
            wanted += _imports_of(found, package)
    return modules


def _locate(folder: str, name: str) -> str | None:
    stem = os.path.join(folder, *name.split("."))
    for candidate in os.path.join(stem, "__init__.py"), stem + ".py":
        # A link must not open the way to a file that is not source, or not beside the solution.
        real = os.path.realpath(candidate)
        if os.path.isfile(real) and real.endswith(".py") and real.startswith(folder + os.sep):
            return real
    return stem if os.path.isdir(stem) else None


def _imports_of(path: str, package: str) -> list[str]:
    try:
        return list(_imported(parse(read_source(path)), package))
    except (UsageError, SyntaxError):
        return []  # importing it will say what is wrong


def _imported(tree: ast.Module, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parents = package.split(".")
            base = parents[: len(parents) + 1 - node.level] if node.level else []
            names = [".".join(filter(None, [*base, node.module, a.name])) for a in node.names]
        else:
            continue
        for name in names:
            parts = name.split(".")
            yield from (".".join(parts[: end + 1]) for end in range(len(parts)))
