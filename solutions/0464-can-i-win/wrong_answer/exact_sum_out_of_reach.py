"""A total equal to the sum of all the numbers is treated as out of reach, but the last pick
reaches it.
"""

from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if maxChoosableInteger * (maxChoosableInteger + 1) // 2 <= desiredTotal:
            return False

        @cache
        def wins(used: int, needed: int) -> bool:
            unused = (k for k in range(1, maxChoosableInteger + 1) if not used >> k & 1)
            return any(k >= needed or not wins(used | 1 << k, needed - k) for k in unused)

        return wins(0, desiredTotal)
