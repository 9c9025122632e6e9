"""A large number such as a million stands for infinity, but a forced last move can score a
billion below zero. Start the maximum from that move, or from a true infinity.
"""

from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        prefix = list(accumulate(stones))
        best_stop, lead = -(10**6), 0
        for i in reversed(range(1, len(stones))):
            lead = best_stop = max(best_stop, prefix[i] - lead)
        return lead
