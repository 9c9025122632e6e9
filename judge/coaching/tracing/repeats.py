"""A call that is computed again and again, and why no memo answers it."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterator

from judge.coaching.tracing.calls import Call
from judge.coaching.tracing.routines import Routine
from judge.coaching.tracing.values import Shown, as_integer
from judge.syntax.nodes import Node
from judge.syntax.places import is_target
from judge.syntax.variables import Variable

_LEAST_REPEATS = 3  # of one call; a sound memo computes none twice
_LEAST_WASTE = 1.5  # times as many computations as different calls
_LEAST_CALLS = 1000
_LRU_CACHE_SIZE = 128
_ORDERS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_EQUALITIES = ("==", "!=", "===", "!==", "is", "is not")
_FALSY = ("0", "false", "none", "null", "undefined", "''", '""', "[]")
_EXTREMES = {
    "INT_MAX": 2**31 - 1,
    "Integer.MAX_VALUE": 2**31 - 1,
    "INT_MIN": -(2**31),
    "Integer.MIN_VALUE": -(2**31),
}


def repeated_work(calls: list[Call]) -> str | None:
    """Only calls that recurse further count, since a sound memo is asked often for each result."""
    by_routine: dict[Routine, dict[object, list[Call]]] = defaultdict(lambda: defaultdict(list))
    for call in calls:
        if call.inner and _recurses(call):
            by_routine[call.routine][call.key, call.result and call.result.key].append(call)
    for routine, works in sorted(by_routine.items(), key=lambda pair: -len(pair[1])):
        again, computed = max(works.values(), key=len), sum(map(len, works.values()))
        seen = [call for call in calls if call.routine is routine]
        is_wasteful = len(again) >= _LEAST_REPEATS and computed >= _LEAST_WASTE * len(works)
        if is_wasteful and seen[-1].start.hits >= _LEAST_CALLS and again[0].arguments:
            said = f"{again[0].text(24)} was computed {len(again):,} times"
            why = _why_not_reused(routine, again[-1])
            return f"{said} in a sample of {len(seen):,} calls. {why}"
    return None


def _recurses(call: Call) -> bool:
    """Through itself or another function, as against calling only a helper."""
    below = [*call.children, *(inner for child in call.children for inner in child.children)]
    return any(inner.routine is call.routine for inner in below)


def is_copied(parameter: Variable) -> bool:
    """Whether C++ gives each call its own: no `&`, `*` or `[]` goes with its name."""
    return parameter.name.file.language == "cpp" and parameter.name.parent.kind == "parameter"


def _why_not_reused(routine: Routine, call: Call) -> str:
    if sized := re.search(r"lru_cache(?:\((?:maxsize\s*=\s*)?(\d*)\)|\s|$)", routine.decorators):
        return f"Its cache keeps only the last {int(sized[1] or _LRU_CACHE_SIZE):,} results."
    if not routine.memo:
        if unread := routine.written & routine.returned:
            return f"`{min(unread)}` is written, but never looked up first."
        if not call.result or call.result.text in ("None", "undefined"):
            return "The same position is reached in many ways, and searched each time."
        return "Its result is not being reused."
    table, test = routine.memo
    memo = routine.variable(table, test)
    if memo and table in routine.parameters and is_copied(memo):
        line = memo.name.line
        return f"`{table}` is passed by value on line {line}, so each call fills its own copy."
    if place := _made_anew(routine, table, memo):
        return f"`{table}` is made anew for each call, on line {place.line}."
    if table not in routine.written:
        return f"Line {test.line} looks in `{table}`, but no result is ever written there."
    if call.end and not _stores(routine, table, call.end.site.node):
        return f"Line {call.end.site.node.line} returns its result without writing it to `{table}`."
    if call.result and any(
        routine.table_of(cell) == table for cell in _read_as_empty(test, call.result)
    ):
        return (
            f'Its result is {call.result.brief()}, which line {test.line} takes for "not computed".'
        )
    return f"The test on line {test.line} does not find its result in `{table}`."


def _made_anew(routine: Routine, table: str, memo: Variable | None) -> Node | None:
    if memo and routine.body.holds(memo.name) and "static" not in memo.declaration.tokens():
        return memo.name
    for node in routine.nodes:
        if node.text == table and is_target(node) and node.parent.parent.parent is routine.body:
            return node
    if (
        table in routine.parameters and routine.node.file.language != "python"
    ):  # whose default is shared
        return next((call for call in routine.calls if table not in call.tokens()), None)
    return None


def _stores(routine: Routine, table: str, way_out: Node) -> bool:
    """Whether the table is written on the way to a `return`, or in it."""
    writes = (node for node in routine.nodes if routine.written_by(node) == table)
    return any(
        w.start < way_out.end and (w.inside("block") or w).holds(way_out) for w in writes
    ) or any(routine.table_of(part) == table for part in way_out.parts)


def _read_as_empty(test: Node, result: Shown) -> Iterator[Node]:
    """Each thing that a test would take for an empty entry, if it held this result."""
    sign = test.operator.type if test.kind in ("binary", "unary") else ""
    text, value = result.brief().lower(), as_integer(result)
    if test.kind == "parenthesized" or sign in ("&&", "||", "and", "or", "!", "not"):
        for part in test.parts:
            yield from _read_as_empty(part, result)
    elif sign in _EQUALITIES:
        for cell, marker in test.parts[:2], test.parts[1::-1]:
            written = str(_EXTREMES.get(marker.text, marker.text)).lower()
            if written in (text, f"float('{text}')") or {written, text} == {"0", "false"}:
                yield cell
    elif sign in _ORDERS:  # markers lie below the values that a memo is meant to hold
        limit, compare = as_integer(Shown("", test.parts[-1].text)), _ORDERS[sign]
        if (
            value is not None
            and limit is not None
            and compare(value, limit) == compare(limit - 1, limit)
        ):
            yield test.parts[0]
    elif text in _FALSY or (sign == "~" and value == -1):
        yield test.parts[0] if sign == "~" else test
