"""Edits that take a condition, a value or a statement from one of the problem's right solutions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice, product

from judge.coaching.reading import body_of
from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change
from judge.coaching.repair.rules.insertions import gaps
from judge.coaching.repair.rules.registry import Made, rule
from judge.coaching.repair.writing import Term, UntranslatableError, is_value_name, translated
from judge.syntax.grammars import FUNCTIONS, LOOPS
from judge.syntax.nodes import Node
from judge.syntax.places import is_target, is_tested

_MOST_MAPPINGS = 4
_MOST_FREE_VARIABLES = 3
_MOST_INLINING = 3
_LEAST_LIKENESS = 0.55
_LONGEST = 100  # characters


@lru_cache(1)
def _donors(code: Code) -> list[Code]:
    return [Code(text, language, code.clues) for text, language in code.clues.right_solutions]


def _mappings(code: Code, donor: Code, node: Node, place: Node) -> Iterator[dict[str, Term]]:
    """Ways to name the donor's variables here. The entries' parameters match by position."""
    if not (code.entry and donor.entry):
        return
    at_hand = code.variables_at(place)
    given = zip(
        donor.shapes.parameters(donor.entry), code.shapes.parameters(code.entry), strict=False
    )
    own = {theirs: ours.name.text for theirs, ours in given}
    choices: dict[str, list[Term]] = {}
    waiting = [(node, 0)]
    for part, depth in waiting:
        for name in filter(is_value_name, part.find("name")):
            if (variable := donor.variables.named(name.text, name)) and name.text not in choices:
                alike = [term for term in at_hand if code.fits(term.shape, donor.shape(name))]
                if variable in own:
                    alike = [term for term in alike if term.text == own[variable]] or alike
                elif variable.value and _is_derived(donor, name) and depth < _MOST_INLINING:
                    waiting.append((variable.value, depth + 1))
                    continue
                choices[name.text] = sorted(alike, key=lambda term: term.text != name.text)[:4]
    if sum(len(terms) > 1 for terms in choices.values()) <= _MOST_FREE_VARIABLES:
        distinct = (terms for terms in product(*choices.values()) if len(set(terms)) == len(terms))
        yield from (
            dict(zip(choices, terms, strict=True)) for terms in islice(distinct, _MOST_MAPPINGS)
        )


def _is_derived(donor: Code, name: Node) -> bool:
    """Whether it only names a number that follows from the input, such as a length."""
    variable = donor.variables.named(name.text, name)
    if not (variable and variable.value) or variable.declaration.inside(*LOOPS):
        return False
    writes = (n for n in donor.of_kind("name") if n.text == name.text and is_target(n))
    is_fixed = all(node is variable.name for node in writes) and not variable.value.find("assign")
    return is_fixed and donor.shape(name) == "number" and not is_target(name)


def _versions(code: Code, donor: Code, nodes: list[Node], place: Node) -> Iterator[list[Term]]:
    """These parts of one statement or expression, as they could be written here."""
    whole = nodes[0] if len(nodes) == 1 else nodes[0].parent
    for names in _mappings(code, donor, whole, place) if len(whole.text) <= _LONGEST else ():

        def rename(name: Node, names: dict[str, Term] = names) -> Term:
            if name.text in names:
                return names[name.text]
            variable = donor.variables.named(name.text, name)
            if not variable and donor.dialect is code.dialect:
                return Term(name.text)  # the library's
            if not (variable and variable.value) or variable.value.holds(name):
                raise UntranslatableError
            return translated(variable.value, code.language, rename)

        with suppress(UntranslatableError):
            yield [translated(node, code.language, rename) for node in nodes]


def _is_portable(donor: Code, node: Node) -> bool:
    """It calls none of the donor's own functions."""
    own = {call.callee for call in node.find("call")} & {*donor.shapes.function_names}
    is_annotated = any(part.get("type") for part in node.find("assign"))
    return (
        not is_annotated
        and not own
        and ("\n" not in node.text or node.kind == "if")
        and not node.find(*FUNCTIONS, "comprehension")
    )


@rule
def borrowed_condition(code: Code) -> Made:
    for donor in _donors(code):
        tests = [n for n in donor.conditions if n.kind != "bool" and _is_portable(donor, n)]
        for node, test in product(code.conditions, tests):
            if node.role == "condition" or not is_tested(node):
                for (term,) in _versions(code, donor, [test], node):
                    yield code.put(node, term)
                    yield from (
                        code.put(node, code.write(new, node, term)) for new in ("A and B", "A or B")
                    )


@rule
def borrowed_value(code: Code) -> Made:
    def stored(file: Code) -> list[Node]:
        whole = (
            n
            for n in file.values
            if n.role in ("right", "value", "items") or n.parent.kind == "return"
        )
        return [node for node in whole if node.parent.kind != "binary"]

    for donor in _donors(code):
        values = [node for node in stored(donor) if node.children and _is_portable(donor, node)]
        for node, value in product(stored(code), values):
            if node.role == value.role and code.fits(code.shape(node), donor.shape(value)):
                terms = (term for (term,) in _versions(code, donor, [value], node))
                yield from (code.put(node, t) for t in terms if _resembles(node.text, t.text))


def _resembles(old: str, new: str) -> bool:
    """A value that shares little with the file's own would put another method in its place."""
    before, after = (re.findall(r"\w+", text) for text in (old, new))
    return SequenceMatcher(None, before, after).ratio() >= _LEAST_LIKENESS


@rule
def borrowed_statement(code: Code) -> Made:
    """An effect or a way out, with the `if` that it stands under, at the same depth of loops."""
    for donor in _donors(code):
        for node in donor.statements:
            inner = body_of(node) if node.kind == "if" and not node.get("alternative") else [node]
            is_simple = len(inner) == 1 and inner[0].kind in (
                "effect",
                "return",
                "break",
                "continue",
            )
            if not (is_simple and _is_portable(donor, node) and node.inside(*FUNCTIONS)):
                continue
            for gap in gaps(code):
                if _loop_depth(gap.node) == _loop_depth(node) and _suits(gap, node):
                    yield from _inserted(code, donor, node, inner[0], gap)


def _suits(gap: Change, node: Node) -> bool:
    """A bare way out goes only where the file would otherwise fall off its end."""
    function = gap.node.inside(*FUNCTIONS)
    is_last = gap.where == "after" and function is not None and body_of(function)[-1:] == [gap.node]
    return node.kind in ("if", "effect") or (node.kind == "return" and is_last)


def _inserted(code: Code, donor: Code, node: Node, action: Node, gap: Change) -> Made:
    parts = [*node.all("condition"), *action.parts]
    keyword = "" if action.kind == "effect" else action.kind
    for terms in _versions(code, donor, parts, gap.node) if parts else ():
        text = " ".join([keyword, *(t.text for t in terms[len(node.all("condition")) :])]).strip()
        text = code.statement(text)
        yield gap._replace(text=code.if_(terms[0], text) if node.kind == "if" else text)


def _loop_depth(node: Node) -> int:
    return sum(outer.kind in LOOPS for outer in node.ancestors())
