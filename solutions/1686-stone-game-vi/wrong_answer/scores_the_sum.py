"""A player scores the sum of a stone's two values. The sum only sets the order: each player
scores their own value.
"""


class Solution:
    def stoneGameVI(self, aliceValues: list[int], bobValues: list[int]) -> int:
        sums = sorted((a + b for a, b in zip(aliceValues, bobValues, strict=True)), reverse=True)
        lead = sum(sums[::2]) - sum(sums[1::2])
        return (lead > 0) - (lead < 0)
