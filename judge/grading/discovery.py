"""Finding the files in a folder that answer our problems, without running any."""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from typing import NamedTuple

from judge.errors import UsageError
from judge.grading.judging import Result
from judge.grading.submission import Submission
from judge.languages import registry
from judge.languages.base import CompileError, Source, loose
from judge.languages.detection import UnrelatedFileError
from judge.problems.model import Problem

_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
_NEVER_SOLUTIONS = ("__pycache__", "node_modules", "site-packages")


class Skipped(NamedTuple):
    file: str
    reason: str
    unrelated: bool  # if not, it may be one of ours, and the user should hear of it


def solution_paths(paths: Sequence[str], excluded: Sequence[str]) -> list[str]:
    """The files that are named, and the source files in the folders that are, each once."""
    files: dict[str, str] = {}
    for path in paths:
        if not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder; check the path")
        if not os.path.isdir(path):
            registry.check_source_path(path)
        for file in _source_files(path, excluded) if os.path.isdir(path) else [path]:
            files.setdefault(os.path.abspath(file), file)
    return list(files.values())


def _source_files(root: str, excluded: Sequence[str]) -> Iterator[str]:
    def passed_over(path: str) -> bool:
        relative = os.path.relpath(path, root)
        spellings = os.path.basename(path), relative, os.path.normpath(path), os.path.abspath(path)
        patterns = map(os.path.normpath, excluded)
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
        with open(path, "rb") as file:
            # Without its NUL bytes, even a UTF-16 file shows which problem it is meant for.
            head = file.read(registry.MAX_SOURCE_BYTES).replace(b"\0", b"")
    except OSError as error:
        if not isinstance(problem, Problem):
            return Skipped(path, f"cannot be read: {error.strerror}", unrelated=False)
        head = b""
    if not isinstance(problem, Problem) and not _mentions_any(head, problem):
        return Skipped(path, "no method of a known problem", unrelated=True)
    try:
        source, refusal = registry.read_source(path), None
    except UsageError as error:
        source, refusal = Source(path, head), CompileError(_reason(path, error))
    try:
        submission = Submission(source, problem)
    except UsageError as error:
        return Skipped(path, _reason(path, error), isinstance(error, UnrelatedFileError))
    if not refusal:
        return submission
    result = Result.of(submission)
    result.fail_to_compile(refusal)
    return result


def _mentions_any(content: bytes, problems: Sequence[Problem]) -> bool:
    """Far quicker than parsing, and enough to pass over most of a repository."""
    letters = content.replace(b"_", b"").lower()
    return any(loose(problem.signature.method).encode() in letters for problem in problems)


def _reason(path: str, error: UsageError) -> str:
    return str(error).removeprefix(f"{path}: ")
