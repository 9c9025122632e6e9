"""Deep recursion, which each Python version limits in its own way. CI runs this on all four."""

import pytest

from tests.support import method, nim

VERDICT = "return 'Alice' if lead(0) > 0 else 'Bob' if lead(0) < 0 else 'Tie'"
LOOP = """
@cache
def lead(i):
    best, taken = (-inf if i < len(row) else 0), 0
    for j in range(i, min(i + 3, len(row))):
        taken += row[j]
        best = max(best, taken - lead(j + 1))
    return best
"""
GENERATOR = """
@cache
def lead(i):
    ends = range(i + 1, min(i + 3, len(row)) + 1)
    return max((sum(row[i:j]) - lead(j) for j in ends), default=0)
"""
IN_A_THREAD = """
import threading
threading.stack_size(250 << 20)
thread = threading.Thread(target=lead, args=[0])
thread.start()
thread.join()
assert lead.cache_info().currsize
"""


@pytest.mark.parametrize(
    ("body", "top"),
    [
        (LOOP, ""),
        (GENERATOR, ""),
        (GENERATOR, "sys.setrecursionlimit(10**5)"),
        (LOOP + IN_A_THREAD, ""),
    ],
    ids=["loop", "generator", "its own lower limit", "its own thread"],
)
def test_50000_deep_through_cache(judge, body, top):
    judge.write("a.py", method("stoneGameIII(self, row)", body + VERDICT, top))
    judge.write("deep.txt", str([1, -2] * 25_000))
    (case,) = judge.json("run", "a.py", "--cases", "deep.txt")["cases"]
    assert (case["error"], case["passed"]) == (None, True)


def test_100000_deep_through_cache_and_a_generator(judge):
    down = "@cache\ndef down(n): return n and max(down(n - k) for k in [1])"
    assert judge("run", judge.write("a.py", nim("down(n)", down)), "100000").returncode == 0


@pytest.mark.parametrize(
    "top",
    [
        "def f(n): return f(n + 1)",
        "@cache\ndef f(n): return f(n + 1)",
        "@cache\ndef f(n): return max(f(n + k) for k in (1, 2))",
        "sys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1)",
    ],
    ids=["plain", "cached", "generator", "its own huge limit"],
)
def test_endless_recursion_is_a_runtime_error(judge, top):
    done = judge("run", judge.write("a.py", nim("f(n)", top)), "4")
    assert "Runtime Error" in done.stdout
    assert "base case" in done.stdout


@pytest.mark.parametrize(
    "step",
    [
        "any(down(n - 1) for _ in 'ab')",
        "not all(not down(n - 1) for _ in 'ab')",
        "next((True for _ in 'ab' if down(n - 1)), False)",
    ],
)
def test_100000_deep_through_a_generator_that_is_left_unfinished(judge, step):
    down = f"@cache\ndef down(n): return not n or {step}"
    assert judge("run", judge.write("a.py", nim("down(n)", down)), "100000").returncode == 0
