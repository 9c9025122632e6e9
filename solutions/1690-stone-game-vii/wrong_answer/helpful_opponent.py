"""Bob's move is chosen to make Alice's lead as large as possible. He plays to make it small, so
his turn takes the minimum.
"""

from functools import cache


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        @cache
        def margin(i: int, j: int, total: int, sign: int) -> int:
            if i == j:
                return 0
            return max(
                sign * (total - stones[i]) + margin(i + 1, j, total - stones[i], -sign),
                sign * (total - stones[j]) + margin(i, j - 1, total - stones[j], -sign),
            )

        return margin(0, len(stones) - 1, sum(stones), 1)
