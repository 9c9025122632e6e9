"""Interval DP with running maxima.

A part can be kept when it weighs at most half of its stretch, and then it can in every longer
stretch with that start, or that end. So each start and each end holds a pointer to its next part
and the best of the parts passed. Time O(n^2), memory O(n^2).
"""

from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        n = len(stoneValue)
        prefix = [0, *accumulate(stoneValue)]
        # keep[i][j] is the sum of stoneValue[i:j] plus the most that can be scored from it.
        keep = [[0] * (n + 1) for _ in range(n)]
        right_start = list(range(-1, n))
        right_best = [0] * (n + 1)
        for i in reversed(range(n)):
            left_end, left_best = i + 1, 0
            for j in range(i + 1, n + 1):
                twice_middle = prefix[i] + prefix[j]
                while 2 * prefix[left_end] <= twice_middle:
                    left_best = max(left_best, keep[i][left_end])
                    left_end += 1
                while 2 * prefix[right_start[j]] >= twice_middle:
                    right_best[j] = max(right_best[j], keep[right_start[j]][j])
                    right_start[j] -= 1
                keep[i][j] = prefix[j] - prefix[i] + max(left_best, right_best[j])
        return keep[0][n] - prefix[n]
