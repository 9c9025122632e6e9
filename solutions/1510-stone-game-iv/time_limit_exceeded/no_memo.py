"""The search is right, but it decides the same heaps again and again. Remember each result."""

from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        return any(not self.winnerSquareGame(n - root * root) for root in range(1, isqrt(n) + 1))
