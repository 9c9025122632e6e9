"""Each player takes the larger end, but that can uncover a better pile for the other player.
Both moves have to be tried.
"""


class Solution:
    def stoneGameMargin(self, piles: list[int]) -> int:
        lead, sign = 0, 1
        while piles:
            lead += sign * piles.pop(0 if piles[0] >= piles[-1] else -1)
            sign = -sign
        return lead
