"""Which functions of an outline the judge could call, and which of those are mere helpers."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from judge.languages.base import (
    SOLUTION_CLASS,
    Method,
    is_driver,
    loose,
    reached,
    redefinition_note,
)
from judge.languages.compiled.outline import Function, Outline, Scope
from judge.languages.compiled.parameters import IsAlias, fits
from judge.languages.compiled.tokens import Edit, directives

_Path = tuple[str, ...]  # of a class
_Owned = dict[_Path, list[Function]]


class Entries(NamedTuple):
    methods: list[Method]  # an owner is a dotted path
    notes: list[str]
    edits: list[Edit]  # these remove the classes that a later one replaces


def find_entries(outline: Outline, is_alias: IsAlias = lambda name: False) -> Entries:
    replaced = _replaced_classes(outline)
    replaced_until = {scope.path: scope.end for scope in replaced}
    owned = _owned(outline)
    members = list(_members(outline, owned))
    helper_of = cache(partial(_helper_of, owned))  # overloads share one answer
    in_solution = {loose(f.name.text) for owner, f in members if _is_solution(owner)}
    methods = [
        Method(
            name=function.name.text,
            owner=".".join(owner) or None,
            line=function.name.line,
            fits=partial(fits, function, is_alias),
            helper_of=partial(
                helper_of, function.name.text, owner, function.owner, function.private
            ),
            replaced=function.name.start < replaced_until.get(function.owner, 0),
        )
        for owner, function in members
        if _is_solution(owner) or loose(function.name.text) not in in_solution
    ]
    latest = {scope.path: scope for scope in outline.scopes}
    notes = [
        redefinition_note(1 + sum(s.path == path for s in replaced), latest[path].head[0].line)
        for path in replaced_until
        if _is_solution(path)
    ]
    return Entries(methods, notes, [removal(outline, scope) for scope in replaced])


def removal(outline: Outline, scope: Scope) -> Edit:
    start = scope.head[0].start
    # A directive inside the class still holds for the rest of the file.
    lines = outline.text[start : scope.end].split("\n")
    kept = [line if line.lstrip().startswith("#") else "" for line in lines]
    return Edit(start, scope.end, "\n".join(kept))


def _is_solution(owner: _Path) -> bool:
    return owner[-1:] == (SOLUTION_CLASS,)


def _replaced_classes(outline: Outline) -> list[Scope]:
    """People keep several attempts in one file, which no compiler would take."""
    replaced = []
    latest: dict[_Path, Scope] = {}
    for scope in outline.scopes:
        if scope.kind in ("class", "struct") and "template" not in scope.words:
            if earlier := latest.get(scope.path):
                between = directives(outline.text[earlier.end : scope.head[0].start])
                if not any(line.strip("# \t").startswith(("el", "endif")) for line in between):
                    replaced.append(earlier)
            latest[scope.path] = scope
    return replaced


def _owned(outline: Outline) -> _Owned:
    """The functions of each class, with those that Solution inherits."""
    owned: _Owned = {}
    for function in outline.functions:
        owned.setdefault(function.owner, []).append(function)
    scopes = {scope.path[-1]: scope for scope in outline.scopes}
    if solution := scopes.pop(SOLUTION_CLASS, None):
        own, lineage = owned.setdefault(solution.path, []), [solution]
        names = {loose(function.name.text) for function in own}
        for heir in lineage:
            for base in [scopes.pop(word) for word in sorted(heir.words) if word in scopes]:
                lineage.append(base)
                new = [f for f in owned.get(base.path, []) if loose(f.name.text) not in names]
                own += new
                names |= {loose(function.name.text) for function in new}
    return owned


def _members(outline: Outline, owned: _Owned) -> Iterator[tuple[_Path, Function]]:
    """Each function that can be called, with its class. Bare ones come first."""
    abstract = {s.path for s in outline.scopes if s.kind == "interface" or "abstract" in s.words}
    for path in sorted(owned, key=bool):
        for function in owned[path]:
            if path not in abstract or "static" in function.prefix:
                yield path, function


def _helper_of(owned: _Owned, name: str, owner: _Path, definer: _Path, private: bool) -> str | None:
    """Name a function that uses this one, other than by recursion or to try it out."""
    classes = [owner, definer]
    if not _is_solution(owner):
        classes += [(SOLUTION_CLASS,), (*owner[:-1], SOLUTION_CLASS), owner[:-1] or owner]
    near = [other for path in dict.fromkeys(classes) for other in owned.get(path, [])]
    calls: dict[str, set[str]] = {}
    callers: dict[str, set[str]] = {}
    for other in near:
        for called in _calls(other):
            calls.setdefault(other.name.text, set()).add(called)
            callers.setdefault(called, set()).add(other.name.text)
    recursion = reached(name, calls)
    users = reached(name, callers) - recursion
    # A second attempt, such as solve2, often still calls the first by an oversight.
    attempt = re.compile(rf"{re.escape(name)}(_|\D*\d)")
    solvers = [f for f in near if not _is_driver(f) and not attempt.match(f.name.text)]
    helped = [solver.name.text for solver in solvers if solver.name.text in users]
    if private:
        offered = (s.name.text for s in solvers if not s.private and s.owner == definer)
        helped += [other for other in offered if other == name or other not in recursion]
    return next(iter(helped), None)


def _calls(function: Function) -> Iterator[str]:
    for before, after in pairwise(function.body):
        if after.text == "(":
            yield before.text
        elif before.text == "::":
            yield after.text


def _is_driver(function: Function) -> bool:
    returns = bool(function.prefix) and "void" not in function.prefix
    return is_driver(function.name.text, takes_input=bool(function.parameters), returns=returns)
