"""Edits that add a test, or turn one round."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product

from judge.coaching.reading import body_of
from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change, unindented
from judge.coaching.repair.rules.expressions import is_infinite
from judge.coaching.repair.rules.registry import Made, rule
from judge.coaching.repair.writing import Term, length
from judge.coaching.shapes import is_container, item_of
from judge.syntax.grammars import FUNCTIONS, LOGIC, LOOPS, TESTS
from judge.syntax.nodes import Node
from judge.syntax.places import is_statement, is_tested

_NEEDS_AN_ITEM = ("top", "back", "front", "peek", "pop", "poll", "popleft", "pop_back")
_OPPOSITES = {"<": ">=", ">=": "<", ">": "==", "is not": "is", "!=": "=="}
_NEAREST = 5


@rule
def missing_not(code: Code) -> Made:
    for node in code.conditions:
        # A comparison has an opposite of its own.
        compares = node.kind == "binary" and node.operator.type in TESTS
        if node.kind == "unary":
            yield code.put(node, code.term(node.parts[0]))
        elif not (
            compares or node.kind in ("bool", "parenthesized") or node.parent.kind == "unary"
        ):
            yield code.put(node, code.write("not A", node))


@rule
def assigned_in_a_test(code: Code) -> Made:
    tested = (node for node in code.of_kind("assign") if is_tested(node))
    return (Change(node.operator, code.dialect.word("==")) for node in tested)


def _own_parts(node: Node) -> Iterator[Node]:
    """Without the statements inside it."""
    return (n for n in node.walk(is_statement) if n is node or not is_statement(n))


def _guards(code: Code, node: Node) -> list[tuple[Term, Term]]:
    """What must hold for it to run safely, each with its opposite."""
    found = (test for part in _own_parts(node) for test in _needs(code, part))
    pairs = (
        (code.write(f"A {mark} B", *sides), code.write(f"A {_OPPOSITES[mark]} B", *sides))
        for mark, *sides in found
    )
    return list(dict.fromkeys(pairs))


def _needs(code: Code, node: Node) -> Iterator[tuple[str, Term | Node, Term | Node]]:
    whole, zero = node.get("object"), Term("0")
    place = node.parts[-1] if node.kind == "index" else None
    if node.callee in ("charAt", "at", "get") and node.arguments:
        whole, place = node.parts[0].get("object"), node.arguments[0]
    if whole and place and place.kind != "slice":
        if not code.shape(whole).startswith("{"):
            yield "<", place, length(code.term(whole), code.language)
        if place.kind == "binary" and place.operator.type == "-":
            yield ">=", place.parts[0], place.parts[-1]
        elif place.kind == "name":
            yield ">=", place, zero
    elif whole and node.word_for("name") in _NEEDS_AN_ITEM:
        yield ">", length(code.term(whole), code.language), zero
    elif whole in code.values and node.role != "function" and code.fits(code.shape(whole), "node"):
        yield "is not", whole, code.write("None")
    elif node.kind == "binary" and node.operator.type == "+":
        # Nothing may be added to a mark for "impossible".
        marks = [n.text for n in code.values if n.text == "-1" or is_infinite(n)]
        for part in node.parts:
            if part.kind == "index" or (part.kind == "name" and _holds_a_result(code, part)):
                yield from (("!=", part, Term(mark)) for mark in dict.fromkeys(marks))


def _holds_a_result(code: Code, name: Node) -> bool:
    variable = code.variables.named(name.text, name)
    return bool(variable and variable.value and variable.value.kind == "call")


def _ways_out(code: Code, place: Node) -> Iterator[str]:
    function, loop = place.inside(*FUNCTIONS), place.inside(*LOOPS, *FUNCTIONS)
    if loop and loop.kind in LOOPS:
        yield from map(code.statement, ("continue", "break"))
    if function:
        yield from (
            code.statement(f"return {value}".strip()) for value in answers(code, function)[:4]
        )


def answers(code: Code, function: Node) -> list[str]:
    """What a function may return at once."""
    shape = code.shapes.returned_by(function)
    given = [Term(p.name.text, shape=code.shape(p.name)) for p in code.shapes.parameters(function)]
    plain = {
        "number": ["0", "1", "-1"],
        "bool": [code.dialect.word(word) for word in ("False", "True")],
        "string": ['""'],
        "node": [code.dialect.word("None")],
        "void": [""],
        "": ["", "0"] if not code.is_typed else list(code.dialect.empty_lists),
    }.get(shape, list(code.dialect.empty_lists))
    own = [term.text for term in given if term.shape == shape]
    firsts = [
        f"{t.text}[0]" for t in given if t.shape.startswith("[") and item_of(t.shape) == shape
    ]
    return [*plain, *own[:2], *firsts[:1]]


@rule
def missing_guard(code: Code) -> Made:
    """Against an index out of range, a missing node or an empty container."""
    for node in code.conditions:
        if node.kind != "parenthesized" and (
            node.kind != "binary" or node.operator.type not in LOGIC
        ):
            for holds, fails in _guards(code, node):
                yield code.put(node, code.write("A and B", holds, node))
                yield code.put(node, code.write("A or B", fails, node))
    for node in code.statements:
        for holds, _ in _guards(code, node) if node.kind in ("effect", "if") else ():
            yield Change(node, code.if_(holds, unindented(node)))


@rule
def missing_exit(code: Code) -> Made:
    for node in code.statements:
        for _, fails in _guards(code, node) if node.kind != "for" else ():
            for way_out in _ways_out(code, node):
                yield Change(node, code.if_(fails, way_out), "before")


@rule
def missing_base_case(code: Code) -> Made:
    for function in code.functions:
        for first in body_of(function)[:1]:
            for test in _smallest_inputs(code, function):
                for answer in answers(code, function):
                    way_out = code.statement(f"return {answer}".strip())
                    yield Change(first, code.if_(test, way_out), "before")


def _smallest_inputs(code: Code, function: Node) -> Iterator[Term]:
    parameters = code.shapes.parameters(function)[:_NEAREST]
    for given in (Term(p.name.text, shape=code.shape(p.name)) for p in parameters):
        if given.shape == "node":
            yield code.write("A is None", given)
        elif is_container(given.shape) or given.shape in ("number", ""):
            size = length(given, code.language) if is_container(given.shape) else given
            yield from (code.write(test, size) for test in ("A == 0", "A == 1"))
            yield from [] if size != given else [code.write("A < 0", given)]


def _with_a_test(code: Code, tests_at: Callable[[Node], Iterable[Term]]) -> Made:
    for node in code.conditions:
        if node.role == "condition" or not is_tested(node):
            for new in ("B",) if node.kind == "bool" else ("A and B", "A or B"):
                yield from (code.put(node, code.write(new, node, test)) for test in tests_at(node))
    for node in code.statements:
        if node.kind == "effect" and node.inside(*LOOPS):
            yield from (Change(node, code.if_(test, unindented(node))) for test in tests_at(node))
    for last in body_of(code.entry)[-1:] if code.entry else ():
        for test, way_out in product(tests_at(last), _ways_out(code, last)):
            yield Change(last, code.if_(test, way_out), "before")


@rule
def test_used_elsewhere(code: Code) -> Made:
    plain = (n for n in code.conditions if n.kind != "binary" or n.operator.type not in LOGIC)
    tests = {node.text: node for node in plain if node.kind not in ("bool", "parenthesized")}

    def tests_at(place: Node) -> Iterator[Term]:
        usable = [n for n in tests.values() if code.can_stand_at(n, place) and not place.holds(n)]
        for node in sorted(usable, key=lambda n: abs(n.start - place.start))[:_NEAREST]:
            yield from (code.term(node), code.write("not A", node))

    return _with_a_test(code, tests_at)


@rule
def new_comparison(code: Code) -> Made:
    def tests_at(place: Node) -> Iterator[Term]:
        numbers = [v for v in code.variables_at(place) if code.fits(v.shape, "number")][:_NEAREST]
        own = [code.term(n) for n in place.find("index", "call") if n in code.numbers][:2]
        for one in [*numbers, *own]:
            yield from (code.write(test, one) for test in ("A > 0", "A == 0", "A >= 0"))
        for one, two in combinations(numbers[:4], 2):
            yield from (
                code.write(test, one, two) for test in ("A < B", "A > B", "A == B", "A != B")
            )

    return _with_a_test(code, tests_at)
