"""The largest square that fits is never tried: the loop must include the square root of the heap,
rounded down.
"""

from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(1, n + 1):
            wins[heap] = any(not wins[heap - root * root] for root in range(1, isqrt(heap)))
        return wins[n]
