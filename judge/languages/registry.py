"""The languages, by file name ending. Each is imported only when a file needs it."""

import os
from importlib import import_module

from judge.errors import UsageError
from judge.files import KIB, read_limited
from judge.languages.base import Language, Source

MAX_SOURCE_BYTES = 256 * KIB

_BY_SUFFIX = {".py": "python", ".java": "java", ".cpp": "cpp", ".cc": "cpp", ".cxx": "cpp"}
NAMES = list(dict.fromkeys(_BY_SUFFIX.values()))


def language_named(name: str) -> Language:
    language: Language = import_module(f"judge.languages.{name}.language").LANGUAGE
    return language


def is_source(path: str) -> bool:
    return _suffix(path) in _BY_SUFFIX


def language_of(path: str) -> Language:
    if _suffix(path) == ".ipynb":
        raise UsageError(f"{path}: this is a notebook; copy the solution's cell into a .py file")
    if not is_source(path):
        raise UsageError(f"{path}: not a source file; its name must end in {' '.join(_BY_SUFFIX)}")
    return language_named(_BY_SUFFIX[_suffix(path)])


def check_source_path(path: str) -> None:
    language_of(path)
    if not os.path.isfile(path):
        raise UsageError(f"{path}: not a regular file; save the solution to one")


def read_source(path: str) -> Source:
    if os.path.exists(path) and not os.path.isdir(path):
        check_source_path(path)  # the wrong kind of file is a better reason than its size
    content = read_limited(path, MAX_SOURCE_BYTES, "source file")
    if not content.removeprefix(b"\xef\xbb\xbf").strip():
        raise UsageError(f"{path}: the file is empty; save your solution in it")
    if b"\0" in content:
        raise UsageError(f"{path}: binary data or UTF-16, not source text; save it as UTF-8")
    return Source(path, content)


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()
