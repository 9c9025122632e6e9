from importlib import import_module

from judge.languages.python.names import leetcode_names

MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json"
)


def test_the_table_gives_what_the_star_imports_would():
    stars = "".join(f"from {module} import *\n" for module in MODULES.split())
    plain = f"import {', '.join(MODULES.split())}\n"
    expected = {}
    exec(f"{stars}from builtins import *\n{plain}from typing import *", expected)
    table = leetcode_names()
    for name in expected.keys() - {"__builtins__"}:
        home = table.get(name, "builtins")
        found = getattr(import_module(home), name) if home else import_module(name)
        assert found is expected[name], name
