"""The file that `judge new` writes, filled from a language's tables."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from judge.languages.methods import SOLUTION_CLASS
from judge.problems.model import Problem, Signature, slugify
from judge.problems.types import Type

_COMMENT_WIDTH = 94


class Starter(NamedTuple):
    file_name: str  # takes {snake} or {Camel}
    comment: str
    class_: str  # takes {name} and {members}
    constructor: str  # this and the next take the fields that `_filled` gives them
    method: str
    leaves: dict[str, tuple[str, str]]  # the type's name, and a value of it
    list_of: str
    empty_list: str  # takes {type}
    parameter: str  # takes {type}, {name} and {reference}, which is & for a list
    node_classes: Mapping[str, str]  # the source of TreeNode and of ListNode
    function: str = ""  # stands for class Solution, where LeetCode has a bare function
    void: str = "void"
    driver: Callable[[Problem], str] = lambda problem: ""  # code that lets the file run by itself
    types_key: str = ""  # where a signature may spell some parameters' types in this language

    def name(self, problem: Problem) -> str:
        words = re.findall(r"[^\W_]+", problem.title)
        camel = "".join(word[0].upper() + word[1:] for word in words)
        return self.file_name.format(snake=slugify(problem.title).replace("-", "_"), Camel=camel)

    def text(self, problem: Problem) -> str:
        from judge.problems import wording

        signature = problem.signature
        header = [
            str(problem),
            f"Read it with `judge show {problem.id}`; judge this file with `judge submit`.",
        ]
        header += ["", *wording.statement_lines(problem, _COMMENT_WIDTH)]
        rules = wording.guarantees(problem)
        header += ["Given:", *(f"  {rule}" for rule in rules)] if rules else []
        for leaf in signature.node_leaves:
            header += ["", f"The judge defines {leaf} for you, as LeetCode does:"]
            header += self.node_classes[leaf].splitlines()
        if signature.answer_in:
            header += ["", f"Leave the answer in {signature.answer_in}, and return nothing."]
        # Java reads \\u as an escape even in a comment.
        lines = "\n".join(header).replace("\\u", "\\ u").splitlines()
        comments = "".join(f"{self.comment} {line}".rstrip() + "\n" for line in lines)
        return comments + self._code(problem)

    def _code(self, problem: Problem) -> str:
        signature, spelt = problem.signature, problem.spec["signature"].get(self.types_key, {})
        if signature.members:
            constructor, *methods = signature.members.values()
            parts = [self._filled(self.constructor, constructor, spelt)]
            parts += [self._filled(self.method, method, spelt) for method in methods]
            return self.class_.format(name=signature.method, members="\n".join(parts))
        if self.function:
            return self._filled(self.function, signature, spelt)
        method = self._filled(self.method, signature, spelt)
        return self.class_.format(name=SOLUTION_CLASS, members=method) + self.driver(problem)

    def _filled(self, template: str, signature: Signature, spelt: Mapping[str, str]) -> str:
        parameters = (
            self.parameter.format(
                type=spelt.get(name, self._spelt(kind)),
                name=name,
                reference="&" if kind.depth else "",
            )
            for name, kind in signature.parameters.items()
        )
        returns, result, statement = signature.returns, self.void, "return"
        if not signature.answer_in and returns.leaf != "void":
            result = self._spelt(returns)
            empty = self.empty_list.format(type=result)
            statement += f" {empty if returns.depth else self.leaves[returns.leaf][1]}"
        return template.format(
            method=signature.method,
            parameters=(listed := ", ".join(parameters)),
            more_parameters=listed and f", {listed}",
            documented="".join(
                f" * @param {{{self._spelt(t)}}} {name}\n"
                for name, t in signature.parameters.items()
            ),
            returns=result,
            statement=statement,
        )

    def _spelt(self, declared: Type) -> str:
        leaf = self.leaves[declared.leaf][0]
        return declared.spelt(f"({leaf})" if declared.depth and "|" in leaf else leaf, self.list_of)
