"""The interval DP as an n x n table.

dp[i][j] is how far ahead the player to move ends on piles[i..j]: the pile they take, less the
lead that the other player then gets. Short stretches are filled before the long ones that read
them.

Time O(n^2), memory O(n^2).
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        n = len(piles)
        dp = [[0] * n for _ in range(n)]
        for i, pile in enumerate(piles):
            dp[i][i] = pile
        for length in range(2, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                dp[i][j] = max(piles[i] - dp[i + 1][j], piles[j] - dp[i][j - 1])
        return dp[0][n - 1] > 0
