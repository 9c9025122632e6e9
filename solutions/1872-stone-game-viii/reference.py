"""DP from the right, in two variables.

A move that stops at stone i scores the prefix sum up to i. The player either stops there and
hands over the lead of the later stops, or keeps that lead by going on. Time O(n), memory O(1).
"""


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        prefix = lead = sum(stones)
        for i in range(len(stones) - 2, 0, -1):
            prefix -= stones[i + 1]
            lead = max(lead, prefix - lead)
        return lead
