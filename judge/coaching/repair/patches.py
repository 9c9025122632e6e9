"""Carrying a change over from the text that ran to the user's whole file."""

from difflib import SequenceMatcher
from typing import NamedTuple

from judge.languages.base import Source


class LineChange(NamedTuple):
    line: int  # the first that is replaced, or the one that new lines go before
    before: list[str]  # without their line endings
    after: list[str]


def line_changes(old: str, new: str) -> list[LineChange]:
    before, after = (text.split("\n") for text in (old, new))
    # An empty line may stand for one that was left out of the run, so it must stay where it is.
    places = [place for place, line in enumerate(before) if line]
    before, after = list(filter(None, before)), list(filter(None, after))
    found = []
    for kind, start, end, first, last in SequenceMatcher(None, before, after, False).get_opcodes():
        added = after[first:last]
        if kind == "insert":
            found.append(LineChange(places[start - 1] + 2 if start else places[0] + 1, [], added))
        elif kind != "equal":
            for index in range(start, end):
                share, added = (added, []) if index == end - 1 else (added[:1], added[1:])
                found.append(LineChange(places[index] + 1, [before[index]], share))
    return found


def with_line_changes(source: Source, found: list[LineChange]) -> Source:
    lines = source.content.splitlines(keepends=True)
    ending = lines[0][len(lines[0].rstrip(b"\r\n")) :] or b"\n"
    unended = not lines[-1].endswith((b"\r", b"\n"))
    lines[-1] += ending * unended
    encoding = source.encoding
    for line, before, after in reversed(found):
        encoded = [text.encode(encoding) + ending for text in after]
        lines[line - 1 : line - 1 + len(before)] = encoded
    return source._replace(content=b"".join(lines).removesuffix(ending * unended))
