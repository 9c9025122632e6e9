"""The last stone is scored by the player who removes it. That move leaves an empty row, so it
scores 0.
"""

from functools import cache


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        @cache
        def lead(i: int, j: int, total: int) -> int:
            if i == j:
                return stones[i]
            left, right = total - stones[i], total - stones[j]
            return max(left - lead(i + 1, j, left), right - lead(i, j - 1, right))

        return lead(0, len(stones) - 1, sum(stones))
