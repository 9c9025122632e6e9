"""What `judge new` writes for JavaScript and for TypeScript."""

from judge.languages.starters import Starter
from judge.problems.types import NODE_LEAVES

_BODY = " {{\n    {statement}; // your solution goes here\n}}"
_LEAVES = {
    **dict.fromkeys(["int", "long", "float"], ("number", "0")),
    **dict.fromkeys(["string", "char"], ("string", '""')),
    "bool": ("boolean", "false"),
    **{node: (node, "null") for node in NODE_LEAVES},
}
_NODES = {
    "TreeNode": "class TreeNode { val = 0; left = null; right = null; }",
    "ListNode": "class ListNode { val = 0; next = null; }",
}

TYPESCRIPT_STARTER = Starter(
    file_name="{snake}.ts",
    comment="//",
    class_="\nclass {name} {{\n{members}}}\n",
    constructor="    constructor({parameters}) {{\n    }}\n",
    method="    {method}({parameters}): {returns} {{\n"
    "        {statement}; // your solution goes here\n    }}\n",
    function="\nfunction {method}({parameters}): {returns}" + _BODY + "\n",
    leaves=_LEAVES | {node: (f"{node} | null", "null") for node in _NODES},
    list_of="{}[]",
    empty_list="[]",
    parameter="{name}: {type}",
    node_classes=_NODES,
)
_DOCUMENTED = "\n/**\n{documented} * @return {{{returns}}}\n */\n"
JAVASCRIPT_STARTER = TYPESCRIPT_STARTER._replace(
    file_name="{snake}.js",
    function=_DOCUMENTED + "var {method} = function({parameters})" + _BODY + ";\n",
    method=TYPESCRIPT_STARTER.method.replace(": {returns}", ""),
    leaves=_LEAVES,
    parameter="{name}",
)
