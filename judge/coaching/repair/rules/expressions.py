"""Edits that rework one expression from its own parts."""

import re
from collections.abc import Iterator
from itertools import combinations

from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change
from judge.coaching.repair.rules.registry import Made, rule
from judge.coaching.repair.writing import TIGHTEST, Term, binding_of
from judge.coaching.shapes import is_container
from judge.syntax.grammars import LOGIC
from judge.syntax.nodes import Node
from judge.syntax.places import is_tested

_ORDER_MATTERS = ("-", "/", "//", "%", "<<", ">>", "**", "&&", "and")
_SUMS = ("+", "-")
_LARGE = 100


def results(code: Code) -> list[Node]:
    """The numbers that are returned, or given to a variable."""
    return [node for node in code.numbers if _is_result(node)]


def _is_result(node: Node) -> bool:
    parent = node.parent
    is_stored = (parent.kind, node.role) in (("assign", "right"), ("declarator", "value"))
    return is_stored or parent.kind == "return"


def _operator(node: Node) -> str:
    return node.operator.type if node.kind == "binary" else ""


def _integers(code: Code) -> Iterator[tuple[Node, int]]:
    numbers = (node for node in code.values if node.kind == "number")
    return (
        (node, int(node.text))
        for node in numbers
        if re.fullmatch(r"-?(0|[1-9]\d{0,18})", node.text)
    )


def _number(value: object) -> Term:
    return Term(text := str(value), TIGHTEST - 2 * text.startswith("-"))


@rule
def next_number(code: Code) -> Made:
    for node, value in _integers(code):
        for new in (value - 1, value + 1):
            if new or _operator(node.parent) not in (*_SUMS, "*", "/", "//", "%"):
                yield code.put(node, _number(new))


@rule
def number_for_a_value(code: Code) -> Made:
    for node in results(code):
        if node.kind != "number":
            yield from (code.put(node, _number(new)) for new in (0, 1))


@rule
def other_number(code: Code) -> Made:
    for node in code.values:
        if node.kind == "number" or (is_infinite(node) and not is_infinite(node.parent)):
            is_added = _operator(node.parent) in _SUMS  # where the other sign reads better than -1
            others = (0, 1, 2) if is_added else (0, 1, -1, 2)
            yield from (code.put(node, _number(new)) for new in others)


def is_infinite(node: Node) -> bool:
    pattern = r"-?(\w+\.)?(\w*_M[AI][XN]|M[AI][XN]_VALUE|inf|Infinity|float\(.-?inf.\)|\de\d+)"
    return bool(re.fullmatch(pattern, node.text))


@rule
def extreme_start(code: Code) -> Made:
    """Of a best so far, or of a table of them."""
    for node in code.values:
        is_a_start = _is_result(node) or node.parent.kind in ("list", "arguments")
        if is_a_start and (node.kind == "number" or is_infinite(node)):
            yield from (Change(node, text) for text in code.dialect.infinities)


@rule
def larger_bound(code: Code) -> Made:
    for node in code.values:
        if node.kind == "number" and re.fullmatch(r"[1-9]\d{1,8}|\de\d", node.text):
            size = int(float(node.text))
            yield from (Change(node, str(size * by)) for by in (10, 100) if size * by < 2**31)


def statement_numbers(code: Code) -> list[str]:
    text = code.clues.statement
    numbers = [
        int(n.replace(",", ""))
        for n in re.findall(r"\b(?:\d{1,3}(?:,\d{3}){1,3}|\d{4,10})\b", text)
    ]
    powers = re.findall(r"(\d\d?) ?(?:\^|\*\*) ?(\d\d?)(?: ?\+ ?(\d\d?))?", text)
    numbers += [int(base) ** int(power) + int(added or 0) for base, power, added in powers]
    return [str(number) for number in dict.fromkeys(numbers) if number < 2**31][:6]


@rule
def stated_constant(code: Code) -> Made:
    """A word or a large number of the problem's statement, or another text of the file."""
    stated = [f'"{word}"' for word in re.findall(r'"([^"\s\\]{1,12})"', code.clues.statement)]
    texts = [node for node in code.values if node.kind in ("string", "char")]
    for node in texts:
        others = [other.text for other in texts if other.kind == node.kind]
        others += ['""', *stated] if node.kind == "string" else []
        yield from (Change(node, text) for text in list(dict.fromkeys(others))[:10])
    for node, value in _integers(code):
        if value >= _LARGE:
            yield from (Change(node, text) for text in statement_numbers(code))


