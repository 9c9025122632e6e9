"""Minimax with a cache.

The player to move on piles[i..j] gains the pile they take, less the lead that the other player
then gets. The cache solves each stretch once, however many orders of moves reach it.

Time O(n^2), memory O(n^2).
"""

from functools import cache


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        @cache
        def lead(i: int, j: int) -> int:
            if i == j:
                return piles[i]
            return max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))

        return lead(0, len(piles) - 1) > 0
