"""Memoised recursion over the stretches, trying every split.

A split is worth the sum of the part that is kept, plus the best from that part. Only stretches
that some split keeps are visited. Time O(n^3), memory O(n^2).
"""

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        prefix = [0, *accumulate(stoneValue)]

        @cache
        def best(start: int, end: int) -> int:
            score = 0
            for cut in range(start + 1, end):
                left, right = prefix[cut] - prefix[start], prefix[end] - prefix[cut]
                if left <= right:
                    score = max(score, left + best(start, cut))
                if right <= left:
                    score = max(score, right + best(cut, end))
            return score

        return best(0, len(stoneValue))
