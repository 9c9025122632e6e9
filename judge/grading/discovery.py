"""Finding the files in a folder that answer our problems, without running any."""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from typing import NamedTuple

from judge.errors import UsageError
from judge.grading.judging import Result
from judge.grading.submission import Submission
from judge.languages import registry
from judge.languages.base import CompileError, loose
from judge.languages.detection import UnrelatedFileError
from judge.problems.model import Problem

_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_NEVER_SOLUTIONS = ("__pycache__", "node_modules", "site-packages")


class Skipped(NamedTuple):
    file: str
    reason: str
    unrelated: bool  # if not, it may be one of ours, and the user should hear of it


def source_files(root: str, excluded: Sequence[str]) -> Iterator[str]:
    def passed_over(path: str) -> bool:
        relative = os.path.relpath(path, root).replace(os.sep, "/")
        spellings = os.path.basename(path), relative, os.path.normpath(path).replace(os.sep, "/")
        patterns = (pattern.removeprefix("./").rstrip("/") for pattern in excluded)
        return any(fnmatch(spelling, pattern) for pattern in patterns for spelling in spellings)

    def refuse(error: OSError) -> None:
        raise UsageError(f"{error.filename}: cannot be read: {error.strerror}; --exclude it")

    for folder, folders, names in os.walk(root, onerror=refuse):
        folders[:] = [
            name
            for name in sorted(folders)
            if not _is_tooling(path := os.path.join(folder, name)) and not passed_over(path)
        ]
        for name in filter(registry.is_source, sorted(names)):
            path = os.path.join(folder, name)
            if not name.startswith(".") and os.path.isfile(path) and not passed_over(path):
                yield path


def _is_tooling(folder: str) -> bool:
    name = os.path.basename(folder)
    marked = any(os.path.exists(os.path.join(folder, mark)) for mark in _ENVIRONMENT_MARKS)
    return marked or name.startswith(".") or name in _NEVER_SOLUTIONS


def triage(path: str, problem: Problem | Sequence[Problem]) -> Submission | Result | Skipped:
    """Return a file to judge, the result of one that cannot be read as source, or a skip."""
    try:
        likely = problem if isinstance(problem, Problem) else _mentioned(path, problem)
    except OSError as error:
        return Skipped(path, f"cannot be read: {error.strerror}", unrelated=False)
    if not likely:
        return Skipped(path, "no method of a known problem", unrelated=True)
    try:
        source = registry.read_source(path)
    except UsageError as error:
        result = Result(path, registry.language_of(path).name, likely)
        result.fail_to_compile(CompileError(_reason(path, error)))
        return result
    try:
        return Submission(source, problem)
    except UsageError as error:
        return Skipped(path, _reason(path, error), isinstance(error, UnrelatedFileError))


def _mentioned(path: str, problems: Sequence[Problem]) -> Problem | None:
    """The problem with the longest method name in the file. Far quicker than parsing it."""
    with open(path, "rb") as file:
        letters = file.read(registry.MAX_SOURCE_BYTES).translate(None, b"_\0").lower()
    found = [p for p in problems if loose(p.signature.method).encode() in letters]
    return max(found, key=lambda problem: len(problem.signature.method), default=None)


def _reason(path: str, error: UsageError) -> str:
    return str(error).removeprefix(f"{path}: ")
