"""Memoised recursion on the lead of the player to move.

It visits only the pairs (i, M) that a game can reach. The two totals add up to the sum of the
piles and differ by the lead, which gives Alice's. Time O(n^3), memory O(n^2).
"""

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        before = [0, *accumulate(piles)]

        @cache
        def lead(i: int, m: int) -> int:
            if i == n:
                return 0
            takes = range(1, min(2 * m, n - i) + 1)
            return max(before[i + x] - before[i] - lead(i + x, max(m, x)) for x in takes)

        return (before[n] + lead(0, 1)) // 2
