"""Roughly what type each expression has, so that few edits fail to compile or to run.

A shape is `number`, `bool`, `char`, `string`, `node`, `?` and the name of any other type, or ""
where it is unknown. A container puts a mark before the shape of its items:
 `[` if it has positions, `{` if it has keys, and otherwise `<`.
"""

import re
from collections.abc import Sequence

from judge.problems.model import Signature
from judge.problems.types import Type
from judge.syntax.grammars import FUNCTIONS, GRAMMARS, LOGIC, TESTS, by_word
from judge.syntax.nodes import Node
from judge.syntax.variables import Variable, Variables, declared_name, is_own_member, type_words

_TYPE_WORDS = by_word(
    **{
        "number": "int long short unsigned double float size_t int64_t Integer Long Double number",
        "bool": "bool boolean Boolean",
        "char": "char Character",
        "string": "string String str StringBuilder",
        "node": "TreeNode ListNode",
        "void": "void",
        "[": "vector array deque list Array",
        "{": "map unordered_map Map HashMap TreeMap dict Dict",
        "<": "set unordered_set multiset stack queue priority_queue List ArrayList LinkedList Set "
        "HashSet TreeSet Stack Queue Deque ArrayDeque PriorityQueue",
    }
)
_MEMBERS = by_word(
    **{
        "number": "len size length abs sum int float floor ceil sqrt pow count index val "
        "first second "
        "bisect_left bisect_right MAX_VALUE MIN_VALUE INT_MAX INT_MIN Infinity inf",
        "bool": "empty isEmpty contains containsKey equals has includes any all startswith",
        "char": "charAt",
        "string": "substr substring str join toString to_string",
        "node": "left right next TreeNode ListNode",
        "[number": "range",
        "[char": "toCharArray",
        "[": "list deque Array from",
        "{": "dict defaultdict Counter Map",
        "<": "set Set",
    }
)
_GIVES_AN_ITEM = ("top", "back", "front", "peek", "pop", "poll", "popleft", "get", "max", "min")
_GIVES_ITS_LIKE = ("sorted", "reversed", "copy", "clone", "slice")
_ALIAS = r"#\s*define\s+(\w+)\s+(.+)|using\s+(\w+)\s*=([^;]+)|typedef\s+([^;]+?)\s*(\w+)\s*;"


def is_container(shape: str) -> bool:
    return shape.startswith(("[", "{", "<", "string"))


def item_of(shape: str) -> str:
    return "char" if shape == "string" else shape[1:] if is_container(shape) else ""


def shape_of_type(declared: Type) -> str:
    return "[" * declared.depth + _TYPE_WORDS.get(declared.leaf, "")


def name_of(function: Node) -> str:
    """Its own name, or that of the variable which holds it."""
    holder = (
        function
        if function.get("name") or function.type == "function_definition"
        else function.parent
    )
    name = holder.get("name") or holder.get("left") or declared_name(holder)
    return name.text.rpartition("::")[2].rpartition(".")[2]


