"""The search is right, but it reaches each set of used numbers in every possible order. Remember
the result for each set.
"""


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        def wins(unused: set[int], needed: int) -> bool:
            return any(k >= needed or not wins(unused - {k}, needed - k) for k in unused)

        numbers = set(range(1, maxChoosableInteger + 1))
        return sum(numbers) >= desiredTotal and wins(numbers, desiredTotal)
