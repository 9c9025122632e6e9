"""Search over the unused numbers, kept in a sorted tuple so that it can be a cache key.

The last of them is the largest, so one look says whether the game can be won at once. With m
numbers: Time O(m^2 2^m), memory O(m 2^m).
"""

from functools import cache


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        @cache
        def wins(unused: tuple[int, ...], needed: int) -> bool:
            if unused[-1] >= needed:
                return True
            for index, number in enumerate(unused):
                if not wins(unused[:index] + unused[index + 1 :], needed - number):
                    return True
            return False

        numbers = tuple(range(1, maxChoosableInteger + 1))
        return sum(numbers) >= desiredTotal and wins(numbers, desiredTotal)
