"""Edits to a memo: one that is missing, never written, wrongly keyed, or kept too long."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from judge.coaching.reading import body_of
from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change, indented, unindented
from judge.coaching.repair.rules.registry import Made, rule
from judge.coaching.repair.writing import Term
from judge.coaching.shapes import is_container, name_of
from judge.syntax.grammars import FUNCTIONS
from judge.syntax.nodes import Node
from judge.syntax.variables import declared_name

# A table, and a function of the old name that asks the old one once for each key.
_TYPED_MEMOS = {
    "cpp": """\
map<tuple<{types}>, {result}> memo_{name};
{heading} {{
    if (!memo_{name}.count({{{key}}})) memo_{name}[{{{key}}}] = {name}_anew({arguments});
    return memo_{name}[{{{key}}}];
}}
""",
    "java": """\
{static}Map<List<Object>, Object> memo_{name} = new HashMap<>();
{heading} {{
    List<Object> key = Arrays.asList({key});
    if (!memo_{name}.containsKey(key)) memo_{name}.put(key, {name}_anew({arguments}));
    return ({result}) memo_{name}.get(key);
}}
""",
}
# A new body. The memo lasts as long as the outermost call.
_SCRIPT_MEMO = """{{
    if (!{name}.memo) {{
        {name}.memo = new Map();
        try {{ return {name}({arguments}); }} finally {{ {name}.memo = null; }}
    }}
    const anew = () => {body};
    if (!{name}.memo.has({key})) {name}.memo.set({key}, anew());
    return {name}.memo.get({key});
}}"""


class MemoRead(NamedTuple):
    test: Node  # the `if`
    way_out: Node  # the `return`
    cell: Node
    function: Node

    @property
    def table(self) -> str:
        return re.split(r"\[|\.get|\.at", self.cell.text)[0]


def memo_reads(code: Code) -> Iterator[MemoRead]:
    """Each `if` in a recursive function that tests a table, whose cell it or the end returns."""
    for function in _recursive(code):
        for test in (node for node in body_of(function) if node.kind == "if"):
            ends = [*body_of(test)[:1], body_of(function)[-1]]
            reads = (
                MemoRead(test, n, n.parts[0], function)
                for n in ends
                if n.kind == "return" and n.parts
            )
            cells = (r for r in reads if r.cell.kind == "index" or r.cell.callee in ("get", "at"))
            yield from islice((r for r in cells if r.table in test.word_for("condition")), 1)


def _calls(node: Node, function: Node) -> list[Node]:
    name = name_of(function)
    return [call for call in node.find("call") if call.callee == name]


def _recursive(code: Code) -> list[Node]:
    return [function for function in code.functions if _calls(function, function)]


def _store(code: Code, cell: Node, value: str) -> str:
    if cell.kind == "index" or cell.callee == "at":
        return code.statement(f"{cell.text} = {value}")
    table, key = cell.parts[0].parts[0].text, cell.arguments[0].text if cell.arguments else ""
    call = {"java": "{}.put({}, {})", "python": "{}[{}] = {}"}.get(code.language, "{}.set({}, {})")
    return code.statement(call.format(table, key, value))


@rule
def memo_not_written(code: Code) -> Made:
    for read in memo_reads(code):
        returns = (
            n for n in read.function.walk(lambda n: n.kind in FUNCTIONS) if n.kind == "return"
        )
        later = (n for n in returns if n.start > read.test.end and n.parts)
        stores = [
            Change(node, f"{_store(code, read.cell, node.parts[0].text)}\n{read.way_out.text}")
            for node in later
            if not node.parts[0].text.startswith(read.cell.text)
        ]
        yield from stores
        yield from [tuple(stores[::-1])] if len(stores) > 1 else []


@rule
def memo_missing(code: Code) -> Made:
    with_memo = {read.function for read in memo_reads(code)}
    for function in (f for f in _recursive(code) if f not in with_memo and body_of(f)):
        if code.shapes.returned_by(function) in ("void", "") and code.is_typed:
            continue
        if code.language != "python":
            yield from _memoised(code, function)
        elif function.parent.type != "decorated_definition":
            yield Change(
                function, indented(f"@cache\n{unindented(function)}", function.indentation)
            )


def _memoised(code: Code, function: Node) -> Made:
    """The key is the parameters that the recursion changes."""
    name, parameters = name_of(function), code.shapes.parameters(function)
    calls = _calls(function, function)
    changing = [
        p
        for place, p in enumerate(parameters)
        if any(a.text != p.name.text for call in calls for a in call.arguments[place : place + 1])
    ]
    key, body = ", ".join(p.name.text for p in changing), function.get("body")
    arguments = ", ".join(p.name.text for p in parameters)
    if not (key and body):
        return
    if not code.is_typed:
        key = key if len(changing) == 1 else f"JSON.stringify([{key}])"  # a node is its own key
        old = indented(unindented(body), "    ")
        new = _SCRIPT_MEMO.format(name=name, key=key, arguments=arguments, body=old)
        yield Change(body, indented(new, function.indentation))
    elif function.kind == "function" and function.inside("class"):
        heading = code.text[function.start : body.start].rstrip()
        types = (code.text[p.declaration.start : p.name.start].strip() for p in changing)
        wrapper = _TYPED_MEMOS[code.language].format(
            name=name,
            key=key,
            arguments=arguments,
            heading=heading,
            result=function.word_for("type"),
            types=", ".join(f"decay_t<{written}>" for written in types),
            static="static " if "static " in heading else "",
        )
        named = function.get("name") or declared_name(function)
        renamed = function.spliced([named.followed("_anew")])
        yield Change(function, indented(wrapper, function.indentation) + renamed)


@rule
def memo_key(code: Code) -> Made:
    """It lacks a parameter. A table with positions would need a new dimension too."""
    for read in memo_reads(code) if not code.is_typed else ():
        key = read.cell.arguments[0] if read.cell.arguments else read.cell.parts[-1]
        named = code.variables.named(key.text, key)
        uses = [n for n in read.function.walk() if n.text == key.text and _is_a_key(n, read.table)]
        if named and not named.is_parameter and named.value:
            key, uses = named.value, [named.value]
        parameters = code.shapes.parameters(read.function)
        plain = [
            p.name.text for p in parameters if not code.shape(p.name).startswith(("[", "{", "<"))
        ]
        whole = (
            f"({', '.join(plain)})" if code.language == "python" else f"[{', '.join(plain)}].join()"
        )
        if uses and plain:
            yield tuple(Change(node, whole) for node in uses)


def _is_a_key(node: Node, table: str) -> bool:
    """As in `table[key]`, `table.has(key)` and `key in table`."""
    holder = node.parent.parent if node.parent.kind == "arguments" else node.parent
    return node.role != "object" and table in (
        re.split(r"\[|\.\w+\(", holder.text)[0],
        holder.parts[-1].text,
    )


@rule
def memo_mark(code: Code) -> Made:
    """The mark for "not computed" is also a result, or is not what the table is filled with."""
    for read in memo_reads(code):
        for test in read.test.all("condition"):
            tests = ["A != -1"] if code.is_typed else ["A != -1", "A is not None"]
            retested = [code.put(test, code.write(new, read.cell)) for new in tests]
            yield from retested
            yield from ((retested[0], fill) for fill in _filled_with_minus_one(code, read))


def _filled_with_minus_one(code: Code, read: MemoRead) -> Iterator[Change]:
    name, depth = read.table.rpartition(".")[2], read.cell.text.count("[")
    for node in code.statements:
        if (
            node.kind not in ("effect", "declaration")
            or read.function.holds(node)
            or name not in node.tokens()
        ):
            continue
        if zeros := [n for n in node.find("number") if n.text == "0" and n.role != "index"]:
            yield Change(zeros[-1], "-1")
        elif code.language == "cpp":
            rows = [n for n in node.find("arguments") if len(n.parts) == 1]
            yield from (Change(row, f"({row.parts[0].text}, -1)") for row in rows)
        elif code.language == "java" and node.find("new"):
            fills = [f"Arrays.fill({name}, -1);", f"for (var row : {name}) Arrays.fill(row, -1);"]
            yield from (Change(node, fill, "after") for fill in fills[depth - 1 : depth])


@rule
def state_kept(code: Code) -> Made:
    """What outlives a call is made anew as the next one begins."""
    first = body_of(code.entry)[:1] if code.entry else []
    for variable in code.variables.all if first else ():
        name, value, scope = variable.name.text, variable.value, variable.scope
        if (
            variable.is_parameter
            and value
            and code.language == "python"
            and is_container(code.shape(value))
        ):
            yield from _passed_on(code, scope, name, value)
        elif (
            scope.kind in ("class", "file")
            and variable.declaration in code.nodes
            and "." not in name
        ):
            own = f"self.{name}" if scope.kind == "class" and code.language == "python" else name
            resets = [f"{own}.clear()"] * is_container(code.shape(variable.name))
            resets += (
                [f"{own} = {value.text}"] if value and (own != name or code.has_braces) else []
            )
            yield from (
                (variable.name, Change(first[0], code.statement(r), "before")) for r in resets
            )


def _passed_on(code: Code, function: Node, name: str, value: Node) -> Made:
    """A default argument is made once, so give each outer call a new one."""
    place = [p.name.text for p in code.shapes.parameters(function)].index(name)
    calls = (
        c
        for c in _calls(code.root, function)
        if 0 < len(c.arguments) <= place and name not in c.tokens()
    )
    passed = [
        code.put(
            call, Term(f"{call.text[:-1]}, {name}={name if function.holds(call) else value.text})")
        )
        for call in calls
    ]
    yield value, *passed
    if function is code.entry:
        fresh = f"if {name} is None:\n    {name} = {value.text}"
        inner = [change for change in passed if function.holds(change.node)]
        yield Change(value, "None"), Change(body_of(function)[0], fresh, "before"), *inner
