"""Edits that remove, move or reshape a statement."""

from collections.abc import Iterator

from judge.coaching.reading import body_of
from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change, unindented
from judge.coaching.repair.rules.memos import memo_reads
from judge.coaching.repair.rules.registry import Made, rule
from judge.syntax.grammars import FUNCTIONS, LOOPS
from judge.syntax.nodes import Node
from judge.syntax.splices import Splice

JUMPS = ("return", "break", "continue")
_LONGEST_MOVED = 8  # lines


def siblings(node: Node) -> list[Node]:
    return body_of(node.parent.parent, node.parent.role) if node.parent.kind == "block" else [node]


def holder_of(node: Node) -> Node:
    """The statement or function whose body it is in."""
    holder = node.parent.parent if node.parent.kind == "block" else node.parent
    return holder.parent if holder.type == "elif_clause" else holder


def _removable(code: Code) -> Iterator[Node]:
    """Taking out a memo only hides what is wrong with it."""
    reads = [read.test for read in memo_reads(code)]
    for node in code.statements:
        is_needed = len(siblings(node)) == 1 and "alternative" not in (node.role, node.parent.role)
        if (
            node.kind != "declaration"
            and node.inside(*FUNCTIONS)
            and not is_needed
            and node not in reads
        ):
            yield node


@rule
def stray_statement(code: Code) -> Made:
    return (Change(node, "") for node in _removable(code))


def _moved(code: Code, node: Node, places: list[tuple[Node, str]]) -> Made:
    jumps = any(
        jump.inside(*LOOPS) is node.inside(*LOOPS) for jump in node.find("break", "continue")
    )
    for place, where in places if node.last_line - node.line < _LONGEST_MOVED else ():
        is_reached = where == "before" or place.kind not in JUMPS
        keeps_its_loop = not jumps or place.inside(*LOOPS)
        if is_reached and keeps_its_loop and (not code.is_typed or code.can_stand_at(node, place)):
            yield (
                Change(node, ""),
                Change(place, unindented(node), "before" if where == "before" else "after"),
            )


@rule
def out_of_order(code: Code) -> Made:
    for node in _removable(code):
        row = siblings(node)
        at = row.index(node) if node in row else 0
        places = [
            (other, "before") for other in dict.fromkeys([*row[max(0, at - 2) : at], *row[:at][:1]])
        ]
        places += [
            (other, "after")
            for other in dict.fromkeys([*row[at + 1 : at + 3], *row[at + 1 :][-1:]])
        ]
        yield from _moved(code, node, places)


@rule
def wrong_block(code: Code) -> Made:
    """Out of its block, or into the one beside it."""
    for node in _removable(code):
        row, places, outer = siblings(node), [], holder_of(node)
        for _ in range(2):
            if outer in code.statements:
                places += [(outer, "after")] * (node in row[-2:]) + [(outer, "before")] * (
                    node in row[:2]
                )
                outer = holder_of(outer)
        at = row.index(node) if node in row else 0
        for role in ("body", "alternative"):
            places += [(last, "after") for one in row[:at][-1:] for last in body_of(one, role)[-1:]]
            places += [
                (first, "before") for one in row[at + 1 :][:1] for first in body_of(one, role)[:1]
            ]
        yield from _moved(
            code, node, [p for p in places if p[0].inside(*FUNCTIONS) is node.inside(*FUNCTIONS)]
        )


def _reworded(node: Node, *splices: Splice) -> Change:
    return Change(node, unindented(node, splices))


@rule
def other_keyword(code: Code) -> Made:
    for node in code.statements:
        word = node.children[0]
        if node.kind in ("break", "continue"):
            yield _reworded(node, word.replaced("break" if node.kind == "continue" else "continue"))
        elif word.type == "if" and not node.get("alternative"):
            yield _reworded(node, word.replaced("while"))
        elif word.type == "while" and not node.find("break", "continue"):
            yield _reworded(node, word.replaced("if"))
        if node.kind == "foreach" and code.has_braces:  # JavaScript's keys, for its items
            yield from (_reworded(node, n.replaced("of")) for n in node.children if n.type == "in")
        if node.kind == "return" and node.inside(*LOOPS, *FUNCTIONS) not in (None, *code.functions):
            yield from (Change(node, code.statement(jump)) for jump in ("break", "continue"))


@rule
def stray_or_missing_else(code: Code) -> Made:
    for node in code.statements:
        for word in (n for n in node.children if n.type in ("else", "elif_clause")):
            if word.type == "elif_clause":
                yield word, _reworded(node, word.children[0].replaced("if"))
            elif code.has_braces:
                yield word, _reworded(node, word.replaced())
        row = siblings(node)
        if node.kind == "if" and node in row[:-1] and not node.get("alternative"):
            following = row[row.index(node) + 1]
            joined = code.else_(unindented(following))
            if following.kind == "if" and not code.has_braces:
                joined = f"\nel{unindented(following)}"
            if following.kind != "declaration":
                yield following, Change(node, unindented(node) + joined), Change(following, "")


@rule
def loop_direction(code: Code) -> Made:
    """Python's is among its idioms."""
    for loop in code.of_kind("for"):
        start, test, step = (loop.get(role) for role in ("start", "condition", "step"))
        firsts = [n for n in start.walk() if n.role in ("value", "right")] if start else []
        if not (
            len(firsts) == 1 and test and test.kind == "binary" and step and step.kind == "update"
        ):
            continue
        (name, end), mark = test.parts, test.operator.type
        if name.kind != "name":
            continue
        rises = mark in ("<", "<=")
        last = code.term(end) if "=" in mark else code.write("A - 1" if rises else "A + 1", end)
        yield (
            code.put(firsts[0], last),
            code.put(test, code.write("A >= B" if rises else "A <= B", name, firsts[0])),
            Change(step, name.text + ("--" if rises else "++")),
        )


def _unused_values(code: Code) -> Iterator[Node]:
    """The statements that work out a value, and do nothing with it."""
    for node in code.statements:
        if node.kind == "effect" and node.parts[0].kind not in ("assign", "update", ""):
            yield from [node] if node.inside(*FUNCTIONS) else []


@rule
def result_not_returned(code: Code) -> Made:
    for node in _unused_values(code):
        function = node.inside(*FUNCTIONS)
        due = code.shapes.returned_by(function) if function else "void"
        if (
            siblings(node)[-1:] == [node]
            and code.fits(due, code.shape(node.parts[0]))
            and due != "void"
        ):
            yield Change(node, f"return {unindented(node)}")


@rule
def result_not_kept(code: Code) -> Made:
    """Or kept, where the call works in place and returns nothing."""
    for node in _unused_values(code):
        for name in node.find("name")[:3]:
            if code.variables.named(name.text, name) and code.fits(
                code.shape(name), code.shape(node.parts[0])
            ):
                yield Change(node, f"{name.text} = {unindented(node)}")
    for node in code.of_kind("assign") if not code.is_typed else ():
        target, value = node.parts[0], node.parts[-1]
        if node.parent.kind == "effect" and value.text.startswith(f"{target.text}."):
            yield Change(node.parent, code.statement(value.text))
