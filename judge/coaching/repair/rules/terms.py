"""Edits that bring in another of the file's variables or expressions."""

from collections.abc import Iterator
from itertools import combinations

from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change
from judge.coaching.repair.rules.expressions import results
from judge.coaching.repair.rules.registry import Made, rule
from judge.coaching.repair.writing import Term, is_value_name
from judge.coaching.shapes import is_container, item_of, name_of
from judge.syntax.grammars import FUNCTIONS
from judge.syntax.nodes import Node
from judge.syntax.places import is_target, is_tested
from judge.syntax.variables import is_own_member

_NEAREST = 10


def _mentions(code: Code) -> list[Node]:
    """Where a variable is read or written."""
    names = (n for n in code.nodes if n.kind == "name" or is_own_member(n))
    return [n for n in names if n in code.values or (is_target(n) and n.parent.kind != "member")]


def _others(code: Code, node: Node) -> list[Term]:
    shape = code.shape_due(node)
    alike = (
        v for v in code.variables_at(node) if code.fits(v.shape, shape) and v.text != node.text
    )
    if is_target(node) and code.language == "python":  # assigning would make another one local
        function = node.inside(*FUNCTIONS)
        seen = code.variables.visible(node)
        alike = (v for v in alike if seen[v.text].scope is function or "." in v.text)
    return list(alike)[:_NEAREST]


@rule
def other_variable(code: Code) -> Made:
    for node in _mentions(code):
        if code.variables.named(node.text, node):
            yield from (Change(node, other.text) for other in _others(code, node))


@rule
def unknown_name(code: Code) -> Made:
    """A name that nothing defines stands, wherever it occurs, for one that is defined."""
    unknown: dict[tuple[str, Node | None], list[Node]] = {}
    for node in [] if code.is_typed else _mentions(code):
        variable = code.variables.named(node.text, node)
        is_own_start = variable and variable.value and variable.name.text in variable.value.tokens()
        if (
            not variable
            or is_own_start
            or (variable.declaration.kind == "assign" and variable.name.start > node.start)
        ):
            unknown.setdefault((node.text, node.inside(*FUNCTIONS)), []).append(node)
    for nodes in unknown.values():
        for other in code.variables_at(nodes[0])[:_NEAREST]:
            yield tuple(Change(node, other.text) for node in nodes)
            yield from (Change(node, other.text) for node in nodes[:1])
    defined = [name_of(function) for function in code.root.find("function")]
    for call in [] if code.is_typed else code.of_kind("call"):
        called = call.parts[0]
        own = "self." if code.language == "python" else "this."
        if is_own_member(called) and call.callee not in defined:
            calls = (
                other.parts[0] for other in code.of_kind("call") if other.callee == call.callee
            )
            wrong = list(calls)
            yield from (tuple(Change(n, own + name) for n in wrong) for name in defined)
        elif called.text in defined and call.inside("class") and call.inside(*FUNCTIONS):
            yield Change(called, own + called.text)


@rule
def swapped_variables(code: Code) -> Made:
    by_line: dict[int, dict[str, list[Node]]] = {}
    for node in _mentions(code):
        by_line.setdefault(node.line, {}).setdefault(node.text, []).append(node)
    for names in by_line.values():
        for ones, twos in combinations(list(names.values())[:_NEAREST], 2):
            if code.shape(ones[0]) == code.shape(twos[0]):
                yield (
                    *(Change(node, twos[0].text) for node in ones),
                    *(Change(node, ones[0].text) for node in twos),
                )


def _whole_values(code: Code) -> Iterator[Node]:
    for node in code.values:
        is_inner = node.role == "object" or node.parent.kind == "parenthesized"
        if not is_inner and not is_tested(node) and code.shape(node) != "bool":
            yield node


@rule
def variable_for_a_value(code: Code) -> Made:
    for node in _whole_values(code):
        if node.kind != "name":
            yield from (code.put(node, other) for other in _others(code, node))


@rule
def other_term(code: Code) -> Made:
    for node in _whole_values(code):
        alike = [t for t in code.terms_at(node) if code.fits(t.shape, code.shape_due(node))]
        yield from (code.put(node, term) for term in alike[:_NEAREST] if term.shape != "bool")


