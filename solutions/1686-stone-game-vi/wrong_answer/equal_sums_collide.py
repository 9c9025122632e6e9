"""The stones are kept in a dictionary by the sum of their values, so stones with the same sum
overwrite each other. Sort a list instead.
"""


class Solution:
    def stoneGameVI(self, aliceValues: list[int], bobValues: list[int]) -> int:
        by_sum = {a + b: (a, b) for a, b in zip(aliceValues, bobValues, strict=True)}
        lead = 0
        for turn, key in enumerate(sorted(by_sum, reverse=True)):
            lead += -by_sum[key][1] if turn % 2 else by_sum[key][0]
        return (lead > 0) - (lead < 0)
