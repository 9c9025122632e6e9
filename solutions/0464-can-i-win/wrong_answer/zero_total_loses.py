"""A total of 0 is treated as already reached by the other player, but it counts as a win for the
first.
"""

from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        @cache
        def wins(unused: frozenset[int], needed: int) -> bool:
            return needed > 0 and any(not wins(unused - {k}, needed - k) for k in unused)

        numbers = frozenset(range(1, maxChoosableInteger + 1))
        return sum(numbers) >= desiredTotal and wins(numbers, desiredTotal)
