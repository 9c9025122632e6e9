"""Which edits are thought of. test_fix.py checks which of them are offered."""

import ast
from textwrap import indent

import pytest

from judge.coaching.repair.code import Clues, Code
from judge.coaching.repair.edits import patched_text
from judge.coaching.repair.rules import edits_of, repeated
from judge.coaching.repair.rules.costs import COSTS
from judge.coaching.repair.rules.registry import RULES
from judge.languages.registry import language_of
from judge.problems.catalog import Catalog
from judge.problems.model import Signature
from judge.problems.types import Type
from judge.syntax.parsing import parse
from tests.support import ROOT

SIGNATURE = Signature("solve", {"a": Type("int", 1), "n": Type("int")}, Type("int"))
RIGHT = "def solve(nums, k):\n    if sum(nums) < k:\n        return -1\n    return nums[k]"
CLUES = Clues("solve", SIGNATURE, 'Answer "Yes" or "Tie", modulo 10^9 + 7.', [(RIGHT, "python")])
SURROUNDINGS = {
    "java": "class Solution {{ int solve(int[] a, int n) {{ {} }} }}",
    "cpp": "struct Solution {{ int solve(vector<int>& a, int n) {{ {} }} }};",
    "javascript": "function solve(a, n) {{ {} }}",
}


def edited(text, language, clues=CLUES):
    code = Code(text, language, clues)
    made = [list(edits_of(name, code)) for name in RULES]
    return [patched_text(text, (e,)) for edits in made for e in [*edits, *repeated(edits)]]


def function(body, language):
    """In Python, a | stands for a new line, and each > after it for a level."""
    if language != "python":
        return SURROUNDINGS[language].format(body)
    lines = [(len(line) - len(line.lstrip(">")), line.lstrip(">")) for line in body.split("|")]
    text = "\n".join("    " * level + line for level, line in lines)
    return f"def solve(a, n):\n{indent(text, '    ')}\n"


