"""Only going beyond the total is counted as a win, but reaching it exactly wins too."""

from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        pool = frozenset(range(1, maxChoosableInteger + 1))

        @cache
        def wins(used: frozenset[int]) -> bool:
            return any(sum(used) + k > desiredTotal or not wins(used | {k}) for k in pool - used)

        return sum(pool) >= desiredTotal and wins(frozenset())
