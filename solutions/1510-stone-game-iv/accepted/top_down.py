"""Try each square, and remember every heap that has been decided.

The largest square comes first: it leads to small heaps, which are quick to decide, and keeps
the recursion shallow. Time O(n sqrt(n)), memory O(n).
"""

from functools import cache
from math import isqrt


class Solution:
    def winnerSquareGame(self, n: int) -> bool:
        @cache
        def wins(heap: int) -> bool:
            return any(not wins(heap - root * root) for root in range(isqrt(heap), 0, -1))

        return wins(n)
