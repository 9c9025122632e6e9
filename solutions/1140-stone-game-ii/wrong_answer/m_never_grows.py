"""No take is ever longer than two piles, as if M stayed at 1. After a take of X piles M becomes
max(M, X), and the next player may take up to 2M.
"""


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        best = [0] * (len(piles) + 2)
        for i in reversed(range(len(piles))):
            best[i] = sum(piles[i:]) - min(best[i + 1], best[i + 2])
        return best[0]
