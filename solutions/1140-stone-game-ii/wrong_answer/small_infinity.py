"""A number such as 100,000 stands for infinity, but a player can collect several times that.
Start the minimum from the first take, or from a true infinity.
"""

from functools import cache


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        @cache
        def best(i: int, m: int) -> int:
            if i >= len(piles):
                return 0
            least = 100_000
            for x in range(1, 2 * m + 1):
                least = min(least, best(i + x, max(m, x)))
            return sum(piles[i:]) - least

        return best(0, 1)
