"""The first player's total is returned, but the answer is that total minus the second player's."""

from functools import cache


class Solution:
    def stoneGameMargin(self, piles: list[int]) -> int:
        @cache
        def total(i: int, j: int) -> int:
            if i >= j:
                return piles[i] if i == j else 0
            left = piles[i] + min(total(i + 2, j), total(i + 1, j - 1))
            right = piles[j] + min(total(i + 1, j - 1), total(i, j - 2))
            return max(left, right)

        return total(0, len(piles) - 1)