PYTHON = [
    ("return n>a[0]  # kept", "return n>=a[0]  # kept"),
    ("return n + a[0] // 2", "return (n + a[0]) // 2"),
    ("return a[n] * 2", "return a[n + 1] * 2"),
    ("return a[n] - a[0]", "return a[0] - a[n]"),
    ("return max(a[0] + n, a[1] + n)", "return max(a[0] - n, a[1] - n)"),
    ("return 'Yes' if n else 'Draw'", "return 'Yes' if n else \"Tie\""),
    ("d = [[0] * n] * n", "d = [[0] * n for _ in range(n)]"),
    ("sorted(a)|return a", "a = sorted(a)|return a"),
    ("for i in range(1, n):|>a[i] += 1", "for i in range(n - 1, 1 - 1, -1):|>a[i] += 1"),
    ("s = 0|for x in a:|>s = x|return s", "s = 0|for x in a:|>s = max(s, x)|return s"),
    ("for x in a:|>n += x|>return n", "for x in a:|>n += x|return n"),
    ("for x in a:|>if x:|>>n = 1|>else:|>>return n", "for x in a:|>if x:|>>n = 1|return n"),
    ("for x in a:|>if x: n = 1", "for x in a:|>if x:|>>n = 1|>>break"),
    ("i = 0|while i < n:|>a[i] = 0  # kept", "i = 0|while i < n:|>a[i] = 0  # kept|>i += 1"),
    ("x = 0|def f():|>x = 1|f()", "x = 0|def f():|>nonlocal x|>x = 1|f()"),
    ("p = sorted(a)|return p[n]", "p = [0] + sorted(a)|return p[n]"),
    ("for i in range(n):|>s = a[n]", "for i in range(n):|>s = a[n] - a[i]"),
    ("b = [0]|a = b", "b = [0]|a = b[:]"),
    ("s = max(a)|return s", "s = max(a)|return -1 if s == 0 else s"),
    ("return solve(a, n - 1)", "if n == 0:|>return 0|return solve(a, n - 1)"),
    ("a.append(n)|x = solve(a, 1)|return x", "a.append(n)|x = solve(a, 1)|a.pop()|return x"),
    ("def f(i):|>return f(i)|return f(n)", "@cache|def f(i):|>return f(i)|return f(n)"),
    (
        "def f(i, j):|>if i in m:|>>return m[i]|>m[i] = f(j, i)",
        "def f(i, j):|>if (i, j) in m:|>>return m[(i, j)]|>m[(i, j)] = f(j, i)",
    ),
    (
        "def f(i, j):|>k = i + j|>if k not in m:|>>m[k] = f(j, i)|>return m[k]",
        "def f(i, j):|>k = (i, j)|>if k not in m:|>>m[k] = f(j, i)|>return m[k]",
    ),
]
WITH_BRACES = [
    ("if (n < 2) n = 1; return n;", "if (n <= 2) n = 1; return n;"),
    ("for (int i = 0; i < n; i++) a[i]++;", "for (int i = n - 1; i >= 0; i--) a[i]++;"),
    ("while (n > 0) a[0]++;", "while (n > 0) { a[0]++; n -= 1; }"),
    ("if (a[n - 1] > 0) n++;", "if (n >= 1 && a[n - 1] > 0) n++;"),
    ("return n * a[0];", "return n * a[0] % 1000000007;"),
]
SLIPS = [
    *(("python", *slip) for slip in PYTHON),
    *(("java", *slip) for slip in WITH_BRACES),
    *(("cpp", *slip) for slip in WITH_BRACES),
    *(("javascript", *(text.replace("int", "let") for text in slip)) for slip in WITH_BRACES),
    ("java", 'if ("" + n == "1") n++;', 'if (("" + n).equals("1")) n++;'),
    ("java", "return a[n];", "if (Arrays.stream(a).sum() < n) return -1; return a[n];"),
    ("cpp", "vector<int> d(n); return d[0];", "vector<int> d(n + 1); return d[0];"),
    ("cpp", "string s; s = s.substr(1, n);", "string s; s = s.substr(1, n - 1);"),
    ("cpp", "int s = 0; s += n; return s;", "long long s = 0; s += n; return s;"),
    ("cpp", "int d[3]; d[n]++;", "int d[3]; memset(d, -1, sizeof d); d[n]++;"),
    ("cpp", "if (n = 0) n++;", "if (n == 0) n++;"),
    ("cpp", "for (int x : a) n++;", "for (int x : a) n += x;"),
    ("cpp", "string s, t; s = s + t + 'a';", "string s, t; s = s + 'a' + t;"),
    ("javascript", "a.sort();", "a.sort((a, b) => a - b);"),
]


@pytest.mark.parametrize(("language", "wrong", "right"), SLIPS)
def test_a_slip_is_undone(language, wrong, right):
    assert function(right, language) in edited(function(wrong, language), language)


def test_a_memo_is_never_simply_taken_out():
    text = function("def f(i):|>if i in m:|>>return m[i]|>m[i] = f(i - 1)|>return m[i]", "python")
    code = Code(text, "python", CLUES)
    removed = [edit.changes[0].node.text for edit in edits_of("stray statement", code)]
    assert removed == ["m[i] = f(i - 1)", "return m[i]"]


def test_a_function_that_is_never_called_is_left_alone():
    unused = "def attempt(n):\n    return n + 1\n"
    versions = edited(unused + function("return n + 1", "python"), "python")
    assert versions
    assert all(version.startswith(unused) for version in versions)


def test_each_rule_has_a_cost_and_each_cost_a_rule():
    assert COSTS.keys() == RULES.keys()


@pytest.mark.slow
def test_nearly_every_edit_of_a_model_solution_parses():
    valid = total = 0
    for problem in Catalog.load().problems[::5]:
        for path in sorted((ROOT / problem.solutions_folder).glob("accepted/model.*")):
            language, clues = (
                language_of(str(path)).name,
                CLUES._replace(signature=problem.signature),
            )
            text = path.read_text(encoding="utf-8")
            for version in edited(text, language, clues._replace(entry=problem.signature.method))[
                ::15
            ]:
                total += 1
                valid += not parse(version, language).broken
                if language == "python":
                    ast.parse(version)
    assert valid > 0.99 * total > 0
