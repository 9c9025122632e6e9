"""Which functions of an outline the judge could call, and which of those are mere helpers."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from judge.languages.base import Method, loose
from judge.languages.compiled.outline import Function, Outline, Scope
from judge.languages.compiled.tokens import Edit, directives
from judge.problems.model import Signature

SOLUTION_CLASS = "Solution"

_LISTS = {"vector", "span", "List", "ArrayList", "Collection", "Iterable", "[", "..."}
_STRINGS = {"string", "string_view", "String", "CharSequence"}
_BOOLS = {"bool", "boolean", "Boolean"}
_NUMBERS = {"int", "long", "short", "unsigned", "double", "float", "Integer", "Long", "Double"}
_NEVER_GIVEN = {"char", "Character", "StringBuilder", "TreeNode", "ListNode", "*"}
_LEAF_WORDS = {"string": _STRINGS, "bool": _BOOLS}


class Entries(NamedTuple):
    methods: list[Method]  # an owner is a dotted path
    notes: list[str]
    edits: list[Edit]  # these remove the classes that a later one replaces


def find_entries(outline: Outline) -> Entries:
    replaced = _replaced_classes(outline)
    members = list(_members(outline))
    in_solution = {loose(f.name.text) for owner, f in members if _is_solution(owner)}
    methods = [
        Method(
            name=function.name.text,
            owner=".".join(owner) or None,
            line=function.name.line,
            fits=partial(_fits, function),
            helper_of=partial(_helper_of, function, owner, outline.functions),
            replaced=any(s.head[0].start < function.name.start < s.end for s in replaced),
        )
        for owner, function in members
        if _is_solution(owner) or loose(function.name.text) not in in_solution
    ]
    latest = {scope.path: scope for scope in outline.scopes}
    notes = [
        f"class {path[-1]} is defined {1 + sum(s.path == path for s in replaced)} times; "
        f"the last one, on line {latest[path].head[0].line}, was judged."
        for path in dict.fromkeys(scope.path for scope in replaced)
        if _is_solution(path)
    ]
    return Entries(methods, notes, [removal(outline, scope) for scope in replaced])


def rival_notes(methods: list[Method], entry: Method, signature: Signature) -> list[str]:
    """Say which class was judged, where several have the method."""
    owners = {
        method.owner
        for method in methods
        if loose(method.name) == loose(entry.name) and method.fits(signature)
    }
    if len(owners) < 2:
        return []
    return [f"{len(owners)} classes have {entry.name}; the one on line {entry.line} was judged."]


def removal(outline: Outline, scope: Scope) -> Edit:
    start = scope.head[0].start
    # A directive inside the class still holds for the rest of the file.
    lines = outline.text[start : scope.end].split("\n")
    kept = [line if line.lstrip().startswith("#") else "" for line in lines]
    return Edit(start, scope.end, "\n".join(kept))


def _is_solution(owner: tuple[str, ...]) -> bool:
    return owner[-1:] == (SOLUTION_CLASS,)


def _replaced_classes(outline: Outline) -> list[Scope]:
    """People keep several attempts in one file, which no compiler would take."""
    replaced = []
    latest: dict[tuple[str, ...], Scope] = {}
    for scope in outline.scopes:
        if scope.kind in ("class", "struct") and "template" not in scope.words:
            if earlier := latest.get(scope.path):
                between = directives(outline.text[earlier.end : scope.head[0].start])
                if not any(line.strip("# \t").startswith(("el", "endif")) for line in between):
                    replaced.append(earlier)
            latest[scope.path] = scope
    return replaced


def _members(outline: Outline) -> Iterator[tuple[tuple[str, ...], Function]]:
    """Each function with the class to call it on: bare ones first, and inherited ones too."""
    scopes = {scope.path: scope for scope in outline.scopes}
    owned: dict[tuple[str, ...], list[Function]] = {}
    for function in outline.functions:
        owned.setdefault(function.owner, []).append(function)
    by_name = {path[-1]: path for path in scopes}
    for path, scope in scopes.items():
        own = owned.setdefault(path, [])
        names = {loose(function.name.text) for function in own}
        if _is_solution(path) or not own:
            for base in sorted(scope.words & by_name.keys() - {path[-1]}):
                own += [f for f in owned.get(by_name[base], []) if loose(f.name.text) not in names]
    for path in sorted(owned, key=bool):
        known = scopes.get(path)
        abstract = known and (known.kind == "interface" or "abstract" in known.words)
        for function in owned[path]:
            if not abstract or "static" in function.prefix:
                yield path, function


def _fits(function: Function, signature: Signature) -> bool:
    kinds = list(signature.parameters.values())
    required = sum("=" not in words for words in function.parameters)
    if not required <= len(kinds) <= len(function.parameters):
        return False
    return all(map(_takes, function.parameters, kinds))


def _takes(parameter: list[str], declared: str) -> bool:
    """A type that is not known here, such as an alias, is left to the compiler."""
    words = parameter[: parameter.index("=")] if "=" in parameter else parameter
    words = words[:-1] if len(words) > 1 and words[-1].isidentifier() else words
    leaves = set(words) & (_STRINGS | _BOOLS | _NUMBERS)
    depth = sum(word in _LISTS for word in words)
    if _NEVER_GIVEN.intersection(words) or depth > declared.count("["):
        return False
    wanted = _LEAF_WORDS.get(declared.replace("list[", "").rstrip("]"), _NUMBERS)
    return not leaves or (leaves <= wanted and depth == declared.count("["))


def _helper_of(function: Function, owner: tuple[str, ...], everyone: list[Function]) -> str | None:
    """Name a function that uses this one, other than by recursion or to try it out."""
    near = [
        other
        for other in everyone
        if other.owner in (owner, function.owner)
        or (not _is_solution(owner) and _is_solution(other.owner))
        or (not _is_solution(owner) and other.owner and other.owner == owner[:-1])
    ]
    calls: dict[str, set[str]] = {}
    for other in near:
        calls.setdefault(other.name.text, set()).update(_calls(other))
    name = function.name.text
    # A second attempt, such as solve2, often still calls the first by an oversight.
    attempt = re.compile(rf"{re.escape(name)}(_|\D*\d)")
    solvers = [f for f in near if not _is_driver(f) and not attempt.match(f.name.text)]
    recursion = _reached(name, calls)
    for solver in solvers:
        if solver.name.text not in recursion and name in _reached(solver.name.text, calls):
            return solver.name.text
    if function.private:
        offered = (s.name.text for s in solvers if not s.private and s.owner == function.owner)
        return next((other for other in offered if other == name or other not in recursion), None)
    return None


def _calls(function: Function) -> Iterator[str]:
    for before, after in pairwise(function.body):
        if after.text == "(":
            yield before.text
        elif before.text == "::":
            yield after.text


def _reached(name: str, calls: dict[str, set[str]]) -> set[str]:
    reached, frontier = {name}, [name]
    while frontier:
        new = calls.get(frontier.pop(), set()) - reached
        reached |= new
        frontier += new
    return reached


def _is_driver(function: Function) -> bool:
    """Whether it only tries the solution out: a real caller takes an input and returns a value."""
    returns = function.prefix and "void" not in function.prefix
    named_so = function.name.text.lower().lstrip("_").startswith(("main", "test"))
    return not function.parameters or not returns or named_so
