"""Memoised recursion on the lead, with prefix sums.

A move scores the stretch that it leaves, and the other player's lead on that stretch counts
against it. Time O(n^2), memory O(n^2).
"""

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        prefix = [0, *accumulate(stones)]

        @cache
        def lead(i: int, j: int) -> int:
            if i == j:
                return 0
            without_first = prefix[j + 1] - prefix[i + 1] - lead(i + 1, j)
            without_last = prefix[j] - prefix[i] - lead(i, j - 1)
            return max(without_first, without_last)

        return lead(0, len(stones) - 1)
