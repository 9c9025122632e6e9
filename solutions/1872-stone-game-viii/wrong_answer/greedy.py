"""Each player stops at the largest prefix sum in reach, but another stop can leave the other
player worse off.
"""

from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        prefix = list(accumulate(stones))
        margin, sign, last = 0, 1, 0
        for i in sorted(range(len(prefix)), key=lambda i: -prefix[i]):
            if i > last:
                margin += sign * prefix[i]
                sign, last = -sign, i
        return margin
