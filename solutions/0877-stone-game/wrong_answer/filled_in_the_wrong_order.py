"""The table is filled from the top row down, so each cell reads the row below before that is
ready. Go from the bottom up, or from short stretches to long ones.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        dp = [[0] * len(piles) for _ in piles]
        for i, first in enumerate(piles):
            dp[i][i] = first
        for i, first in enumerate(piles):
            for j in range(i + 1, len(piles)):
                dp[i][j] = max(first - dp[i + 1][j], piles[j] - dp[i][j - 1])
        return dp[0][-1] > 0
