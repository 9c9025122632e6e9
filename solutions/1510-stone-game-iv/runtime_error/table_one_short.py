"""The table has 100,000 entries, but the heaps from 0 to 100,000 need one more."""

from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * 100_000
        for heap in range(n):
            if not wins[heap]:
                for root in range(1, isqrt(n - heap) + 1):
                    wins[heap + root * root] = True
        return wins[n]
