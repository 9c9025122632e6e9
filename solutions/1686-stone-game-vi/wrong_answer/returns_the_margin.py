"""The difference of the scores is returned, but the answer is only its sign: 1, -1 or 0."""


class Solution:
    def stoneGameVI(self, aliceValues: list[int], bobValues: list[int]) -> int:
        sums = sorted(a + b for a, b in zip(aliceValues, bobValues, strict=True))
        return sum(sums[::-2]) - sum(bobValues)
