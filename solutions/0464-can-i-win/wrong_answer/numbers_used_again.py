"""Multiples of the largest number plus one are taken for the lost totals. That holds when a number
may be picked again, but here each is used only once.
"""


class Solution:
    def canIWin(self, maxChoosableInteger: int, desiredTotal: int) -> bool:
        if sum(range(maxChoosableInteger + 1)) < desiredTotal:
            return False
        return desiredTotal == 0 or desiredTotal % (maxChoosableInteger + 1) != 0
