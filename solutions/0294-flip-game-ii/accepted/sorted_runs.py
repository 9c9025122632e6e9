"""Memoised search on the sorted run lengths, which is all that matters about a string.

Lone plus signs can never be flipped, so they are dropped. The positions are then partitions of
at most n, and p(n) counts those. Time O(n^3 * p(n)), memory O(n^2 * p(n)).
"""

from collections.abc import Iterable
from functools import cache


def position(runs: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted(run for run in runs if run >= 2))


@cache
def wins(runs: tuple[int, ...]) -> bool:
    for i, run in enumerate(runs):
        others = runs[:i] + runs[i + 1 :]
        # A flip in the right half mirrors one in the left.
        for left in range(run // 2):
            if not wins(position([*others, left, run - 2 - left])):
                return True
    return False


class Solution:
    def canWin(self, currentState: str) -> bool:
        return wins(position(len(run) for run in currentState.split("-")))
