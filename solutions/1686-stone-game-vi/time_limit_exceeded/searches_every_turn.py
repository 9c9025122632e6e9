"""Every turn searches all the stones for the best one, which is O(n^2). Sort them once."""


class Solution:
    def stoneGameVI(self, aliceValues: list[int], bobValues: list[int]) -> int:
        sums = [a + b for a, b in zip(aliceValues, bobValues, strict=True)]
        lead = 0
        for turn in range(len(sums)):
            best = sums.index(max(sums))
            sums[best] = 0
            lead += -bobValues[best] if turn % 2 else aliceValues[best]
        return (lead > 0) - (lead < 0)
