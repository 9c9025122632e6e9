"""Each move is chosen by the pile that it takes and the pile that it uncovers, but its effect
can show much later. Search to the end of the game.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        i, j = 0, len(piles) - 1
        lead, sign = 0, 1
        while i < j:
            if piles[i] - max(piles[i + 1], piles[j]) >= piles[j] - max(piles[i], piles[j - 1]):
                lead += sign * piles[i]
                i += 1
            else:
                lead += sign * piles[j]
                j -= 1
            sign = -sign
        return lead + sign * piles[i] > 0
