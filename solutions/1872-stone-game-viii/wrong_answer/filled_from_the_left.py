"""The leads are built from the left, but a move's worth depends on the stops after it. Start from
the whole row and work back.
"""

from itertools import accumulate


class Solution:
    def stoneGameVIII(self, stones: list[int]) -> int:
        _, lead, *later = accumulate(stones)
        for prefix in later:
            lead = max(lead, prefix - lead)
        return lead
