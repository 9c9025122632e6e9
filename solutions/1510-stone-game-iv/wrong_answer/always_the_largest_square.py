"""Both players are assumed to take the largest square, but a smaller one may be the only way to
win: from 8, take 1.
"""

from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        turns = 0
        while n:
            n -= isqrt(n) ** 2
            turns += 1
        return turns % 2 == 1
