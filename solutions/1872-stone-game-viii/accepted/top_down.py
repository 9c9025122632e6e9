"""Memoised recursion on the lead of a player who may stop at stone i or later.

Stopping at i scores its prefix sum and gives the other player the stops after it. The calls go
as deep as the row is long. Time O(n), memory O(n).
"""

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        prefix = list(accumulate(stones))

        @cache
        def lead(i: int) -> int:
            if i == len(stones) - 1:
                return prefix[i]
            return max(prefix[i] - lead(i + 1), lead(i + 1))

        return lead(1)
