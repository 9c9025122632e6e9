"""The kinds of probe, and the places in a function where each goes."""

from collections.abc import Sequence

from judge.coaching.tracing.probes import GLIMPSE, ROW, TABLE, Probes
from judge.coaching.tracing.routines import Routine
from judge.syntax.grammars import LOOPS
from judge.syntax.nodes import Node
from judge.syntax.variables import declared_name

_CALLS_A_BURST = 1000
_NUMBER, _RESULT = "judge_call", "judge_result"  # the probes' own variables
_PURE_CALLS = ("size", "length", "len", "charAt", "get")


def follow_calls(probes: Probes, routine: Routine, *, for_trace: bool) -> None:
    """Report its arguments and its result. For a trace, also its variables as it ends."""
    body, language = routine.body, probes.language
    sizes = {name: GLIMPSE if name in routine.handed_along else ROW for name in routine.parameters}
    sizes |= {} if for_trace else dict.fromkeys(routine.marks, TABLE)
    site = probes.site("call", routine.node, routine, list(sizes))
    burst = _CALLS_A_BURST // (4 if TABLE in sizes.values() else 1)  # a table prints far more
    number = probes.call("enter", site, burst)
    shown = [probes.show(name, body, most) for name, most in sizes.items()]
    entered = probes.when(f"{_NUMBER} > 0", probes.call("say", site, _NUMBER, *shown))
    entering = f"{probes.spelling.number}{_NUMBER} = {number}; {entered}"
    declared = _result_type(routine) or probes.spelling.inferred

    def leaving(place: Node, *result: str) -> str:
        said = probes.say(probes.site("return", place, routine, result), place, ROW, _NUMBER)
        steps = [probes.when(f"{_NUMBER} > 0", said)]
        if for_trace:
            scene = probes.site("scene", place, routine, probes.variables(routine, place))
            steps.append(probes.when(probes.call("outer", scene), probes.say(scene, place, TABLE)))
        return f"{' '.join(steps)} {probes.call('leave')};"

    if language == "python" and body.kind != "block":  # a lambda, so a tuple of its steps
        start = f"({_NUMBER} := {number}, {entered.replace(';', ',')} {_RESULT} := ("
        probes.wrap(body, start, f"), {leaving(body, _RESULT).replace(';', ',')})[2]")
    elif language == "python":
        probes.before(body.parts[0], entering)
        probes.after(body.parts[-1], leaving(body.parts[-1]))
    elif body.kind != "block":
        ending = f"); {leaving(body, _RESULT)} return {_RESULT}; }}"
        probes.wrap(body, f"{{ {entering} {declared}{_RESULT} = (", ending)
    elif declared in ("void ", probes.spelling.inferred):  # it may run off its end
        probes.wrap(body, f"{{ {entering} if (true) ", f" {leaving(body)} }}")
    else:
        probes.wrap(body, f"{{ {entering} ", " }")
    for way_out in routine.of_kind("return"):
        if way_out.parts and declared != "void ":
            probes.replaced.append(way_out.children[0].replaced(f"{declared}{_RESULT} = "))
            probes.after(way_out, f"{leaving(way_out, _RESULT)} return {_RESULT};")
        else:
            probes.before(way_out, leaving(way_out))
    if for_trace and routine.decorators:
        hit = probes.site("cached", routine.node, routine, list(routine.parameters))
        decorator = probes.call("cached", hit, _CALLS_A_BURST, ROW)
        if routine.node.kind == "lambda":
            probes.wrap(routine.node.parent.parent, f"{decorator}(", ")")
        else:
            probes.wrap(routine.node.parent, f"@{decorator}\n{routine.node.indentation}", "")


def _result_type(routine: Routine) -> str:
    """As Java or C++ writes it, with a space after it."""
    node, declarator = routine.node, routine.node.get("declarator")
    if node.kind == "lambda":
        parts = declarator.parts if declarator else []
        return "".join(f"{n.text[2:].strip()} " for n in parts if n.type == "trailing_return_type")
    marks = node.file.text[declarator.start : declared_name(declarator).start] if declarator else ""
    qualifier = "const " if marks and "const" in node.tokens()[:2] else ""
    return f"{qualifier}{node.word_for('type')}{marks} ".lstrip()


