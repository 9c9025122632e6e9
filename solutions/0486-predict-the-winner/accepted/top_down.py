"""Minimax with a cache.

Many orders of moves leave the same stretch nums[start:stop], and its lead for the player to
move does not depend on the order, so each stretch is solved once.

Time O(n^2), memory O(n^2).
"""

from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def lead(start: int, stop: int) -> int:
            if start == stop:
                return 0
            take_first = nums[start] - lead(start + 1, stop)
            take_last = nums[stop - 1] - lead(start, stop - 1)
            return max(take_first, take_last)

        return lead(0, len(nums)) >= 0
