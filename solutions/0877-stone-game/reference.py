"""The interval DP, one diagonal at a time.

lead[i] is how far ahead the player to move ends on the stretch of the current length that
starts at i. Each length needs only the one before it, so a single row is overwritten in place.

Time O(n^2), memory O(n).
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = piles[:]
        for gap in range(1, len(piles)):
            for i in range(len(piles) - gap):
                lead[i] = max(piles[i] - lead[i + 1], piles[i + gap] - lead[i])
        return lead[0] > 0
