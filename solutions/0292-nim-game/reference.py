"""The lost heaps are the multiples of 4.

Every move from a multiple of 4 leaves a heap that is not one, and from there taking n % 4
stones leaves one again, down to 0. Time O(1), memory O(1).
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        return n % 4 != 0
