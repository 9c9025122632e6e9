"""A move scores the stone that it removes, as in Stone Game. Here it scores the sum of the stones
that are left.
"""


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        lead = stones[:]
        for gap in range(1, len(stones)):
            lead = [
                max(stones[i] - lead[i + 1], stones[i + gap] - lead[i])
                for i in range(len(stones) - gap)
            ]
        return lead[0]
