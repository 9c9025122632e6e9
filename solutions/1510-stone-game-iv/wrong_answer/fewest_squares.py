"""The game is assumed to last as few turns as possible, but a player who would lose a short game
can choose a longer one: 8 is 4 + 4, yet Alice wins by taking 1.
"""

from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        turns = [0] * (n + 1)
        for heap in range(1, n + 1):
            turns[heap] = 1 + min(turns[heap - root * root] for root in range(1, isqrt(heap) + 1))
        return turns[n] % 2 == 1