def follow_loop(
    probes: Probes, routine: Routine, loop: Node, names: Sequence[str], *, for_trace: bool
) -> None:
    """Report these variables as each round starts. For a trace, also as the loop ends."""
    body, most = loop.get("body"), TABLE if for_trace else ROW
    if not body or not body.parts or loop.parent.type == "labeled_statement":
        return
    begun, site = probes.site("loop", loop, routine), probes.site("round", loop, routine, names)
    probes.before(loop, f"{probes.call('due', begun, 0)};")
    first = body.parts[0] if body.kind == "block" else body
    said = probes.say(site, first, most, probes.call("count", begun))
    probes.before(first, probes.when(probes.call("due", site, ROW), said))
    # Java refuses a statement after a loop that may never end.
    is_endless = loop.kind != "foreach" and loop.word_for("condition") in ("", "true")
    if for_trace and not (is_endless and probes.language == "java"):
        seen = names if probes.language == "python" else probes.variables(routine, loop)
        after = probes.site("after", loop, routine, seen)
        said = probes.say(after, loop, most, probes.call("count", site))
        probes.after(loop, probes.when(probes.call("due", after, 1), said))


def watch_line(probes: Probes, line: int, most: int, burst: int) -> None:
    """Report the variables before each step or test on a line.

    Unless tables are wanted, those are its own and then the function's arguments.
    """
    for routine in probes.routines:
        for node in (n for n in routine.nodes if n.line <= line <= n.last_line):
            is_step = node.kind in ("effect", "return", "declaration") and node.role != "start"
            is_step = is_step or (node.kind == "foreach" and node.line == line)
            is_test = node.role == "condition" and node.parent.kind in ("if", *LOOPS)
            if not (is_step or (is_test and node.kind != "declaration" and node.find("name"))):
                continue
            # A comprehension's own variable hides one of the same name.
            inner = (target for loop in node.find("clause") for target in loop.all("declarator"))
            hidden = {word for target in inner for word in target.tokens()}
            names = [name for name in probes.variables(routine, node) if name not in hidden]
            if most != TABLE:
                wanted = dict.fromkeys([*node.tokens(), *routine.parameters])
                names = [name for name in wanted if name in names]
            site = probes.site("scene", node, routine, names)
            due, said = probes.call("due", site, burst), probes.say(site, node, most)
            if is_step:
                probes.before(node, probes.when(due, said))
            else:
                probes.wrap(node, probes.spelling.before_test.format(due, said), ")")


def watch_index(probes: Probes, routine: Routine, node: Node, probe: str = "at") -> None:
    """Report an index that lies outside its list. The compiler's own checks cover C's arrays."""
    whole, *indexes = node.parts
    is_plain = len(indexes) == 1 and indexes[0].kind not in ("slice", "list") and _is_pure(whole)
    if is_plain and not probes.array_levels(whole.tokens()[0], node):
        site = probes.site("index", node, routine)
        probes.wrap(indexes[0], f"{probes.spelling.module}{probe}({site}, {whole.text}, (", "))")


def watch_arithmetic(probes: Probes, routine: Routine, node: Node) -> None:
    """Report a sum, difference or product that does not fit Java's int."""
    left, right, sign = node.parts[0], node.parts[-1], node.operator.type.removesuffix("=")
    is_a_sum = sign == "+" and {*map(probes.code.shape, (left, right))} <= {"number", "char"}
    if not ((is_a_sum or sign in ("-", "*")) and node.find("name")):  # a constant must stay one
        return
    start = f"{probes.site('overflow', node, routine)}, '{sign}', "
    if node.kind == "binary":
        probes.wrap(node, f"{probes.spelling.module}result({start}", ")")
        probes.replaced.append(node.operator.replaced(","))
    elif _is_pure(left):
        probes.wrap(right, f"{probes.spelling.module}operand({start}{left.text}, ", ")")


def _is_pure(node: Node) -> bool:
    """Whether working it out twice does no harm."""
    effects = node.find("call", "new", "assign", "update")
    return all(effect.callee in _PURE_CALLS for effect in effects) and "\n" not in node.text
