"""Try each divisor, and remember every number that has been decided.

No divisor but the number itself is more than half of it. Time O(n^2), memory O(n).
"""

from functools import cache


class Solution:
    def divisorGame(self, n: int) -> bool:
        @cache
        def wins(number: int) -> bool:
            for divisor in range(1, number // 2 + 1):
                if number % divisor == 0 and not wins(number - divisor):
                    return True
            return False

        return wins(n)