@rule
def item_for_its_position(code: Code) -> Made:
    for node in code.numbers:
        if node.kind == "name" or node.role == "index":
            for table in code.variables_at(node)[:_NEAREST]:
                if table.shape.startswith(("[", "{")) and code.fits(item_of(table.shape), "number"):
                    yield code.put(node, code.write("A[B]", table, node))


@rule
def missing_selector(code: Code) -> Made:
    """A pair or a node where one of its parts is due, or a step that stops one link short."""
    used = {
        n.file.text[n.parts[0].end : n.end]
        for n in code.values
        if n.kind == "member" and code.shape(n)
    }
    for node in code.values:
        shape = code.shape(node)
        if node.kind in ("name", "index", "member") and node.role != "object":
            if shape == "node":
                yield from (Change(node, node.text + selector) for selector in sorted(used))
            elif node.parent.kind in ("binary", "return") and (shape.startswith("[") or not shape):
                yield from (Change(node, f"{node.text}[{place}]") for place in (0, 1))
        if (
            node.kind == "name"
            and node.parent.callee == ""
            and shape.startswith("[[")
            and _is_measured(node)
        ):
            yield Change(node, f"{node.text}[0]")


def _is_measured(node: Node) -> bool:
    return node.parent.word_for("name") in ("size", "length") or node.parent.parent.callee == "len"


def _numbers_at(code: Code, node: Node) -> list[Term]:
    def usable(terms: list[Term]) -> list[Term]:
        return [t for t in terms if code.fits(t.shape, "number") and not is_container(t.shape)]

    return usable(code.variables_at(node))[:_NEAREST] + usable(code.terms_at(node))[:_NEAREST]


@rule
def missing_term(code: Code) -> Made:
    for node in code.numbers:
        is_whole = node.parent.kind != "binary" or code.shape(node.parent) == "bool"
        if is_whole and node.kind != "number" and node.parent.kind != "parenthesized":
            for term in [*_numbers_at(code, node), *_other_cells(code, node)]:
                yield from (
                    code.put(node, code.write(new, node, term)) for new in ("A + B", "A - B")
                )
    for step in (node for node in code.of_kind("update") if node.parent.kind == "effect"):
        sum_ = f"{step.parts[0].text} {step.operator.text[0]}= "
        yield from (Change(step, sum_ + term.text) for term in _numbers_at(code, step))


def _other_cells(code: Code, node: Node) -> Iterator[Term]:
    """Of the same row, as prefix sums are read."""
    if node.kind == "index":
        places = (v for v in code.variables_at(node)[:_NEAREST] if v.shape == "number")
        yield from (code.write("A[B]", node.parts[0], place) for place in places)


@rule
def parameter_not_kept(code: Code) -> Made:
    """A recursive call passes on a new value, where the better of it and the old is due."""
    for function in code.functions:
        for call in (n for n in function.find("call") if n.callee == name_of(function)):
            for parameter, node in zip(
                code.shapes.parameters(function), call.arguments, strict=False
            ):
                if node in code.numbers and parameter.name.text not in node.tokens():
                    for new in ("max(A, B)", "min(A, B)", "A + B"):
                        yield code.put(node, code.write(new, parameter.name, node))


@rule
def missing_choice(code: Code) -> Made:
    for node in results(code):
        if node.kind != "number":
            for term in [*_numbers_at(code, node), *_mirrored(code, node)]:
                for new in ("max(A, B)", "min(A, B)"):
                    yield code.put(node, code.write(new, node, term))


def _mirrored(code: Code, node: Node) -> Iterator[Term]:
    """The cells next to one that an expression reads."""
    for cell in node.find("index")[:3]:
        rows = cell.parts[0].all("index")
        if rows and cell in code.numbers:
            i, j = (
                next((n.text for n in part.find("name") if is_value_name(n)), "")
                for part in (rows[0], cell.parts[-1])
            )
            for up, back in (
                (" - 1", ""),
                ("", " - 1"),
                (" - 1", " - 1"),
                (" + 1", ""),
                ("", " + 1"),
            ):
                if i and j:
                    yield Term(f"{cell.parts[0].parts[0].text}[{i}{up}][{j}{back}]")
