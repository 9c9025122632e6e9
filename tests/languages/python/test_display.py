"""How a solution's values are written in a report."""

from collections import Counter, deque

import pytest

from judge.coaching.tracing.values import Shown
from judge.languages.python.harness.probes import show


def brief(value, width):
    return Shown.read(show(lambda: value, 12)).brief(width)


class TreeNode:
    __slots__ = ("left", "val")

    def __init__(self, val):
        self.val, self.left = val, self


class Touchy(list):
    def __iter__(self):
        raise AssertionError

    __repr__ = __len__ = __iter__


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: {TreeNode(3): (1,)}, "{TreeNode(3): (1)}"),
        (lambda: [Counter("aa"), deque([1]), {2}], "[{'a': 2}, [1], {2}]"),
        (lambda: Touchy([1, 2]), "[1, 2]"),
        (lambda: 1 << 100_000, "<an int of 100,001 bits>"),
        (lambda: [1000] * 10**6, "[1000, 1000, 1000, 1000, ..."),
        (lambda: iter([]), "<list_iterator>"),
    ],
)
def test_what_repr_would_spoil(make, text):
    assert brief(make(), 30) == text


def test_a_list_that_holds_itself():
    loop = []
    loop.append(loop)
    assert brief(loop, 30) == "[[[[[1 in all]]]]]"
