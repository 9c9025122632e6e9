"""Every position tries every later stop, which is O(n^2). Neighbouring positions share all their
stops but one, so keep a running maximum.
"""

from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        n = len(stones)
        prefix = list(accumulate(stones))
        lead = [0] * n
        for i in reversed(range(n - 1)):
            lead[i] = max(prefix[j] - lead[j] for j in range(i + 1, n))
        return lead[0]