@rule
def digit_or_character(code: Code) -> Made:
    for node in code.values:
        if re.fullmatch(r"['\"]\d['\"]", node.text):
            yield Change(node, node.text[1])
            yield from (Change(node, node.text.replace(node.text[1], new)) for new in "019")
        elif re.fullmatch(r"\d", node.text) and {"char", "string"} & {
            *map(code.shape, node.parent.parts)
        }:
            yield Change(node, f"'{node.text}'")
        elif is_tested(node) and code.shape(node) in ("char", "string"):
            yield from (code.put(node, code.write("A == B", node, Term(d))) for d in ("'0'", "'1'"))


@rule
def off_by_one(code: Code) -> Made:
    for node in code.numbers:
        has_a_constant = _operator(node) in _SUMS and node.parts[1].kind == "number"
        in_a_sum = _operator(node.parent) in _SUMS or node.parent.kind == "parenthesized"
        if node.kind != "number" and not (has_a_constant or in_a_sum or _is_named_once(code, node)):
            yield from (code.put(node, code.write(new, node)) for new in ("A + 1", "A - 1"))


def _is_named_once(code: Code, node: Node) -> bool:
    """Whether it is a variable's only use, so that the slip lies where that gets its value."""
    variable = code.variables.named(node.text, node) if node.kind == "name" else None
    if not (variable and variable.value in code.numbers):
        return False
    return variable.scope.tokens().count(node.text) == 2


@rule
def stray_constant(code: Code) -> Made:
    for node in code.values:
        if _operator(node) in _SUMS and node.parts[-1].kind == "number":
            yield code.put(node, code.term(node.parts[0]))


@rule
def stray_part(code: Code) -> Made:
    """Keep one side of an operator, one branch, or one argument."""
    for node in code.values:
        parts = (
            node.parts if node.kind in ("binary", "ternary", "unary", "index") else node.arguments
        )
        for part in parts:
            is_alike = code.fits(code.shape(part), code.shape(node)) and part.role != "condition"
            if part.kind not in ("", "slice") and (is_alike or _operator(node) in LOGIC):
                yield code.put(node, code.term(part))
        if node.kind == "member" and code.shape(node) == "node":
            yield code.put(node, code.term(node.parts[0]))
        if node.callee in ("max", "min") and len(parts) > 2:
            for part in parts:
                rest = ", ".join(other.text for other in parts if other is not part)
                yield Change(part.parent, f"({rest})")


@rule
def wrong_sign(code: Code) -> Made:
    for node in code.numbers:
        is_whole = _is_result(node) or node.parent.kind in ("arguments", "list", "tuple")
        opens_a_sum = _operator(node.parent) in _SUMS and node is node.parent.parts[0]
        if (is_whole or opens_a_sum) and node.text != "0":
            is_negative = node.kind in ("number", "unary") and node.text.startswith("-")
            yield code.put(node, Term(node.text[1:]) if is_negative else code.write("-A", node))


@rule
def swapped_parts(code: Code) -> Made:
    for node in code.nodes:
        parts: list[Node] = []
        if _operator(node) in _ORDER_MATTERS or node.kind in ("tuple", "slice"):
            parts = node.parts
        elif node.kind in ("call", "new") and node.callee not in ("max", "min"):
            parts = [part for part in node.arguments if part.kind][:6]
        elif node.kind == "ternary":
            parts = [part for part in node.parts if part.role != "condition"]
        elif node.kind == "index" and node.parts[0].kind == "index":
            parts = [*node.parts[0].all("index"), *node.all("index")]
        elif _operator(node) == "+" and is_container(code.shape(node)):
            left, right = node.parts
            one = left.parts[-1] if _operator(left) else left  # which may be a single character
            yield code.put(one, code.term(right)), code.put(right, code.term(one))
        elif node.kind == "assign" and node.parts[-1].kind in ("name", "index", "member"):
            parts = node.parts if node.operator.type == "=" else []
        for one, two in combinations(parts, 2):
            if code.fits(code.shape(one), code.shape(two)) and "slice" not in (one.kind, two.kind):
                yield code.put(one, code.term(two)), code.put(two, code.term(one))


