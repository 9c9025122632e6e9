"""Alice's lead over Bob is compared with half of the total, as if it were her score. A lead only
has to be above 0.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = piles[:]
        for gap in range(1, len(piles)):
            for i in range(len(piles) - gap):
                lead[i] = max(piles[i] - lead[i + 1], piles[i + gap] - lead[i])
        return lead[0] > sum(piles) // 2
