"""The files beside a solution that it includes. They are all the compiler gets of its folder."""

import posixpath
import re
from collections.abc import Iterator

from judge.languages.base import Source
from judge.languages.compiled.sources import MAX_NEIGHBOURS, read_neighbour
from judge.languages.compiled.tokens import directives

_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inl", ".ipp", ".tpp", ".c", ".cc", ".cpp", ".cxx")
_INCLUDE = re.compile(r'#\s*include\s*["<]([^">\0]+)[">]')


def included_files(source: Source, text: str) -> dict[str, str]:
    """Map paths, relative to the solution's folder, to their text."""
    found: dict[str, str] = {}
    wanted = list(_included("", text))
    while wanted and len(found) < MAX_NEIGHBOURS:
        path = wanted.pop()
        if path not in found and (header := read_neighbour(source, path, _SUFFIXES)) is not None:
            found[path] = header
            wanted += _included(posixpath.dirname(path), header)
    return found


def _included(folder: str, text: str) -> Iterator[str]:
    for match in filter(None, map(_INCLUDE.match, directives(text))):
        for base in {folder, ""}:
            path = posixpath.normpath(posixpath.join(base, match[1]))
            # The copy is written under this name, which must not lead out of the build's folder.
            if not re.search(r"^/|^\.\./|[\\:]", path):
                yield path
