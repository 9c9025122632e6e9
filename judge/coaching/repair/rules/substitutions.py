"""One word or mark written for another."""

from functools import partial

from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change
from judge.coaching.repair.rules.registry import RULES, Made
from judge.syntax.nodes import Node

# Within a group, which ends at a semicolon, each stands in for the others.
_GROUPS = {
    "boundary": "< <= ; > >=",
    "opposite comparison": "< > ; <= >= ; == != ; === !== ; in not_in ; is is_not",
    "other comparison": "< >= ; > <= ; == <= ; == >= ; == < ; == > ; != < ; != > ; === <= ; "
    "=== >= ; !== < ; !== >",
    "plus or minus": "+ - ; += -= ; ++ --",
    "other arithmetic": "+ * ; * / ; / % ; // % ; * // ; & | ^ ; ^ + ; ^ ** ; << >>",
    "and or": "&& || ; and or ; | || ; & &&",
    "set or add": "= +=",
    "other assignment": "= -= ; = |= ; = &= ; = ^= ; -= %= /= ; += *= ; += ^=",
    "min or max": "min max ; any all ; some every ; min_element max_element ; sum max ; "
    "INT_MAX INT_MIN ; MAX_VALUE MIN_VALUE ; LLONG_MAX LLONG_MIN",
    "other member": "left right ; first second ; front back ; push_back push_front ; pop popleft ; "
    "pop_back pop_front ; pop shift ; push unshift ; append extend ; append appendleft ; "
    "peek pop ; peek poll ; floor ceil ; bisect bisect_left bisect_right ; pop remove ; "
    "lower_bound upper_bound ; keys values ; pollFirst pollLast ; add remove ; add set",
    "true or false": "true false ; True False",
}


def _substitutions(groups: str, code: Code) -> Made:
    others: dict[str, list[str]] = {}
    for group in groups.split(";"):
        words = [
            word.replace("not_in", "not in").replace("is_not", "is not") for word in group.split()
        ]
        if not code.dialect.lacks.intersection(words):
            for word in words:
                others.setdefault(word, []).extend(other for other in words if other != word)
    for node in code.nodes:
        if (not node.children or node.kind == "token") and node.text in others:
            yield from (Change(node, other) for other in others[node.text] if _is_open(code, node))


def _is_open(code: Code, word: Node) -> bool:
    """Whether another word could stand there."""
    parent = word.parent
    if word.kind != "token":
        return parent.kind == "member" or not code.variables.named(word.text, word)
    if parent.kind != "assign":
        return parent.kind in ("binary", "update")
    target = parent.parts[0]
    is_plain = target.kind != "tuple" and len(parent.parts) == 2 and parent.parent.kind != "assign"
    return is_plain and parent.parts[1].kind != "assign" and not code.variables.declared_by(target)


RULES.update({name: partial(_substitutions, groups) for name, groups in _GROUPS.items()})
