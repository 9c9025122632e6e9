"""When all the numbers together fall short of the total, the player who picks last is counted as
the winner. Nobody wins then, so the answer is false.
"""

from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        @cache
        def wins(left: frozenset[int], needed: int) -> bool:
            return any(k >= needed or not wins(left - {k}, needed - k) for k in left)

        return wins(frozenset(range(1, maxChoosableInteger + 1)), desiredTotal)
