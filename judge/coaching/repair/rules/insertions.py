"""Edits that put in a statement that was left out."""

from collections.abc import Iterator
from itertools import takewhile

from judge.coaching.reading import body_of
from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change, unindented
from judge.coaching.repair.rules.conditions import answers
from judge.coaching.repair.rules.registry import Made, rule
from judge.coaching.repair.rules.statements import JUMPS, holder_of, siblings
from judge.coaching.repair.writing import Term
from judge.coaching.shapes import is_container, item_of, name_of
from judge.syntax.grammars import FUNCTIONS, LOOPS
from judge.syntax.nodes import Node

_NEAREST = 6
_UNDONE = {"+=": "-=", "-=": "+=", "++": "--", "--": "++", "^=": "^=", "|=": "^="}
_UNDONE_VALUES = {"true": "false", "True": "False", "1": "0"}
_UNDONE_CALLS = {
    "append": "pop()",
    "push": "pop()",
    "push_back": "pop_back()",
    "insert": "erase({})",
    "add": "remove({})",
    "remove": "add({})",
}


def gaps(code: Code) -> Iterator[Change]:
    """Each place for a new statement."""
    for node in code.statements:
        if node.inside(*FUNCTIONS) and node in (row := siblings(node)):
            if node is row[0] or node.kind in ("return", *LOOPS):
                yield Change(node, "", "before")
            following = row[row.index(node) + 1 :][:1]
            if node.kind not in JUMPS and not any(n.kind in ("return", *LOOPS) for n in following):
                yield Change(node, "", "after")


def block_ends(code: Code) -> Iterator[Change]:
    for node in code.statements:
        if node.inside(*FUNCTIONS) and siblings(node)[-1:] == [node]:
            yield Change(node, "", "before" if node.kind in JUMPS else "after")


def _changeable(code: Code, place: Node) -> list[Term]:
    """The variables that are not a loop's own, nor constant."""
    seen = code.variables.visible(place)
    function = place.inside(*FUNCTIONS)
    return [
        term
        for term in code.variables_at(place)
        if (variable := seen[term.text]).declaration.kind not in ("foreach", "clause")
        and variable.declaration.role != "start"
        and not variable.declaration.text.startswith(("const", "final", "static const"))
        and (code.language != "python" or variable.scope is function or "." in term.text)
    ][:_NEAREST]


def _put(code: Code, gap: Change, text: str) -> Change:
    return gap._replace(text=code.statement(text))


@rule
def missing_return(code: Code) -> Made:
    for function in code.functions:
        for last in body_of(function)[-1:]:
            if last.kind != "return" and code.shapes.returned_by(function) != "void":
                inner = [n for n in last.walk() if n in code.statements][-1]
                own = [
                    *code.variables_at(inner if not code.is_typed else last),
                    *code.terms_at(last),
                ]
                values = [*answers(code, function), *(term.text for term in own[: 2 * _NEAREST])]
                for value in filter(None, values):
                    yield Change(last, code.statement(f"return {value}"), "after")


@rule
def missing_jump(code: Code) -> Made:
    for gap in block_ends(code):
        loop = gap.node.inside(*LOOPS, *FUNCTIONS)
        if gap.where == "after" and holder_of(gap.node).kind == "if" and loop:
            jumps = ("break", "continue") if loop.kind in LOOPS else ()
            yield from (_put(code, gap, jump) for jump in jumps)
            function = gap.node.inside(*FUNCTIONS)
            for answer in answers(code, function)[:2] if function else ():
                yield _put(code, gap, f"return {answer}".strip())


@rule
def missing_step(code: Code) -> Made:
    for gap in block_ends(code):
        for variable in _changeable(code, gap.node) if gap.node.inside(*LOOPS) else ():
            if variable.shape == "number":
                yield from (_put(code, gap, f"{variable.text} {mark} 1") for mark in ("+=", "-="))
            elif variable.shape == "node":
                link = "->" if code.language == "cpp" else "."
                yield _put(code, gap, f"{variable.text} = {variable.text}{link}next")


@rule
def missing_reset(code: Code) -> Made:
    """A variable gets its first value again."""
    for gap in gaps(code):
        seen, in_loop = code.variables.visible(gap.node), gap.node.inside(*LOOPS)
        is_an_edge = gap.node.kind in LOOPS or gap.node in (
            siblings(gap.node)[0],
            siblings(gap.node)[-1],
        )
        for term in _changeable(code, gap.node) if in_loop and is_an_edge else ():
            first = seen[term.text].value
            if first and first.kind in ("number", "bool", "string", "list", "table", "new"):
                yield _put(code, gap, f"{term.text} = {first.text}")
            elif is_container(term.shape) and not first and not seen[term.text].is_parameter:
                yield _put(code, gap, f"{term.text}.clear()")


