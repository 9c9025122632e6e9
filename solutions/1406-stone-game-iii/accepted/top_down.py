"""Memoised recursion on the lead of the player to move.

Try each take that fits, and subtract the lead that it leaves to the other player. The calls go
as deep as the row is long. Time O(n), memory O(n).
"""

from functools import cache


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)

        @cache
        def lead(i: int) -> int:
            if i == n:
                return 0
            taken, options = 0, []
            for last in range(i, min(i + 3, n)):
                taken += stoneValue[last]
                options.append(taken - lead(last + 1))
            return max(options)

        margin = lead(0)
        return "Alice" if margin > 0 else "Bob" if margin < 0 else "Tie"
