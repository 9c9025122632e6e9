"""A sieve: every heap that lies a square above a lost heap is won.

A heap that is still unmarked when its turn comes is lost. Only those cost anything, and they
are rare. With L lost heaps: Time O(n + L sqrt(n)), memory O(n).
"""

from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(n):
            if not wins[heap]:
                for root in range(1, isqrt(n - heap) + 1):
                    wins[heap + root * root] = True
        return wins[n]
