"""How each language spells what the rules write."""

from collections.abc import Mapping
from typing import NamedTuple


class Dialect(NamedTuple):
    words: Mapping[str, str]  # for Python's; a {} stands for each argument of a call
    lengths: Mapping[str, str]  # by the first character of a shape; "" is for any other
    infinities: tuple[str, ...]
    empty_lists: tuple[str, ...]
    lacks: frozenset[str]  # operators and names of the other languages
    ending: str = ";"
    if_: str = "if ({}) {}"
    else_: str = " else {}"
    ternary: str = "{1} ? {0} : {2}"

    def word(self, python: str) -> str:
        return self.words.get(python, python)


_C_WORDS = {"and": "&&", "or": "||", "not": "!", "True": "true", "False": "false", "//": "/"}
_C_WORDS |= {"is": "==", "is not": "!=", "None": "null"}
_UNTYPED_ONLY = frozenset(["//", "**", "is", "===", "!==", "sum", "shift", "unshift", "popleft"])
_MATH = {name: f"Math.{name}" for name in ("max", "min", "abs")}

_JAVASCRIPT = Dialect(
    _C_WORDS
    | _MATH
    | {
        "//": "Math.floor({} / {})",
        "==": "===",
        "!=": "!==",
        "largest": "Math.max(...{})",
        "smallest": "Math.min(...{})",
        "sum": "{}.reduce((a, b) => a + b, 0)",
        "sort": "{}.sort((a, b) => a - b)",
        "reverse": "{}.reverse()",
    },
    {"": "{}.length", "{": "{}.size", "<": "{}.size"},
    ("Infinity", "-Infinity"),
    ("[]",),
    frozenset(["//", "**", "is", "not in", "sum"]),
)

DIALECTS = {
    "python": Dialect(
        {
            "largest": "max({})",
            "smallest": "min({})",
            "sort": "{}.sort()",
            "reverse": "{}.reverse()",
        },
        {"": "len({})"},
        ('float("inf")', '-float("inf")'),
        ("[]",),
        frozenset(["&&", "||", "===", "!=="]),
        ending="",
        if_="if {}:\n    {}",
        else_="\nelse:\n    {}",
        ternary="{} if {} else {}",
    ),
    "java": Dialect(
        _C_WORDS
        | _MATH
        | {
            "largest": "Arrays.stream({}).max().getAsInt()",
            "smallest": "Arrays.stream({}).min().getAsInt()",
            "sum": "Arrays.stream({}).sum()",
            "sort": "Arrays.sort({})",
            "reverse": "Collections.reverse({})",
        },
        {"": "{}.size()", "[": "{}.length", "s": "{}.length()"},
        ("Integer.MAX_VALUE", "Integer.MIN_VALUE", "1000000000", "-1000000000"),
        ("new ArrayList<>()", "new int[0]"),
        _UNTYPED_ONLY,
    ),
    "cpp": Dialect(
        _C_WORDS
        | {
            "None": "nullptr",
            "largest": "*max_element({0}.begin(), {0}.end())",
            "smallest": "*min_element({0}.begin(), {0}.end())",
            "sum": "accumulate({0}.begin(), {0}.end(), 0)",
            "sort": "sort({0}.begin(), {0}.end())",
            "reverse": "reverse({0}.begin(), {0}.end())",
        },
        {"": "{}.size()"},
        ("INT_MAX", "INT_MIN", "1000000000", "-1000000000"),
        ("{}",),
        _UNTYPED_ONLY,
    ),
    "javascript": _JAVASCRIPT,
    "typescript": _JAVASCRIPT,
}
