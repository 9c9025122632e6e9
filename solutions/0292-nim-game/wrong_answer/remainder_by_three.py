"""Multiples of 3 are taken for the lost heaps. A move and its reply can always be made to add
up to 4 stones, not 3.
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        return n % 3 != 0