@rule
def missing_start(code: Code) -> Made:
    """A total or a best so far has no value of its own before its loop."""
    for node in code.of_kind("assign"):
        target, value, loop = node.parts[0], node.parts[-1], node.inside(*LOOPS)
        if loop not in code.statements or not loop:
            continue
        if value.callee in ("max", "min") and target.text in (a.text for a in value.arguments):
            start = code.dialect.infinities[value.callee == "max"]
            variable = code.variables.named(target.text, node)
            if variable and variable.value and variable.name.inside(*LOOPS) is loop.inside(*LOOPS):
                yield Change(variable.value, start)
            elif code.can_stand_at(target, loop):
                made = Change(loop, code.statement(f"{target.text} = {start}"), "before")
                table = code.variables.named(target.tokens()[0], node)
                yield (table.name, made) if table and target.kind == "index" else made
        elif (
            target.kind == "name"
            and not code.is_typed
            and not code.variables.named(target.text, node)
        ):
            yield from (
                Change(loop, code.statement(f"{target.text} = {v}"), "before") for v in ("0", "[]")
            )


@rule
def missing_else(code: Code) -> Made:
    """What one branch carries on, the other must start again."""
    for node in code.statements:
        if node.kind == "if" and not node.get("alternative") and node.inside(*LOOPS):
            effects = (n.parts[0] for n in body_of(node) if n.kind == "effect")
            for target in (e.parts[0] for e in effects if e.kind in ("assign", "update")):
                for value in ("0", "1") if code.fits(code.shape(target), "number") else ():
                    reset = code.statement(f"{target.text} = {value}")
                    yield target, Change(node, unindented(node) + code.else_(reset))


@rule
def missing_assignment(code: Code) -> Made:
    for gap in block_ends(code):
        for target in _changeable(code, gap.node) if gap.node.inside(*LOOPS) else ():
            for value in code.variables_at(gap.node)[:_NEAREST]:
                if value != target and code.fits(value.shape, target.shape):
                    yield _put(code, gap, f"{target.text} = {value.text}")


@rule
def missing_first_cell(code: Code) -> Made:
    for variable in code.variables.all:
        made = variable.declaration if code.language != "python" else variable.declaration.parent
        shape, cell = code.shape(variable.name), variable.name.text
        if made not in code.statements or made.kind in LOOPS or not shape.startswith(("[", "{")):
            continue
        if made not in (row := siblings(made)):
            continue
        zeros = ""
        while shape.startswith(("[", "{")):
            shape, zeros = item_of(shape), zeros + "[0]"
        values = [code.dialect.word("True")] if shape == "bool" else ["0", "1", "-1"]
        given = (v for v in code.variables_at(made) if v.shape == code.shape(variable.name))
        values += [v.text + zeros for v in given][:2]
        before_a_loop = takewhile(lambda node: node.kind not in LOOPS, row[row.index(made) :])
        last = [node for node in before_a_loop if cell in node.text and node.kind != "return"][-1]
        for value in values:
            yield Change(last, code.statement(f"{cell}{zeros} = {value}"), "after")


@rule
def missing_sort(code: Code) -> Made:
    for function in code.functions:
        row = body_of(function)
        for node in dict.fromkeys([*row[:1], *(n for n in row if n.kind in ("return", *LOOPS))]):
            for term in code.variables_at(node)[:_NEAREST]:
                if term.shape.startswith(("[", "string" if code.language == "cpp" else "[")):
                    for word in ("sort", "reverse"):
                        yield Change(node, code.statement(code.spell(word, term)), "before")


@rule
def missing_undo(code: Code) -> Made:
    """What was done before a recursive call is undone after it."""
    for node in code.statements:
        function = node.inside(*FUNCTIONS)
        if node.kind != "effect" or not function or not (undo := _undone(node.parts[0])):
            continue
        later = [n for n in siblings(node) if n.start > node.start]
        calls = [
            n for n in later if any(call.callee == name_of(function) for call in n.find("call"))
        ]
        for call in calls[-1:]:
            if call.kind != "return":
                yield Change(call, code.statement(undo), "after")
            for way_out in [n for n in call.find("return") if n is not call]:
                yield Change(way_out, code.statement(undo), "before")


def _undone(effect: Node) -> str:
    if effect.kind in ("assign", "update") and (mark := effect.operator.type) in _UNDONE:
        return effect.text.replace(mark, _UNDONE[mark], 1)
    if effect.kind == "assign" and (value := effect.parts[-1].text) in _UNDONE_VALUES:
        return f"{effect.parts[0].text} = {_UNDONE_VALUES[value]}"
    if effect.callee in _UNDONE_CALLS and effect.arguments and effect.parts[0].kind == "member":
        call = _UNDONE_CALLS[effect.callee].format(effect.arguments[0].text)
        return effect.parts[0].text.removesuffix(effect.callee) + call
    return ""


@rule
def statement_due_again(code: Code) -> Made:
    """Such as after its loop's last round, or in the other branch."""
    simple = [
        n
        for n in code.statements
        if n.kind == "effect" or (n.kind == "if" and n.last_line - n.line < 3)
    ]
    simple = [node for node in simple if not node.find("break", "continue")]
    for gap in gaps(code):
        function = gap.node.inside(*FUNCTIONS)
        own = (n for n in simple if n.inside(*FUNCTIONS) is function and n is not gap.node)
        for node in sorted(own, key=lambda n: abs(n.start - gap.node.start))[:_NEAREST]:
            if code.can_stand_at(node, gap.node):
                yield gap._replace(text=unindented(node))
    for node in simple:
        if "left" in (words := node.tokens()) or "right" in words:
            mirrored = unindented(node).replace("left", "\0").replace("right", "left")
            yield Change(node, mirrored.replace("\0", "right"), "after")
