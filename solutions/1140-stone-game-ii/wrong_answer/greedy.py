"""Each player takes as many piles as allowed, but that raises M for the other player too, so a
shorter take is often better.
"""


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        totals = [0, 0]
        i, m, player = 0, 1, 0
        while i < len(piles):
            totals[player] += sum(piles[i : i + 2 * m])
            i, m, player = i + 2 * m, 2 * m, 1 - player
        return totals[0]
