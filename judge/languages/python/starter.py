"""What `judge new` writes for Python."""

from judge.languages.starters import Starter
from judge.problems.model import Problem

_DRIVER = """

if __name__ == "__main__":
    {call}
    print("answer:  ", {answer})
    print("expected:", {expected!r})
"""
_NODE_CLASSES = {
    "TreeNode": """\
class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right
""",
    "ListNode": """\
class ListNode:
    def __init__(self, val=0, next=None):
        self.val, self.next = val, next
""",
}
_LEAVES = {
    "int": ("int", "0"),
    "long": ("int", "0"),
    "float": ("float", "0.0"),
    "bool": ("bool", "False"),
    "string": ("str", '""'),
    "char": ("str", '" "'),
    "TreeNode": ("TreeNode | None", "None"),
    "ListNode": ("ListNode | None", "None"),
}


def _driver(problem: Problem) -> str:
    signature, example = problem.signature, problem.written("examples")[0]
    if signature.node_leaves:
        return ""  # linking the nodes up would take more code than the solution; `run` does it
    arguments = dict(zip(signature.parameters, map(repr, example.input), strict=True))
    before, answer = "answer = ", signature.answer_in
    if answer:
        before, arguments[answer] = f"{answer} = {arguments[answer]}\n    ", answer
    call = f"{before}Solution().{signature.method}({', '.join(arguments.values())})"
    return _DRIVER.format(call=call, answer=answer or "answer", expected=example.expected)


STARTER = Starter(
    file_name="{snake}.py",
    comment="#",
    class_="\n\nclass {name}:\n{members}",
    constructor="    def __init__(self{more_parameters}):\n        pass\n",
    method="    def {method}(self{more_parameters}) -> {returns}:\n"
    "        {statement}  # your solution goes here\n",
    leaves=_LEAVES,
    list_of="list[{}]",
    empty_list="[]",
    parameter="{name}: {type}",
    node_classes=_NODE_CLASSES,
    void="None",
    driver=_driver,
)