@rule
def misplaced_bracket(code: Code) -> Made:
    for node in code.values:
        if (
            node.kind == "parenthesized"
            and node.parent.kind in ("binary", "unary")
            and "\n" not in node.text
        ):
            yield code.put(node, Term(node.parts[0].text))
        if not _operator(node) or len(node.parts) != 2:
            continue
        (left, right), mark = node.parts, _operator(node)
        if (
            _operator(left)
            and binding_of(left) >= binding_of(node)
            and not (mark == _operator(left) == "+")
        ):
            a, b = left.parts[0].text, left.parts[-1].text
            yield code.put(
                node, Term(f"{a} {_operator(left)} ({b} {mark} {right.text})", binding_of(left))
            )
        if _operator(right):
            b, c = right.parts[0].text, right.parts[-1].text
            yield code.put(
                node, Term(f"({left.text} {mark} {b}) {_operator(right)} {c}", binding_of(right))
            )
        # A last term belongs outside the call or the index that it stands in, or the other way.
        holder = node.parent.parent if node.parent.kind == "arguments" else node.parent
        if mark in _SUMS and holder.kind in ("call", "index") and holder.end == node.end + 1:
            without = code.text[holder.start : left.end] + holder.text[-1]
            if holder in code.values:
                yield code.put(holder, Term(f"{without} {mark} {right.text}", binding_of(node)))
        if mark in _SUMS and (left.kind == "index" or left.arguments):
            yield Change(node, f"{left.text[:-1]} {mark} {right.text}{left.text[-1]}")


@rule
def missing_bound(code: Code) -> Made:
    """Against a negative value."""
    for node in code.numbers:
        is_whole = _is_result(node) or _operator(node) == "-" or node.parent.kind == "binary"
        if node.kind not in ("number", "name") and is_whole:
            yield from (code.put(node, code.write(new, node)) for new in ("abs(A)", "max(0, A)"))


@rule
def missing_factor(code: Code) -> Made:
    for node in code.numbers:
        if node.kind != "number" and (_is_result(node) or code.shape(node.parent) == "bool"):
            yield from (
                code.put(node, code.write(new, node)) for new in ("A // 2", "2 * A", "A * A")
            )


@rule
def missing_remainder(code: Code) -> Made:
    stated = [number for number in statement_numbers(code) if int(number) > _LARGE]
    for node in results(code):
        named = [
            name for name in code.variables.visible(node) if re.fullmatch("(?i:mod.*)|M", name)
        ]
        for modulus in [*named, *stated][:2]:
            if node.kind != "number":
                yield code.put(node, code.write("A % B", node, Term(modulus)))
            if (
                node.parent.kind == "assign"
                and node.parent.operator.type in ("+=", "*=")
                and node.parent.parent.kind == "effect"
            ):
                target = node.parent.parts[0].text
                yield Change(node.parent.parent, code.statement(f"{target} %= {modulus}"), "after")


@rule
def unreached_answer(code: Code) -> Made:
    """A start that was never replaced stands for -1 or 0."""
    starts = {
        node.text for node in code.values if is_infinite(node) and not is_infinite(node.parent)
    }
    for node in results(code):
        if node.parent.kind == "return" and node.kind in ("name", "index", "call"):
            yield code.put(node, code.write("-1 if A == 0 else A", node))
            for start in sorted(starts):
                test = code.write(
                    "A <= B" if re.search("^-|MIN", start) else "A >= B", node, Term(start)
                )
                for answer in ("-1", "0"):
                    yield code.put(node, code.write("A if B else C", Term(answer), test, node))


@rule
def missing_best(code: Code) -> Made:
    """A result that should only replace a worse one, or be the best of its table."""
    for node in code.values:
        parent = node.parent
        if parent.kind == "assign" and node.role == "right" and node.kind != "number":
            target, mark = parent.parts[0], parent.operator
            if target.kind == "tuple" or code.variables.declared_by(target) or is_tested(node):
                continue
            is_truth = code.shape(node) == "bool"
            for new in ("A or B",) if is_truth else ("max(A, B)", "min(A, B)"):
                if is_truth or node in code.numbers:
                    yield code.put(node, code.write(new, target, node)), Change(mark, "=")
        if (
            node.kind == "index"
            and node in code.numbers
            and (_is_result(node) or parent.kind == "binary")
        ):
            table = code.term(node.parts[0])
            yield from (code.put(node, code.spell(word, table)) for word in ("largest", "smallest"))