class Shapes:
    def __init__(self, root: Node, variables: Variables, entry: str, signature: Signature) -> None:
        self._variables, self._language = variables, root.file.language
        self._is_typed = GRAMMARS[self._language].typed
        self._functions = {name_of(node): node for node in root.find(*FUNCTIONS)}
        self.function_names = list(self._functions)
        self._calls = root.find("call")
        self._aliases = {
            m[1] or m[3] or m[6]: re.findall(r"\w+|\S", m[2] or m[4] or m[5])
            for m in re.finditer(_ALIAS, root.file.text)
        }
        self._known: dict[Node, str] = {}
        self._given: dict[Node, str] = {}
        self._answer: dict[Node, str] = {}
        if (function := self._functions.get(entry)) and not signature.members:
            given = signature.parameters.values()
            self._answer[function] = (
                "void" if signature.answer_in else shape_of_type(signature.returns)
            )
            names = [variable.name for variable in self.parameters(function)]
            self._given = dict(zip(names, map(shape_of_type, given), strict=False))

    def parameters(self, function: Node) -> list[Variable]:
        own = (v for v in self._variables.all if v.scope is function and v.is_parameter)
        return [variable for variable in own if variable.name.text != "self"]

    def of(self, node: Node) -> str:
        if node not in self._known:
            self._known[node] = ""  # a recursion must end
            shape = self._inferred(node)
            self._known[node] = shape if self._is_typed else shape.replace("char", "string")
        return self._known[node]

    def returned_by(self, function: Node) -> str:
        if written := self._written(type_words(function, None)) or self._answer.get(function):
            return written
        returns = (n for n in function.walk(lambda n: n.kind in FUNCTIONS) if n.kind == "return")
        return self._first([part for node in returns for part in node.parts])

    def _first(self, nodes: Sequence[Node]) -> str:
        return next(filter(None, map(self.of, nodes)), "")

    def _written(self, words: list[str]) -> str:
        for _ in range(3):
            words = [part for word in words for part in self._aliases.get(word, [word])]
        marks = "[" * (words.count("[") + words.count("...")) * (self._language != "python")
        waiting_for_a_value = False
        for word in words:
            if waiting_for_a_value or not word.isidentifier():
                waiting_for_a_value = waiting_for_a_value and word != ","
            elif (shape := _TYPE_WORDS.get(word, "")) in ("[", "{", "<"):
                marks += (
                    "[" if shape == "<" and word == "List" and self._language == "python" else shape
                )
                waiting_for_a_value = shape == "{"
            elif word != "Optional":
                is_opaque = self._is_typed and word not in ("auto", "var")
                return marks + (shape or f"?{word}" * is_opaque)
        return marks

    def _of_variable(self, variable: Variable) -> str:
        if written := self._written(variable.written_type) or self._given.get(variable.name):
            return written
        if items := variable.declaration.get("items"):
            if variable.name.parent.kind != "tuple":
                return item_of(self.of(items))
            if items.callee == "enumerate" and items.arguments:
                is_position = variable.name is variable.name.parent.parts[0]
                return "number" if is_position else item_of(self.of(items.arguments[0]))
            return ""
        if variable in (parameters := self.parameters(variable.scope)):
            place, name = parameters.index(variable), name_of(variable.scope)
            calls = (call for call in self._calls if call.callee == name)
            return self._first([a for call in calls for a in call.arguments[place : place + 1]])
        return self.of(variable.value) if variable.value else ""

    def _inferred(self, node: Node) -> str:
        parts = node.parts
        if node.kind == "name" or is_own_member(node) or node.type == "field_identifier":
            variable = self._variables.declared_by(node) or self._variables.named(node.text, node)
            return self._of_variable(variable) if variable else _MEMBERS.get(node.text, "")
        if node.kind in ("number", "bool", "char", "string"):
            return node.kind
        if node.kind in ("binary", "unary"):
            if node.operator.type in (*TESTS, *LOGIC):
                return "bool"
            containers = [shape for shape in map(self.of, parts) if is_container(shape)]
            return "" if node.type == "pointer_expression" else [*containers, "number"][0]
        if node.kind == "index":
            whole = self.of(parts[0])
            return whole if parts[-1].kind == "slice" else item_of(whole)
        if node.kind in ("list", "comprehension"):
            return "[" + self._first(parts[:1])
        if node.kind in ("call", "new"):
            return self._of_call(node)
        if node.kind == "ternary":
            return self._first([part for part in parts if part.role != "condition"])
        if node.kind in ("parenthesized", "update", "assign", "cast"):
            return self._first(parts[-1:])
        return {"member": _MEMBERS.get(node.word_for("name"), ""), "table": "{"}.get(node.kind, "")

    def _of_call(self, call: Node) -> str:
        name, arguments = call.callee, call.arguments
        if function := self._functions.get(name):
            return self.returned_by(function)
        called = call.get("function")
        receiver = (
            [] if not called or called.text.startswith(("Math", "std")) else called.all("object")
        )
        subject = self._first([*receiver, *arguments])
        if name in ("max", "min") and len(arguments) > 1:
            return subject or "number"
        if name == "fill":
            return "[" + self._first(arguments)
        if name in _GIVES_AN_ITEM:
            return item_of(subject)
        return subject if name in _GIVES_ITS_LIKE else _MEMBERS.get(name, "")
