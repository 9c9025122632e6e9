"""The floor: load the cases from JSON, call the solution, compare. No limits and no isolation."""

import json
import sys

solution, method, cases = sys.argv[1:]
names = {}
with open(solution, "rb") as source, open(cases) as listed:
    exec(compile(source.read(), solution, "exec"), names)
    for arguments, expected in json.load(listed):
        assert getattr(names["Solution"](), method)(*arguments) == expected
